pack: {name: Lamplighters, author: Rollbook, licence: CC0}
game: {emblem: L}

attributes: {sneak: Sneak, scrap: Scrap, sway: Sway}
meters:
  stress: {name: Stress, highest: 6, boxes: 6}

rolls:
  action:
    dice: (score + push)d6
    instead:
      - {when: score + push <= 0, dice: 2d6kl1}
    switches:
      push: {name: Push yourself, gain: {stress: 2}}
    outcomes:
      critical: sixes >= 2
      success: highest = 6
      partial: highest >= 4
      failure: {fails: true}
  ordeal:
    dice: (score)d6>=5
    also: {strain: (stress)d6}
    numbers:
      needed: {name: Hits needed, lowest: 1, highest: 5, start: 1}
    outcomes:
      panic: {when: strain.ones >= 1, fails: true, set: {stress: 0}}
      success: total >= needed
      failure: {fails: true, gain: {stress: 1}}
moves:
  hold-fast: {score: scrap + sway, roll: ordeal}

steps:
  dots: {spend: 4, most: 2}
  name: {write: names}
tables:
  names: {rows: [Ash, Burr, Clover, Dock, Elder, Fern, Gorse]}
