meters:
  hit-points:
    name: Hit points
    at: hit_points
    highest: full_hit_points
    boxes: hit_points
    most: most_hit_points
    printed: Damage
    about: "term:hit-points"
  luck-rolls:
    name: Luck rolls left
    at: luck_rolls
    highest: full_luck
    boxes: luck_rolls
    printed: Luck rolls
    about: "move:luck-roll"
  # Feeding has no limit.
  life-force: {name: Life force, at: life_force, printed: Life force now, about: "term:life-force"}
