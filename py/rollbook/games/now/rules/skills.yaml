page: skills

skill_groups:
  academic:
    name: Academic
    text: What is taught in the arts faculty.
    skills: [accounting, art, economics, geography, history, journalism, law, linguistics, literature, philosophy, politics, theology]
    source: reference
  artistic:
    name: Artistic
    text: Making art.
    skills: [calligraphy, film-making, literature, model-making, painting, photography, poetry, pottery, printmaking, sculpture]
    source: reference
  combat:
    name: Combat
    text: Any way of fighting, armed or not, and the armour and wits to survive it.
    skills: [axes, bows, boxing, brawling, clubs, hammers, heavy-armour, heavy-weapons, kickboxing, knives, light-armour, martial-arts, medium-armour, picks, pistols, polearms, reactions, rifles, shields, spears, staves, sumo, swords, tactics, whips, wrestling]
    source: reference
  crafting:
    name: Crafting
    text: Making things by hand.
    skills: [appraisal, armourer, basket-weaving, carpentry, cooking, metalwork, stonemasonry, weaponsmith]
    source: reference
  gaming:
    name: Gaming
    text: Games of skill and chance.
    skills: [backgammon, blackjack, chess, darts, dominoes, draughts, poker, pool]
    source: reference
  hobby:
    name: Hobby
    text: What you do on a free Sunday.
    skills: [birdwatching, brewing, fishing, gardening, hunting, riddles, sewing]
    source: reference
  lore:
    name: Lore
    text: Old learning, and how things are done.
    skills: [accounting, alchemy, bureaucracy, heraldry, herbalism, history, law, local-knowledge, nature, religion]
    source: reference
  medical:
    name: Medical
    text: Mending bodies and minds.
    skills: [dentistry, first-aid, herbalism, medicine, pharmacy, psychology, surgery]
    source: ours
    rulings: [skill-groups]
  melee:
    name: Melee
    text: Any weapon for close quarters.
    skills: [axes, clubs, hammers, knives, picks, polearms, spears, staves, swords, whips]
    source: reference
    rulings: [skill-groups]
  other:
    name: Other
    text: Paperwork, and knowing your way about.
    skills: [accounting, bureaucracy, history, law, local-knowledge]
    source: reference
  outdoor:
    name: Outdoor
    text: Getting by in open country.
    skills: [animal-handling, farming, fishing, hunting, mining, nature, survival, tracking]
    source: reference
  performance:
    name: Performance
    text: Holding an audience.
    skills: [acting, comedy, conjuring, dancing, drums, fortune-telling, guitar, juggling, mime, piano, singing, storytelling, ventriloquism]
    source: reference
    rulings: [skill-groups]
  personal:
    name: Personal
    text: Sharp senses, a steady mind and a sound body.
    skills: [bravery, concentration, hardy, insight, meditation, perception, resistance]
    source: reference
  physical:
    name: Physical
    text: What a trained body can do.
    skills: [acrobatics, carrying, climbing, jumping, running, swimming, throwing, zero-g]
    source: reference
  scientific:
    name: Scientific
    text: The sciences.
    skills: [archaeology, astronomy, biology, botany, chemistry, climatology, criminology, ecology, economics, genetics, geology, mathematics, medicine, meteorology, nanotechnology, oceanography, physics, psychology, sociology, zoology]
    source: reference
  social:
    name: Social
    text: Getting your way with people.
    skills: [bluffing, carousing, flirtation, hypnotism, intimidation, leadership, linguistics, negotiating]
    source: reference
  sporting:
    name: Sporting
    text: One sport apiece.
    skills: [badminton, baseball, basketball, bowling, cricket, dodgeball, football, jousting, rugby, sailing, squash, table-tennis, tennis, volleyball]
    source: reference
  subterfuge:
    name: Subterfuge
    text: Sneaking, stealing and prying.
    skills: [appraisal, bribery, cryptology, disguise, escape-artist, forgery, interrogation, stealth, thievery]
    source: reference
  technical:
    name: Technical
    text: Machines and circuits.
    skills: [computers, electronics, engineering, explosives, robotics]
    source: reference
  trivia:
    name: Trivia
    text: Everything about one small thing.
    skills: [astrology, celebrity-trivia, movie-trivia, music-trivia, period-trivia, theatre-trivia]
    source: reference
  unarmed:
    name: Unarmed
    text: Fighting with empty hands.
    skills: [boxing, brawling, kickboxing, martial-arts, sumo, wrestling]
    source: reference
    rulings: [skill-groups]
  vehicle:
    name: Vehicle
    text: Driving, flying, riding and sailing, and the guns on board.
    skills: [driving, gunnery, navigation, piloting, riding, sailing]
    source: reference

