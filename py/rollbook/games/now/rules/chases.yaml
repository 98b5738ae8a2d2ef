page: chases
source: reference

chases:
  wins: 6
  speed_dice: {10: 1, 20: 2}
  running_attributes: [str, agi]
  running_skill: running
  usual_pool: 4
  usual_speed: 5
  terrains: [city-terrain, wild-terrain, road-terrain]
  manoeuvres:
    run: {name: Just run, by: foot, quarry: running, pursuer: running}
    wall: {name: Go over a wall, by: foot, quarry: climbing, pursuer: climbing}
    leap: {name: Leap between roofs, by: foot, quarry: jumping, pursuer: jumping}
    crowd: {name: Melt into a crowd, by: foot, quarry: stealth, pursuer: perception}
    river: {name: Take to the water, by: foot, quarry: swimming, pursuer: swimming}
    gap: {name: Wriggle through a gap, by: foot, quarry: acrobatics, pursuer: acrobatics}
    ledge: {name: Edge along a ledge, by: foot, quarry: acrobatics or climbing, pursuer: acrobatics or climbing}
    shortcut: {name: Take a secret shortcut, by: foot, quarry: local knowledge, pursuer: perception}
    diversion: {name: Stage a diversion, by: foot, quarry: bluffing, pursuer: perception}
    block: {name: Block the way behind, by: foot, quarry: whatever fits, pursuer: whatever fits}
    alley: {name: Slip down a dead end, by: foot, quarry: stealth, pursuer: perception}
    directions: {name: Have them misdirected, by: foot, quarry: bluffing, pursuer: local knowledge}
    drive: {name: Just drive, by: vehicle, quarry: driving, pursuer: driving}
    chasm: {name: Jump a chasm, by: vehicle, quarry: driving, pursuer: driving}
    two-wheels: {name: Take a gap on two wheels, by: vehicle, quarry: driving, pursuer: driving}
    gorge: {name: Fly down a winding gorge, by: vehicle, quarry: piloting, pursuer: piloting}

terms:
  chase:
    name: Chase
    rulings: [chase-details]
    says: [car chase, foot chase, race, pursuit, run away, outrun, catch up, escape]
    text: >-
      Each round, everyone in it makes an opposed check, and the higher total scores a win. The
      first to {chases.wins} wins has caught up or got away, and the GM can name another number for
      a longer or shorter chase. On foot, roll STR or AGI with running. At the wheel, roll AGI with
      driving or piloting.
  chase-speed:
    name: Speed in a chase
    says: [faster car, speed bonus]
    text: >-
      In a chase or a race, a Speed of at least 10 adds {chases.speed_dice.10}d6 to your checks, and
      one of at least 20 adds {chases.speed_dice.20}d6. If you are driving, it is the vehicle's that counts.
  manoeuvres:
    name: Manoeuvres
    says: [maneuver, shortcut, lose them, shake them off]
    text: >-
      The quarry picks what the round is about, and whoever is after them has to follow suit. That
      decides the skill that each side adds. Here are some to start from.
  obstacles:
    name: Obstacles
    says: [random terrain, automatic win]
    text: >-
      The GM can roll the terrain before each round, and let everyone say how they use it or deal
      with it. A hero with a way past that their opponent lacks, such as a grappling gun at a
      cliff, may be given the win with no roll.

tables:
  city-terrain:
    name: City, on foot
    says: [urban chase terrain]
    dice: 2d6
    rows:
      - {roll: 2, text: Slippery ground}
      - {roll: 3, text: A gap or a hole}
      - {roll: 4, text: Crates or barrels}
      - {roll: 5, text: A maze of alleys}
      - {roll: 6, text: A vehicle crawling past}
      - {roll: 7, text: A clear run}
      - {roll: 8, text: A wall}
      - {roll: 9, text: A ladder}
      - {roll: 10, text: A packed street}
      - {roll: 11, text: A shortcut}
      - {roll: 12, text: A pool or a river}
  wild-terrain:
    name: Wilds, on foot
    says: [wilderness chase terrain]
    dice: 2d6
    rows:
      - {roll: 2, text: A cliff}
      - {roll: 3, text: Mud}
      - {roll: 4, text: A steep slope}
      - {roll: 5, text: Thick woods}
      - {roll: 6, text: Tangled brush}
      - {roll: 7, text: A clear run}
      - {roll: 8, text: Rocks}
      - {roll: 9, text: Loose ground}
      - {roll: 10, text: A river}
      - {roll: 11, text: A herd of animals}
      - {roll: 12, text: A canyon}
  road-terrain:
    name: On the road
    says: [vehicle chase terrain]
    dice: 2d6
    rows:
      - {roll: 2, text: The bridge is out}
      - {roll: 3, text: Roadworks}
      - {roll: 4, text: A hairpin}
      - {roll: 5, text: Slow traffic}
      - {roll: 6, text: Barrels and crates}
      - {roll: 7, text: A clear run}
      - {roll: 8, text: A busy crossroads}
      - {roll: 9, text: A canyon}
      - {roll: 10, text: A market}
      - {roll: 11, text: Children playing}
      - {roll: 12, text: A funeral}

rulings:
  chase-details:
    name: Ties and crowds in a chase
    page: rulings
    source: ours
    gap: >-
      The reference has everyone in a chase roll for themselves. It doesn't say how a crowd keeps
      score, or what a tie does.
    text: >-
      Each rolls once a round, and each pursuer keeps a separate score against each quarry. A tie
      scores for neither, and losing a round costs nothing but the win. A pursuer who catches
      someone stops there, and a quarry is away once nobody is left on their heels. People who
      share a vehicle count as one, and its driver rolls.
