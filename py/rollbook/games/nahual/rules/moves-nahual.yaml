page: nahual

moves:
  visage-of-earth:
    name: The visage of the Earth
    group: nahual
    says: [make a mask, carve a mask, craft, better mask, lost my mask]
    when: you carve your nahual's face into a mask
    text: You need tools, enough material to cover your face, and at least an hour.
    effects: [{forward: 1, when: for each extra hour of carving, per_hour: true, most: 4}]
    roll: tonal
    outcomes:
      epic:
        text: The mask is all but alive.
        effects:
          - {gain: {nahuality: 1}, when: while you wear it, during: masked}
          - {hits: -1, moves: [unleashing-nahual], when: while you wear it, during: masked}
          - {ongoing: 1, moves: [whisper-of-nahual], when: while you wear it, during: masked}
      strong:
        text: It's a true likeness, and it eases the change.
        effects:
          - {gain: {nahuality: 1}, when: while you wear it, during: masked}
          - {hits: -1, moves: [unleashing-nahual], when: while you wear it, during: masked}
      weak:
        text: It's rough, but it works.
        effects: [{gain: {nahuality: 1}, when: while you wear it, during: masked}]

  whisper-of-nahual:
    name: The whisper of the Nahual
    group: nahual
    words: [The whisper of the Nahual, the whisper of the Nahual]
    says: [vision, ask the spirits, get a hint, sixth sense, divination, trance, open my mind, we are stuck]
    when: you go quiet and listen to the Nahual
    roll: nahuality
    outcomes:
      epic:
        text: The Marakame tells you something new or interesting about your situation, in detail.
        effects: [{ongoing: 1, when: while you act on what you heard}]
      strong: The Marakame tells you something new or interesting about your situation, in detail.
      weak: The Marakame gives you a vague sense of something new or interesting about your situation.
    after: >-
      After any success the Marakame asks a question or two about you, and you owe the truth. If
      there is nothing left to learn here, you are told that.

  unleashing-nahual:
    name: Unleashing the nahual
    group: nahual
    words: [Unleashing the nahual, Unleash the nahual, unleash your nahual, unleash the nahual]
    rulings: [natural-difference, overshooting, falling-short, starting-mask, boosts-and-dice, healing-by-changing]
    says: [transform, shapeshift, turn into an animal, change form, shift, beast mode, heal myself, become my animal]
    when: you let your nahual out and change shape
    text: >-
      Name a [stage](term:stage) that your Nahuality reaches, boosts included. Your pool is the gap
      between your natural Nahuality and Tonal.
    effects: [{heal_by: fury, when: on any result, always: true}]
    roll: difference
    inverted: true
    outcomes:
      fail: You change, smoothly and in control.
      weak:
        text: You change, and your head swims.
        effects: [{forward: -2}]
      strong: {text: "You change, but choose 1.", choose: 1, menu: prices}
      epic:
        text: >-
          The change runs away with you, and your nahual is utterly out of control. Each hit
          above {dice.least_hits.epic} carries you one stage further still.
        effects:
          - {stages: 1, out_of_control: true}
          - {gain: {nahuality: 2, tonal: -3}}
    menus:
      prices:
        name: The price
        choices:
          - text: The animal takes over.
            effects: [{out_of_control: true, gain: {tonal: -1}}]
          - text: You fall short.
            effects: [{stages: -1}, {gain: {nahuality: -1}}]
    after: >-
      With a natural Nahuality under {numbers.mask_below}, you can make this move only while you
      wear your totem's [mask](boost:mask). In equilibrium you roll no dice at all, and take the
      fail, which is the best result.

  nahual-strike:
    name: Nahual strike
    group: advanced
    rulings: [spending-frustration, sheet-harm]
    says: [fireball, energy blast, magic attack, ignore resistance, cause disease, curse]
    when: you gather your power into a ball of fire and hurl it
    text: It is pure energy, a little under a foot across, and no resistance counts against it.
    effects:
      - {gain: {frustration: -3}, when: before you roll, always: true}
      - {inflict: 4}
    roll: nahuality
    outcomes:
      epic: {text: Take all 3., choose: 3, menu: strike}
      strong: {text: Choose 2., choose: 2, menu: strike}
      weak: {text: Choose 1., choose: 1, menu: strike}
    menus:
      strike:
        name: The strike
        choices:
          - text: It leaves your hands cleanly, and doesn't burn you.
            otherwise: [{gain: {wounds: 2}}]
          - text: It does terrible damage.
            effects: [{harm: 1}]
          - It leaves a deadly sickness in your target.
    after: You must be at the [third stage](stage:third) or higher, and in control.

  power-pass:
    name: Power pass
    group: advanced
    rulings: [sheet-harm]
    says: [combo attack, pass the fireball, ball game, team attack, juego de pelota]
    when: you and another nahual knock a Nahual strike between you to build it up
    text: You play it off the hip, as in the old ball game, and it comes away faster every time.
    roll: tonal
    outcomes:
      epic: {text: Take all 3., choose: 3, menu: pass}
      strong: {text: Choose 2., choose: 2, menu: pass}
      weak: {text: Choose 1., choose: 1, menu: pass}
    menus:
      pass:
        name: The pass
        choices:
          - text: It doesn't burn you.
            otherwise: [{gain: {wounds: 2}}]
          - text: You place it perfectly for whoever receives it.
            effects: [{ongoing: 1, who: them}]
          - text: You put your weight behind it.
            effects: [{harm: 1}]
    after: >-
      Whoever takes the last shot rolls Nahual strike instead, with everything that the passes have
      added. Fumble a pass, and the ball may hit you with all the harm it has gathered. You must be
      at the [third stage](stage:third) or higher, and in control.

  healing-hand:
    name: Healing Hand
    group: advanced
    says: [heal, heal someone, cure, cure disease, lay on hands, healing magic, heal a friend, treat a wound]
    when: you lay your hand on the bare skin of someone who is hurt
    roll: tonal
    outcomes:
      epic:
        text: You may cure a deadly disease instead of healing wounds.
        effects: [{heal: 3}]
      strong:
        text: Their flesh knits under your palm.
        effects: [{heal: 2}]
      weak: {text: Choose 1., choose: 1, menu: cures}
    menus:
      cures:
        name: How much you give
        choices:
          - text: You draw some of the hurt into yourself.
            effects: [{heal: 2}, {gain: {wounds: 1}, when: for you, always: true}]
          - text: You do what little you safely can.
            effects: [{heal: 1}]
    after: You must be at the [third stage](stage:third) or higher, and in control.
