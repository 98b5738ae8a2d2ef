page: hard

archetypes:
  hard:
    name: The Hard
    summary: hits first and leaves the questions to others
    branches: [hunter]
    weapons: [machete, revolver, shotgun]
    says: [fighter, tough guy, bruiser, muscle, brawler, warrior]
    text: >-
      People cross the street for you. Your fuse is short, your head is thick, and you are very,
      very good at violence. When the night turns ugly everyone wants you beside them. The rest of
      the time they choose their words.
    arrays:
      - {fury: 5, nerve: 3, wit: 2, passion: 4}
      - {fury: 5, nerve: 3, wit: 4, passion: 2}
      - {fury: 5, nerve: 2, wit: 4, passion: 3}
      - {fury: 5, nerve: 2, wit: 3, passion: 4}
    bonds:
      tell:
        one_or_both: true
        lines:
          - text: One of them has seen what you can do.
            story: You have seen what they can do.
            to: 2
            details:
              - You watched them clear a cantina in Tepito with one bar stool.
              - You held their jacket while they dragged a cherub off the roof of a pesero.
              - They went into a chop shop in Iztapalapa alone, and came out driving your car.
              - You saw them take a machete off a man at the feria and hand it back bent.
              - They once finished a fight and a torta de tamal at the same time.
          - text: One of them once saw you bleeding and didn't lift a finger.
            story: You once left them bleeding, and did nothing.
            to: -2
            details:
              - You heard the sirens on Eje Central and drove off without them.
              - They knocked at three in the morning, holding their side, and you turned off the light.
              - You stepped over them on the stairs of Metro Pantitlán and caught your train.
              - There was room in the truck for them or for the angel, and you took the angel.
              - You said you'd fetch the Cruz Roja, and went home to bed.
        rest:
          text: There's no great mystery to you.
          story: There's no great mystery to them.
          to: 1
          details:
            - You can tell from the way they set down a caguama that it's time to leave.
            - They order the same five tacos de suadero every night, and dare anyone to comment.
            - You know better than to speak to them after Cruz Azul loses.
            - You have twice paid for a door that they didn't care to knock on.
      hear:
        lines:
          - text: Pick the one you reckon is the smartest.
            story: You reckon they're the smartest one here.
            by: 1
            details:
              - They talked you out of the Ministerio Público without paying a peso.
              - They read your mother's hospital bill and found three charges that weren't real.
              - They knew which bell tower the angel would roost in, a day before it did.
              - You have never won a single game of dominoes against them.
              - They told you not to open that crate from Veracruz, and you still have the scar.
        rest:
          text: Other people don't interest you much.
          story: You have never given them much thought.
          by: -1

instincts:
  answer-insults: {archetype: hard, name: No insult to me goes unanswered.}
  break-it: {archetype: hard, name: "When a thing is stuck, silent or useless, I smash it."}
  gun-out: {archetype: hard, name: One whiff of trouble and my gun is out.}
  hit-first: {archetype: hard, name: I throw the first punch. Talk can wait.}
  own-battles: {archetype: hard, name: Nobody does my fighting for me.}

moves:
  cold-blooded:
    name: Cold blooded
    group: archetype
    archetype: hard
    trade: angelero
    says: [hard angelero, cold-blooded, butcher without trauma]
    text: To you, an angel on the block is only meat.
    effects: [{hits: -1, moves: [tablajeria]}]

  survival-of-fittest:
    name: Survival of the fittest
    group: archetype
    archetype: hard
    trade: diablero
    says: [hard diablero, pact with fury, beat a devil into obeying]
    text: You don't reach an understanding with a devil. You show it who is stronger.
    effects: [{instead: fury, moves: [pact-with-devil]}]

  beast-within:
    name: Beast within
    group: archetype
    archetype: hard
    trade: shaman
    says: [hard shaman, stronger when transformed, beast damage]
    text: Your animal is as bad-tempered as you are.
    effects: [{gain: {fury: 1}, harm: 1, when: "while transformed, on top of your stage's modifiers", during: transformed}]

  battle-hardened:
    name: Battle-hardened
    group: archetype
    archetype: hard
    says: [veteran, fury under fire, fury instead of nerve]
    text: Others keep calm in a firefight. You keep angry.
    effects: [{instead: fury, moves: [act-under-fire], when: in battle}]

  whos-boss:
    name: Who's the Boss
    group: archetype
    archetype: hard
    says: [strongest enemy, boss fight, biggest one]
    text: You pick out the biggest one and walk straight at them.
    effects: [{ongoing: 2, when: "against the strongest enemy in a battle, while you focus on them"}]

  merciless:
    name: Merciless
    group: archetype
    archetype: hard
    words: []
    says: [no mercy, ruthless, bonus to attack]
    text: You never pull a punch, and it shows in your face.
    effects: [{ongoing: 1, moves: [a-la-brava-ese, harass]}]

  predatory-instinct:
    name: Predatory Instinct
    group: archetype
    archetype: hard
    says: [predator, smell danger, nahuality instead of wit]
    text: You don't think a room through. You smell it.
    effects: [{instead: nahuality, moves: [read-a-sitch]}]

  blood-thirst:
    name: Blood thirst
    group: archetype
    archetype: hard
    says: [bloodthirst, extra damage, hit harder]
    text: Whatever you hurt, you hurt badly.
    effects: [{harm: 1}]

  unleashed-fury:
    name: Unleashed fury
    group: archetype
    archetype: hard
    says: [more fury, maximum fury, stronger]
    text: Nobody alive has more fight in them.
    effects: [{gain: {fury: 1}}]
