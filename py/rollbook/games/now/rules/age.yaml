page: age
source: reference

terms:
  young:
    name: Young
    says: [teenager, child, youth, age exploit]
    rulings: [age-bands]
    text: >-
      Below {creation.young_below}, you have one of the exploits of the young for free, and lose it
      when you grow up. Your descriptor calls you young, or any word to that effect.
  old:
    name: Old
    says: [elderly, aged, aging, growing old, age exploit]
    rulings: [age-bands]
    text: >-
      From {creation.old_from}, you have one of the exploits of the old for free, and your
      descriptor calls you old, or any word to that effect. Neither careers nor XP can raise your
      STR, AGI or END any more, though cybernetics still can.

exploits:
  young-brash:
    name: Brash
    of: term:young
    text: Once a day, make any one pool [explode](term:exploding).
    uses: {per: day}
    edges: [{upon: [check, attack, initiative], when: you go all out, explodes: true}]
  young-ignorance-is-bliss:
    name: Ignorance is bliss
    of: term:young
    text: Take +1d6 to attack a kind of creature that is new to you. Once one has attacked you, you know better for good.
    edges: [{upon: [attack], when: you know no better, dice: 1}]
  young-recuperation:
    name: Recuperation
    of: term:young
    text: Each die that heals you is worth 1 more Health.
    edges: [{upon: [healing], per_die: 1}]
  young-youthful-exuberance:
    name: Youthful exuberance
    of: term:young
    text: Once a day, halve the damage that you take.
    uses: {per: day}
    edges: [{upon: [wound], when: you bounce back, percent: 50}]
  old-broad-knowledge-base:
    name: Broad knowledge base
    of: term:old
    text: You have tried most things once. These must be skills in which you have no ranks.
    choice: {count: 5, any_skill: true, unknown: true, at_least: 3}
  old-careful:
    name: Careful
    of: term:old
    text: Once a day, throw the 1s of any one pool again. A second 1 stands.
    uses: {per: day}
    edges: [{upon: [check, attack, initiative], when: you take care, reroll: 1}]
  old-mentor:
    name: Mentor
    of: term:old
    text: Once a day, five minutes of your advice refills the Luck pool of a [young](term:young) ally.
    uses: {per: day}
  old-dog:
    name: Old dog
    of: term:old
    text: Nobody is going to change your mind now.
    gain: {stats: {mental: 4}}
  old-friends:
    name: Old friends
    of: term:old
    text: A friend of yours has 3d6 in one skill. Get hold of them for five minutes, and their skill serves as yours for one task in the next day.
    choice: {any_skill: true}
  old-poison-immunity:
    name: Poison immunity
    of: term:old
    text: You have swallowed worse. Poison does you no damage, and you are never Poisoned.
    gain: {immune: [poison], never: [poisoned]}
  old-resistances:
    name: Resistances
    of: term:old
    text: You have probably had it already. When an illness would take hold, roll LUC against its benchmark, and escape it if you succeed.
    deed: {rolls: luc}
  old-seen-it-all-before:
    name: Seen it all before
    of: term:old
    text: You are never Afraid.
    gain: {never: [afraid]}
  old-seen-that-one-before:
    name: Seen that one before
    of: term:old
    text: No ambush works on you.
  old-this-old-trick:
    name: This old trick
    of: term:old
    text: They don't teach it any more.
    gain: {stats: {luck: 1}}
  old-wizened:
    name: Wizened
    of: term:old
    text: Every year shows. Take +1d6 on CHA checks against the [young](term:young).
    edges: [{upon: [check, attack], attributes: [cha], when: they are young, dice: 1}]
