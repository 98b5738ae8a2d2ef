page: cybernetics
source: reference

terms:
  organic-limit:
    name: The limit on alterations
    words: [mechanoid]
    says: [cybernetics, implants, organic limitations, how many implants]
    text: >-
      A body takes as many cybernetic alterations as its END score before any of them, and a major
      one counts twice. Reach that limit and you are a mechanoid, who takes +1d6 damage from
      electricity. The [Augmented](heritage:augmented) may go past it.

grafts:
  artificial-arm:
    name: Artificial arm
    aliases: [hydraulic-arm]
    type: alteration
    rank: major
    cost: 100000
    text: It answers to your nerves, and can crush a padlock. A second adds as much again.
    gain: {attribute_dice: {str: 1}}
    says: [bionic arm, prosthetic]
  artificial-leg:
    name: Artificial leg
    type: alteration
    rank: major
    cost: 125000
    text: Carbon and titanium, from the hip down. A second adds as much again.
    gain: {attribute_dice: {agi: 1}}
    says: [bionic leg, prosthetic]
  subdermal-plating:
    name: Subdermal plating
    type: alteration
    rank: major
    cost: 200000
    text: You set off every metal detector.
    gain: {stats: {soak: 5}}
    says: [durarmor, durarmour]
  duraskin:
    name: Duraskin
    type: alteration
    rank: major
    cost: 50000
    text: A tough new skin, faintly yellow and slow to burn. Against heat its SOAK comes to 5 in all.
    gain: {stats: {soak: 2}, soak: {heat: 3}}
  partial-exosuit:
    name: Partial exosuit
    type: alteration
    rank: major
    cost: 75000
    text: A frame of struts and pistons, wired into you from the waist up.
    gain: {attribute_dice: {str: 1}}
    says: [exoskeleton]
  full-exosuit:
    name: Full exosuit
    type: alteration
    rank: major
    cost: 175000
    text: A frame of struts and pistons, wired into you from neck to heel.
    gain: {attribute_dice: {str: 1, agi: 1}}
    says: [exoskeleton]
  skeletal-reinforcement:
    name: Skeletal reinforcement
    type: alteration
    rank: major
    cost: 110000
    text: Every bone is braced with metal, and you remember the operation.
    gain: {attribute_dice: {end: 1}}
  static-dynamo:
    name: Static dynamo
    type: alteration
    rank: major
    cost: 50000
    text: Three times a day, shock someone who hits you in melee. They take as much damage as your grade.
    uses: {per: day, times: 3}
  weapon-integration:
    weight: 0
    name: Weapon integration
    type: alteration
    rank: major
    cost: 50000
    text: A weapon is built into an artificial limb that you already have, so it can't be dropped or taken. You pay for the weapon too, and it must be two sizes smaller than you.
    says: [gun arm]
  digiclaws:
    name: Digiclaws
    type: alteration
    rank: minor
    cost: 100000
    text: Blades slide in and out of your fingertips as a reaction, and let you slash or pierce when unarmed. They add nothing to claws of your own.
    gain: {damage: {unarmed: 1}, unarmed_type: slashing}
  hormonal-regulators:
    name: Hormonal regulators
    type: alteration
    rank: minor
    cost: 30000
    text: Three times a day, give off just the right scent, for +1d6 on a social check with anything alive.
    uses: {per: day, times: 3}
    edges: [{upon: [check], attributes: [cha, rep], when: you turn on the scent, dice: 1}]
    says: [pheromones]
  injector-implant:
    name: Injector implant
    type: alteration
    rank: minor
    cost: 18000
    text: It holds three doses of [one drug](table:drugs) between refills, and gives you one as a free action.
    choice: {table: drugs}
  input-jacks:
    name: Input jacks
    type: alteration
    rank: minor
    cost: 50000
    text: Plug into anything with a socket, and take +1d6 to work it or to crack it.
    edges: [{upon: [check], skills: [computers], when: you are plugged in, dice: 1}]
  memory-chip:
    name: Memory chip
    type: alteration
    rank: minor
    cost: 25000
    text: Each one adds as much again. Every two chips, [skill implants](graft:skill-implant) among them, take a die from your WIL.
    gain: {attribute_dice: {log: 1}, erodes: wil}
  olfactory-sensors:
    name: Olfactory sensors
    type: alteration
    rank: minor
    cost: 25000
    text: Take +1d6 on INT checks that a good nose would help, on top of any other bonus for scent.
    edges: [{upon: [check], attributes: [int], when: smell would help, dice: 1}]
  psionic-scrambler:
    name: Psionic scrambler
    type: alteration
    rank: minor
    cost: 50000
    text: A crude box in your skull fills it with static.
    gain: {stats: {mental: 5}}
  infra-red-eye:
    name: Retinal implant, infra-red
    type: alteration
    rank: minor
    cost: 15000
    text: You see whatever is warm, and further than night vision reaches. Take +1d6 in darkness, but not in dim light.
    edges: [{upon: [check, attack], when: it is dark and they are warm, dice: 1}]
    says: [thermal vision]
  magnifying-eye:
    name: Retinal implant, magnifying
    type: alteration
    rank: minor
    cost: 15000
    text: No speck escapes you. Take +1d6 to find clues.
    edges: [{upon: [check], attributes: [int, log], when: you look for clues, dice: 1}]
  night-vision-eye:
    name: Retinal implant, night vision
    aliases: [low-light-lenses]
    type: alteration
    rank: minor
    cost: 15000
    text: You see 60 feet with no light. Take +1d6 in darkness or dim light.
    edges: [{upon: [check, attack], when: it is dark or dim, dice: 1}]
  telescopic-eye:
    name: Retinal implant, telescopic
    type: alteration
    rank: minor
    cost: 15000
    text: You see twice as far.
    gain: {stats: {range: 50}}
  skill-implant:
    name: Skill implant
    type: alteration
    rank: minor
    cost: 15000
    text: It gives you the first rank in one new skill. Every two chips, [memory chips](graft:memory-chip) among them, take a die from your WIL.
    gain: {erodes: wil}
    choice: {any_skill: true, unknown: true, at_least: 1}
  voice-synthesizer:
    name: Voice synthesizer
    aliases: [voice-box]
    type: alteration
    rank: minor
    cost: 25000
    text: Put on a false voice, and take +1d6 on CHA checks to deceive.
    edges: [{upon: [check], attributes: [cha], when: you deceive in a false voice, dice: 1}]
  wavelength-receiver:
    name: Wavelength receiver
    type: alteration
    rank: minor
    cost: 50000
    text: "You can see one kind of signal, and retune as a reaction: radio, phones, radar, magnetism, Chi, or whatever else the GM allows."

tables:
  drugs:
    name: Drugs
    page: tables
    source: ours
    text: What an [injector implant](graft:injector-implant) might hold.
    rows: [Adrenaline, Antibiotic, Antivenom, Clotting agent, Nerve gas antidote, Painkiller, Sedative, Stimulant]
