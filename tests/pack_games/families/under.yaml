pack: {name: Barrow Mice, author: Rollbook, licence: CC0}
game: {tagline: "Small, armed and underground.", colour: "#7a4a00"}

attributes:
  str: {name: Strength}
  dex: {name: Dexterity}
  wil: {name: Will}
  grit: {name: Grit, tested: false}
derived:
  max-hp: {name: Most HP, formula: grit + str / 4}
  armour: {formula: 0}
meters:
  hp: {name: HP, start: max-hp, highest: max-hp}
slots: max(6, str / 2)

rolls:
  save:
    dice: 1d20
    instead:
      - {when: edge > bane, dice: 2d20kl1}
      - {when: bane > edge, dice: 2d20kh1}
    switches: {edge: Edge, bane: Bane}
    outcomes:
      success: total <= score and total < 20 or total = 1
      failure: {fails: true}
moves:
  rest: {text: A night in a dry place., gain: {hp: 1d6}}

playbooks:
  miller: {group: background, gear: [sack, club], adds: {str: 1}}
  scribe: {group: background, gear: [quill], adds: {max-hp: 1}}
gear:
  sack: {}
  club: {}
  quill: {slots: 0}
  mail: {group: kit, slots: 3, adds: {armour: 1}}
  ladder: {group: kit, slots: 3}
  rope: {group: kit, slots: 2}
  lamp: {group: kit}

steps:
  scores: {roll: 3d6, attributes: [str, dex, wil]}
  toughness: {roll: 1d6, attributes: [grit]}
  background: {pick: playbooks, group: background}
  kit: {pick: gear, group: kit, count: 2}
  name: {write: names}
fights: {armour: armour, down: hp <= 0, initiative: 1d20 + dex}
foes:
  stoat: {health: 8, harm: 1d6+1, initiative: 15}
tables:
  names: {rows: [Ash, Burr, Clover, Dock, Elder, Fern, Gorse]}
