page: customisations
source: reference

terms:
  special-ammunition:
    name: Special ammunition
    rulings: [customisation-details]
    says: [ammo, bullets, clips, change ammunition]
    text: >-
      It comes in clips of 20, for guns that do ballistic damage. A gun holds one kind at a time,
      and to change kinds is to reload.

customisations:
  advanced-scope:
    name: Advanced scope
    fits: weapon
    needs: ranged
    cost: 500
    says: [sniper scope]
    text: Finer glass, in place of an ordinary scope.
    gain: {stats: {range: 100}}
  hair-trigger:
    name: Hair trigger
    fits: weapon
    needs: ranged
    cost: 250
    text: You roll +1d6 for Initiative. If you then don't fire this gun in the first round, you lose that turn.
    edges: [{upon: [initiative], when: you will fire it in the first round, dice: 1}]
  id-matched:
    name: ID-matched
    fits: weapon
    needs: ranged
    cost: 500
    rulings: [customisation-details]
    says: [biometric lock, smart gun, fingerprint lock]
    text: It works for one person only. It needs a mechanism to lock, so it can't go on a club or a sword.
  illuminator:
    name: Illuminator
    fits: weapon
    cost: 50
    says: [weapon light, tactical flashlight]
    text: A torch under the barrel lights a cone 30 feet long.
  increased-damage:
    name: Increased damage
    fits: weapon
    needs: ranged
    cost: 1000
    rulings: [customisation-details]
    says: [hot loads, propellant]
    text: A propellant that no shop would admit to selling adds +1d6 damage.
    edges: [{upon: [ranged], damage_dice: 1}]
  laser-sight:
    name: Laser sight
    fits: weapon
    needs: ranged
    cost: 500
    rulings: [customisation-details]
    says: [red dot]
    text: The red dot gives +1d6 to hit within one range increment. Bright light washes it out.
    edges: [{upon: [ranged], when: within one increment and out of bright light, dice: 1}]
  night-scope:
    name: Night scope
    fits: weapon
    needs: ranged
    cost: 300
    rulings: [customisation-details]
    says: [night sight, shoot in the dark]
    text: You can shoot with it in total darkness, at no penalty.
    edges: [{upon: [ranged], when: you sight through it in the dark, replaces: ["term:darksight"]}]
  scope:
    name: Scope
    fits: weapon
    needs: ranged
    cost: 100
    says: [telescopic sight]
    text: A telescopic sight, for any ranged weapon.
    gain: {stats: {range: 50}}
  stealthy:
    name: Stealthy
    fits: weapon
    cost: 500
    says: [ceramic gun, plastic gun, beat a metal detector]
    text: It is all plastic and ceramic, so scanners miss it. Anyone who looks will still see a weapon.
  suppressor:
    name: Suppressor
    fits: weapon
    needs: ballistic
    not_for: [shotgun, revolver]
    cost: 250
    says: [silencer, silenced pistol, quiet gun]
    text: The shot is a whisper. It fits any ballistic weapon but a shotgun or a revolver.
    gain: {stats: {range: -50}}
  vented:
    name: Vented
    fits: weapon
    needs: heavy
    cost: 300
    says: [recoil compensator]
    text: It tames the kick of a [heavy](term:heavy) weapon, and fits no other.
    gain: {stats: {strength_needed: -1}}

  armour-piercing:
    name: Armour-piercing rounds
    detail: 20 rounds
    ammunition: true
    slots: 0
    fits: weapon
    needs: ballistic
    cost: 100
    weight: 1
    says: [armor piercing, ap ammo]
    text: They do half damage, and ignore 10 points of SOAK.
    edges: [{upon: [ranged], weapons: [firearm], when: they are loaded, percent: 50, pierces: 10}]
  hollow-point:
    name: Hollow-point rounds
    detail: 20 rounds
    ammunition: true
    slots: 0
    fits: weapon
    needs: ballistic
    cost: 100
    weight: 1
    says: [dum-dum]
    text: They do +1d6 damage, but the target's SOAK counts double.
    edges: [{upon: [ranged], weapons: [firearm], when: they are loaded, damage_dice: 1, their_soak_percent: 200}]
  rubber-bullets:
    name: Rubber bullets
    detail: 20 rounds
    ammunition: true
    slots: 0
    fits: weapon
    needs: ballistic
    not_for: [auto]
    cost: 100
    weight: 1
    rulings: [customisation-details]
    says: [non-lethal ammunition]
    text: They give the gun the [stun](term:stunning) trait. An automatic can't fire them.
  tracers:
    name: Tracers
    detail: 20 rounds
    ammunition: true
    slots: 0
    fits: weapon
    needs: ballistic
    cost: 100
    weight: 1
    says: [tracer rounds, mark a target]
    text: >-
      Firing them takes two actions and marks the target, hit or miss. For a round, every shot at it
      gains +1d6. They show where you are, too, so your own cover is worth a die less.
    edges: [{upon: [ranged], weapons: [firearm], when: they have marked the target, dice: 1}]

  ablative:
    name: Ablative
    fits: armour
    cost: 500
    rulings: [customisation-details]
    text: Its layers boil away to save you. Every hit takes 1 from the armour's SOAK, and 5 lb from its weight.
    gain: {stats: {stacking_soak: 2}}
  camouflage:
    name: Camouflage
    fits: armour
    cost: 300
    says: [camo]
    text: It is made for desert, snow, jungle, night or city. There, you hide at +1d6.
    edges: [{upon: [check], skills: [stealth], when: you hide in its terrain, dice: 1}]
  reinforced:
    name: Reinforced
    fits: armour
    cost: 700
    rulings: [missing-arms]
    text: >-
      A steel frame and great boots, for heavy armour only. You gain +1d6 with
      [Opportunist stomp](exploit:opportunist-stomp), [Throw](exploit:throw) and [Trip](exploit:trip).
    gain: {stats: {speed: -1}}
    edges: [{upon: [melee], when: "you stomp, throw or trip", dice: 1}]
  resistant:
    name: Resistant
    fits: armour
    cost: 1000
    says: [fireproof armour, insulated]
    text: >-
      The armour has 2 more SOAK against one type of damage, named when it is fitted. That can't be
      ballistic, or a type that the armour is no use against. You can buy it again, for another slot.
    edges: [{upon: [wound], when: it is the type that it resists, plus: 2}]
  spikes:
    name: Spikes
    fits: armour
    cost: 80
    says: [spiked armour]
    text: Anyone who tries to grab you takes 1d6 piercing damage.
  thermal:
    name: Thermal
    fits: armour
    cost: 250
    says: [winter gear, keep warm]
    text: A [cold place](term:cold) has no effect on you.
    gain: {soak: {cold: 5}}
  weighted:
    name: Weighted
    fits: armour
    cost: 250
    rulings: [customisation-details]
    says: [training weights]
    text: >-
      Lead is sewn into every hem. Your melee damage is +1, but STR, AGI and END count as 1 lower
      for your derived statistics. Wear it all campaign, and they count as 1 lower when you pay XP
      to raise them, too.
    edges: [{upon: [melee], damage: 1}]

rulings:
  customisation-details:
    name: Loose ends in customising
    page: rulings
    source: ours
    gap: >-
      The reference gives a legendary item two extra slots in one table and three in another, and
      tiny or enormous weapons none. It has two prices for rubber bullets, and no modern entry for
      a serrated or sharpened blade. It doesn't always say which weapons a customisation suits.
    text: >-
      Legendary gives three. Tiny counts as small, and enormous as large. Ammunition takes no slot,
      and every kind has the same price. Changes to range are added together. For those blades,
      agree on one small effect. The sheet leaves you to count the wear on ablative armour and the
      lower scores of weighted armour. A laser sight, a night scope, increased damage and ID-matching
      are for weapons that shoot, unless your table says otherwise.
