pack: {name: Long Walk Home, author: Rollbook, licence: CC0}
game:

meters:
  hope: {name: Hope, start: 3, highest: 5}
rolls:
  try:
    dice: 1d6 + spent
    numbers:
      spent: {name: Hope spent, highest: 3, spends: hope}
    outcomes:
      "yes": 5+
      "no": {fails: true, gain: {hope: 1}}
steps:
  name: {write: names}
tables:
  names: {rows: [Ash, Burr, Clover, Dock, Elder, Fern, Gorse]}
