pack:
  id: full-crew
  name: The full crew
  game: nahual
  version: "1"
  author: Rollbook
  licence: CC BY-NC-SA 3.0
  text: >-
    The Seducer, the Leader and the Tumbler, made playable, so that a party can have eight. This is
    our own work, and no part of *Nahual*. The book gives the three a name, a description and their
    branches. Every attribute, move, Instinct and Bond here is ours, and the game's author has had
    no hand in them.

rulings:
  unfinished-archetypes:
    text: >-
      With The full crew, all three can be played, and a party can have eight. Their attributes,
      moves, Instincts and Bonds are Rollbook's invention, and not the book's.

steps:
  archetype:
    text: >-
      Be the [Hard](archetype:hard), the [Shield](archetype:shield), the
      [Opportunist](archetype:opportunist), the [Sneaky](archetype:sneaky) or the
      [Nerd](archetype:nerd). The full crew adds our own rules for the [Seducer](archetype:seducer),
      the [Leader](archetype:leader) and the [Tumbler](archetype:tumbler). There is only one of each
      in a group. If two of you want the same, talk it out, and failing that let the dice decide.

tables:
  manners:
    rows:
      add:
        - {text: "Calls everyone “corazón”, and each believes it is only them.", tags: [seducer]}
        - {text: "Checks the hair in every shop window, even while fleeing.", tags: [seducer]}
        - {text: Has not paid for a drink since the age of eighteen., tags: [seducer]}
        - {text: "Remembers your mother's name, and asks after her knee.", tags: [seducer]}
        - {text: "Arrives an hour late, and is thanked for coming.", tags: [seducer]}
        - {text: Looks at a heavy box until somebody picks it up., tags: [seducer]}
        - {text: Leaves the Metro at rush hour without a crease., tags: [seducer]}
        - {text: Says no so sweetly that it takes a day to notice., tags: [seducer]}
        - {text: "Orders for the whole table, and is annoyingly right.", tags: [leader]}
        - {text: Explains everything with salt cellars and bottle caps., tags: [leader]}
        - {text: "Asks for opinions, nods, and reads out the decision.", tags: [leader]}
        - {text: "Has a different whistle for each friend, and expects an answer.", tags: [leader]}
        - {text: Cannot pass a traffic jam without directing it., tags: [leader]}
        - {text: "Says “just as I planned”, often while on fire.", tags: [leader]}
        - {text: "Tells everyone an earlier hour, to suit how late each one runs.", tags: [leader]}
        - {text: Turns every toast into a list of tomorrow's jobs., tags: [leader]}
        - {text: Sits on any part of a chair but the seat., tags: [tumbler]}
        - {text: Juggles the limes until the taquero takes them away., tags: [tumbler]}
        - {text: "Bows after falling over, in case it looked deliberate.", tags: [tumbler]}
        - {text: Has never waited for a pesero to stop., tags: [tumbler]}
        - {text: "Knocks politely, at the fourth-floor window.", tags: [tumbler]}
        - {text: "Gives the date, the height and the size of the crowd for every scar.", tags: [tumbler]}
        - {text: Copies the walk of whoever is in front., tags: [tumbler]}
        - {text: Returns your change from behind your ear., tags: [tumbler]}
