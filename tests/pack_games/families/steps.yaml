# Each attribute is a die that explodes, against a difficulty.
pack: {name: Eel Post, author: Rollbook, licence: CC0}
game: {tagline: "The mail gets through, damp."}

attributes:
  brawn: {die: true, lowest: 4, highest: 12}
  guile: {die: true, lowest: 4, highest: 12}
  lore: {die: true, lowest: 4, highest: 12}
derived:
  reading: {name: Fen reading, formula: lore * 5 + 10}
meters:
  grit: {name: Grit, start: 2}
  tide: {name: Tide, lowest: -3, highest: 3}

rolls:
  trial:
    dice: 1d(score)! + spent
    instead: [{when: aided = 1, dice: "max(1d(score)!, 1d6!) + spent"}]
    switches: {aided: A friend helps}
    numbers:
      difficulty: {name: Difficulty, lowest: 2, highest: 20, start: 5, stays: true}
      spent: {name: Grit spent, highest: 5, spends: grit}
    outcomes:
      success: total >= difficulty
      failure: {fails: true, gain: {tide: -2}}
  omen:
    dice: 1d100
    outcomes: {clear: total <= score, blank: {fails: true}}

moves:
  face-the-bore: {score: brawn, fixes: {difficulty: 9}}
  drift: {dice: 1d6 + spent}
  read-the-fen: {roll: omen, score: reading}
  train: {gain: {brawn: 2}}

steps:
  dice: {name: Your dice, assign: [8, 6, 6]}
  name: {write: names}
foes:
  pike: {health: 8, harm: 1d6!}
tables:
  names: {rows: [Sedge, Marl, Tansy, Osier, Wick, Bittern]}
