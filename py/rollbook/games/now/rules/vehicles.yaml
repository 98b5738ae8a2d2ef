page: vehicles
source: reference

driving:
  initiative: {1: 1, 2: 1, 3: 0, 4: 0, 5: −1, 6: −2}
  mph_per_speed: 10
  busy_driver: 2
  turning_divisor: 5
  jump_divisor: 2
  crash_damage: 3
  control: 3

terms:
  driving-in-a-fight:
    name: Driving in a fight
    says: [vehicle combat, shoot while driving, passenger, drive-by]
    text: >-
      A vehicle has no turn of its own, and moves on its driver's. Unless it is standing still, that
      takes one of the driver's actions, and they make the other at −{driving.busy_driver}d6.
      Passengers are carried along for nothing, and act on their own turns as usual.
  velocity:
    name: Velocity and Acceleration
    says: [accelerate, brake, top speed, how fast is a car, mph]
    text: >-
      Velocity is how many squares the vehicle goes forward this round. As they drive, the driver
      can raise or lower it by as much as the vehicle's Acceleration, but never past its Speed. Each
      point of Speed is {driving.mph_per_speed} miles an hour.
  handling:
    name: Handling
    words: [Handling]
    says: [vehicle initiative]
    text: How clumsy a vehicle is, so lower is better. It changes its driver's Initiative.
  turning-circle:
    name: Turning circle
    words: [turning circle]
    says: [steer, corner, turn a car]
    text: >-
      Multiply velocity by Handling, divide by {driving.turning_divisor} and round down, to no less
      than 1. After so many squares in a straight line, the vehicle can turn up to 45 degrees. It can
      do that any number of times in a round.
  mounted-weapons:
    name: Shooting from a vehicle
    says: [gunnery, turret, mounted gun, firing arc, artillery, linked weapons]
    text: >-
      Anyone aboard can shoot what they are holding, or work a mounted weapon with AGI or INT and
      gunnery. A mounted weapon covers only its own arc, unless it is in a turret. It needs a line
      of sight, unless it is artillery. A linked pair is fired together, by one person.
  shooting-a-vehicle:
    name: Shooting at a vehicle
    says: [shoot a car, rear arc, vehicle defense]
    text: |
      Add its velocity to its Defense. Damage, less its SOAK, comes off its Health.

      - **+1d6** if it is standing still.
      - **+1d6** from behind it.
      - **+1d6** with a weapon mounted to fire ahead, and **−1d6** with one mounted to fire astern.
      - **−1d6** for each range increment, as usual.
  shooting-an-occupant:
    name: Shooting at someone inside
    says: [shoot the driver, cover in a car]
    text: >-
      They use the better of their Ranged Defense and the vehicle's Defense, velocity and all, and
      the better of the two SOAKs. Unless it is open, as a motorcycle is, they are also in cover, for
      −{fight.cover}d6.
  collisions:
    name: Collisions
    rulings: [vehicle-details]
    says: [crash, ram, run over, t-bone, sideswipe]
    text: |
      Both vehicles take {driving.crash_damage} damage for each point of the collision's speed, and
      both may [spin out](term:spinning-out). That speed depends on how they meet.

      - **Head-on:** the sum of their velocities.
      - **Rear-end:** the velocity of the one behind, less that of the one in front.
      - **T-bone,** nose into side: the velocity of the one that rams.
      - **Sideswipe,** side against side: half the higher velocity.
  spinning-out:
    name: Spinning out
    words: [spin out, spins out]
    rulings: [vehicle-details]
    says: [skid, lose control, flip a car, oil slick, blowout]
    text: |
      A vehicle is at risk when its driver is hurt, it loses a tyre, it collides, it lands from a
      jump, or it enters or starts a turn on ice, oil or the like. The driver holds it with a check
      of AGI and driving, against {driving.control} times its velocity.

      If that fails, it slides half its velocity in squares, any which way, and stops. Everyone
      aboard takes 1d6 damage, with no SOAK. Roll a d6 too: a 5 leaves it on its side, and a 6 on its roof.
  vehicle-stunts:
    name: Jumps and stunts
    says: [ramp, jump a car, handbrake turn]
    text: >-
      Given a ramp, any vehicle can jump as part of its move. It clears up to half its velocity
      divided by its Handling, in squares and rounded down. It can't speed up or brake in the air,
      and it spins out on landing unless the driver holds it. Other stunts are exploits, and take
      the driver's action.

