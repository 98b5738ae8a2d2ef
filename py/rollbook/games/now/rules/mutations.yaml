page: mutations
source: reference

terms:
  growing-mutations:
    name: Growing a mutation
    says: [upgrade a mutation, mutant powers]
    text: >-
      A [Mutant](heritage:mutant) seldom gains a new mutation, but most can be taken a second time
      and a third. Each step costs the XP of a universal exploit for a minor one, and that of a
      [new grade](term:new-grade) for a major one.

grafts:
  enhanced-strength:
    name: Enhanced strength
    type: mutation
    rank: major
    text: You are far stronger than you look. Roll d8s for STR checks, though not for attacks.
    gain: {stats: {carry_percent: 100}}
    edges: [{upon: [check], attributes: [str], sides: 8}]
    says: [super strength]
    upgrades:
      - text: Roll d10s, and your Carry doubles again.
        gain: {stats: {carry_percent: 300}}
        edges: [{upon: [check], attributes: [str], sides: 10}]
      - text: Roll d12s, and it doubles once more.
        gain: {stats: {carry_percent: 700}}
        edges: [{upon: [check], attributes: [str], sides: 12}]
  enhanced-agility:
    name: Enhanced agility
    type: mutation
    rank: major
    text: You move like a cat. Roll d8s for AGI checks, though not for attacks.
    gain: {stats: {speed: 2}}
    edges: [{upon: [check], attributes: [agi], sides: 8}]
    upgrades:
      - text: Roll d10s, with +4 Speed in all.
        gain: {stats: {speed: 4}}
        edges: [{upon: [check], attributes: [agi], sides: 10}]
      - text: Roll d12s, with +6 Speed in all.
        gain: {stats: {speed: 6}}
        edges: [{upon: [check], attributes: [agi], sides: 12}]
  enhanced-endurance:
    name: Enhanced endurance
    type: mutation
    rank: major
    text: You take a lot of stopping. Roll d8s for END checks, though not for attacks. Roll 1d6 once, and add it to your Health.
    edges: [{upon: [check], attributes: [end], sides: 8}]
    choice:
      perks:
        health-1: {name: +1 Health, gain: {stats: {health: 1}}}
        health-2: {name: +2 Health, gain: {stats: {health: 2}}}
        health-3: {name: +3 Health, gain: {stats: {health: 3}}}
        health-4: {name: +4 Health, gain: {stats: {health: 4}}}
        health-5: {name: +5 Health, gain: {stats: {health: 5}}}
        health-6: {name: +6 Health, gain: {stats: {health: 6}}}
    upgrades:
      - text: Roll d10s, and add another 1d6 to your Health.
        edges: [{upon: [check], attributes: [end], sides: 10}]
      - text: Roll d12s, and add a third 1d6.
        edges: [{upon: [check], attributes: [end], sides: 12}]
  enhanced-logic:
    name: Enhanced logic
    type: mutation
    rank: major
    text: Your mind runs ahead of everyone. Roll d8s for LOG checks, though not for attacks.
    edges: [{upon: [check], attributes: [log], sides: 8}]
    upgrades:
      - text: Roll d10s.
        edges: [{upon: [check], attributes: [log], sides: 10}]
      - text: Roll d12s.
        edges: [{upon: [check], attributes: [log], sides: 12}]
  enhanced-intuition:
    name: Enhanced intuition
    type: mutation
    rank: major
    text: Your senses miss nothing. Roll d8s for INT checks, though not for attacks.
    edges: [{upon: [check, initiative], attributes: [int], sides: 8}]
    upgrades:
      - text: Roll d10s.
        edges: [{upon: [check, initiative], attributes: [int], sides: 10}]
      - text: Roll d12s.
        edges: [{upon: [check, initiative], attributes: [int], sides: 12}]
  enhanced-charisma:
    name: Enhanced charisma
    type: mutation
    rank: major
    text: People turn towards you like flowers. Roll d8s for CHA checks, though not for attacks.
    edges: [{upon: [check], attributes: [cha], sides: 8}]
    upgrades:
      - text: Roll d10s.
        edges: [{upon: [check], attributes: [cha], sides: 10}]
      - text: Roll d12s.
        edges: [{upon: [check], attributes: [cha], sides: 12}]
  energy-emission:
    name: Energy emission
    type: mutation
    rank: major
    text: "One kind of energy leaps from your hands, eyes or mouth: heat, cold, electricity or sonic. It is a ranged attack for 2d6 damage, whose range increment is your END score."
    deed: {rolls: agi, against: ranged, damage: 2d6}
    choice:
      perks:
        heat: {name: Heat}
        cold: {name: Cold}
        electricity: {name: Electricity}
        sonic: {name: Sonic}
    says: [energy blast, laser eyes, fireball]
    upgrades:
      - text: It deals 3d6. In place of this die or the next, you may make it a 15-foot cone.
        deed: {rolls: agi, against: ranged, damage: 3d6}
      - text: It deals another 1d6.
        deed: {rolls: agi, against: ranged, damage: 4d6}
  danger-sense:
    name: Danger sense
    type: mutation
    rank: major
    text: Your neck prickles just in time. No flank or crossfire works on you.
    gain: {stats: {initiative: 1}}
    upgrades:
      - text: Your Initiative is +2d6.
        gain: {stats: {initiative: 2}}
      - text: It is +3d6.
        gain: {stats: {initiative: 3}}
  regeneration:
    name: Regeneration
    type: mutation
    rank: major
    text: Once a day, take a minute to regain 2d6 Health.
    uses: {per: day}
    deed: {heals: 2}
    aliases: [regrowth]
    says: [healing factor]
    upgrades:
      - text: You regain half your full Health.
        uses: {per: day}
        deed: {heals_percent: 50}
      - text: You regain all of it.
        uses: {per: day}
        deed: {heals_to: 100}
  elemental-resistance:
    name: Elemental resistance
    type: mutation
    rank: major
    text: You have 10 SOAK against one of heat, cold, electricity and sonic damage.
    choice:
      perks:
        heat: {name: Heat, gain: {soak: {heat: 10}}}
        cold: {name: Cold, gain: {soak: {cold: 10}}}
        electricity: {name: Electricity, gain: {soak: {electricity: 10}}}
        sonic: {name: Sonic, gain: {soak: {sonic: 10}}}
    upgrades:
      - text: That SOAK is 15.
      - text: It is 20.
  flight:
    name: Flight
    type: mutation
    rank: major
    text: Once a round, fly as far as your Speed and then land. Whether you have wings is up to you.
    uses: {per: turn}
    says: [fly, wings]
    upgrades:
      - text: You can fly with both actions before you land.
      - text: You need never land.
  mutant-healing:
    name: Mutant healing
    type: mutation
    rank: major
    text: Your touch gives someone else 2d6 Health. It works on each person once a day.
    deed: {dice: 2}
    says: [healing touch]
    upgrades:
      - text: It gives half their full Health.
      - text: It gives all of it.
  invisibility:
    name: Invisibility
    type: mutation
    rank: major
    text: Once a day, vanish for as much as a minute.
    uses: {per: day}
    says: [invisible]
    upgrades:
      - text: It lasts five minutes.
        uses: {per: day}
      - text: It lasts an hour.
        uses: {per: day}
  toughness:
    name: Toughness
    type: mutation
    rank: major
    text: Your hide turns knives.
    gain: {stats: {soak: 5}}
    upgrades:
      - text: It gives 10 SOAK.
        gain: {stats: {soak: 10}}
      - text: It gives 15.
        gain: {stats: {soak: 15}}
  drain-life:
    name: Drain life
    type: mutation
    rank: major
    text: Spend two actions on a melee attack, by bite or by touch, for 1d6 damage. You regain what they lose. It can't take anyone below half their Health.
    deed: {rolls: agi, against: melee, damage: 1d6}
    says: [vampire]
    upgrades:
      - text: It drains 2d6.
        deed: {rolls: agi, against: melee, damage: 2d6}
      - text: It drains 3d6.
        deed: {rolls: agi, against: melee, damage: 3d6}
  poison-bite:
    name: Poison bite
    type: mutation
    rank: major
    text: You have fangs, and your unarmed damage is piercing and poison.
    gain: {damage: {unarmed: 1}, unarmed_type: piercing}
    says: [venom]
    upgrades:
      - text: Your bite also leaves them Poisoned, Sick or Sleeping. Settle which when you take this.
        gain: {damage: {unarmed: 1}, unarmed_type: piercing}
      - text: It also carries a disease that you name.
        gain: {damage: {unarmed: 1}, unarmed_type: piercing}
  shapechange:
    name: Shapechange
    type: mutation
    rank: major
    text: You can change your height, build, age, sex and colouring, but not to match anyone in particular. None of your numbers changes.
    says: [shapeshifter]
    upgrades:
      - text: Your voice changes to suit.
      - text: You can copy a real person. To fool someone who knows them, roll CHA against their INT.
        deed: {rolls: cha}
  spiderclimb:
    name: Spiderclimb
    type: mutation
    rank: major
    text: Your palms stick to glass.
    gain: {full_speed: [climb]}
    says: [wall crawling]
    upgrades:
      - text: Climbing takes no check.
        gain: {full_speed: [climb]}
        edges: [{upon: [check], skills: [climbing], when: you only climb, automatic: true}]
      - text: You stroll up walls and across ceilings.
        gain: {full_speed: [climb]}
        edges: [{upon: [check], skills: [climbing], when: you only climb, automatic: true}]
  internal-combustion-engine:
    name: Internal combustion engine
    type: mutation
    rank: major
    text: Heat does you no damage. Once a day, spend two actions to burst into flame for a minute. Anyone who starts a turn next to you then takes 1d6 heat damage.
    gain: {immune: [heat]}
    uses: {per: day}
    state: {when: aflame}
    says: [human torch, catch fire]
    upgrades:
      - text: You can do it three times a day.
        gain: {immune: [heat]}
        uses: {per: day, times: 3}
        state: {when: aflame}
      - text: You can do it whenever you like.
        gain: {immune: [heat]}
        state: {when: aflame}
  living-weapon:
    name: Living weapon
    type: mutation
    rank: major
    text: Spend two actions to grow a blade of bone, as hard as steel. It serves as any one-handed bladed weapon of standard quality, up to medium size.
  rubberized-body:
    name: Rubberized body
    type: mutation
    rank: major
    text: You stretch and bounce, and take only half of any blunt or falling damage.
    edges: [{upon: [wound], types: [falling, blunt], percent: 50}]
    says: [elastic, stretchy]
    upgrades:
      - text: You reach 5 feet further, and have +2 Speed.
        gain: {stats: {speed: 2}}
        edges: [{upon: [wound], types: [falling, blunt], percent: 50}]
      - text: You take no blunt or falling damage.
        gain: {stats: {speed: 2}, immune: [falling, blunt]}
  ice-cold:
    name: Ice cold
    type: mutation
    rank: major
    text: Cold does you no damage, and heat does 1d6 more. Your touch deals cold damage, and leaves its target Restrained.
    gain: {immune: [cold], vulnerable: {heat: 1}, unarmed_type: cold}
    edges: [{upon: [unarmed], inflicts: [restrained]}]
    says: [freeze]
    upgrades:
      - text: Your touch deals +1d6, and liquids freeze within 5 feet of you.
        gain: {immune: [cold], vulnerable: {heat: 1}, unarmed_type: cold, damage: {unarmed: 1}}
        edges: [{upon: [unarmed], inflicts: [restrained]}]
      - text: It deals +2d6. You can freeze an object up to 5 feet square until it is brittle, and has no SOAK.
        gain: {immune: [cold], vulnerable: {heat: 1}, unarmed_type: cold, damage: {unarmed: 2}}
        edges: [{upon: [unarmed], inflicts: [restrained]}]
  acid-blood:
    name: Acid blood
    type: mutation
    rank: major
    text: Anyone within 5 feet who hits you with a slashing weapon takes 1d6 acid damage.
    deed: {dice: 1}
    upgrades:
      - text: They take 2d6.
        deed: {dice: 2}
      - text: Bleed yourself for 1d6 damage, and the blood eats half an inch of steel in a minute.
        deed: {dice: 2}
  tentacles:
    name: Tentacles
    type: mutation
    rank: major
    text: Roll 1d6 to see where they are. On 1 to 3 they are your arms, which reach 5 feet further. On 4 to 6 they are your legs, and no terrain is difficult for you.
    choice:
      perks:
        arms: {name: Arms}
        legs: {name: Legs}
    upgrades:
      - text: You have both.
      - text: You have an extra action each round, but can do no one thing more than twice.
        gain: {stats: {actions: 1}}
  projectile-spines:
    name: Projectile spines
    type: mutation
    rank: major
    text: You shoot quills, for your unarmed damage. Their range increment is 3.
    says: [quills, porcupine]
    upgrades:
      - text: They deal either +1d6 damage or poison damage.
      - text: They do both.
  extra-appendage:
    name: Extra appendage
    type: mutation
    rank: major
    text: You have spares of one thing. Arms add a die to your STR, legs to your AGI, and noses or ears to your INT. People stare.
    gain: {attribute_dice: {cha: -1}}
    choice:
      perks:
        arms: {name: Arms, gain: {attribute_dice: {str: 1}}}
        legs: {name: Legs, gain: {attribute_dice: {agi: 1}}}
        ears: {name: Ears, gain: {attribute_dice: {int: 1}}}
        noses: {name: Noses, gain: {attribute_dice: {int: 1}}}
    says: [four arms, extra limbs]
  animal-form:
    name: Animal form
    type: mutation
    rank: major
    text: Spend two actions to become [one animal](table:animals) of medium size, always the same. You take its physical statistics, but keep your largest pool, and your wounds come back with you.
    choice: {table: animals}
    says: [werewolf]
    upgrades:
      - text: The animal may be small or large.
      - text: It may be any animal.
  mimic:
    name: Mimic
    type: mutation
    rank: major
    text: Touch another Mutant, with a melee attack if they object, and you share their power for a minute. You hold one such power at a time.
    says: [copy powers]
    upgrades:
      - text: You can hold three.
      - text: You can hold any number.
  teleportation:
    name: Teleportation
    type: mutation
    rank: major
    text: For two actions, vanish and appear at a spot in sight within 30 feet. Your clothes and a load up to your Carry come too, but nothing living does.
    says: [teleport]
    upgrades:
      - text: It takes one action.
      - text: It can be your reaction to an attack.
  probability-fields:
    name: Probability fields
    type: mutation
    rank: major
    text: Coins fall your way.
    gain: {stats: {refills: 1}}
    upgrades:
      - text: You can stop someone within 30 feet from spending Luck.
        gain: {stats: {refills: 1}}
      - text: Once a day, an ally in sight rolls d8s as Luck dice for one check.
        gain: {stats: {refills: 1}}
        uses: {per: day}
  shockwave:
    name: Shockwave
    type: mutation
    rank: major
    text: A pulse from your body attacks everyone within 10 feet, for your unarmed damage as force.
    upgrades:
      - text: It drives those that it hits back 5 feet.
      - text: It reaches 30 feet, and floors anyone of medium size or less.
  growth:
    name: Growth
    type: mutation
    rank: major
    text: You can be large or small for a minute, with all that such a [size](step:derived-statistics) brings.
    state: {when: grown large, stats: {melee: -4, ranged: -4, vital: 2, carry_percent: 50}, edges: [{upon: [unarmed], damage_dice: 1}]}
    says: [shrink, giant]
    upgrades:
      - text: You can be enormous or tiny.
        state: {when: grown large, stats: {melee: -4, ranged: -4, vital: 2, carry_percent: 50}, edges: [{upon: [unarmed], damage_dice: 1}]}
      - text: It lasts an hour.
        state: {when: grown large, stats: {melee: -4, ranged: -4, vital: 2, carry_percent: 50}, edges: [{upon: [unarmed], damage_dice: 1}]}
  multiple-personalities:
    weight: 0
    name: Multiple personalities
    type: mutation
    rank: major
    text: A second Mutant, with a sheet of their own, shares your life. Each morning a die says which of you wakes up.
    upgrades:
      - text: There are three of you.
      - text: You decide each morning who you will be all day.
  immobile:
    name: Immobile
    type: mutation
    rank: major
    text: For a minute each day, nothing can move you unless you let it.
    uses: {per: day}
    says: [immovable]
    upgrades:
      - text: It lasts an hour.
        uses: {per: day}
      - text: It never ends.
  energy-absorption:
    name: Energy absorption
    type: mutation
    rank: major
    text: You have 10 SOAK against one of acid, cold, electricity, heat and sonic damage, or 5 against two of them. Half of what it stops, rounding down, heals you.
    choice:
      perks:
        acid: {name: Acid, gain: {soak: {acid: 10}}}
        cold: {name: Cold, gain: {soak: {cold: 10}}}
        electricity: {name: Electricity, gain: {soak: {electricity: 10}}}
        heat: {name: Heat, gain: {soak: {heat: 10}}}
        sonic: {name: Sonic, gain: {soak: {sonic: 10}}}
        acid-cold: {name: Acid and cold, gain: {soak: {acid: 5, cold: 5}}}
        acid-electricity: {name: Acid and electricity, gain: {soak: {acid: 5, electricity: 5}}}
        acid-heat: {name: Acid and heat, gain: {soak: {acid: 5, heat: 5}}}
        acid-sonic: {name: Acid and sonic, gain: {soak: {acid: 5, sonic: 5}}}
        cold-electricity: {name: Cold and electricity, gain: {soak: {cold: 5, electricity: 5}}}
        cold-heat: {name: Cold and heat, gain: {soak: {cold: 5, heat: 5}}}
        cold-sonic: {name: Cold and sonic, gain: {soak: {cold: 5, sonic: 5}}}
        electricity-heat: {name: Electricity and heat, gain: {soak: {electricity: 5, heat: 5}}}
        electricity-sonic: {name: Electricity and sonic, gain: {soak: {electricity: 5, sonic: 5}}}
        heat-sonic: {name: Heat and sonic, gain: {soak: {heat: 5, sonic: 5}}}
    upgrades:
      - text: That SOAK doubles.
      - text: All that it stops heals you.
  power-nullifier:
    name: Power nullifier
    type: mutation
    rank: major
    text: No Mutant's power works within 30 feet of you.
    upgrades:
      - text: Nor do psionics, if your world has them.
      - text: Nor does magic.
  speedy:
    name: Speedy
    type: mutation
    rank: major
    text: The world seems slow. You still attack no more than twice in a turn, and move no more than twice.
    gain: {stats: {actions: 1}}
    says: [super speed]
    upgrades:
      - text: All three actions may be attacks, or moves.
        gain: {stats: {actions: 1}}
      - text: Your Speed doubles.
        gain: {stats: {actions: 1}}
        state: {when: at full tilt, doubles: [speed]}
  darksight:
    name: Darksight
    type: mutation
    rank: minor
    text: Night is as clear as day to you.
    aliases: [night-eyes]
    upgrades:
      - text: No illusion or disguise fools you, and you see the invisible.
      - text: You see through solid things, so nothing conceals anyone from you.
  immune-to-disease:
    name: Immune to disease
    type: mutation
    rank: minor
    text: You catch no natural disease.
    upgrades:
      - text: Nor a magical one, if your world has them.
      - text: Radiation and poison do nothing to you.
        gain: {immune: [radiation, poison], never: [poisoned]}
  self-subsistent:
    name: Self-subsistent
    type: mutation
    rank: minor
    text: You need no food or drink.
    upgrades:
      - text: You need no sleep.
      - text: You need no air.
  empathic-telepath:
    name: Empathic telepath
    type: mutation
    rank: minor
    text: You send strong feelings to anyone within 30 feet, with no roll.
    says: [telepathy, read minds]
    upgrades:
      - text: It reaches as far as you see.
      - text: You hear the thoughts on top of a mind, though anyone on their guard can hide them.
  gills:
    name: Gills
    type: mutation
    rank: minor
    text: You breathe water as well as air.
    upgrades:
      - text: You swim at full Speed, with no check.
        gain: {full_speed: [swim]}
        edges: [{upon: [check], skills: [swimming], when: you only swim, automatic: true}]
      - text: You can talk to fish, who know only what fish know.
        gain: {full_speed: [swim]}
        edges: [{upon: [check], skills: [swimming], when: you only swim, automatic: true}]
  steel-teeth:
    name: Steel teeth
    type: mutation
    rank: minor
    text: You bite, and your unarmed damage is piercing.
    gain: {unarmed_type: piercing}
    upgrades:
      - text: Your bite ignores 5 SOAK.
        gain: {unarmed_type: piercing}
        edges: [{upon: [unarmed], pierces: 5}]
      - text: It ignores 10.
        gain: {unarmed_type: piercing}
        edges: [{upon: [unarmed], pierces: 10}]
  bone-spikes:
    name: Bone spikes
    type: mutation
    rank: minor
    text: Your unarmed damage is piercing, and each unarmed blow at you costs its maker 1d6 damage.
    gain: {unarmed_type: piercing}
    deed: {dice: 1}
    upgrades:
      - text: Your unarmed damage is +1d6, and their blows cost them 2d6.
        gain: {damage: {unarmed: 1}, unarmed_type: piercing}
        deed: {dice: 2}
      - text: A blow with a melee weapon costs them 1d6 too.
        gain: {damage: {unarmed: 1}, unarmed_type: piercing}
        deed: {dice: 2}
  chameleon:
    name: Chameleon
    type: mutation
    rank: minor
    text: Your skin takes the colour of what is behind it, for +1d6 to stealth.
    edges: [{upon: [check], skills: [stealth], dice: 1}]
    says: [camouflage]
    upgrades:
      - text: It gives +2d6.
        edges: [{upon: [check], skills: [stealth], dice: 2}]
      - text: It gives +3d6.
        edges: [{upon: [check], skills: [stealth], dice: 3}]
  displaced-organs:
    name: Displaced organs
    type: mutation
    rank: minor
    text: Nothing inside you is where it should be. No exploit deals you extra damage by aiming at your anatomy, but anyone who treats you is at −2d6.
    gain: {stats: {soak: 2}}
    upgrades:
      - text: It gives 4 SOAK, and you suffer no critical hits.
        gain: {stats: {soak: 4}}
      - text: It gives 6, and for a Luck die you take none of an attack's damage.
        gain: {stats: {soak: 6}}
        edges: [{upon: [wound], when: it misses everything vital, luck: 1, percent: 0}]
  taller-than-normal:
    name: Taller than normal
    type: mutation
    rank: minor
    text: You stand 1d6+6 feet tall.
    gain: {size: large}
    choice:
      perks:
        feet-7: {name: 7 feet}
        feet-8: {name: 8 feet}
        feet-9: {name: 9 feet}
        feet-10: {name: 10 feet}
        feet-11: {name: 11 feet}
        feet-12: {name: 12 feet}
  tiny:
    name: Tiny
    type: mutation
    rank: minor
    text: You are about a foot high, and harder to hit than even your size would make you.
    gain: {size: small, stats: {melee: 2, ranged: 2}}
    rulings: [mutation-details]
  linguist:
    name: Linguist
    type: mutation
    rank: minor
    text: You can hold a conversation in every language.
  atmosphere-processor:
    name: Atmosphere processor
    type: mutation
    rank: minor
    text: Any gas is air to you, and none can harm you.
    upgrades:
      - text: So is any liquid.
      - text: You need not breathe.
  animal-affinity:
    name: Animal affinity
    type: mutation
    rank: minor
    text: "[One kind of animal](table:animals) takes you for a friend until you show otherwise. They can't talk to you, and won't risk their necks for you."
    choice: {table: animals}
    upgrades:
      - text: So does a whole class of them, such as birds or mammals.
      - text: So do all animals.
  longevity:
    name: Longevity
    type: mutation
    rank: minor
    text: You stay [young](term:young) for twice as long, and take twice as long to grow [old](term:old).
    gain: {stats: {lifespan: 100}}
    says: [immortal]
    upgrades:
      - text: You age no further.
        gain: {stats: {lifespan: 100}}
  weather-control:
    name: Weather control
    type: mutation
    rank: minor
    text: You sway the weather within 30 feet, though never enough to attack with it.
    upgrades:
      - text: It reaches 100 feet.
      - text: It reaches a mile.
  mutant-sense:
    name: Mutant sense
    type: mutation
    rank: minor
    text: You feel any Mutant within 30 feet.
    upgrades:
      - text: You feel any in sight.
      - text: You know their powers too.
  levitation:
    name: Levitation
    type: mutation
    rank: minor
    text: You float up to 3 feet off the ground, but can't drift sideways.
    says: [hover]
    upgrades:
      - text: You float 10 feet up.
      - text: You float 30 feet up.
  claws:
    name: Claws
    type: mutation
    rank: minor
    text: Your unarmed damage is slashing.
    gain: {unarmed_type: slashing}
    upgrades:
      - text: It is +1d6.
        gain: {damage: {unarmed: 1}, unarmed_type: slashing}
      - text: It is +2d6.
        gain: {damage: {unarmed: 2}, unarmed_type: slashing}
  leaper:
    name: Leaper
    type: mutation
    rank: minor
    text: Your legs store a lot of bounce.
    gain: {stats: {jump: 10}}
    aliases: [spring-heels]
    upgrades:
      - text: Each Jump is doubled instead, where that is better.
        gain: {stats: {jump: 10}}
      - text: You can jump 30 feet, across or up.
        gain: {stats: {jump: 10}}
  scent:
    name: Scent
    type: mutation
    rank: minor
    text: Take +1d6 on INT checks that a good nose would help.
    edges: [{upon: [check], attributes: [int], when: smell would help, dice: 1}]
    aliases: [bloodhound-nose]
    upgrades:
      - text: Take +2d6.
        edges: [{upon: [check], attributes: [int], when: smell would help, dice: 2}]
      - text: Take +3d6.
        edges: [{upon: [check], attributes: [int], when: smell would help, dice: 3}]
  tail:
    name: Tail
    type: mutation
    rank: minor
    text: It lashes someone within 5 feet behind you, as a free unarmed attack.
    upgrades:
      - text: It grows a sting, for piercing and poison damage.
      - text: You can sweep it, without the sting, at everyone in a 10-foot cone behind you. A hit floors anyone of medium size or less.
  furry:
    name: Furry
    type: mutation
    rank: minor
    text: You have a thick pelt.
    gain: {soak: {cold: 5}}
    upgrades:
      - text: It gives 5 SOAK against everything, and 10 in all against cold.
        gain: {stats: {soak: 5}, soak: {cold: 5}}
      - text: It gives 10 against everything, and cold does you no damage.
        gain: {stats: {soak: 10}, immune: [cold]}
  horns:
    name: Horns
    type: mutation
    rank: minor
    text: You have one or a pair, and your unarmed damage is piercing.
    gain: {damage: {unarmed: 1}, unarmed_type: piercing}
    upgrades:
      - text: You can move your Speed and gore someone, for a further +1d6.
        gain: {damage: {unarmed: 1}, unarmed_type: piercing}
        edges: [{upon: [unarmed], when: you run and gore, damage_dice: 1}]
      - text: A gored foe is Restrained, and takes your unarmed damage as each of their turns begins. To get free, they must hit you in melee.
        gain: {damage: {unarmed: 1}, unarmed_type: piercing}
        edges: [{upon: [unarmed], when: you run and gore, damage_dice: 1, inflicts: [restrained]}]
  sticky-tongue:
    name: Sticky tongue
    type: mutation
    rank: minor
    text: As a free action, snap up a small thing within 10 feet.
    upgrades:
      - text: It reaches 30 feet.
      - text: It lifts things of medium size.
  super-breath:
    name: Super-breath
    type: mutation
    rank: minor
    text: Blow at someone, as a melee attack with a range increment of 10 feet. A hit drives them back 5 feet.
    deed: {rolls: agi, against: melee}
    upgrades:
      - text: It drives them 10 feet.
        deed: {rolls: agi, against: melee}
      - text: It drives them 30.
        deed: {rolls: agi, against: melee}
  ingester:
    name: Ingester
    type: mutation
    rank: minor
    text: Anything that you can chew is food.
    upgrades:
      - text: Poison does nothing to you.
        gain: {immune: [poison], never: [poisoned]}
  telescopic-vision:
    name: Telescopic vision
    type: mutation
    rank: minor
    text: You have the eyes of a hawk.
    gain: {stats: {range: 50}}
    upgrades:
      - text: Your range increments are doubled.
        gain: {stats: {range: 100}}
      - text: The first three increments cost you no dice.
        gain: {stats: {range: 100}}
        edges: [{upon: [ranged], when: within three increments, replaces: ["term:range-increment"]}]
  innate-skill:
    name: Innate skill
    type: mutation
    rank: minor
    text: You were born with 10 ranks in one skill. Each time that you take this again, you master another.
    choice: {any_skill: true, at_least: 10}
  glowing:
    name: Glowing
    type: mutation
    rank: minor
    text: You can light up everything within 30 feet, and can't hide while you do.
    upgrades:
      - text: The glare gives you +2 Melee and Ranged Defense.
        state: {when: glowing, stats: {melee: 2, ranged: 2}}
      - text: Anyone who steps into it, or starts a turn there, is Blind.
        state: {when: glowing, stats: {melee: 2, ranged: 2}}
  plant-control:
    name: Plant control
    type: mutation
    rank: minor
    text: Out among growing things, make a melee attack on someone within 30 feet. On a hit, creepers leave them Restrained.
    deed: {rolls: agi, against: melee, inflicts: [restrained]}
    rulings: [condition-details]
    upgrades:
      - text: The plants squeeze, for 2d6 damage as each of their turns begins. No SOAK stops it.
        deed: {rolls: agi, against: melee, inflicts: [restrained]}
      - text: You can attack everyone in range at once.
        deed: {rolls: agi, against: melee, inflicts: [restrained]}
  hypnotic-gaze:
    name: Hypnotic gaze
    type: mutation
    rank: minor
    text: Once a round, attack the Mental Defense of someone next to you with CHA. A hit leaves them Charmed.
    uses: {per: turn}
    deed: {rolls: cha, against: mental, inflicts: [charmed]}
    says: [mind control]
    upgrades:
      - text: It works on anyone within 30 feet who sees you.
        uses: {per: turn}
        deed: {rolls: cha, against: mental, inflicts: [charmed]}
      - text: They need only hear you.
        uses: {per: turn}
        deed: {rolls: cha, against: mental, inflicts: [charmed]}
  ventriloquism:
    name: Ventriloquism
    type: mutation
    rank: minor
    text: You throw your voice up to 30 feet.
    upgrades:
      - text: You can do other people's voices.
      - text: You can do any noise at all.
  fearless:
    name: Fearless
    type: mutation
    rank: minor
    text: You are never Afraid. Nothing that works by fear touches you, and nobody can intimidate you.
    gain: {never: [afraid]}
  bouncy:
    name: Bouncy
    type: mutation
    rank: minor
    text: A fall of up to 20 feet does you no damage.
    edges: [{upon: [wound], types: [falling], when: you fell 20 feet or less, percent: 0}]
    upgrades:
      - text: A longer one does half.
        edges: [{upon: [wound], types: [falling], when: you fell 20 feet or less, percent: 0}, {upon: [wound], types: [falling], percent: 50}]
      - text: No fall hurts you.
        gain: {immune: [falling]}
  double-jointed:
    name: Double-jointed
    type: mutation
    rank: minor
    text: Spend a Luck die to slip out of any bonds, with no roll.
    deed: {luck: 1}
    says: [contortionist]
    upgrades:
      - text: You fit through a hole one foot across.
        deed: {luck: 1}
      - text: You are never Restrained against your will, though a cell will still hold you.
        gain: {never: [restrained]}
        deed: {luck: 1}

