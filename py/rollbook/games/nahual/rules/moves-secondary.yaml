page: moves

moves:
  suck-it-up:
    name: Suck it up
    group: secondary
    words: [Suck it up, suck it up]
    says: [take damage, I got shot, soak, absorb damage, reduce damage, tough it out, take a hit, endure]
    when: you take harm and choose to grit your teeth through it
    rulings: [sheet-harm]
    answers_harm: true
    roll: fury
    outcomes:
      epic: {text: Choose 2 ways to take it., choose: 2, menu: grit}
      strong: {text: Choose 1 way to take it., choose: 1, menu: grit}
      weak:
        text: You blunt the blow, and the Marakame chooses 1 slip.
        effects: [{harm_taken: -1}]
        choose: 1
        menu: slips
      fail: {text: The Marakame may choose 1 disaster., choose: 1, menu: disasters, optional: true}
    menus:
      grit:
        name: Ways to take it
        choices:
          - text: You soak up the worst of it, but the Marakame chooses 1 slip.
            effects: [{harm_taken: -2}]
            choose: 1
            menu: slips
          - text: You roll with it.
            effects: [{harm_taken: -1}]
          - text: You get a dig in at your attacker.
            effects: [{inflict: 1}]
      slips:
        name: Slips
        choices:
          - Your feet go from under you.
          - You drop what you were holding.
          - Someone or something that you were minding gets away from you.
          - Something important goes by without your noticing.
      disasters:
        name: Disasters
        choices:
          - You're out of it, whether senseless, pinned, helpless or in shock.
          - text: The wound is nastier than it looked.
            effects: [{harm_taken: 1}]
          - {text: The Marakame chooses 2 slips., choose: 2, menu: slips}

  harm-and-healing:
    name: Harm and Healing
    group: secondary
    rulings: [bond-limits]
    says: [hurt another player, friendly fire, heal another player, patch up a friend, bond from damage, shoot another player]
    when: you hurt or heal another player's character
    text: Whoever you wound learns what you are. Whoever you mend, you learn by heart.
    effects:
      - {gain: {bond: 1}, who: them, when: "with you, for each point of harm that they take from you"}
      - {gain: {bond: 1}, when: "with them, for each of their wounds that you heal"}
    after: >-
      A Bond that reaches {numbers.bond_wraps_at} or more goes back to {numbers.bond_returns_to},
      and its owner marks XP.

  follow-your-ethos:
    name: Follow your Ethos
    group: secondary
    words: [Follow your Ethos, follow your Ethos]
    rulings: [spending-frustration]
    says: [gain nahuality, raise nahuality, get rid of frustration, act on instinct, give in to my vice, play in character]
    when: you willingly do as your Belief, an Instinct or your Vice demands
    text: It feels good, and the animal in you grows.
    effects: [{gain: {frustration: -2, nahuality: 1}}]

  suppress-your-ethos:
    name: Suppress your Ethos
    group: secondary
    words: [Suppress your Ethos, suppress your Ethos]
    says: [gain tonal, raise tonal, hold back, self-control, resist my vice, ignore my instinct, bite my tongue]
    when: you master yourself and act against your Belief, an Instinct or your Vice
    text: The leash holds, and it chafes.
    effects: [{gain: {frustration: 2, tonal: 1}}]

  rage:
    name: Rage
    group: secondary
    rulings: [spending-frustration, buying-rage]
    says: [spend frustration, extra dice, buy dice, get angry, berserk, lose my temper]
    when: you let your frustration boil over into violence
    text: You may make this trade more than once for one move.
    effects: [{gain: {frustration: -1}, forward: 1, when: on a move that rolls Fury, rolling: fury, most: 3}]

  end-of-session:
    name: End of session
    group: secondary
    rulings: [burning-frustration, nothing-to-burn]
    says: [wrap up, finish the game, stop for the night, after the session, frustration roll, burn tonal, session is over]
    when: the session ends
    text: >-
      First name one player's character who knows you better than before. If several do, pick
      any one of them. Then roll a die for each point of your frustration.
    effects: [{gain: {bond: 1}, who: them, when: with you}]
    roll: frustration
    outcomes:
      weak:
        text: At least one die is a hit. What you've bottled up eats at you.
        effects: [{gain: {tonal: -1}}]
      fail: No die is a hit. You keep the lid on, for now.
    after: >-
      The roll doesn't clear your frustration, so the more you carry from week to week, the surer
      the burn. A Bond that reaches {numbers.bond_wraps_at} goes back to {numbers.bond_returns_to},
      and its owner marks 1 XP.
