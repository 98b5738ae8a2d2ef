page: foes
source: reference

foes:
  npc-thug:
    name: Thug
    rulings: [npc-details]
    says: [street tough, gangster, mugger]
    descriptor: Cheap help, found by the dozen
    largest_pool: 5
    attributes: {str: 6, agi: 6, end: 6, int: 6, log: 6, wil: 6, cha: 6, luc: 1, rep: 1}
    skills: {knives: 1, carousing: 1, local knowledge: 1, thievery: 1, running: 1, dodging: 1, reactions: 1}
    health: 20
    soak: 5
    speed: 5
    climb: 3
    jump: [12, 6]
    carry: [120, 300]
    defenses: {melee: 15, ranged: 15, mental: 12, vital: 15}
    rolls:
      knife: {name: Knife, pool: 4, against: melee, damage: 2d6+3, type: slashing}
      pistol: {name: Pistol, pool: 4, against: ranged, damage: 2d6+3, type: ballistic}
      initiative: {name: Initiative, pool: 4}
      perception: {name: Perception, pool: 4}
    gear: Leather vest, knife, pistol
    tricks:
      - "**Dive for cover.** When a shot misses them, they can at once move half their Speed for free, ending prone or in cover."
  npc-kingpin:
    name: Kingpin
    says: [crime boss, mob boss, godfather]
    descriptor: The one that the others answer to
    largest_pool: 7
    attributes: {str: 10, agi: 10, end: 10, int: 10, log: 10, wil: 10, cha: 10, luc: 10, rep: 10}
    skills: {hardy: 6, combat: 3, perception: 3, tactics: 3, survival: 1, stealth: 1, thievery: 3}
    health: 42
    soak: 7
    speed: 7
    climb: 4
    jump: [20, 10]
    carry: [200, 500]
    defenses: {melee: 21, ranged: 21, mental: 28, vital: 21}
    rolls:
      brawling: {name: Brawling, pool: 6, against: melee, damage: 3d6+4, type: blunt}
      pistol: {name: Pistol, pool: 6, against: ranged, damage: 3d6, type: ballistic, range: 11}
      initiative: {name: Initiative, pool: 6}
      perception: {name: Perception, pool: 6}
    gear: Pistol, mesh lining
    tricks:
      - "**Leadership.** They can give their 4 Luck dice to allies, before the roll."
      - "**Give orders.** Every ally up to 30 feet away takes an extra action at once."
  npc-smuggler:
    name: Smuggler
    rulings: [npc-details]
    says: [gun runner]
    descriptor: A quick draw with a false-bottomed boat
    largest_pool: 6
    attributes: {str: 6, agi: 6, end: 6, int: 10, log: 6, wil: 4, cha: 6, luc: 6, rep: 6}
    skills: {brawling: 3, carousing: 6, thievery: 3, piloting: 3, perception: 3, dodging: 6, pistols: 3, gunnery: 3, bluffing: 3}
    health: 18
    soak: 3
    speed: 8
    climb: 4
    jump: [12, 6]
    carry: [120, 300]
    defenses: {melee: 12, ranged: 24, mental: 18, vital: 18}
    rolls:
      brawling: {name: Brawling, pool: 4, against: melee, damage: 2d6+2, type: blunt}
      pistol: {name: Pistol, pool: 6, against: ranged, damage: 3d6, type: ballistic, range: 14}
      initiative: {name: Initiative, pool: 5}
      perception: {name: Perception, pool: 6}
    gear: Pistol
    tricks:
      - "**Shoot first.** When someone is about to shoot at them, they draw and get one free shot in ahead. It works once on each attacker."
  npc-saboteur:
    name: Saboteur
    rulings: [npc-details]
    says: [bomber, terrorist]
    descriptor: Gone well before the bang
    largest_pool: 6
    attributes: {str: 4, agi: 6, end: 3, int: 10, log: 10, wil: 6, cha: 10, luc: 1, rep: 6}
    skills: {explosives: 6, engineering: 6, computers: 3, stealth: 6, bluffing: 3, climbing: 3, tactics: 3, dodging: 3, pistols: 1, disguise: 6, thievery: 6}
    health: 18
    soak: 3
    speed: 6
    climb: 3
    jump: [12, 3]
    carry: [60, 150]
    defenses: {melee: 12, ranged: 18, mental: 24, vital: 12}
    rolls:
      knife: {name: Knife, pool: 3, against: melee, damage: 2d6+2, type: slashing}
      pistol: {name: Pistol, pool: 5, against: ranged, damage: 3d6, type: ballistic, range: 9}
      bomb: {name: Bomb, pool: 5, against: vital, damage: 2d6, type: heat, range: 5, note: a burst of 2 squares}
      mine: {name: Mine, pool: 6, against: vital, damage: 3d6, type: heat, note: "heat and ballistic, in a 30-foot burst"}
      initiative: {name: Initiative, pool: 6}
      perception: {name: Perception, pool: 6}
    gear: Pistol, knife, mesh lining, toolkit, explosives
    tricks:
      - "**Trapsetter.** They can mine an adjacent square. It goes off when anyone else steps on it or next to it, and takes a check of 24 to spot or to make safe."
  npc-spy:
    name: Spy
    says: [secret agent]
    descriptor: Charming, and not who they say
    largest_pool: 7
    attributes: {str: 6, agi: 10, end: 6, int: 15, log: 15, wil: 10, cha: 15, luc: 3, rep: 10}
    skills: {martial arts: 1, pistols: 3, perception: 3, tactics: 3, bluffing: 10, disguise: 6, stealth: 6, computers: 3}
    health: 21
    soak: 4
    speed: 7
    climb: 4
    jump: [20, 6]
    carry: [120, 300]
    defenses: {melee: 14, ranged: 21, mental: 28, vital: 14}
    rolls:
      martial-arts: {name: Martial arts, pool: 4, against: melee, damage: 2d6+3, type: blunt}
      pistol: {name: Pistol, pool: 6, against: ranged, damage: 3d6, type: ballistic, range: 11}
      suave: {name: Suave, pool: 5, against: mental, note: Charmed}
      taunt: {name: Taunt, pool: 5, against: mental, note: Angry}
      initiative: {name: Initiative, pool: 7}
      perception: {name: Perception, pool: 7}
    tricks:
      - "**Suave.** A mental attack leaves someone up to 30 feet away Charmed."
      - "**Taunt.** The same, but it leaves them Angry."
  npc-bounty-hunter:
    name: Bounty hunter
    rulings: [npc-details]
    says: [skip tracer]
    descriptor: Paid more if you are breathing
    largest_pool: 7
    attributes: {str: 6, agi: 10, end: 6, int: 15, log: 10, wil: 6, cha: 10, luc: 1, rep: 10}
    skills: {rifles: 6, tracking: 3, law: 3, stealth: 3, computers: 3, perception: 3, piloting: 3, tactics: 1, brawling: 4}
    health: 21
    soak: 4
    speed: 7
    climb: 4
    jump: [20, 6]
    carry: [120, 300]
    defenses: {melee: 14, ranged: 28, mental: 21, vital: 21}
    rolls:
      brawling: {name: Brawling, pool: 4, against: melee, damage: 2d6+3, type: blunt}
      pistol: {name: Pistol, pool: 7, against: ranged, damage: 4d6, type: ballistic, range: 17}
      initiative: {name: Initiative, pool: 6}
      perception: {name: Perception, pool: 7}
    gear: Rifle, long kevlar coat, hand scanner
    tricks:
      - "**Crippling strike.** A hit to the leg leaves the target Slowed."
      - "**Stunning attack.** Someone that they bring to 0 Health can be left helpless, and not dying."
  npc-assassin:
    name: Assassin
    says: [sniper, hitman]
    descriptor: Patient, and a long way off
    largest_pool: 8
    attributes: {str: 6, agi: 10, end: 6, int: 15, log: 10, wil: 6, cha: 10, luc: 1, rep: 10}
    skills: {combat: 1, perception: 6, running: 15, tactics: 1, medicine: 3, stealth: 6, thievery: 3}
    health: 24
    soak: 4
    speed: 8
    climb: 8
    jump: [20, 6]
    carry: [120, 300]
    defenses: {melee: 16, ranged: 32, mental: 24, vital: 24}
    rolls:
      knife: {name: Knife, pool: 4, against: melee, damage: 2d6+3, type: piercing, note: Bleeding}
      rifle: {name: Rifle, pool: 8, against: ranged, damage: 4d6, type: ballistic, range: 18}
      initiative: {name: Initiative, pool: 6}
      perception: {name: Perception, pool: 8}
    gear: High quality leathers, knife, rifle
    tricks:
      - "**Achilles heel.** Once against each target, an attack ignores SOAK."
      - "**Strike from the shadows.** From hiding, the knife's damage is doubled."
      - "**Deadly cut.** Whoever the knife hits is Bleeding."
  npc-killer:
    name: Killer
    says: [master assassin]
    descriptor: A match for a whole team
    largest_pool: 10
    attributes: {str: 15, agi: 21, end: 15, int: 15, log: 15, wil: 15, cha: 15, luc: 3, rep: 15}
    skills: {hardy: 15, combat: 15, perception: 6, running: 6, tactics: 6, stealth: 10, climbing: 6}
    health: 60
    soak: 10
    speed: 10
    climb: 5
    jump: [42, 15]
    carry: [300, 750]
    defenses: {melee: 40, ranged: 30, mental: 20, vital: 30}
    rolls:
      knife: {name: Knife, pool: 10, against: melee, damage: 5d6+5, type: slashing, note: Sick}
      initiative: {name: Initiative, pool: 10}
      perception: {name: Perception, pool: 8}
    gear: Knife, leathers
    tricks:
      - "**Surprise attack.** Damage is doubled against someone who hasn't noticed them."
      - "**Achilles heel.** Once against each target, an attack ignores SOAK."
      - "**Poison.** Whoever the knife hits is Sick."
  npc-pugilist:
    name: Pugilist
    says: [boxer, bouncer]
    descriptor: A boxer who can take it all night
    largest_pool: 6
    attributes: {str: 10, agi: 5, end: 10, int: 3, log: 3, wil: 6, cha: 3, luc: 1, rep: 6}
    skills: {carousing: 3, sports trivia: 3, perception: 1, hardy: 6, running: 3, carrying: 3, reactions: 1, boxing: 3}
    health: 60
    soak_against: {blunt: 12}
    speed: 3
    climb: 2
    jump: [6, 6]
    carry: [200, 500]
    defenses: {melee: 24, ranged: 12, mental: 12, vital: 24}
    rolls:
      boxing: {name: Boxing, pool: 6, against: melee, damage: 2d6+4, type: blunt}
      initiative: {name: Initiative, pool: 3}
      perception: {name: Perception, pool: 3}
    tricks:
      - "**One-two.** Once a round, one action buys two boxing attacks. They take no other exploit and no extra damage."
      - "**Knockdown.** A hit leaves anyone of medium size or less prone."
      - "**Beat the count.** +1 on every roll to shake off a condition."
  npc-heavyweight:
    name: Heavyweight
    says: [prizefighter]
    descriptor: A boxer with a belt to prove it
    largest_pool: 8
    attributes: {str: 15, agi: 5, end: 10, int: 3, log: 3, wil: 6, cha: 3, luc: 1, rep: 6}
    skills: {carousing: 3, sports trivia: 3, perception: 1, hardy: 6, running: 3, carrying: 3, reactions: 1, boxing: 10}
    health: 80
    soak_against: {blunt: 12}
    speed: 5
    climb: 3
    jump: [6, 6]
    carry: [250, 750]
    defenses: {melee: 32, ranged: 20, mental: 20, vital: 32}
    rolls:
      boxing: {name: Boxing, pool: 8, against: melee, damage: 3d6+4, type: blunt}
      initiative: {name: Initiative, pool: 5}
      perception: {name: Perception, pool: 5}
    tricks:
      - "**One-two.** Once a round, one action buys two boxing attacks. They take no other exploit and no extra damage."
      - "**Knockdown.** A hit leaves anyone of medium size or less prone."
      - "**Beat the count.** +1 on every roll to shake off a condition."
  npc-martial-artist:
    name: Martial artist
    rulings: [npc-details]
    says: [black belt]
    descriptor: Unarmed, and not at all worried
    largest_pool: 6
    attributes: {str: 6, agi: 10, end: 10, int: 6, log: 4, wil: 6, cha: 3, luc: 1, rep: 6}
    skills: {history: 3, perception: 1, hardy: 6, running: 3, reactions: 1, martial arts: 3}
    health: 60
    soak_against: {blunt: 12}
    speed: 5
    climb: 3
    jump: [20, 6]
    carry: [150, 300]
    defenses: {melee: 24, ranged: 12, mental: 12, vital: 24}
    rolls:
      martial-arts: {name: Martial arts, pool: 6, against: melee, damage: 2d6+4, type: blunt}
      initiative: {name: Initiative, pool: 4}
      perception: {name: Perception, pool: 3}
    tricks:
      - "**One-two.** Once a round, one action buys two martial arts attacks. They take no other exploit and no extra damage."
      - "**Flying kick.** They move their Speed and end with a kick, for +1d6 damage."
  npc-cop:
    name: Cop or guard
    page: security
    says: [police officer, security guard, patrolman]
    descriptor: First on the scene
    largest_pool: 6
    attributes: {str: 6, agi: 6, end: 6, int: 10, log: 6, wil: 3, cha: 6, luc: 1, rep: 6}
    skills: {clubs: 3, pistols: 1, light armour: 1, computers: 1, perception: 3, hardy: 3, running: 3, thievery: 1, tactics: 1, dodging: 3}
    health: 18
    soak: 4
    speed: 6
    climb: 3
    jump: [12, 6]
    carry: [270, 300]
    defenses: {melee: 12, ranged: 24, mental: 18, vital: 18}
    rolls:
      stun-baton: {name: Stun baton, pool: 5, against: melee, damage: 2d6+3, type: blunt, note: blunt and electricity}
      pistol: {name: Pistol, pool: 6, against: ranged, damage: 3d6, type: ballistic, range: 14}
      initiative: {name: Initiative, pool: 5}
      perception: {name: Perception, pool: 6}
    gear: Pistol, kevlar vest, stun baton, hand scanner
    tricks:
      - "**Dive for cover.** When a shot misses them, they can at once move half their Speed for free, ending prone or in cover."
  npc-detective:
    name: Detective
    page: security
    says: [inspector, investigator]
    descriptor: Has just one more question
    largest_pool: 6
    attributes: {str: 3, agi: 6, end: 3, int: 10, log: 10, wil: 6, cha: 6, luc: 1, rep: 6}
    skills: {combat: 1, perception: 3, movement: 1, investigation: 3, insight: 3}
    health: 18
    soak: 3
    speed: 6
    climb: 3
    jump: [12, 3]
    carry: [60, 150]
    defenses: {melee: 18, ranged: 18, mental: 24, vital: 12}
    rolls:
      brawling: {name: Brawling, pool: 3, against: melee, damage: 2d6+2, type: blunt}
      pistol: {name: Pistol, pool: 5, against: ranged, damage: 2d6, type: ballistic, range: 9}
      initiative: {name: Initiative, pool: 3}
      perception: {name: Perception, pool: 6}
      insight: {name: Insight, pool: 7}
    gear: Pistol, radio
    tricks:
      - "**Analyse.** They strip one enemy of SOAK for a round."
      - "**Detect lies.** Their largest pool doesn't limit a check to see through a deception."
      - "**See forgery.** No forged paper fools them."
  npc-inquisitor:
    name: Inquisitor
    page: security
    says: [secret police, riot police, swat]
    descriptor: The law, in full armour
    largest_pool: 8
    attributes: {str: 15, agi: 6, end: 15, int: 6, log: 6, wil: 10, cha: 6, luc: 1, rep: 10}
    skills: {riding: 6, tracking: 6, computers: 3, leadership: 6, law: 6, perception: 6, concentration: 6, tactics: 6, clubs: 6, pistols: 6, local knowledge: 6, intimidation: 3, interrogation: 3}
    health: 80
    soak: 16
    speed: 4
    climb: 2
    jump: [12, 12]
    carry: [300, 750]
    defenses: {melee: 32, ranged: 16, mental: 16, vital: 32}
    rolls:
      nightstick: {name: Nightstick, pool: 8, against: melee, damage: 3d6, type: blunt}
      carbine: {name: Carbine, pool: 8, against: ranged, damage: 4d6+5, type: ballistic, range: 12}
      freeze: {name: "“Freeze!”", pool: 4, against: mental, note: Restrained}
      initiative: {name: Initiative, pool: 6}
      perception: {name: Perception, pool: 4}
    gear: Carbine, riot armour
    tricks:
      - "**Inquisitor's carbine.** It is mastercraft, and gives anyone else who tries it 3d6 electricity damage. A free action switches it between plain and armour-piercing rounds."
      - "**Freeze!** A mental attack with REP leaves one target Restrained. They must hear it, understand it and have at least INT 2."
      - "**Backup.** In a town, a call brings 2d6 [cops](foe:npc-cop) in five minutes."
      - "**Stop right there!** An enemy who tries to pass within 5 feet draws a free swing of the nightstick, and a hit halts them."
  npc-marine:
    name: Marine
    page: security
    rulings: [npc-details]
    says: [soldier, mercenary, infantry]
    descriptor: A trained soldier, seldom alone
    largest_pool: 6
    attributes: {str: 10, agi: 6, end: 6, int: 6, log: 4, wil: 6, cha: 4, luc: 4, rep: 4}
    skills: {brawling: 3, rifles: 6, pistols: 6, tactics: 6, survival: 6}
    health: 36
    soak: 6
    speed: 6
    climb: 3
    jump: [6, 3]
    carry: [120, 150]
    defenses: {melee: 18, ranged: 18, mental: 24, vital: 18}
    rolls:
      brawling: {name: Brawling, pool: 5, against: melee, damage: 3d6, type: blunt}
      rifle: {name: Rifle, pool: 5, against: ranged, damage: 3d6, type: ballistic, range: 9}
      initiative: {name: Initiative, pool: 3}
      perception: {name: Perception, pool: 5}
    gear: Rifle, armour, military scanner
    tricks:
      - "**Hunker down.** In cover, they take half damage."
      - "**Protector.** They can take a hit in place of an adjacent ally, who also gains the Defense of any shield that they carry."
      - "**Get on with it.** Once a day, two actions' rest restores 2d6 Health."
  npc-marine-commander:
    name: Marine commander
    page: security
    rulings: [npc-details]
    says: [officer, sergeant]
    descriptor: Leads from the front
    largest_pool: 7
    attributes: {str: 6, agi: 6, end: 3, int: 10, log: 6, wil: 3, cha: 6, luc: 1, rep: 6}
    skills: {rifles: 3, pistols: 3, brawling: 3, heavy armour: 3, medicine: 1, computers: 1, hardy: 6, carrying: 3, tactics: 3, dodging: 3, swords: 3}
    health: 40
    soak: 8
    speed: 6
    climb: 3
    jump: [12, 3]
    carry: [90, 300]
    defenses: {melee: 16, ranged: 24, mental: 18, vital: 18}
    rolls:
      brawling: {name: Brawling, pool: 5, against: melee, damage: 2d6+2, type: blunt}
      rifle: {name: Rifle, pool: 6, against: ranged, damage: 3d6, type: ballistic, range: 14}
      initiative: {name: Initiative, pool: 6}
      perception: {name: Perception, pool: 6}
    gear: Rifle, pistol, battle armour, hand scanner, medical kit
    tricks:
      - "**Hunker down.** In cover, they take half damage."
      - "**Protector.** They can take a hit in place of an adjacent ally, who also gains the Defense of any shield that they carry."
      - "**Get on with it.** Once a day, two actions' rest restores 2d6 Health."
  npc-heavy-gunner:
    name: Heavy gunner
    page: security
    says: [machine gunner]
    descriptor: Carries what should be bolted to a truck
    largest_pool: 6
    attributes: {str: 10, agi: 3, end: 10, int: 3, log: 3, wil: 6, cha: 3, luc: 1, rep: 6}
    skills: {hardy: 36, combat: 3, perception: 1, reactions: 1, heavy weapons: 6}
    health: 60
    soak: 12
    speed: 4
    climb: 2
    jump: [6, 6]
    carry: [200, 500]
    defenses: {melee: 24, ranged: 12, mental: 12, vital: 24}
    rolls:
      brawling: {name: Brawling, pool: 5, against: melee, damage: 3d6, type: blunt}
      minigun: {name: Minigun, pool: 6, against: ranged, damage: 3d6+4, type: ballistic, range: 9, note: "automatic and heavy"}
      grenade-launcher: {name: Grenade launcher, pool: 5, against: vital, damage: 3d6, type: heat, range: 10, note: a burst of 2 squares}
      initiative: {name: Initiative, pool: 3}
      perception: {name: Perception, pool: 3}
    gear: Minigun, grenade launcher, riot armour
    tricks:
      - "**Spray.** The minigun can attack everyone in a 30-foot cone."
      - "**Rocket man.** Their damage is doubled against a vehicle or any other object."
  npc-civilian:
    name: Civilian
    page: civilians
    rulings: [npc-details]
    says: [bystander, passer-by, angry mob]
    descriptor: Harmless, one at a time
    largest_pool: 4
    attributes: {str: 4, agi: 4, end: 3, int: 3, log: 4, wil: 3, cha: 3, luc: 1, rep: 1}
    skills: {computers: 3, cooking: 1, animal handling: 1, local knowledge: 3, running: 1, swimming: 1, carrying: 1, combat: 1}
    health: 12
    soak: 2
    speed: 4
    climb: 2
    jump: [6, 3]
    defenses: {melee: 12, ranged: 12, mental: 16, vital: 10}
    rolls:
      brawling: {name: Brawling, pool: 2, against: melee, damage: 1d6+2, type: blunt}
      pistol: {name: Pistol, pool: 3, against: ranged, damage: 1d6, type: ballistic, range: 6}
      initiative: {name: Initiative, pool: 2}
      perception: {name: Perception, pool: 3}
    gear: Pistol
    tricks:
      - "**Mob attack.** Civilians adjacent to a victim all count as flanking, and attack at +1d6 for each of them after the first. A victim who starts a turn beside four or more hostile ones is Fatigued."
  npc-functionary:
    name: Functionary
    page: civilians
    rulings: [npc-details]
    says: [bureaucrat, official, diplomat, clerk]
    descriptor: Knows which form you should have filled in
    largest_pool: 6
    attributes: {str: 3, agi: 6, end: 3, int: 6, log: 6, wil: 6, cha: 6, luc: 1, rep: 6}
    skills: {negotiating: 6, bureaucracy: 3, bluffing: 3, law: 3, accounting: 3, politics: 3, bribery: 6, computers: 3, perception: 1}
    health: 15
    soak: 3
    speed: 5
    climb: 3
    jump: [12, 3]
    carry: [60, 150]
    defenses: {melee: 15, ranged: 15, mental: 20, vital: 10}
    rolls:
      brawling: {name: Brawling, pool: 3, against: melee, damage: 2d6+2, type: blunt}
      pistol: {name: Pistol, pool: 3, against: ranged, damage: 2d6, type: ballistic, range: 8}
      charm: {name: Charm offensive, pool: 5, against: mental, note: Charmed}
      initiative: {name: Initiative, pool: 3}
      perception: {name: Perception, pool: 4}
    gear: Mesh lining, phone
    tricks:
      - "**Charm offensive.** A mental attack leaves someone who can hear them Charmed."
  npc-gambler:
    name: Gambler
    page: civilians
    says: [card sharp]
    descriptor: Luckier than is likely
    largest_pool: 5
    attributes: {str: 3, agi: 6, end: 3, int: 6, log: 6, wil: 3, cha: 6, luc: 6, rep: 6}
    skills: {gambling: 6, computers: 6, bluffing: 3, bribery: 6, insight: 1, thievery: 1}
    health: 12
    speed: 5
    climb: 3
    jump: [12, 3]
    carry: [60, 150]
    defenses: {melee: 16, ranged: 14, mental: 15, vital: 12}
    rolls:
      brawling: {name: Brawling, pool: 3, against: melee, damage: 2d6+2, type: blunt}
      pistol: {name: Pistol, pool: 3, against: ranged, damage: 2d6, type: ballistic, range: 8}
      initiative: {name: Initiative, pool: 3}
      perception: {name: Perception, pool: 3}
      insight: {name: Insight, pool: 4}
    gear: Cards, dice
    tricks:
      - "**Expert.** Their largest pool doesn't limit a check with gambling."
  npc-medic:
    name: Medic
    page: civilians
    says: [doctor, nurse, paramedic]
    descriptor: Keeps the others on their feet
    largest_pool: 6
    attributes: {str: 6, agi: 6, end: 6, int: 6, log: 6, wil: 6, cha: 6, luc: 6, rep: 6}
    skills: {medicine: 6, psychology: 3, bureaucracy: 3, perception: 3, concentration: 6, hardy: 6, insight: 3}
    health: 36
    speed: 6
    climb: 3
    jump: [12, 6]
    carry: [120, 300]
    defenses: {melee: 18, ranged: 18, mental: 24, vital: 18}
    rolls:
      dart: {name: Dart, pool: 5, against: ranged, damage: 3d6+3, type: poison}
      initiative: {name: Initiative, pool: 3}
      perception: {name: Perception, pool: 5}
    gear: High quality medical kit
    tricks:
      - "**Medical advice.** As a free action in an ally's turn, they let that ally ignore a target's SOAK. It works once against each target."
      - "**Healing hands.** With the kit, they restore 3d6 Health to someone in reach, once for each patient."
      - "**Alleviate condition.** One action ends a temporary condition on someone adjacent, with no roll."
  npc-noble:
    name: Noble
    page: civilians
    rulings: [npc-details]
    says: [aristocrat, socialite]
    descriptor: Old money and good manners
    largest_pool: 5
    attributes: {str: 3, agi: 6, end: 3, int: 6, log: 6, wil: 6, cha: 6, luc: 1, rep: 6}
    skills: {law: 3, history: 3, leadership: 3, carousing: 3, musical instrument: 3, dodging: 3, swords: 3, pistols: 3}
    health: 15
    soak: 3
    speed: 5
    climb: 3
    jump: [12, 3]
    carry: [60, 150]
    defenses: {melee: 15, ranged: 15, mental: 20, vital: 10}
    rolls:
      rapier: {name: Rapier, pool: 3, against: melee, damage: 2d6+2, type: piercing}
      pistol: {name: Pistol, pool: 4, against: ranged, damage: 2d6, type: ballistic, range: 8}
      charm: {name: Charming, pool: 5, against: mental, note: Charmed}
      initiative: {name: Initiative, pool: 3}
      perception: {name: Perception, pool: 4}
    gear: Rapier, pistol
    tricks:
      - "**Charming.** A mental attack leaves someone up to 30 feet away Charmed."
  npc-scientist:
    name: Scientist
    page: civilians
    rulings: [npc-details]
    says: [professor, boffin]
    descriptor: Usually right, and seldom heeded
    largest_pool: 5
    attributes: {str: 3, agi: 6, end: 3, int: 6, log: 10, wil: 6, cha: 6, luc: 1, rep: 6}
    skills: {law: 6, chemistry: 6, history: 6, botany: 6, negotiating: 6, perception: 3, concentration: 6, medicine: 6, astronomy: 6, any science: 6, computers: 6, tactics: 3}
    health: 15
    speed: 5
    climb: 3
    jump: [12, 3]
    carry: [60, 150]
    defenses: {melee: 15, ranged: 15, mental: 20, vital: 10}
    rolls:
      brawling: {name: Brawling, pool: 3, against: melee, damage: 1d6+2, type: blunt}
      initiative: {name: Initiative, pool: 3}
      perception: {name: Perception, pool: 5}
    gear: Toolkit, hand scanner
    tricks:
      - "**Scientific advice.** Someone who understands them gets +1d6 next turn, on an action that the scientist names."
      - "**Analytical eye.** For an action, they show an ally how to ignore a target's SOAK for one attack. It works once against each target."
      - "**Electronic attack.** With the scanner and the toolkit, they do 1d6 damage to electronics in a 30-foot burst."
  npc-trader:
    name: Trader
    page: civilians
    says: [merchant, dealer, shopkeeper]
    descriptor: Can get it for you by Thursday
    largest_pool: 6
    attributes: {str: 4, agi: 6, end: 3, int: 10, log: 10, wil: 6, cha: 10, luc: 1, rep: 6}
    skills: {negotiating: 6, computers: 6, bureaucracy: 3, bluffing: 6, law: 3, accounting: 3, appraisal: 6, carousing: 3}
    health: 18
    soak: 3
    speed: 6
    climb: 3
    jump: [12, 3]
    carry: [60, 150]
    defenses: {melee: 12, ranged: 18, mental: 24, vital: 12}
    rolls:
      brawling: {name: Brawling, pool: 3, against: melee, damage: 2d6+2, type: blunt}
      pistol: {name: Pistol, pool: 5, against: ranged, damage: 3d6, type: ballistic, range: 9}
      initiative: {name: Initiative, pool: 6}
      perception: {name: Perception, pool: 6}
    gear: Mesh lining, phone
  npc-domestic-dog:
    name: Domestic dog
    page: civilians
    rulings: [npc-details]
    says: [pet, hound]
    descriptor: Somebody's best friend
    largest_pool: 3
    size: small
    attributes: {str: 3, agi: 3, end: 3, int: 3, log: 1, wil: 3, cha: 3, luc: 1, rep: 3}
    skills: {hardy: 1, combat: 1, perception: 1, reactions: 1, tracking: 6}
    health: 18
    soak: 3
    speed: 3
    climb: 2
    jump: [6, 3]
    carry: [60, 150]
    defenses: {melee: 11, ranged: 11, mental: 12, vital: 10}
    rolls:
      bite: {name: Bite, pool: 3, against: melee, damage: 1d6+2, type: piercing}
      initiative: {name: Initiative, pool: 3}
      perception: {name: Perception, pool: 3}
  npc-guard-dog:
    name: Guard dog
    page: civilians
    rulings: [npc-details]
    says: [attack dog, police dog]
    descriptor: Smelt you at the fence
    largest_pool: 4
    size: small
    attributes: {str: 3, agi: 6, end: 3, int: 10, log: 2, wil: 3, cha: 3, luc: 0, rep: 3}
    skills: {tracking: 10, scent: 10, running: 10, swimming: 4, reactions: 3}
    health: 24
    soak: 4
    speed: 8
    climb: 4
    jump: [12, 3]
    carry: [60, 150]
    defenses: {melee: 18, ranged: 14, mental: 10, vital: 10}
    rolls:
      bite: {name: Bite, pool: 4, against: melee, damage: 2d6+2, type: piercing}
      initiative: {name: Initiative, pool: 4}
      perception: {name: Perception, pool: 4}
      scent: {name: Scent, pool: 8}
    tricks:
      - "**Loyalty.** It will die defending its owner."
      - "**Always alert.** Its largest pool doesn't limit its Perception."