tables:
  vehicle-criticals:
    name: Critical hits on a vehicle
    rulings: [vehicle-details]
    says: [shoot the tyres, tire, fuel tank]
    text: Roll here, in place of the usual condition.
    dice: 2d6
    rows:
      - {roll: 2, text: A weapon, note: "It no longer works."}
      - {roll: 3, text: A tyre, note: "The vehicle spins out."}
      - {roll: 4, text: The engine, note: "Its Speed drops by 1d6."}
      - {roll: 5, text: The driver, note: "1d6 damage, with no SOAK."}
      - {roll: 6, text: The windscreen, note: "Handling is one step worse."}
      - {roll: 7, text: The bodywork, note: "Nothing more."}
      - {roll: 8, text: A passenger, note: "1d6 damage, with no SOAK."}
      - {roll: 9, text: The fuel tank, note: "It burns for 1d6 damage a round, until that is shaken off like a condition."}
      - {roll: 10, text: The engine, note: "Acceleration drops by 1."}
      - {roll: 11, text: A tyre, note: "The vehicle spins out."}
      - {roll: 12, text: A weapon, note: "It no longer works."}

vehicles:
  bicycle:
    name: Bicycle
    source: ours
    says: [bike, cycle, pushbike]
    text: Silent, and it goes up stairs on your shoulder.
    speed: 3
    acceleration: 1
    handling: 1
    health: 8
    defense: 12
    occupants: 1
    squares: 1
    open: true
    skill: cycling
    cost: 200
  motorcycle:
    name: Motorcycle
    source: ours
    says: [motorbike, scooter]
    text: Fast and nimble, with nothing between you and the road.
    speed: 18
    acceleration: 5
    handling: 1
    health: 20
    soak: 2
    defense: 12
    occupants: 2
    squares: 1
    open: true
    skill: driving
    cost: 6000
  saloon-car:
    name: Saloon car
    source: ours
    says: [sedan, taxi, police car, automobile]
    text: Four doors and a boot. It could be a taxi, a patrol car or the one that you just stole.
    speed: 12
    acceleration: 3
    handling: 3
    health: 45
    soak: 5
    defense: 8
    occupants: 5
    squares: 2
    skill: driving
    cost: 15000
  sports-car:
    name: Sports car
    source: ours
    says: [supercar, fast car]
    text: Low, loud and remembered by every witness.
    speed: 20
    acceleration: 5
    handling: 2
    health: 35
    soak: 4
    defense: 10
    occupants: 2
    squares: 2
    skill: driving
    cost: 80000
  van:
    name: Van
    source: ours
    says: [minibus, pickup, jeep]
    text: Room for the whole team, and the name of a laundry on the side.
    speed: 9
    acceleration: 2
    handling: 4
    health: 60
    soak: 6
    defense: 6
    occupants: 8
    squares: 3
    skill: driving
    cost: 20000
  lorry:
    name: Lorry
    source: ours
    says: [truck, bus, semi]
    text: Slow to start, and very hard to stop.
    speed: 7
    acceleration: 1
    handling: 5
    health: 120
    soak: 8
    defense: 4
    occupants: 3
    squares: 8
    skill: driving
    cost: 60000
  speedboat:
    name: Speedboat
    source: ours
    says: [boat, motorboat, launch]
    text: For harbours, canals and the odd lawn.
    speed: 7
    acceleration: 2
    handling: 3
    health: 40
    soak: 3
    defense: 8
    occupants: 6
    squares: 4
    open: true
    skill: sailing
    cost: 30000
  helicopter:
    name: Helicopter
    source: ours
    says: [chopper, aircraft]
    text: It pays no heed to roads. While it hovers, it can turn on the spot.
    speed: 15
    acceleration: 3
    handling: 2
    health: 50
    soak: 4
    defense: 6
    occupants: 5
    squares: 6
    skill: piloting
    cost: 500000

rulings:
  vehicle-details:
    name: Loose ends in vehicle combat
    page: rulings
    source: ours
    gap: >-
      The reference gives a collision's speed in terms of a red and a black car, from a picture that
      we lack. It has a critical hit “reduce” Handling, though a low Handling is good. Nor does it
      say how to round half a velocity.
    text: >-
      The red car is the one that rams. The hit adds 1 to Handling, to no more than 6. Half a
      velocity rounds down, and a vehicle's SOAK counts against a collision.
