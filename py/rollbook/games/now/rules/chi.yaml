page: chi
source: reference

terms:
  chi-points:
    name: Chi points
    words: [Chi point, Chi points]
    says: [ki, meditate, regain chi, chi with martial arts]
    text: >-
      You have one for each of your Chi dice, and spend them on [stances](term:stances). Once a day,
      five minutes of whatever settles you brings them all back, be it meditation, whisky or loud
      music. At no cost, you may also roll Chi in place of the usual attribute whenever you use
      martial arts, even with a weapon.
    for_all: true
    edges: [{upon: [check, attack], skills: [martial-arts], when: you fight with Chi, instead: chi}]
  stances:
    name: Chi stances
    words: [Chi stance, Chi stances]
    says: [stances, chi powers, adopt a stance]
    rulings: [learning-stances]
    text: >-
      Each is an exploit, and you can know as many as you have Chi dice. Taking one up is a free
      action that costs a Chi point, and it holds until your next turn begins. You can be in only
      one at a time.

exploits:
  daichin-stance:
    name: Daichin, the Warrior
    of: term:stances
    requires: [{attributes: {chi: 1}}]
    says: [warrior stance]
    rulings: [plain-defense]
    text: Your Melee, Ranged and Mental Defense all rise to the best of the three, and you deal +1d6 damage. No healing works on you, or comes from you.
    state:
      when: in this stance
      levels_defenses: true
      bars: [healing]
      edges: [{upon: [attack], damage_dice: 1}]
  gexing-stance:
    name: Gexing, the Heart
    of: term:stances
    requires: [{attributes: {chi: 1}}]
    says: [heart stance]
    text: >-
      You may roll Chi in place of CHA. You sense every lie, though not the truth behind it, and
      nothing can expose yours, though people needn't believe them. A mental attack on someone
      within 30 feet dominates them, which is the extreme stage of Charmed. You may give Luck dice
      to an ally within 30 feet on their turn, to spend at once.
    state:
      when: in this stance
      edges: [{upon: [check, attack], attributes: [cha], when: Chi in place of CHA, instead: chi}]
  hin-stance:
    name: Hin, the Mountain
    of: term:stances
    requires: [{attributes: {chi: 1}}]
    says: [mountain stance]
    text: You may roll Chi in place of STR. You act as usual but can't leave the spot, and no attack can shift you from it unless the attacker is two or more sizes bigger.
    state:
      when: in this stance
      at_most: {speed: 0}
      edges: [{upon: [check, attack], attributes: [str], when: Chi in place of STR, instead: chi}]
  ma-eum-stance:
    name: Ma-eum, the Mind
    of: term:stances
    requires: [{attributes: {chi: 1}}]
    says: [mind stance]
    text: >-
      You may roll Chi in place of INT. Each of your hits drains a Chi point from its target, and
      stances cost twice as much within 30 feet of you. You feel anyone with Chi within 100 feet,
      and know how many points they have.
    state:
      when: in this stance
      edges: [{upon: [check, attack, initiative], attributes: [int], when: Chi in place of INT, instead: chi}]
  phanyu-stance:
    name: Phanyu, the Lightning
    of: term:stances
    requires: [{attributes: {chi: 1}}]
    says: [lightning stance]
    text: >-
      You may roll Chi in place of AGI. You have an extra action, for a melee attack, or may spend
      all your actions to strike once at every foe next to you. The next attack that you see coming
      fails.
    state:
      when: in this stance
      stats: {actions: 1}
      edges: [{upon: [check, attack], attributes: [agi], when: Chi in place of AGI, instead: chi}]
  surya-stance:
    name: Sūrya, the Sun
    of: term:stances
    requires: [{attributes: {chi: 1}}]
    says: [sun stance, surya]
    text: >-
      You shed daylight for 30 feet, and allies in it have 4 more Mental Defense. For an action,
      your touch heals someone else by your Chi score. For all your actions, every ally in the light
      heals that much. You regain 1d6 Health as your turn ends.
    state: {when: in this stance, heals: 1}
  toka-stance:
    name: Toka, the Stone
    of: term:stances
    requires: [{attributes: {chi: 1}}]
    says: [stone stance]
    text: >-
      You may roll Chi in place of END. You gain your Chi score in SOAK, and suffer no critical hits.
      Each time that you take this stance, one of heat, cold, sonic and electricity does you no harm.
    state:
      when: in this stance
      scores: {soak: chi}
      edges:
        - {upon: [check], attributes: [end], when: Chi in place of END, instead: chi}
        - {upon: [wound], types: [heat, cold, sonic, electricity], when: you hardened against it, percent: 0}
  umfula-stance:
    name: Umfula, the River
    of: term:stances
    requires: [{attributes: {chi: 1}}]
    says: [river stance]
    text: >-
      You may roll Chi in place of AGI. Whoever misses you in melee takes their own damage. No mental
      attack affects you, and if you are floored you rise at once for free. For an action, you
      vanish and appear anywhere in sight within 30 feet.
    state:
      when: in this stance
      edges: [{upon: [check, attack], attributes: [agi], when: Chi in place of AGI, instead: chi}]
  weifeng-stance:
    name: Weifēng, the Wind
    of: term:stances
    requires: [{attributes: {chi: 1}}]
    says: [wind stance, weifeng, walk on water]
    text: >-
      You may roll Chi in place of AGI. Your Speed doubles, and any liquid bears your weight. If you
      move as far as you can, then until your next turn you may ignore one attack for each of your
      Chi dice. Say so before it is rolled.
    state:
      when: in this stance
      doubles: [speed]
      edges: [{upon: [check, attack], attributes: [agi], when: Chi in place of AGI, instead: chi}]
  yueliang-stance:
    name: Yueliang, the Moon
    of: term:stances
    requires: [{attributes: {chi: 1}}]
    says: [moon stance, levitate]
    text: >-
      Your Jump doubles, and you can float as many feet up as your Chi score. Your melee attacks
      reach 30 feet, and may strike at the soul, against Mental Defense.
    state:
      when: in this stance
      doubles: [jump]
      edges: [{upon: [melee], when: you strike at the soul, against: mental}]

rulings:
  learning-stances:
    name: Learning a stance
    page: rulings
    source: ours
    gap: The reference calls a stance an exploit, and doesn't say how one is learnt.
    text: >-
      Anyone with Chi may take a stance in place of a career's exploit, or buy one for the XP of a
      universal exploit.