skills:
  accounting: {name: Accounting, kit: [briefcase]}
  acrobatics: {name: Acrobatics, text: 'Tumbling, balancing and landing well.', defends: [melee, ranged], kit: [skateboard]}
  acting: {name: Acting, kit: [mirror]}
  alchemy: {name: Alchemy, source: reference}
  animal-handling: {name: Animal handling, kit: [dog-whistle]}
  appraisal: {name: Appraisal, text: Knowing what a thing is worth., kit: [magnifying-glass]}
  archaeology: {name: Archaeology, kit: [shovel, magnifying-glass, metal-detector]}
  armourer: {name: Armourer, says: [armorer], kit: [toolkit], source: reference}
  art: Art
  astrology: Astrology
  astronomy: {name: Astronomy, kit: [spyglass]}
  axes: Axes
  backgammon: Backgammon
  badminton: {name: Badminton, source: reference}
  baseball: Baseball
  basket-weaving: {name: Basket-weaving, source: reference}
  basketball: Basketball
  biology: Biology
  birdwatching: {name: Birdwatching, kit: [binoculars], says: [ornithology]}
  blackjack: {name: Blackjack, source: reference}
  bluffing: Bluffing
  botany: {name: Botany, kit: [magnifying-glass], source: reference}
  bowling: {name: Bowling, source: reference}
  bows: Bows
  boxing: Boxing
  bravery: {name: Bravery, text: Going on when you are afraid., defends: [mental]}
  brawling: Brawling
  brewing: Brewing
  bribery: Bribery
  bureaucracy: {name: Bureaucracy, text: 'Forms, offices and who to ask.', kit: [briefcase]}
  calligraphy: Calligraphy
  card-games: {name: Card games, source: ours}
  carousing: {name: Carousing, text: 'Drinking, and making friends while you do.', kit: [flask, lighter]}
  carpentry: {name: Carpentry, kit: [saw, toolkit]}
  carrying: {name: Carrying, text: Each rank adds to your Carry., kit: [backpack]}
  celebrity-trivia: Celebrity trivia
  chemistry: {name: Chemistry, kit: [glass-vial, gas-mask]}
  chess: Chess
  climatology: {name: Climatology, source: reference}
  climbing: {name: Climbing, text: Its dice set how fast you climb., kit: [nylon-rope, grappling-hook, grappling-harness]}
  clubs: Clubs
  collecting: {name: Collecting, source: ours}
  comedy: Comedy
  computers: {name: Computers, kit: [laptop, smartphone]}
  concentration: {name: Concentration, text: Shutting out distraction., defends: [mental]}
  conjuring: {name: Conjuring, says: [magic tricks]}
  conviction: {name: Conviction, text: Holding to what you believe., defends: [mental]}
  cooking: {name: Cooking, kit: [penknife]}
  cricket: {name: Cricket, source: reference}
  criminology: {name: Criminology, kit: [magnifying-glass], source: reference}
  cryptology: {name: Cryptology, text: Making and breaking codes., kit: [laptop]}
  cycling: {name: Cycling, source: ours}
  dancing: Dancing
  darts: {name: Darts, source: reference}
  dentistry: Dentistry
  dice-games: {name: Dice games, kit: [hidden-magnet], source: ours}
  discipline: {name: Discipline, text: Keeping yourself in hand., defends: [mental], source: reference}
  disguise: {name: Disguise, kit: [mirror, fake-fingerprint]}
  dodgeball: {name: Dodgeball, source: reference}
  dodging: {name: Dodging, text: Not being where the blow lands., defends: [melee, ranged]}
  dominoes: {name: Dominoes, source: reference}
  draughts: {name: Draughts, says: [checkers], source: reference}
  driving: {name: Driving, kit: [slimjim]}
  drums: {name: Drums, kit: [musical-instrument]}
  ecology: {name: Ecology, source: reference}
  economics: Economics
  electronics: {name: Electronics, kit: [multi-tool, bug, bugsweeper]}
  engineering: {name: Engineering, kit: [toolkit, multi-tool]}
  escape-artist: {name: Escape artist, kit: [handcuffs]}
  etiquette: {name: Etiquette, source: ours}
  explosives: {name: Explosives, kit: [multi-tool, thermite-stick], says: [demolitions]}
  farming: {name: Farming, kit: [shovel], source: reference}
  film-making: {name: Film-making, kit: [35mm-camera]}
  first-aid: {name: First aid, kit: [healing-kit]}
  fishing: {name: Fishing, kit: [penknife]}
  flirtation: Flirtation
  football: Football
  foresight: {name: Foresight, text: Knowing where the blow will land., defends: [melee, ranged]}
  forgery: {name: Forgery, kit: [anycard, magnifying-glass]}
  fortitude: {name: Fortitude, text: Bearing pain and hardship., defends: [vital], source: reference}
  fortune-telling: {name: Fortune-telling, source: reference}
  gardening: {name: Gardening, kit: [shovel]}
  genetics: {name: Genetics, source: reference}
  geography: Geography
  geology: {name: Geology, kit: [mining-pick]}
  go: {name: Go, text: The board game.}
  golf: {name: Golf, source: ours}
  guitar: {name: Guitar, kit: [musical-instrument]}
  gunnery: {name: Gunnery, text: Firing weapons that are mounted on a vehicle.}
  gunsmithing: {name: Gunsmithing, kit: [toolkit], source: ours}
  hammers: Hammers
  hardy: {name: Hardy, text: Toughness. Its dice go into your Health.}
  heavy-armour: {name: Heavy armour, text: Its dice limit what a heavy suit's quality adds to your Defense., says: [heavy armor], source: reference}
  heavy-weapons: Heavy weapons
  heraldry: {name: Heraldry, source: reference}
  herbalism: {name: Herbalism, kit: [glass-vial]}
  history: History
  hockey: {name: Hockey, source: ours}
  hunting: {name: Hunting, kit: [bear-trap, binoculars]}
  hypnotism: {name: Hypnotism, kit: [pocket-watch]}
  insight: {name: Insight, text: Reading people.}
  interrogation: {name: Interrogation, kit: [handcuffs]}
  intimidation: Intimidation
  jewellery: {name: Jewellery, source: ours}
  journalism: {name: Journalism, kit: [35mm-camera]}
  jousting: {name: Jousting, source: reference}
  juggling: {name: Juggling, source: reference}
  jumping: Jumping
  kickboxing: Kickboxing
  knives: {name: Knives, kit: [whetstone, spring-sheath]}
  law: {name: Law, kit: [briefcase, handcuffs]}
  leadership: {name: Leadership, kit: [walkie-talkie, whistle], defends: [mental]}
  light-armour: {name: Light armour, text: Its dice limit what a light suit's quality adds to your Defense., says: [light armor], source: reference}
  linguistics: {name: Linguistics, text: Languages.}
  literature: Literature
  local-knowledge: {name: Local knowledge, text: The streets and faces of one place.}
  locksmithing: {name: Locksmithing, kit: [autopick], source: ours}
  martial-arts: Martial arts
  mathematics: Mathematics
  mechanics: {name: Mechanics, kit: [toolkit], source: ours}
  medicine: {name: Medicine, kit: [healing-kit, medical-field-kit]}
  meditation: {name: Meditation, text: Stilling the mind., defends: [mental]}
  medium-armour: {name: Medium armour, text: Its dice limit what a medium suit's quality adds to your Defense., says: [medium armor], source: reference}
  metalwork: {name: Metalwork, kit: [toolkit], says: [blacksmith]}
  meteorology: {name: Meteorology, source: reference}
  military-trivia: Military trivia
  mime: {name: Mime, source: reference}
  mining: {name: Mining, kit: [mining-pick, hooded-lantern]}
  model-making: {name: Model-making, says: [modelling]}
  motorcycling: {name: Motorcycling, source: ours}
  movie-trivia: Movie trivia
  music-trivia: {name: Music trivia, says: [rock and roll]}
  nanotechnology: {name: Nanotechnology, source: reference}
  nature: Nature
  navigation: {name: Navigation, text: Finding the way., kit: [compass, sextant]}
  negotiating: Negotiating
  occult: {name: Occult, kit: [candle]}
  oceanography: Oceanography
  painting: Painting
  perception: {name: Perception, text: Noticing things., kit: [binoculars, flashlight]}
  period-trivia: {name: Period trivia, text: One stretch of history., says: [historical period], source: reference}
  pharmacy: {name: Pharmacy, kit: [glass-vial]}
  philosophy: Philosophy
  photography: {name: Photography, kit: [35mm-camera]}
  physics: {name: Physics, kit: [geiger-counter]}
  piano: Piano
  picks: {name: Picks, text: Fighting with a pickaxe.}
  piloting: {name: Piloting, kit: [parachute]}
  pistols: {name: Pistols, kit: [spring-holster]}
  poetry: Poetry
  poker: {name: Poker, source: reference}
  polearms: Polearms
  politics: {name: Politics, kit: [briefcase]}
  pool: {name: Pool, source: reference}
  pottery: {name: Pottery, source: reference}
  printmaking: {name: Printmaking, source: reference}
  psychology: {name: Psychology, defends: [mental]}
  reactions: {name: Reactions, text: Moving first. It can add to your Initiative.}
  religion: {name: Religion, kit: [candle], defends: [mental]}
  resistance: {name: Resistance, text: 'Withstanding poison, disease and the like.', defends: [vital]}
  riddles: {name: Riddles, source: reference}
  riding: {name: Riding, source: reference}
  rifles: {name: Rifles, kit: [bandolier]}
  robotics: {name: Robotics, kit: [toolkit, multi-tool], source: reference}
  rugby: {name: Rugby, source: reference}
  rulership: {name: Rulership, text: "Governing, and being obeyed.", defends: [mental], source: reference}
  running: {name: Running, text: Its dice add to your Speed.}
  sailing: {name: Sailing, kit: [nylon-rope, compass]}
  sculpture: {name: Sculpture, says: [sculpting]}
  sewing: {name: Sewing, source: reference}
  shields: {name: Shields, text: Its dice limit what a shield's quality adds to your Defense., source: reference}
  singing: {name: Singing, kit: [musical-instrument]}
  skiing: {name: Skiing, source: ours}
  sociology: {name: Sociology, source: reference}
  spears: Spears
  sports-trivia: {name: Sports trivia, source: reference}
  squash: {name: Squash, source: reference}
  staves: Staves
  stealth: {name: Stealth, kit: [smoke-bomb, infra-red-goggles]}
  stonemasonry: {name: Stonemasonry, source: reference}
  storytelling: {name: Storytelling, source: reference}
  sumo: Sumo
  surgery: {name: Surgery, kit: [healing-kit, medical-field-kit]}
  survival: {name: Survival, kit: [bedroll, flint-and-steel, waterskin, compass], defends: [vital]}
  swimming: {name: Swimming, text: Its dice set how fast you swim., kit: [scuba-gear]}
  swords: {name: Swords, kit: [whetstone]}
  table-tennis: {name: Table tennis, source: reference}
  tactics: {name: Tactics, text: Reading a battlefield. It can add to your Initiative., kit: [walkie-talkie]}
  tailoring: {name: Tailoring, source: ours}
  teaching: Teaching
  tennis: Tennis
  theatre-trivia: Theatre trivia
  theology: Theology
  thievery: {name: Thievery, text: 'Locks, pockets and safes.', kit: [autopick, slimjim, crowbar]}
  throwing: Throwing
  tracking: {name: Tracking, kit: [binoculars]}
  ventriloquism: {name: Ventriloquism, source: reference}
  video-games: {name: Video games, source: reference}
  volleyball: {name: Volleyball, source: reference}
  weaponsmith: {name: Weaponsmith, kit: [toolkit], source: reference}
  whips: Whips
  wrestling: Wrestling
  zero-g: {name: Zero-g, text: Moving and working without weight.}
  zoology: {name: Zoology, source: reference}