terms:
  customising-foes:
    name: Changing a foe
    says: [customizing monsters, template, make a boss, scale an enemy, tougher enemy]
    text: >-
      Any foe can be made lesser, greater, a champion, a paragon or a minion. One can also be given
      a career, which brings a few of its exploits and adds 1d6 to their largest pool. These
      combine, so that a paragon with a career adds 5d6.
  minion:
    name: Minion
    words: [minion, minions]
    says: [mook, cannon fodder, one-hit enemy]
    text: |
      Its numbers don't change, but:

      - Any one hit that gets past its SOAK kills it.
      - While two or more are adjacent to a stronger enemy, each does that enemy 1 damage as the
        enemy's turn begins. Immunity stops this, and SOAK doesn't.
      - Minions who see a greater ally killed run or, if they can't, surrender. While another
        greater ally stands, only half do, picked at random.
  lesser-foe:
    name: Lesser
    says: [weaker enemy, young, trainee]
    text: >-
      Halve its Health and its damage. Its checks and attacks are at −2d6, and its largest pool is
      2d6 smaller, but is not cut below 3d6. It is one size smaller, which changes nothing else.
  greater-foe:
    name: Greater
    says: [elite, veteran, leader]
    text: >-
      It has half as much Health again, and 2 more SOAK. Add 1d6 to its largest pool, its checks and
      its attacks, and to the damage of an attack on one target.
  champion-foe:
    name: Champion
    says: [boss, lieutenant]
    text: >-
      Double its Health, and add 4 to its SOAK, which this can no more than double. Add 2d6 to its
      largest pool, its checks and its attacks. Damage is +2d6 against one target, and +1d6 over an
      area. Once a round it can let an adjacent minion take a hit for it, and die.
  paragon-foe:
    name: Paragon
    says: [final boss, arch-villain]
    text: >-
      There is usually only one. Triple its Health, and double its SOAK and its damage. Its largest
      pool is 4d6 bigger, and it rolls all of that for every check and attack. It has one more
      action each round.

rulings:
  npc-details:
    name: The reference's NPCs, in the present day
    page: rulings
    source: ours
    gap: >-
      They are shared with a game of the far future, so some have lasers or starship skills. A few
      list a skill twice, or dice that don't match the score. A bite has no type of damage, and a
      mine names no Defense.
    text: >-
      A laser or a blaster is an ordinary gun or knife with the same dice, ion damage harms only
      electronics, and the starship skills are left out. The score wins over its dice, and the higher
      of two ranks counts. A bite is piercing, and a mine attacks Vital Defense. Every other number
      is as printed, even where a hero's would be worked out differently.
