page: origins
source: reference

origins:
  acolyte:
    name: Acolyte
    text: "Bells, prayers and cold stone floors: you were raised in a religious house."
    years: {dice: 2, plus: 6}
    attributes: {int: 1, wil: 1, cha: 1, luc: 1}
    skills: [artistic, herbalism, insight, linguistics, medicine, meditation, religion]
    circles: [faith]
  acrobat:
    name: Acrobat
    text: You could tumble before you could read, and the circus moved on every week.
    years: {dice: 2, plus: 6}
    attributes: {str: 1, agi: 1, cha: 1, rep: 1}
    skills: [acrobatics, climbing, jumping, running, throwing]
    circles: [show, sport]
  everyman:
    name: Everyman
    text: An ordinary street, an ordinary school, middling marks, and a feeling that there must be more.
    years: {dice: 2, plus: 6}
    attributes: {end: 1, log: 1, cha: 1, luc: 1}
    skills: [outdoor, performance, scientific, carousing, computers]
    circles: [trade, law, office]
  experiment:
    name: Experiment
    text: Your nursery had a one-way mirror. People in white coats made you, or made you over.
    years: {dice: 1}
    attributes: {str: 1, agi: 1, end: 1, log: 1}
    skills: [physical]
    circles: [covert, army]
  farmhand:
    name: Farmhand
    text: You were up before dawn for the milking, and drove a tractor before you could reach its pedals.
    years: {dice: 2, plus: 6}
    attributes: {str: 1, end: 1, int: 1, wil: 1}
    skills: [crafting, outdoor, physical, technical, vehicle]
    says: [farmer, farm boy, farm girl, country]
    circles: [trade, wild, army]
  geek:
    name: Geek
    text: You know every line of the films, every rule of the games and every secret level.
    years: {dice: 2, plus: 6}
    attributes: {int: 1, log: 1, wil: 1, luc: 1}
    skills: [gaming, trivia]
    circles: [tech, study]
  hacker:
    name: Hacker
    text: You spent your teens in other people's computers.
    years: {dice: 2, plus: 6}
    attributes: {log: 2, luc: 1, rep: 1}
    skills: [scientific, bureaucracy, computers, cryptology, gaming]
    rulings: [two-hackers]
    circles: [tech, crime]
  jock:
    name: Jock
    text: You were the star of the school team. The teachers saw less of you than the coach did.
    years: {dice: 2, plus: 6}
    attributes: {str: 1, agi: 1, end: 1, cha: 1}
    skills: [physical, sporting, carousing, intimidation]
    circles: [sport, army, law]
  martial-artist:
    name: Martial Artist
    text: You grew up far from anywhere, in a school where each day began with the same forms.
    years: {dice: 2, plus: 6}
    attributes: {agi: 1, end: 1, wil: 1, chi: 1}
    skills: [artistic, acrobatics, martial-arts, polearms, religion, staves]
    circles: [dojo]
  military-brat:
    name: Military Brat
    text: Home was whichever army base came next, and soldiers were your babysitters.
    years: {dice: 2, plus: 6}
    attributes: {end: 1, log: 1, wil: 1, luc: 1}
    skills: [vehicle, carousing, pistols, rifles, survival]
    circles: [army]
  navy-brat:
    name: Navy Brat
    text: You were raised among dockyards, grey ships and married quarters.
    years: {dice: 2, plus: 6}
    attributes: {agi: 1, end: 1, luc: 1, rep: 1}
    skills: [vehicle, brawling, computers, leadership, military-trivia]
    rulings: [mended-tables]
    circles: [army, sea, air]
  nerd:
    name: Nerd
    text: Machines made more sense to you than people did, so you took them apart.
    years: {dice: 2, plus: 6}
    attributes: {log: 2, luc: 1, rep: 1}
    skills: [computers, scientific, bureaucracy, cryptology, gaming]
    circles: [tech, study]
  novice:
    name: Novice
    text: Monks or nuns brought you up, and taught you to listen.
    years: {dice: 2, plus: 6}
    attributes: {end: 1, int: 1, wil: 1, chi: 1}
    skills: [artistic, insight, linguistics, religion]
    says: [monastery, convent, raised by monks]
    circles: [faith, dojo]
  orphan:
    name: Orphan
    text: Nobody came for you, so you learned to look after yourself.
    years: {dice: 2, plus: 6}
    attributes: {agi: 1, int: 1, cha: 1, luc: 1}
    skills: [performance, bluffing, brawling, running, stealth, thievery]
    circles: [street, crime, show]
  prodigy:
    name: Prodigy
    text: You skipped year after year at school, and sat your exams with your feet off the floor.
    years: {dice: 2}
    attributes: {int: 1, log: 1, luc: 1, rep: 1}
    skills: [scientific, computers, engineering]
    circles: [study, tech, care]
  scion:
    name: Scion
    text: Old money, good schools and never a day's want.
    years: {plus: 15}
    attributes: {int: 1, cha: 1, rep: 2}
    skills: [artistic, gaming, social, sporting, trivia]
    circles: [office, show]
  scout-eagle:
    name: Scout/Eagle
    text: Knots, campfires and a sleeve full of badges.
    years: {dice: 2, plus: 6}
    attributes: {agi: 1, int: 1, log: 1, wil: 1}
    skills: [crafting, hobby, outdoor]
    circles: [wild, law, army]
  street-tough:
    name: Street Tough
    text: You skipped school to run errands for the local gang, and wanted to be just like them.
    years: {dice: 2, plus: 6}
    attributes: {agi: 1, int: 1, cha: 1, luc: 1}
    skills: [appraisal, brawling, clubs, intimidation, knives, thievery]
    circles: [street, crime]
  survivor:
    name: Survivor
    text: You were a child in a war, and you are still here.
    years: {dice: 2, plus: 6}
    attributes: {agi: 1, end: 1, int: 1, wil: 1}
    skills: [outdoor, vehicle, running, stealth]
    circles: [wild, army]
  traveller:
    name: Traveller
    text: Your parents never stayed long anywhere, and you saw the world from the back seat.
    years: {dice: 2, plus: 6}
    attributes: {end: 1, int: 1, luc: 1, rep: 1}
    skills: [bureaucracy, linguistics, navigation, piloting, sailing]
    circles: [air, sea, office, covert]
    says: [traveler]
  urchin:
    name: Urchin
    text: You slept in doorways and ate what you could lift.
    years: {dice: 2, plus: 6}
    attributes: {agi: 1, end: 1, int: 1, luc: 1}
    skills: [perception, running, stealth, survival, thievery]
    circles: [street, crime]

