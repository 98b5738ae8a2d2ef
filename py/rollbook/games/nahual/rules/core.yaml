about:
  name: Nahual
  order: 1
  tagline: Hunt angels in a Mexico where heaven sells by the kilo.
  author: Miguel Angel Espinoza
  licences: {text: CC-BY-NC-SA-3.0, ours: CC-BY-NC-SA-3.0}
  terms: >-
    Adapted from *Nahual*, beta v0.2, by Miguel Angel Espinoza, which is set in the world of Edgar
    Clément's comics and builds on *Apocalypse World*. We have reworded it and filled its gaps. Like
    the original, this adaptation is licensed under
    [CC BY-NC-SA 3.0](https://creativecommons.org/licenses/by-nc-sa/3.0/).

dice:
  sides: 6
  hit_from: 4
  cancels: 1
  fewest: 1
  most: 10
  least_hits: {fail: 0, weak: 1, strong: 2, epic: 4}
  names: {fail: Fail, weak: Weak success, strong: Strong success, epic: Epic success}
  fail: The Marakame makes a move, as hard as they like. You won't enjoy it.

numbers:
  attribute_lowest: 2
  attribute_highest: 6
  starting_moves: 2
  starting_instincts: 2
  highlights: 2
  mask_below: 6
  advanced_from: third
  wounds: {normal: 3, critical: 3, mortal: 1}
  harm: {fists: 1, blades: 2, guns: 3}
  bond_wraps_at: 7
  bond_returns_to: 2
  devil_bond_returns_to: 1
  xp_per_advance: 5
