page: opportunist

archetypes:
  opportunist:
    name: The Opportunist
    summary: never lets an advantage go to waste
    branches: [hunter]
    weapons: [switchblade, revolver]
    says: [thief, con artist, scammer, hustler, coward, gandalla]
    text: >-
      Every situation has an angle, and you've found it before the others sit down. You're a
      fine teammate for exactly as long as it pays. A fair fight is a sign of poor planning, so
      you have yours when the odds are stacked, or not at all. *El que agandalla no batalla*:
      grab first and you'll never struggle.
    arrays:
      - {fury: 2, nerve: 3, wit: 5, passion: 4}
      - {fury: 2, nerve: 4, wit: 5, passion: 3}
      - {fury: 3, nerve: 2, wit: 5, passion: 4}
      - {fury: 3, nerve: 4, wit: 5, passion: 2}
    bonds:
      tell:
        lines:
          - text: One of them fell for a scam of yours.
            story: You fell for one of their scams.
            to: 3
            details:
              - They sold you an archangel's feather that came off a guajolote.
              - You paid into their tanda for eleven weeks, and your turn never came.
              - They rented you a market stall that turned out to be a bus stop.
              - You bought two tickets for the Azteca from them, both for the same seat, for last year's final.
              - They sold you back your own hubcaps, and you thanked them for the discount.
          - text: One of them got you out of deep trouble, by force.
            story: You once used force to get them out of deep trouble.
            to: 2
            details:
              - You broke a loan shark's jaw in La Merced while they hid under the chiles.
              - You drove a gas truck through the gate of the yard where they were tied up.
              - A whole palenque found out that they had fixed the fight, and you cleared a path to the door.
              - You pulled them out of a patrol car by the collar, and left two officers in the ditch.
              - They short-changed a band of mariachis in Garibaldi, and you took on all nine.
        rest:
          text: Your reputation got here first.
          story: Like everyone, you know better than to trust them.
          to: 1
          details:
            - They are always in the toilet when the bill for the tacos comes.
            - You count your fingers after shaking their hand.
            - Their photo is taped up behind the till of your corner shop.
            - You have heard them bury the same aunt three times.
      hear:
        lines:
          - text: Pick the one you're sure would never fail you.
            story: You're sure that they would never fail you.
            to: 3
            details:
              - They came to the Reclusorio every Sunday, with food, though you'd robbed them.
              - They signed as your guarantor without reading the page.
              - You rang from a petrol station in Matehuala at four in the morning, and they came.
              - They swore to a judge that you were at their mother's posada all night.
              - They still keep a mattress for you, behind the washing machine.
        rest:
          text: You're too busy looking after yourself.
          story: You're too busy looking after yourself to know them well.
          by: -1

instincts:
  unwatched: {archetype: opportunist, name: "When backs are turned, I help myself."}
  soft-touch: {archetype: opportunist, name: "In a jam, I go to whoever can't say no."}
  run-today: {archetype: opportunist, name: I'd sooner run today and be alive tomorrow.}
  lie: {archetype: opportunist, name: I lie whenever there's room to.}
  hide: {archetype: opportunist, name: "When trouble shows its face, I hide mine."}

moves:
  who-are-you-working-for:
    name: Who are you working for?
    group: archetype
    archetype: opportunist
    trade: angelero
    says: [opportunist angelero, steal barter, skim, take a cut]
    when: another player's character uses Tablajeria and you so kindly lend a hand
    text: >-
      They roll as your victim, even if you don't have the move. Only if they fail may you pocket
      half the barter from the job.
    effects:
      - {grants: finders-keepers, when: while you help a butcher}
      - {steals_half: barter, when: while you help a butcher}
    after: >-
      If no other player is an angelero, you and the Marakame invent a butcher for you to help.
      The Marakame says how much barter a success is worth.

  wits-over-will:
    name: Wits over Will
    group: archetype
    archetype: opportunist
    trade: diablero
    says: [opportunist diablero, trick a devil, outsmart a demon]
    text: The devil should have read the small print.
    effects: [{instead: wit, moves: [pact-with-devil]}]

  alebrijes-luck:
    name: Alebrije's Luck
    group: archetype
    archetype: opportunist
    trade: shaman
    says: [opportunist shaman, reroll, lucky, roll again]
    text: Some spirit with too many colours has taken a liking to you.
    effects: [{reroll: keep-either, when: "on any move, once a session"}]

  fear-doesnt-ride-a-donkey:
    name: Fear doesn't ride a donkey
    group: archetype
    archetype: opportunist
    says: [escape, run away, flee, get away, retreat, el miedo no anda en burro]
    when: you're in danger, and name the way you mean to get out alive
    roll: wit
    outcomes:
      epic: You're away, and you may take along one thing of your choosing.
      strong: You're away before the dust settles.
      weak: >-
        Stay, or go at a price. If you go, something gets left behind or something comes with you,
        and the Marakame says what.
      fail: They catch you halfway out, and exposed.

  sharp:
    name: Sharp
    group: archetype
    archetype: opportunist
    words: []
    says: [quick-witted, exploit an opening, bigger sitch bonus]
    text: Show you a crack and you're already through it.
    effects: [{ongoing: 2, when: when you act on the answers, replaces: read-a-sitch}]

  opportunistic:
    name: Opportunistic
    group: archetype
    archetype: opportunist
    words: []
    says: [interfere with wit, trip someone up, wit instead of bond]
    text: You don't have to know someone to trip them.
    effects: [{instead: wit, moves: [help-interfere], when: when you interfere}]

  finders-keepers:
    name: Finders keepers, losers weepers
    group: archetype
    archetype: opportunist
    words: ["Finders keepers, losers weepers", Finders keepers]
    says: [steal, pickpocket, snatch, swipe, rob, shoplift, sleight of hand, pick a pocket]
    when: you try to make off with something of someone else's
    roll: wit
    pc_roll: bond
    outcomes:
      epic:
        text: It's yours, and so is a little extra that the Marakame names.
        pc:
          text: They catch you, and now they know exactly what you are.
          effects: [{gain: {bond: 1}, who: them, when: with you}]
      strong:
        text: It's yours, with no fuss.
        pc: You don't get it, and they catch you exposed.
      weak:
        text: Take it or leave it. If you take it, they notice.
        pc: Take it or leave it. If you take it, they notice.
      fail:
        text: They catch you, and you're exposed.
        pc: It's yours, and they never feel a thing.
    after: >-
      Against a player's character you don't roll. Your victim rolls their Bond with you, and the
      outcome goes by their result.

  pick-on-someone-your-own-size:
    name: Pick on someone your own size!
    group: archetype
    archetype: opportunist
    says: [weaker opponent, fight dirty, easy target]
    text: Why would you, when there's someone smaller right here?
    effects: [{ongoing: 1, when: "against a weaker opponent in a battle, while you focus on them"}]
