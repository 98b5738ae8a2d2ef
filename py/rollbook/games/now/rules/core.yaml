page: checks

about:
  name: N.O.W.
  order: 3
  tagline: Spies, ninjas and car chases. Walk away from the blast.
  author: Mike Myler and Russ Morrissey
  licences: {reference: CC-BY-4.0} # The WRRD's. The book itself has no open licence.
  terms: >-
    For use with *N.O.W.* by Mike Myler, on a system by Russ Morrissey. We have reworded the rules
    and filled gaps, and we are not affiliated with or endorsed by EN Publishing. This work includes
    material taken from the WOIN Rules Reference Document (WRRD) by EN Publishing and available at
    [https://www.woinrules.com](https://www.woinrules.com), based on the What's OLD is NEW (WOIN)
    game system available at [https://www.woinrpg.com](https://www.woinrpg.com). The WRRD is
    licensed under the Creative Commons Attribution 4.0 International License available at
    [https://creativecommons.org/licenses/by/4.0/legalcode](https://creativecommons.org/licenses/by/4.0/legalcode).

dice:
  sides: 6
  explodes_on: 6
  largest_pools: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 7: 6, 10: 7, 14: 8, 19: 9, 25: 10, 32: 11, 40: 12}
  least_hero_grade: 3
  countdowns: {slow: 6, medium: 5, fast: 4}

derived:
  least_health: 10
  least_defense: 10
  defense_per_die: 3.5
  carry_per_point: 10
  small_defense: 2
  large_defense: −4
  large_carry: 1.5
  small_vital: −2
  large_vital: 2
  small_speed: −1
  large_unarmed_dice: 1
  lift_per_point: 50
  money_per_point: 20
  least_money: 100
  resale_percent: 50

fight:
  actions: 2
  square: 5
  unarmed_dice: 1
  unarmed_per_str_die: 1
  dice_per_damage_die: 1
  called_shot: 2
  cover: 2
  off_hand: 2
  shake_off: 5
  heavy_strength: 8
  critical_sixes: 3
  range_increments: 5
  least_first_aid: 10
  armour_stops_none: [falling, acid, poison, sonic]
  soak_stops_none: [psionic]
  shields: {tiny: 1, small: 1, medium: 2, large: 3, enormous: 3}
  criticals:
    acid: [pained, pained, pained, burning, burning, burning]
    ballistic: [bleeding, bleeding, bleeding, bleeding, slowed, slowed]
    blunt: [dazed, dazed, deaf, downed, downed, staggered]
    cold: [slowed, slowed, slowed, restrained, restrained, restrained]
    electricity: [dazed, dazed, dazed, pained, pained, pained]
    heat: [burning, burning, burning, burning, burning, burning]
    piercing: [bleeding, bleeding, bleeding, pained, pained, pained]
    poison: [sleeping, fatigued, fatigued, sick, sick, sick]
    psionic: [dazed, dazed, dazed, confused, confused, confused]
    slashing: [bleeding, bleeding, blind, blind, slowed, slowed]
    sonic: [deaf, deaf, deaf, dazed, dazed, sick]

advancement:
  xp_per_grade: 10
  xp_per_point: 3
  encounters:
    - {name: Easy, halves: 1}
    - {name: Medium, halves: 2}
    - {name: Hard, halves: 4}
    - {name: Extremely hard, halves: 6}
    - {name: Milestone, halves: 2}

benchmarks:
  easy: {name: Easy, target: 7}
  routine: {name: Routine, target: 10}
  challenging: {name: Challenging, target: 13}
  difficult: {name: Difficult, target: 16}
  demanding: {name: Demanding, target: 21}
  strenuous: {name: Strenuous, target: 25}
  severe: {name: Severe, target: 29}
  herculean: {name: Herculean, target: 33}
  superhuman: {name: Superhuman, target: 37}
  impossible: {name: Impossible, target: 40}
  mythical: {name: Mythical, target: 45}

qualities:
  improvised: {name: Improvised, dice: -2}
  standard: {name: Standard, dice: 0}
  high: {name: High, dice: 1, times: 3, plus: 100, slots: 1, soak: 2, speed: 1}
  exceptional: {name: Exceptional, dice: 2, times: 5, plus: 250, slots: 1, soak: 4, speed: 2}
  mastercraft: {name: Mastercraft, dice: 3, times: 10, plus: 500, slots: 2, soak: 6, speed: 3}
  artisanal: {name: Artisanal, dice: 4, times: 100, plus: 1000, slots: 2, soak: 8, speed: 5}
  legendary: {name: Legendary, dice: 5, times: 1000, plus: 2500, slots: 3, soak: 10, speed: 10}

slots: {tiny: 2, small: 2, light: 2, medium: 3, large: 5, enormous: 5}

eras:
  - {level: 4, name: Industrial Age, years: 1900s–1960s, has: "Wireless sets, telephone exchanges and the first cars"}
  - {level: 4.5, name: Information Age, years: 1970s–2000s, has: "Jet travel, a phone in the car and computers that fill a desk"}
  - {level: 5, name: Digital Age, years: 2000s–2010s, has: "Mobiles, laptops and cars that run on batteries"}
  - {level: 5.5, name: Quantum Age, years: 2020s–2100s, has: "Implants, supercomputers and cars that fly"}

attributes:
  str:
    name: Strength
    short: STR
    says: [lift, break a door, force open, throw something heavy]
    text: Muscle. It kicks in doors, swings heavy things, and sets how hard you punch and how much you carry.
  agi:
    name: Agility
    short: AGI
    says: [dexterity, reflexes, keep my balance, sneak]
    text: Quick hands and quick feet. It aims a gun, guides a knife, throws a car round a bend and lands a fall.
  end:
    name: Endurance
    short: END
    says: [constitution, stamina, resist poison, endure]
    text: Stamina and a sound body. It feeds your Health, fights off poison and sickness, and keeps you alive when you are down.
  int:
    name: Intuition
    short: INT
    says: [notice, spot, wisdom, search, listen, detect lies, tell a lie from the truth]
    text: Sharp senses and a good gut. It spots the tail, hears the lie and feels the ambush coming, and it can aim a gun. It is not intelligence, which is LOG.
  log:
    name: Logic
    short: LOG
    says: [intelligence, iq, remember, repair, work it out]
    text: Brains and schooling. It works the computer, patches the wound and remembers the fact.
  wil:
    name: Willpower
    says: [willpower, stay calm, resist fear]
    short: WIL
    text: Grit and focus. It feeds your Health, and can guard your mind.
  cha:
    name: Charisma
    says: [persuade, lie, threaten, haggle, charisma]
    short: CHA
    text: Presence, far more than looks. It gives orders, tells lies and strikes deals, and can guard your mind.
  luc:
    name: Luck
    short: LUC
    text: How much the script likes you. Its dice are your [Luck pool](term:luck-pool), to spend when it matters.
  rep:
    name: Reputation
    says: [fame, contacts, pull rank]
    short: REP
    text: Who has heard of you, and what your name is good for, from rank to credit. It can often do CHA's work, and has a say in your starting money.
  chi:
    name: Chi
    short: Chi
    text: >-
      Inner power, or mojo, or plain cool. Anyone can learn a kick, but it takes Chi to run across
      a lake. Martial arts are the usual way to get it.
