page: equipment
source: reference

terms:
  auto:
    name: Auto
    says: [automatic, full auto, burst fire]
    text: It fires bursts, as some exploits require. Its suppressive fire gives an extra die of cover.
  bypass:
    name: Bypass
    text: It curls round a guard, so shields are no help against it.
  close-quarters:
    name: Close-quarters
    text: You can use it in a grapple, and it gains +1d6 against someone in your own square.
    edges: [{upon: [melee], when: the target is in your square, dice: 1}]
  disarming:
    name: Disarming
    source: ours
    rulings: [weapon-traits]
    text: It catches blades. A Called Shot to disarm costs one die less.
    edges: [{upon: [melee], when: a Called Shot to disarm, dice: -1, replaces: ["term:called-shot"]}]
  double:
    name: Double
    text: Both ends hurt, so it counts as a weapon in each hand for dual-wielding.
  heavy:
    name: Heavy
    text: You always attack with STR, and at −1d6 unless your score is {fight.heavy_strength} or more.
  reach:
    name: Reach
    text: It strikes anyone within 10 feet.
  shield:
    name: Shield
    text: It counts as a [shield](term:shields) of its own size, though only for Melee Defense.
  sidearm:
    name: Sidearm
    words: [sidearm, sidearms]
    says: [point blank, handgun]
    text: Against someone adjacent to you it gains +1d6, and takes no penalty for being so close.
    edges: [{upon: [ranged], when: the target is adjacent, dice: 1, replaces: ["term:position"]}]
  single:
    name: Single
    words: [single trait]
    text: You can use it only once a round, and never for suppressive fire.
  stunning:
    name: Stun
    says: [stunning, non-lethal, knock out, take them alive]
    text: Whoever it drops to 0 Health is out cold, and not dying. They wake five minutes later with 1 Health.
  thrown:
    name: Thrown
    text: You can throw it, as a ranged attack with the range increment shown.
  trapping:
    name: Trap
    says: [trapping, entangle]
    rulings: [condition-details]
    text: It tangles. Whoever it hits is Restrained until they shake it off.
    edges: [{upon: [melee], inflicts: [restrained]}]

  weapon-size:
    name: Weapons and size
    says: [two-handed, oversized, undersized, big weapon]
    text: >-
      A hand weapon one size larger than you takes both hands and must be swung with STR. One that
      is two sizes larger is beyond you. An oversized copy is a size up, twice the weight and three
      times the price, and does +1d6 damage. An undersized one is a size down and half the weight.
  shields:
    name: Shields
    rulings: [missing-arms]
    says: [riot shield, shield bash, block, tower shield]
    text: |
      A shield needs a free arm, and adds to Melee and Ranged Defense. Only one counts, and none
      while you are in cover. You can hit with it for blunt damage, or piercing if it has spikes,
      but then it guards you no more until your next turn.

      - **Small**, 2 feet across: +{fight.shields.small} Defense, 1d6 damage.
      - **Medium**, 3 feet across: +{fight.shields.medium} Defense, 1d6 damage.
      - **Large**, 4 feet tall: +{fight.shields.large} Defense, 2d6 damage.
      - **Tower**, 5 feet or more: as a large one, but +4 Ranged Defense.
