page: adventure
source: ours

# Their numbers are worked out as a hero's are, with an average roll for Health.
foes:
  hired-muscle:
    name: Hired muscle
    says: [mook, goon, heavies]
    descriptor: Big men in satin bomber jackets
    text: They were promised an easy night, and half the money up front.
    grade: 3
    attributes: {str: 5, agi: 3, end: 3, int: 3, log: 2, wil: 2, cha: 2, luc: 1, rep: 1}
    skills: {clubs: 1, pistols: 1}
    health: 11
    speed: 4
    climb: 2
    jump: [6, 5]
    carry: [80, 250]
    defenses: {melee: 10, ranged: 10, mental: 10, vital: 10}
    rolls:
      bat: {name: Baseball bat, pool: 3, against: melee, damage: 2d6+2, type: blunt}
      revolver: {name: Revolver, pool: 3, against: ranged, damage: 2d6+1, type: ballistic, range: 6}
      initiative: {name: Initiative, pool: 2}
      notice: {name: Perception, pool: 2}
    gear: Baseball bat, revolver
    tricks:
      - They are [minions](term:minion), though a hit only puts one out of the fight.
      - When half of them are down, the rest remember that they're double-parked.
  hornet:
    name: Hornet rider
    says: [biker, motorbike]
    descriptor: A courier with a yellow helmet and a machine pistol
    text: They come in pairs, out of side streets, and never lift their visors.
    grade: 4
    attributes: {str: 3, agi: 6, end: 3, int: 4, log: 3, wil: 3, cha: 2, luc: 1, rep: 1}
    skills: {driving: 3, pistols: 1, dodging: 1, reactions: 1}
    health: 14
    soak: 4
    speed: 5
    climb: 3
    jump: [12, 3]
    carry: [60, 150]
    defenses: {melee: 14, ranged: 14, mental: 10, vital: 10}
    rolls:
      gun: {name: Machine pistol, pool: 4, against: ranged, damage: 2d6+1, type: ballistic, range: 8}
      chain: {name: Chain, pool: 3, against: melee, damage: 2d6+2, type: blunt}
      initiative: {name: Initiative, pool: 3}
      ride: {name: Ride, pool: 4}
      notice: {name: Perception, pool: 2}
    gear: Leathers, machine pistol, chain
    tricks:
      - Each rides a [motorcycle](vehicle:motorcycle), and attacks at −{driving.busy_driver}d6 while it is moving.
      - A Called Shot that trips the rider unseats them, and leaves you a motorcycle.
  lieutenant-dace:
    name: Lieutenant Dace
    says: [crooked cop, police]
    descriptor: A weary human detective who is two years from his pension
    text: >-
      He was paid to arrest a disc jockey after an empty building burned. Nobody mentioned people,
      and his mother lives on Cannery Row.
    grade: 5
    attributes: {str: 4, agi: 4, end: 4, int: 6, log: 4, wil: 6, cha: 4, luc: 1, rep: 6}
    skills: {pistols: 3, perception: 3, tactics: 1, psychology: 1, resistance: 1, law: 3}
    health: 18
    soak: 5
    speed: 4
    climb: 2
    jump: [8, 4]
    carry: [80, 200]
    defenses: {melee: 10, ranged: 10, mental: 14, vital: 11}
    rolls:
      magnum: {name: Magnum, pool: 5, against: ranged, damage: 2d6+4, type: ballistic, range: 6}
      freeze: {name: "“Freeze!”", pool: 5, against: mental, note: Restrained}
      initiative: {name: Initiative, pool: 4}
      notice: {name: Perception, pool: 5}
    gear: Kevlar vest, magnum, handcuffs
    tricks:
      - “Freeze!” is a mental attack, and works once on each hero.
      - Show him where the bomb is, and he changes sides without a roll.
  anvil:
    name: Anvil
    says: [henchman, brute]
    descriptor: A massive human ex-wrestler who calls in every night
    text: >-
      He has orders to wreck the transmitter, and no idea why. He also rings the request line most
      nights, as “Lonely in Dockside”.
    grade: 6
    attributes: {str: 10, agi: 3, end: 10, int: 3, log: 2, wil: 4, cha: 3, luc: 1, rep: 3}
    skills: {wrestling: 3, hammers: 1, hardy: 3, resistance: 1, climbing: 1}
    health: 28
    soak: 2
    speed: 6
    climb: 4
    jump: [6, 6]
    carry: [200, 500]
    defenses: {melee: 14, ranged: 10, mental: 10, vital: 18}
    rolls:
      hammer: {name: Sledgehammer, pool: 5, against: melee, damage: 3d6+4, type: blunt}
      hug: {name: Bear hug, pool: 6, against: melee, damage: 1d6+4, type: blunt, note: Restrained}
      initiative: {name: Initiative, pool: 2}
      smash: {name: Break things, pool: 5}
      notice: {name: Perception, pool: 2}
    gear: Sledgehammer, synthetic weave
    tricks:
      - Whoever he hugs stays Restrained until they shake it off, or he lets go to swing the hammer.
      - If Marlene speaks to him on the air, he stops for a round to listen. If she tells him the truth, he stops for good.
  miss-january:
    name: Miss January
    says: [assassin, ninja, boss]
    descriptor: A nimble human assassin who bills by the hour
    text: >-
      White trench coat, grey eyes, and a sword in a golf bag. She finishes every job that's paid
      for, and no other.
    grade: 7
    attributes: {str: 4, agi: 10, end: 6, int: 6, log: 4, wil: 6, cha: 4, luc: 3, rep: 6}
    skills: {swords: 3, knives: 1, dodging: 1, stealth: 3, reactions: 3, running: 1, concentration: 1, hardy: 1, perception: 1}
    health: 25
    soak: 2
    speed: 7
    climb: 3
    jump: [20, 4]
    carry: [100, 200]
    defenses: {melee: 18, ranged: 18, mental: 14, vital: 11}
    rolls:
      katana: {name: Katana, pool: 6, against: melee, damage: 3d6+4, type: slashing}
      knife: {name: Thrown knife, pool: 5, against: ranged, damage: 2d6+1, type: piercing, range: 2}
      initiative: {name: Initiative, pool: 5}
      sneak: {name: Sneak, pool: 6}
      notice: {name: Perception, pool: 4}
    gear: Katana, throwing knives, synthetic weave
    tricks:
      - Once a round, as a reaction, she dodges. That attack takes −2d6.
      - The first time she falls below half her Health, she leaves by a window. She'll be on the barge.
      - Prove that Crane is broke, and she sheathes the sword in mid-stroke.
  sterling-crane:
    name: Sterling Crane
    says: [villain, mastermind]
    descriptor: A suave human developer who loves a ribbon-cutting
    text: Tanned, adored, and forty million dollars in debt. He can't resist explaining himself to an audience.
    grade: 5
    attributes: {str: 3, agi: 4, end: 3, int: 6, log: 6, wil: 4, cha: 10, luc: 3, rep: 10}
    skills: {bluffing: 3, negotiating: 3, leadership: 1, dodging: 1}
    health: 14
    soak: 2
    speed: 4
    climb: 2
    jump: [8, 3]
    carry: [60, 150]
    defenses: {melee: 11, ranged: 11, mental: 18, vital: 10}
    rolls:
      derringer: {name: Gold derringer, pool: 3, against: ranged, damage: 2d6, type: ballistic, range: 2}
      offer: {name: Make an offer, pool: 5, against: mental, note: Charmed}
      initiative: {name: Initiative, pool: 3}
      lie: {name: Lie, pool: 5}
      notice: {name: Perception, pool: 3}
    gear: Gold derringer, synthetic weave
    tricks:
      - His offer is a mental attack, on anyone who can hear it.
      - While any hired muscle is adjacent to him, he counts as in cover.
