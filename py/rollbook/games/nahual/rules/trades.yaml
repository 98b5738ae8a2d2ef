page: trades

trades:
  angelero:
    name: Angelero
    summary: hunts angels and sells them by the kilo
    counter: barter
    says: [angel hunter, angelera, butcher, merchant, job, profession]
    text: >-
      You bring down angels and you sell them. The meat goes for carnitas, the blood for Chingueré
      and the bones for Angel Dust, and a customer with the money can have one whole, or still
      breathing. You know the ranks of heaven as a butcher knows cuts. It's foul work that has
      broken steadier people than you, and fate marked you for it.

  diablero:
    name: Diablero
    summary: catches devils and breaks them to the harness
    devil:
      attributes: {fury: 4, nerve: 2, wit: 2, passion: 2}
      bond: 2
    rulings: [first-devil, broken-pact]
    says: [devil tamer, demon hunter, diablera, pet demon, devil stats, summoner]
    text: >-
      A devil's flesh is poison, so you take yours alive and put it to work: in the fighting pit,
      as a hired killer, under loads that no mule would carry. Only discipline and daily sweat keep
      it tame. All the while it is working on you too, through its own deadly sin.

  shaman:
    name: Shaman
    summary: has given up everything else to master the nahual
    counter: hearts
    says: [chamán, mystic, ascetic, wizard, spellcaster, magic user]
    text: >-
      Money, comfort and a good name are nothing beside the Nahual, so you let them go. What you
      kept is the old secrets and a rare knowledge of yourself, and matter has little grip on you.
      That doesn't make you a saint. You want power, and whether it's to shelter a village or to
      rule one is your affair.

moves:
  tablajeria:
    name: Tablajeria
    group: trade
    trade: angelero
    rulings: [rolls-at-creation]
    says: [tablajería, butcher an angel, cut up an angel, earn barter, make money, sell angel parts, income, get meat, harvest an angel, dead angel]
    when: you butcher an angel for its parts
    text: The less you feel, the cleaner you cut.
    roll: tonal
    inverted: true
    outcomes:
      fail:
        text: Your hand is steady and nothing goes to waste.
        effects: [{gain: {barter: 12}}]
      weak:
        text: It gets under your skin, and the next one will be harder.
        effects:
          - {gain: {barter: 8}}
          - {forward: 1, moves: [tablajeria]}
      strong:
        text: It's more than you can stomach.
        effects: [{gain: {barter: 4, tonal: -1}}]
      epic:
        text: Something in you tears. When you next have to do with an angel, you are acting under fire.
        effects: [{gain: {barter: 2, tonal: -2}}]
    after: You may use this move at character creation, as a session opens, or after the story skips ahead.

  pact-with-devil:
    name: Pact with the devil
    group: trade
    trade: diablero
    words: [Pact with the devil, pact with the devil]
    rulings: [more-devils]
    says: [tame a demon, bind a devil, new devil, catch a demon, deal with the devil, command a devil, control a devil]
    when: you forge the link with a devil that will let you train and command it
    roll: passion
    outcomes:
      epic:
        text: It bows its head.
        effects: [{new_devil_bond: 6}]
      strong:
        text: It knows who holds the chain.
        effects: [{new_devil_bond: 4}]
      weak:
        text: It submits, barely.
        effects: [{new_devil_bond: 2}]
      fail: It bursts whatever was holding it and comes for you in a frenzy.
    after: >-
      Once you have the Bond, the Marakame names the devil's deadly sin. The Virtue that opposes it
      is part of your Ethos from then on.

  resist-temptation:
    name: Resist the temptation
    group: trade
    trade: diablero
    needs: [pact]
    says: [say no to my devil, keep my virtue, tempted, stand firm]
    when: your devil tempts you and you stand on your Virtue
    text: It laughs. It can wait.
    effects: [{gain: {frustration: 2, tonal: 1}}]

  succumb-to-sin:
    name: Succumb to sin
    group: trade
    trade: diablero
    rulings: [broken-pact, spending-frustration]
    needs: [pact]
    says: [give in to temptation, give in to my devil, break my virtue, commit a sin]
    when: your devil tempts you and you give in
    text: The relief is enormous, and the chain slips a link.
    effects: [{gain: {frustration: -4, tonal: -1, devil-bond: -1, xp: 2}}]

  devils-work:
    name: The devil's work
    group: trade
    trade: diablero
    words: [The devil's work, the devil's work]
    rulings: [broken-pact]
    needs: [pact]
    says: [train my devil, daily chores, clean the cage, demon upkeep, raise devil bond]
    when: you've put in the day's work on your devil, mending its harness, mucking out its cage and drilling it
    text: Do this off-screen, at least once a day. The Bond to roll is the one with your devil.
    roll: bond
    outcomes:
      epic: {text: A fine day's work. Choose 1., choose: 1, menu: rewards}
      strong:
        text: Solid work, which makes the next job easier.
        effects: [{forward: 1, moves: [devils-work]}]
      weak: It will do, just. Try harder next time.
      fail:
        text: You went through the motions, and it noticed.
        effects:
          - {gain: {fails: 1}}
          - {gain: {devil-bond: -1}, when: "if that is your third marked fail, which also erases all three", at_fails: 3}
    menus:
      rewards:
        name: Rewards
        choices:
          - text: The devil learns.
            effects: [{gain: {devil-bond: 1}}]
          - text: The discipline steadies you.
            effects: [{gain: {tonal: 1}}]
    after: >-
      At {numbers.bond_wraps_at}, the Bond with your devil goes back to
      {numbers.devil_bond_returns_to} and you mark 1 XP. At 0 it breaks: you need a new pact, and a
      devil that isn't restrained attacks you at once.

  frequent-flyer:
    name: Frequent flyer
    group: trade
    trade: shaman
    rulings: [boosts-and-dice]
    says: [Frecuent flyer, better boost, peyote tolerance]
    text: You have made the trip so often that you can steer.
    effects: [{boost_dice: 2, when: when you use a heart of the earth or of the heavens}]

  echoes-from-past:
    name: Echoes from the past
    group: trade
    trade: shaman
    says: [ancestors, reroll a nahual move, reroll transformation, second chance]
    when: you dislike your roll for a nahual move and call on your ancestors
    text: They answer once a session.
    effects:
      - {reroll: keep-second, when: on a nahual move, groups: [nahual, advanced]}
      - {forward: 1, when: on that second roll}

  heart-of-earth:
    name: The heart of the earth
    group: trade
    trade: shaman
    rulings: [rolls-at-creation]
    says: [harvest peyote, gather hearts, forage, how many hearts]
    when: you create your character, a session opens, or the story skips ahead
    text: See how many [hearts of the earth](boost:earth-heart) you have gathered.
    roll: nahuality
    at_creation: true
    outcomes:
      epic:
        text: The desert is generous.
        effects: [{gain: {hearts: 5}}]
      strong:
        text: A fair harvest.
        effects: [{gain: {hearts: 3}}]
      weak:
        text: A long walk for very little.
        effects: [{gain: {hearts: 1}}]
      fail: You come home with an empty bag.
