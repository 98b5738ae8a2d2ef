pack: {name: The Scout, game: nahual, author: A GM, licence: CC0}

archetypes:
  scout/scout:
    name: The Scout
    summary: is there before you
    branches: [hunter]
    arrays: [{fury: 3, nerve: 4, wit: 5, passion: 2}]
    bonds:
      tell: {rest: {text: You keep your distance., story: They keep their distance., to: 0}}
      hear: {rest: {text: You watch everyone., story: You watch them., by: 1}}

instincts:
  scout/go-first: {archetype: scout/scout, name: I go first.}
  scout/count-doors: {archetype: scout/scout, name: I count the doors.}

moves:
  scout/read-the-roofs:
    name: Read the roofs
    group: archetype
    archetype: scout/scout
    when: you look for a way across the rooftops
    roll: wit
    outcomes: {weak: There is a slow way., strong: There is a quick way.}
  scout/light-feet: {name: Light feet, group: archetype, archetype: scout/scout, text: You leave no tracks.}
  scout/feathers: {name: Feathers, group: archetype, archetype: scout/scout, trade: angelero, text: You can track an angel.}
  scout/sulphur: {name: Sulphur, group: archetype, archetype: scout/scout, trade: diablero, text: You can track a devil.}
  scout/spoor: {name: Spoor, group: archetype, archetype: scout/scout, trade: shaman, text: You can track a nahual.}
