page: environment
source: reference

terms:
  environments:
    name: Environments
    says: [weather, hazard, terrain, exposure, protective gear]
    text: >-
      A place can have any number of these, over a whole desert or one corner of a room. A condition
      that takes an hour to come on is persistent, and lasts until you have slept. SOAK 5 against the
      matching type of damage keeps you safe. Something that hurts at a touch, such as a fire or a
      vat of acid, is a hazard, and simply does damage.
  acidic:
    name: Acidic air
    says: [acid rain, chemical smoke, fumes]
    text: After an hour in chemical smoke or acid rain, you are Pained.
  cold:
    name: Cold
    says: [freezing, arctic, blizzard, hypothermia]
    text: After an hour in bitter cold, you are Slowed.
  dim-light:
    name: Dim light
    rulings: [cover-and-darkness]
    says: [gloom, pitch black, smoky room, poor visibility, heavy rain]
    text: >-
      Start your turn in gloom, smoke, or thick rain or snow, and you are Blind, at the first stage
      only. In real darkness you are severely Blind, unless you have a light or darksight. It ends
      the moment that you can see again.
  hot:
    name: Heat
    says: [desert, hot, scorching, burning building, heatstroke]
    text: >-
      After an hour at 100°F or more, you are Fatigued. Start your turn somewhere scorching, and you
      are Burning.
  radioactive:
    name: Radiation
    says: [radioactive, reactor, fallout]
    text: >-
      Start your turn in it, and you are Sick. Stay for an hour, and you have
      [radiation sickness](term:real-diseases).
  thin-air:
    name: Thin or thick air
    says: [altitude, mountain top, atmosphere]
    text: After an hour in air that you aren't used to, you are Fatigued.
  tremors:
    name: Tremors
    says: [earthquake, quake, collapsing building, pitching deck]
    text: >-
      Shaking ground is difficult terrain. As each round begins, make a Routine
      [{benchmarks.routine.target}] AGI check or fall prone. In a full quake, to walk is to climb,
      the check is Difficult [{benchmarks.difficult.target}], and failure also does 2d6 blunt damage.
  underwater:
    name: Underwater
    says: [diving, fight in water, submerged]
    text: >-
      It is difficult terrain, with [no air](term:suffocation). Nothing burns, weapons do −1d6 heat
      damage, and electricity does +1d6.
  suffocation:
    name: No air
    rulings: [environment-details]
    says: [drowning, suffocation, vacuum, hold my breath, choking]
    text: >-
      With nothing to breathe, start a slow countdown with your END dice and roll it each turn. When
      it runs out you fall unconscious, and begin dying.
  wet:
    name: Wet
    says: [humid, downpour, jungle, soaked]
    text: In a downpour or a dripping jungle, Burning does nothing, and fiery weapons score no critical hits.
  windy:
    name: Wind
    says: [storm, gale, hurricane]
    text: >-
      Moving against it is difficult terrain. In a hurricane that also takes a Challenging
      [{benchmarks.challenging.target}] STR check, and you make another as each turn begins or are
      blown 1d6 squares downwind.
  climbing:
    name: Climbing and balancing
    says: [climb, scale a wall, tightrope, ledge, fight on a ladder]
    text: |
      Make one AGI check a turn, for the hardest stretch, and move at your climbing Speed. Fail, and
      you get nowhere until the next turn.

      - **Challenging [{benchmarks.challenging.target}]:** a rough cliff, a ledge or a plank.
      - **Difficult [{benchmarks.difficult.target}]:** a wall of brick or stone.
      - **Demanding [{benchmarks.demanding.target}]:** ice, smooth metal, an overhang or a ceiling.
      - **Strenuous [{benchmarks.strenuous.target}]:** a tightrope.

      A climber attacks at −2d6 and is attacked at +2d6, unless the enemy is climbing too. Natural
      climbers need no check, and fight as usual.

  objects:
    name: Objects
    rulings: [environment-details]
    says: [break something, shoot the lock, smash a door, destroy a wall, object health]
    text: >-
      A thing's Health is the square root of its weight in pounds, and twice that if it is
      reinforced. At half Health it is broken, and at 0 it is destroyed. Its Defense comes from its
      size, and its SOAK from what it is mostly made of. Fireproofing adds 10 SOAK against heat.

  diseases:
    name: Catching and curing a disease
    words: [disease, diseases]
    rulings: [environment-details]
    says: [illness, infection, virus, plague, cure, treat the sick]
    text: >-
      A disease attacks your Vital Defense. If it hits, you have its condition until you are cured,
      and a countdown begins with your END dice, or WIL for a sickness of the mind. Most are rolled
      once a day. Whoever treats you makes a LOG check just as often, against the disease's number,
      and three successes in a row cure you. If the countdown ends first, the worst happens, for good.
  real-diseases:
    name: Real diseases
    says: [flu, influenza, pneumonia, sepsis, tetanus, radiation sickness, dysentery, tuberculosis, bubonic plague, hookworm, syphilis]
    text: |
      Each has a number and a condition, and ends in death unless it says otherwise.

      - **Bacterial pneumonia** (13): Sick.
      - **Bubonic plague** (21), from bodily fluids: Sick.
      - **Dysentery** (17), from foul food or water: Sick.
      - **Hookworm** (21), from jungle water: Sick.
      - **Influenza** (10): Fatigued.
      - **Radiation sickness** (16): Poisoned.
      - **Sepsis** (16), from a wound: Fatigued.
      - **Syphilis** (21): Poisoned. Years on it costs −1d6 on social checks, and it ends in deformity.
      - **Tetanus** (16), from an untreated wound: Poisoned. It ends in paralysis.
      - **Tuberculosis** (21): Poisoned.
  strange-diseases:
    name: Stranger diseases
    says: [bioweapon, zombie virus, vampire, zombie fever, fictional disease]
    text: |
      These suit a villain's laboratory. Each ends in death unless it says otherwise.

      - **Creeping chills** (16): Forgetful. It ends in dementia.
      - **Creeping parasites** (16): Forgetful.
      - **Flesh rot** (10), in the air: Sick.
      - **Macrovirus** (21), in the air: Fatigued.
      - **Moor plague** (21), from a scratch in a swamp: Slowed.
      - **Orman's syndrome** (16): Forgetful. It ends with no memories at all.
      - **Petrification** (21): Slowed, with 5 SOAK for each die lost. It leaves a statue.
      - **Retrograde psychosis** (16): Confused. It leaves the mind of an infant.
      - **Salt plague** (21): it ends in a violent thirst for the salt in blood.
      - **Scarlet malady**, or vampiris (25): you lose 1 END for each day without a pint of fresh blood.
      - **Wailing sickness** (16): Angry. It ends in madness.
      - **White disease** (21), in middle age or later: Slowed.
      - **White fog** (21): Blind. In the end it takes your sight.
      - **Zombie fever** (16): Sick. It leaves a zombie.

rulings:
  environment-details:
    name: Objects, air and diseases
    page: rulings
    source: ours
    gap: >-
      Our copy of the reference lacks its tables for objects. It sizes the countdown for lack of air
      by END, which could be the score or the dice, and gives a disease a number but no attack.
    text: >-
      A thing as big as a person has Defense 10, and a smaller one up to 16. Give glass no SOAK, wood
      5, stone 10 and steel 15. Lack of air uses END dice, as dying does. A disease's number is the
      benchmark for treating it, and the GM picks the dice of its attack. We left out four diseases
      that need devils, dragons or space travel.
