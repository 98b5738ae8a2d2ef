about:
  name: When Shadows Rise
  order: 4
  tagline: You have died before. The dark remembers you.
  author: Lester Smith
  terms: >-
    *When Shadows Rise*™ is by Lester Smith. We follow two pages of his early design notes, which
    state no licence. The game grew into his [D13](https://d13rpg.com/preface/), from which we take
    nothing. The title is its owner's trademark. We restate the mechanics in our own words and fill
    their gaps. Rollbook is not affiliated with the author or endorsed by him.

d4: {sides: 4, lowest: 1}
d9: {sides: 10, lowest: 0}

numbers:
  attribute_bonus: 1
  attribute_points: 14
  attribute_lowest: 1
  attribute_highest: 6
  age_lowest: 11
  age_highest: 49
  grown_at: 18
  starting_cards: 2
  years_per_level: 5
  level_highest: 3
  life_force_from: 99
  hit_points_times: 2
  deadly: 3
  skill_highest: 5
  face_cards: {jack: 1, queen: 2, king: 3}
  luck: [easy, average, difficult]
