page: fights

terms:
  round:
    name: Round
    source: ours
    says: [combat, fight, turn, attack, tie]
    rulings: [fighting]
    text: |-
      A few seconds, in which everyone tries one thing.

      1. The referee says what the foes are about to do, and the players answer.
      2. Everyone makes one D13 roll, at the difficulty that the referee sets.
      3. Successes happen in order, from the highest total down. Ties happen together.
      4. Failures come to nothing. So does the roll of anyone who is down before their turn.

      A power takes your whole round, and happens last.
  defence:
    name: Defence
    source: ours
    says: [dodge, parry, block, take cover, armour, run away, defend myself, escape, duck behind something, avoid an attack]
    rulings: [fighting]
    text: >-
      Spend your round on staying alive, and roll Athletics or Melee. A success stops every attack on
      you with the same total or less. To flee, do the same with Athletics: if nothing hits you, you
      are away. Armour or good cover makes attacks on you Difficult.
  damage:
    name: Damage
    source: ours
    says: [got stabbed, got shot, wound, hurt, weapons, harm, weapon damage]
    rulings: [damage-and-dying]
    text: |-
      The referee says how many hit points a blow takes. As a guide, start from the attack's effect.

      - **Fists, teeth or a thrown stone:** half of it, rounded up.
      - **A blade, a club or an arrow:** all of it.
      - **A gun, a fire or something unnatural:** all of it, and {numbers.deadly} more.
  hit-points:
    name: Hit points
    says: [hp, health]
    words: [hit points]
    rulings: [damage-and-dying]
    text: What your body can take. Add Brawn to Will, and multiply by {numbers.hit_points_times}.
  down:
    name: Down
    source: ours
    says: [zero hit points, unconscious, knocked out, dying, no health left]
    rulings: [damage-and-dying, fighting]
    text: >-
      With no hit points you can't act or defend yourself, and you recover only in another's care.
      Any more damage comes off your life force.
  life-force:
    name: Life force
    says: [mana, energy, psychic points, reservoir]
    words: [life force]
    rulings: [psychic-years, damage-and-dying]
    text: >-
      The life that you have left in you: {numbers.life_force_from} less your age, to begin with.
      Powers burn it, and some things drink it.
  feeding:
    name: Feeding
    says: [vampire, drain, vampiric, suck blood]
    rulings: [fighting]
    text: >-
      Vampiric things feed on life force. We suggest that a successful attempt moves its effect in
      life force from the victim to the feeder.
  recovery:
    name: Recovery
    source: ours
    says: [heal, first aid, rest, get hit points back]
    rulings: [fighting]
    text: >-
      Once after each fight, a Medicine roll gives a patient back its effect in hit points. A night's
      sleep gives back their Brawn. Life force doesn't return with rest.
  death:
    name: Death
    source: ours
    says: [am i dead, die, killed, zero life force]
    rulings: [damage-and-dying]
    text: With no life force, this life ends, past all healing. Your essence goes on, and will wake in another body.
