# yaml-language-server: $schema=../../game.pack.schema.json
pack: {name: The Museum of Doors, author: Rollbook, licence: CC0}

game:
  tagline: Nine hundred doors, and every one still opens on somewhere.
  colour: "#1b6b73"
  gleam: "#ffd166"
  emblem: door.svg

attributes:
  nerve: {name: Nerve, text: Going first., lowest: -1, highest: 3}
  wits: {name: Wits, text: Reading the small label., lowest: -1, highest: 3}
  manners: {name: Manners, text: Knocking., lowest: -1, highest: 3}

meters:
  fright: {name: Fright, highest: 4, boxes: 4}
  tea: {name: Tea, start: 2, highest: 3, boxes: 3}

rolls:
  test:
    name: A test
    text: When it could go wrong, roll and add an attribute. Spend Tea, even after you roll.
    dice: 2d6 + score + sips
    instead:
      - {when: helped = 1, dice: 3d6kh2 + score + sips}
    switches:
      helped: A colleague helps
    numbers:
      sips: {name: Tea spent, highest: 3, spends: tea}
    outcomes:
      success: {when: 10+, text: You do it.}
      mixed: {when: 7-9, text: "You do it, and something notices."}
      miss: {when: 6-, text: It goes wrong., fails: true, gain: {fright: 1}}

moves:
  open-a-door:
    when: you open a door without knowing what is behind it
    score: nerve
    outcomes:
      success: It is somewhere that you needed. Say where.
      mixed: {text: "It is nearly the right place, and it is occupied.", draw: behind-the-door}
      miss: {text: It was waiting for someone to do that., draw: behind-the-door}
  check-the-catalogue:
    when: you look something up
    score: wits
    outcomes:
      success: {text: "Ask two questions, and the Curator answers truly.", next: {helped: 1}}
      mixed: Ask one. The entry is in your own handwriting.
      miss: The page is missing, and still warm.
  closing-time:
    when: you ask a visitor to go back where it came from
    score: manners or nerve
    outcomes:
      success: It goes, and leaves a tip.
      mixed: It will go once it has seen one more exhibit.
      miss: It would like to speak to a manager.
  put-the-kettle-on:
    when: you take ten minutes in the staff room
    text: Tell the others one thing that you used to be afraid of.
    gain: {tea: 1, fright: -1}
  ring-of-keys: {playbook: porter, text: "Once a night, a door that you lock stays locked."}
  seen-worse: {playbook: porter, text: You did eleven years at the zoo., adds: {nerve: 1}}
  footnote: {playbook: scholar, text: "Once a night, say what a label says. It always did."}
  dead-languages: {playbook: scholar, text: You can be polite in all of them., adds: {manners: 1}}
  never-here: {playbook: stowaway, text: "Once a night, turn out to have been in another room."}
  native: {playbook: stowaway, text: One of these doors is your front door., adds: {wits: 1}}

playbooks:
  porter: {name: The Porter, text: You lift things and ask nothing., gear: [torch, doorstop]}
  scholar: {name: The Scholar, text: Your thesis is nine years late., gear: [torch, chalk]}
  stowaway: {name: The Stowaway, text: You came out of number 412., gear: [biscuits]}

gear:
  torch: {text: It shows what is there and a little more.}
  doorstop: {text: Nothing gets past it. Neither do you.}
  chalk: {text: Draws a door. Not a good one.}
  biscuits: {text: Legal tender in most worlds.}

steps:
  job: {name: Your job, pick: playbooks}
  scores: {name: Your attributes, assign: [1, 0, -1]}
  knack: {name: Your knack, pick: moves}
  name: {name: Your name, write: names}
  habit: {name: Your habit, write: habits}

fights: {down: fright >= 4, turns: false}

foes:
  draught: {name: The Draught, text: All that is left of a whole winter., health: 3, harm: 1}
  school-party: {text: Thirty small somethings with clipboards., health: 5, harm: 1d2}

terms:
  curator: {text: Whoever runs the game. They never roll., words: [Curator]}

tables:
  names:
    rows: [Abiodun, Bettina, Casimir, Dilys, Enver, Fenella, Gaspard, Hyacinth, Imre, Juno]
  habits:
    rows:
      - Apologises to furniture
      - Counts the stairs, and worries when they agree
      - Keeps a sandwich for emergencies
      - Hums what the last door hummed

adventures:
  number-nine:
    name: Number Nine Is Ajar
    text: A door has been open since Tuesday, and the inspector comes at dawn.
    seed: nine
    hooks:
      - You signed to say that it was shut.
      - You saw {1} go through it.
      - You have been getting its post.
      - You owe it a favour.
    opening: There is snow in [[The long gallery]], and the footprints in it lead out.
    places:
      - {name: The long gallery, text: Forty doors. The ninth is breathing.}
      - {name: The gift shop, text: Something has tried to pay.}
    clues:
      - {name: A mitten, text: It has seven fingers and a name tape., where: By the till.}
    clocks:
      - {name: Dawn, steps: [The boiler stops., The snow reaches the stairs., The inspector knocks.]}
    fights:
      - {name: The cold snap, foes: [draught]}