tables:
  random-major-mutation:
    name: A random major mutation
    dice: d66
    says: [roll a mutation]
    rulings: [mutation-details]
    rows:
      - {roll: 11, text: Enhanced strength, link: "graft:enhanced-strength"}
      - {roll: 12, text: Enhanced agility, link: "graft:enhanced-agility"}
      - {roll: 13, text: Enhanced endurance, link: "graft:enhanced-endurance"}
      - {roll: 14, text: Enhanced logic, link: "graft:enhanced-logic"}
      - {roll: 15, text: Enhanced intuition, link: "graft:enhanced-intuition"}
      - {roll: 16, text: Enhanced charisma, link: "graft:enhanced-charisma"}
      - {roll: 21, text: Energy emission, link: "graft:energy-emission"}
      - {roll: 22, text: Danger sense, link: "graft:danger-sense"}
      - {roll: 23, text: Regeneration or Elemental resistance}
      - {roll: 24, text: Flight, link: "graft:flight"}
      - {roll: 25, text: Mutant healing, link: "graft:mutant-healing"}
      - {roll: 26, text: Invisibility, link: "graft:invisibility"}
      - {roll: 31, text: Toughness, link: "graft:toughness"}
      - {roll: 32, text: Drain life, link: "graft:drain-life"}
      - {roll: 33, text: Poison bite, link: "graft:poison-bite"}
      - {roll: 34, text: Shapechange, link: "graft:shapechange"}
      - {roll: 35, text: Spiderclimb, link: "graft:spiderclimb"}
      - {roll: 36, text: Internal combustion engine, link: "graft:internal-combustion-engine"}
      - {roll: 41, text: Living weapon, link: "graft:living-weapon"}
      - {roll: 42, text: Rubberized body, link: "graft:rubberized-body"}
      - {roll: 43, text: Ice cold, link: "graft:ice-cold"}
      - {roll: 44, text: Acid blood, link: "graft:acid-blood"}
      - {roll: 45, text: Tentacles, link: "graft:tentacles"}
      - {roll: 46, text: Projectile spines, link: "graft:projectile-spines"}
      - {roll: 51, text: Extra appendage, link: "graft:extra-appendage"}
      - {roll: 52, text: Animal form, link: "graft:animal-form"}
      - {roll: 53, text: Mimic, link: "graft:mimic"}
      - {roll: 54, text: Teleportation, link: "graft:teleportation"}
      - {roll: 55, text: Probability fields, link: "graft:probability-fields"}
      - {roll: 56, text: Shockwave, link: "graft:shockwave"}
      - {roll: 61, text: Growth, link: "graft:growth"}
      - {roll: 62, text: Multiple personalities, link: "graft:multiple-personalities"}
      - {roll: 63, text: Immobile, link: "graft:immobile"}
      - {roll: 64, text: Energy absorption, link: "graft:energy-absorption"}
      - {roll: 65, text: Power nullifier, link: "graft:power-nullifier"}
      - {roll: 66, text: Speedy, link: "graft:speedy"}
  random-minor-mutation:
    name: A random minor mutation
    dice: d66
    says: [roll a mutation]
    rows:
      - {roll: 11, text: Darksight, link: "graft:darksight"}
      - {roll: 12, text: Immune to disease, link: "graft:immune-to-disease"}
      - {roll: 13, text: Self-subsistent, link: "graft:self-subsistent"}
      - {roll: 14, text: Empathic telepath, link: "graft:empathic-telepath"}
      - {roll: 15, text: Gills, link: "graft:gills"}
      - {roll: 16, text: Steel teeth, link: "graft:steel-teeth"}
      - {roll: 21, text: Bone spikes, link: "graft:bone-spikes"}
      - {roll: 22, text: Chameleon, link: "graft:chameleon"}
      - {roll: 23, text: Displaced organs, link: "graft:displaced-organs"}
      - {roll: 24, text: Taller than normal, link: "graft:taller-than-normal"}
      - {roll: 25, text: Tiny, link: "graft:tiny"}
      - {roll: 26, text: Linguist, link: "graft:linguist"}
      - {roll: 31, text: Atmosphere processor, link: "graft:atmosphere-processor"}
      - {roll: 32, text: Animal affinity, link: "graft:animal-affinity"}
      - {roll: 33, text: Longevity, link: "graft:longevity"}
      - {roll: 34, text: Weather control, link: "graft:weather-control"}
      - {roll: 35, text: Mutant sense, link: "graft:mutant-sense"}
      - {roll: 36, text: Levitation, link: "graft:levitation"}
      - {roll: 41, text: Claws, link: "graft:claws"}
      - {roll: 42, text: Leaper, link: "graft:leaper"}
      - {roll: 43, text: Scent, link: "graft:scent"}
      - {roll: 44, text: Tail, link: "graft:tail"}
      - {roll: 45, text: Furry, link: "graft:furry"}
      - {roll: 46, text: Horns, link: "graft:horns"}
      - {roll: 51, text: Sticky tongue, link: "graft:sticky-tongue"}
      - {roll: 52, text: Super-breath, link: "graft:super-breath"}
      - {roll: 53, text: Ingester, link: "graft:ingester"}
      - {roll: 54, text: Telescopic vision, link: "graft:telescopic-vision"}
      - {roll: 55, text: Innate skill, link: "graft:innate-skill"}
      - {roll: 56, text: Glowing, link: "graft:glowing"}
      - {roll: 61, text: Plant control, link: "graft:plant-control"}
      - {roll: 62, text: Hypnotic gaze, link: "graft:hypnotic-gaze"}
      - {roll: 63, text: Ventriloquism, link: "graft:ventriloquism"}
      - {roll: 64, text: Fearless, link: "graft:fearless"}
      - {roll: 65, text: Bouncy, link: "graft:bouncy"}
      - {roll: 66, text: Double-jointed, link: "graft:double-jointed"}
  animals:
    name: Animals
    page: tables
    source: ours
    text: For a Mutant with an [animal form](graft:animal-form) or an [affinity](graft:animal-affinity).
    rows: [Boar, Chimpanzee, Deer, Goat, Hyena, Kangaroo, Leopard, Mastiff, Python, Seal, Wolf, Ostrich]

rulings:
  mutation-details:
    name: Loose ends in the mutations
    page: rulings
    source: ours
    gap: >-
      Two major mutations share the roll of 23. Tiny makes you small and changes your Defenses, with
      no word on whether being small changes them again.
    text: On a 23, take either. With those for being small, Tiny's changes come to +4 Melee and Ranged Defense and −2 Vital.
