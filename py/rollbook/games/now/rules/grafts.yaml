page: heritages
source: ours

grafts:
  blue-skin:
    name: Blue skin
    type: mutation
    rank: cosmetic
    text: It darkens when you blush.
    rulings: [our-grafts]
  slit-pupils:
    name: Slit pupils
    type: mutation
    rank: cosmetic
    text: They catch the headlights.
    rulings: [our-grafts]
  small-horns:
    name: Small horns
    type: mutation
    rank: cosmetic
    text: A hat will just cover them.
    rulings: [our-grafts]
  glowing-veins:
    name: Glowing veins
    type: mutation
    rank: cosmetic
    text: They show best in the dark.
    rulings: [our-grafts]
  fine-scales:
    name: Fine scales
    type: mutation
    rank: cosmetic
    text: You shed them each spring.
    rulings: [our-grafts]
  six-fingers:
    name: Six fingers
    type: mutation
    rank: cosmetic
    text: Gloves are a nuisance.
    rulings: [our-grafts]
  feathered-scalp:
    name: Feathered scalp
    type: mutation
    rank: cosmetic
    text: It rises when you are angry.
    rulings: [our-grafts]
  forked-tongue:
    name: Forked tongue
    type: mutation
    rank: cosmetic
    text: You have nearly lost the lisp.
    rulings: [our-grafts]
  armoured-hide:
    name: Armoured hide
    type: mutation
    rank: major
    text: Plates of horn lie under your skin.
    gain: {stats: {soak: 4}}
    retired: true
  gliding-wings:
    name: Gliding wings
    type: mutation
    rank: major
    text: You take no damage from a fall if you have room to spread them, and glide 3 feet for each foot that you drop.
    retired: true
  living-battery:
    name: Living battery
    type: mutation
    rank: major
    text: Your blows crackle, and a touch can start a car or kill a phone.
    gain: {damage: {unarmed: 1}, soak: {electricity: 5}}
    retired: true
  chameleon-skin:
    name: Chameleon skin
    type: mutation
    rank: major
    text: While you keep still, take +2d6 to hide.
    retired: true
  mind-reader:
    name: Mind reader
    type: mutation
    rank: major
    text: Once a day, attack Mental Defense with INT to hear what someone within 30 feet is thinking for a minute.
    retired: true
  gecko-grip:
    name: Gecko grip
    type: mutation
    rank: minor
    text: Your palms stick to glass.
    gain: {full_speed: [climb]}
    retired: true
  rubber-bones:
    name: Rubber bones
    type: mutation
    rank: minor
    text: You can squeeze through any gap that your head fits.
    retired: true
  second-heart:
    name: Second heart
    type: mutation
    rank: minor
    text: It takes a lot to stop both.
    gain: {stats: {health: 4}}
    retired: true
  iron-stomach:
    name: Iron stomach
    type: mutation
    rank: minor
    text: You can live on what a goat would refuse.
    gain: {soak: {poison: 5}}
    retired: true
  sprinters-legs:
    name: Sprinter's legs
    type: alteration
    rank: major
    text: Carbon and titanium, from the hip down.
    gain: {stats: {speed: 2, jump: 5}}
    retired: true
  wired-reflexes:
    name: Wired reflexes
    type: alteration
    rank: major
    text: Your body moves before you have decided to.
    gain: {stats: {initiative: 1, melee: 1, ranged: 1}}
    retired: true
  targeting-eye:
    name: Targeting eye
    type: alteration
    rank: major
    text: Once a turn, when you aim, ignore 1d6 of the penalty for range or cover.
    retired: true
  neural-jack:
    name: Neural jack
    type: alteration
    rank: major
    text: Plug in and run a computer by thought. Take +2d6 to hack one that you are wired to.
    retired: true
  tool-fingers:
    name: Tool fingers
    type: alteration
    rank: minor
    text: One hand unfolds into screwdrivers, picks and a bottle opener. You are never without tools.
    retired: true
  skull-radio:
    name: Skull radio
    type: alteration
    rank: minor
    text: You can make calls and hear radio traffic without a sound.
    retired: true
  filter-lungs:
    name: Filter lungs
    type: alteration
    rank: minor
    text: Smoke and gas barely trouble you.
    gain: {soak: {poison: 5}}
    retired: true
  hidden-compartment:
    name: Hidden compartment
    type: alteration
    rank: minor
    text: A hollow in your forearm holds one tiny item, which a pat-down won't find.
    retired: true
  pain-editor:
    name: Pain editor
    type: alteration
    rank: minor
    text: You can turn the alarms down.
    gain: {stats: {health: 4}}
    retired: true
