page: nerd

archetypes:
  nerd:
    name: The Nerd
    summary: has the answer, and a gadget to go with it
    branches: [dreamer]
    weapons: [cattle-prod, crowbar]
    says: [hacker, geek, scholar, techie, genius, bookworm]
    text: >-
      You have read everything, and you bring it up. Anything with a circuit in it does as you
      say, your pockets are full of things that beep, and you know facts about angels, devils and
      nahuales that nobody can explain your knowing. Parties and push-ups are another matter.
    arrays:
      - {fury: 2, nerve: 5, wit: 5, passion: 2}
      - {fury: 3, nerve: 4, wit: 5, passion: 2}
      - {fury: 2, nerve: 4, wit: 5, passion: 3}
      - {fury: 2, nerve: 3, wit: 6, passion: 2}
    bonds:
      tell:
        lines:
          - text: Pick the one who strikes you as the strangest.
            story: They find you the strangest of the lot, and it has made them open up.
            to: 1
            details:
              - They keep a spreadsheet of your habits, and once proudly showed it to you.
              - They invited you up to the roof to listen to seraphim on a shortwave radio.
              - They asked for a lock of your hair, for science, and bought you an esquite in return.
              - You are the only person they have taken to their stall in the Plaza de la Tecnología.
              - They send you voice notes at four in the morning, to ask what you were dreaming.
        rest:
          text: You're a bit odd yourself.
          story: They're a bit odd, and you can't make them out.
          to: -1
          details:
            - They explained their work to you all the way to Toluca, and you are none the wiser.
            - They brought a soldering iron to your niece's baptism.
            - You asked how they were, and got a history of the Aztec calendar.
            - They eat their pozole one ingredient at a time, in alphabetical order.
      hear:
        lines:
          - text: One of them has pushed you around.
            story: They have pushed you around.
            to: 3
            details:
              - They took your lunch money all through secundaria, and now they call you *compa*.
              - They hung you from the piñata rope at a posada, and sold turns.
              - They gave you the nickname that even your mother uses now.
              - They dropped your first laptop off a footbridge over the Periférico.
              - They locked you in the cold room with a dead angel, for a joke.
        rest:
          text: There are better things to study than people.
          story: You have had better things to study than them.
          by: -1

instincts:
  tech-fix: {archetype: nerd, name: "Whatever the problem, I reach for a gadget."}
  prize-knowledge: {archetype: nerd, name: I prize knowing above everything.}
  no-giants: {archetype: nerd, name: I don't pick fights with anyone stronger.}
  prefer-machines: {archetype: nerd, name: Give me a machine over a person any day.}
  show-off: {archetype: nerd, name: I make sure everyone knows how clever I am.}

moves:
  gift-of-tongues:
    name: Gift of Tongues
    group: archetype
    archetype: nerd
    trade: angelero
    says: [nerd angelero, languages, translate, Enochian, talk to angels]
    text: >-
      You speak so many languages that it looks like a miracle. The dead ones are among them, and
      so is Enochian, the speech of the angels.

  observer:
    name: Observer v6.0
    group: archetype
    archetype: nerd
    trade: diablero
    says: [nerd diablero, drone, cyborg devil, surveillance, get intel, spy on someone]
    when: you call your Observer for the details on someone or something
    roll: wit
    outcomes:
      epic: It turns up at once, with a full report.
      strong: {text: "It reports, but choose 1.", choose: 1, menu: glitches}
      weak: {text: "It reports, with both glitches.", choose: 2, menu: glitches}
      fail: It's drunk, at a party or mending itself. You can't call it again until tomorrow.
    menus:
      glitches:
        name: Glitches
        choices:
          - The report is a long time coming.
          - The report is thin, or short on detail.
    after: >-
      An Observer is a small cyborg devil, built by hell as a spy. You hacked yours through a
      factory fault, which is also why it's erratic and has such a personality.

  meditation:
    name: Meditation
    group: archetype
    archetype: nerd
    trade: shaman
    words: []
    says: [nerd shaman, meditate, prepare to transform, safer transformation]
    when: you meditate for an hour or more
    roll: nerve
    outcomes:
      epic:
        text: Your mind is still water.
        effects: [{gain: {holds: 3}}]
      strong:
        text: The noise dies down.
        effects: [{gain: {holds: 2}}]
      weak:
        text: You find a moment's quiet.
        effects: [{gain: {holds: 1}}]
    effects: [{hits: -1, moves: [unleashing-nahual], when: for each of these holds that you spend, per_hold: true}]

  your-mouth-full-of-reason:
    name: Your mouth full of reason
    group: archetype
    archetype: nerd
    says: [give advice, counsel, I told you so]
    when: someone asks your advice on a thing that matters
    text: Give them your honest opinion.
    effects:
      - {ongoing: 1, who: them, when: "on that matter, if they follow your advice"}
      - {gain: {xp: 1}, when: if they follow your advice}

  right-tool:
    name: The right tool
    group: archetype
    archetype: nerd
    says: [gadget, device, do I have one, special equipment]
    when: the job calls for a gadget or some specialist device
    roll: wit
    outcomes:
      epic:
        text: It's in your bag, and it's top of the range.
        effects: [{ongoing: 1, when: when you use it}]
      strong: It's in your bag.
      weak: You own one, but it's elsewhere, and fetching it will take a while.
      fail: You did own one. It broke, or somebody stole it.

  multitasking:
    name: Multitasking
    group: archetype
    archetype: nerd
    rulings: [second-trade]
    says: [two trades, second trade, multiclass]
    text: One line of work was never going to keep you busy.
    effects: [{second_trade: true}]

  machine-language:
    name: Machine Language
    group: archetype
    archetype: nerd
    says: [hack, hacking, computer, electronics, security cameras, crack a password]
    when: you hack an electronic system
    roll: wit
    outcomes:
      epic: You get what you came for, and a bonus that the Marakame names.
      strong: You get what you came for.
      weak: {text: Choose 1., choose: 1, menu: trade-offs}
    menus:
      trade-offs:
        name: Trade-offs
        choices:
          - You get it, and they know that someone broke in.
          - You leave empty-handed, and nobody knows you were there.

  mind-palace:
    name: Mind Palace
    group: archetype
    archetype: nerd
    says: [remember, recall, lore, knowledge check, what do I know, research]
    when: you search everything you've ever learned for an answer or a solution
    roll: wit
    outcomes:
      epic:
        text: The facts come at once, solid and exact, and you see how to use them.
        effects: [{ongoing: 1, when: when you use those facts}]
      strong: The facts come at once, solid and exact.
      weak: {text: Choose 1., choose: 1, menu: snags}
    menus:
      snags:
        name: Snags
        choices:
          - You find it, after more rummaging than you bargained for.
          - What you find is patchy or hazy.
          - It isn't there, but you know who to ask or where to look.

  believe-me:
    name: “Believe me, I know about this”
    group: archetype
    archetype: nerd
    words: ["Believe me, I know about this"]
    says: [persuade with logic, manipulate with wit, technobabble]
    text: Who needs charm when they have footnotes?
    effects: [{instead: wit, moves: [seduce-manipulate], when: when you manipulate}]