exploits:
  acolyte-daily-worship:
    name: Daily worship
    of: origin:acolyte
    text: A prayer restores your Luck, which you would call faith. Nobody gets more than one extra refill a day.
    gain: {stats: {refills: 1}}
  acrobat-slippery:
    name: Slippery
    of: origin:acrobat
    text: Against an attack that you see coming, your Melee and Ranged Defense are 2 higher. A fall hurts you 1d6 less.
    edges: [{upon: [wound], types: [falling], dice: 1}]
    state: {when: you see the attack coming, stats: {melee: 2, ranged: 2}}
    rulings: [plain-defense]
  everyman-ordinary:
    name: Ordinary
    of: origin:everyman
    text: Nobody looks at you twice. Take +1d6 to bluff, to wear a disguise or to pass unremarked in plain view.
    edges: [{upon: [check], when: you bluff or blend in, dice: 1}]
  experiment-programming:
    name: Programming
    of: origin:experiment
    text: When a fight starts, what they built into you takes over.
    gain: {stats: {initiative: 2}}
  farmhand-dreamer:
    name: Dreamer
    of: origin:farmhand
    text: Five minutes lost in thoughts of home and open fields restores your Luck. Nobody gets more than one extra refill a day.
    gain: {stats: {refills: 1}}
  geek-what-would-luke-do:
    name: What would Luke do?
    of: origin:geek
    text: Once a day, ask what a favourite hero would do. Add all your Luck dice to one check, and keep them.
    uses: {per: day}
  hacker-white-hat:
    name: White hat
    of: origin:hacker
    text: While you actively guard a computer, its e-Defense is 4 higher. Your own electronic attacks take +1d6.
    edges: [{upon: [check], attributes: [log], when: it is an electronic attack, dice: 1}]
    rulings: [mended-tables]
  jock-athlete:
    name: Athlete
    of: origin:jock
    text: You had either the arm or the legs.
    choice: {perks: {arm: {name: Half as much range again when throwing, gain: {range_percent: {thrown: 50}}}, legs: {name: Quick on your feet, gain: {stats: {speed: 2}}}}}
  martial-artist-training:
    name: Training
    of: origin:martial-artist
    text: The old ways still work.
    gain: {stats: {melee: 1, ranged: 1, mental: 1}}
    rulings: [plain-defense]
  military-brat-tactical:
    name: Tactical
    of: origin:military-brat
    text: You picked up fieldcraft at the dinner table.
    gain: {ranks: {tactics: 3}}
  navy-brat-petrolhead:
    name: Petrolhead
    of: origin:navy-brat
    text: Take +1d6 to drive or pilot any military vehicle.
    edges: [{upon: [check], skills: [vehicle], when: it is a military vehicle, dice: 1}]
  nerd-white-hat:
    name: White hat
    of: origin:nerd
    text: A computer that you are actively defending has 4 more e-Defense, and you make electronic attacks at +1d6.
    edges: [{upon: [check], attributes: [log], when: it is an electronic attack, dice: 1}]
  novice-confidant:
    name: Confidant
    of: origin:novice
    text: You have heard a good many confessions. Take +1d6 to see through a lie or a trick.
    edges: [{upon: [check], attributes: [int], when: you listen for a lie, dice: 1}]
  orphan-urchin:
    name: Urchin
    of: origin:orphan
    text: You melt into any town. An hour after you reach a new city, you can name the people who run its crime.
  prodigy-unorthodox:
    name: Unorthodox
    of: origin:prodigy
    text: Once a day, make a check with one mental attribute where it calls for another.
    uses: {per: day}
    edges:
      - {upon: [check], attributes: [log, wil], when: you roll intuition instead, instead: int}
      - {upon: [check], attributes: [int, wil], when: you roll logic instead, instead: log}
      - {upon: [check], attributes: [int, log], when: you roll willpower instead, instead: wil}
  scion-privileged:
    name: Privileged
    of: origin:scion
    text: The family sees that you are dressed and funded.
    gain: {stats: {money: 1000}, items: [two outfits of superior quality]}
  scout-eagle-be-prepared:
    name: Be prepared
    of: origin:scout-eagle
    text: Once a day, your pockets turn out to hold any small thing that costs up to $10.
    uses: {per: day}
  street-tough-fell-off-a-truck:
    name: Fell off a truck
    of: origin:street-tough
    text: You know a man who knows a man. Whatever you buy from him is stolen.
    gain: {stats: {discount: 50}}
    rulings: [gifts-and-discounts]
  survivor-endurance:
    name: Endurance
    of: origin:survivor
    text: Your scars have scars.
    gain: {stats: {soak: 2}}
  traveller-stargazer:
    name: Stargazer
    of: origin:traveller
    text: One look at the open sky tells you the country and the city that you are in. Finding your way outdoors is no trouble.
  urchin-life-on-the-streets:
    name: Life on the streets
    of: origin:urchin
    text: You can rest anywhere. Your natural healing each day is +1d6.
    edges: [{upon: [sleep], dice: 1}]
