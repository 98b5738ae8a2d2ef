page: creation

creation:
  scores: {str: 3, agi: 3, end: 3, int: 3, log: 3, wil: 3, cha: 3, luc: 3, rep: 0, chi: 0}
  grade: 5
  heritage_skills: 3
  career_skills: 2
  origin_ends: 12
  young_below: 21
  old_from: 60
  adult_jobs_from: 17
  physical: [str, agi, end]
  never_highest: [luc, chi]
  never_lowest: [luc, chi]
  defenses: {melee: [str, agi], ranged: [agi], mental: [wil, cha], vital: [end]}
  everyday_kit: [cellphone, flashlight, backpack, lighter, penknife, satchel]

steps:
  starting-attributes:
    name: Starting attributes
    says: [starting scores, starting stats]
    text: REP and Chi begin at {creation.scores.rep}, and the other eight attributes at {creation.scores.str}.
  heritage:
    name: Take a heritage
    says: [race, species]
    text: >-
      Be [Human](heritage:human), [Augmented](heritage:augmented), [Chosen](heritage:chosen) or a
      [Mutant](heritage:mutant). Add its attributes, take a rank in {creation.heritage_skills} of its
      skills, and write down all its exploits.
  hook:
    name: Think of a hook
    text: >-
      Name a passion or a pastime that has nothing to do with your job, or
      [roll for one](table:hooks). It ends your descriptor.
  careers:
    name: Live through your careers
    says: [life path, lifepath, career grade, repeat a career]
    rulings: [life-checks, generator-taste]
    text: |-
      You start with {creation.grade} career grades. The first is an origin, and each of the rest is a
      career or a martial art whose requirements you meet by then. You may take one again.
      The GM may set another starting grade, best the same for everyone. At each grade:

      - Add all its attributes.
      - Add a rank to {creation.career_skills} different skills from its list. A defensive skill is always allowed in place of one.
      - Take one of its exploits, or a universal exploit that you qualify for.
      - Roll its years and add them to your age, which starts at 0. Make any roll of its own.
  universal-exploits:
    name: Add two universal exploits
    says: [aim or feint, free exploit]
    text: Take [Aim](exploit:aim) or [Feint](exploit:feint) for free, and then one more whose requirements you meet.
  trait:
    name: Pick a trait
    rulings: [trait-attributes]
    text: Your highest attribute opens some traits, and your lowest opens others. Take one, and put it in your descriptor.
  age:
    name: Work out your age
    says: [how old, young, old]
    rulings: [age-bands]
    text: >-
      Add up the years, and as many more as you like. Below {creation.young_below} you are
      [young](term:young), and from {creation.old_from} you are [old](term:old). Either goes in your
      descriptor, and gives you one of its exploits for free.
  derived-statistics:
    name: Work out derived statistics
    says: [derived stats, calculate defense, calculate health]
    source: reference
    rulings: [derived-formulas, size-and-armour]
    text: |-
      An attribute or a skill stands for its dice, unless its score or ranks are asked for. When one of them changes, so does all that rests on it.

      - **Health:** roll END + WIL + hardy, however many dice that is. It's at least {derived.least_health}.
      - **Speed:** STR + AGI + running. To climb or swim, use that skill in place of running and halve the total, rounding up.
      - **Jump:** after a 10-foot run, twice your AGI score in feet across. Up, it's your STR score, but never more than across. From standing, halve both and round down.
      - **Carry:** STR score + END score + ranks in carrying, times {derived.carry_per_point} lb. The most that you can lift is STR score + ranks in carrying, times {derived.lift_per_point} lb.
      - **Initiative:** INT + the better of tactics and reactions.
      - **Defenses:** one attribute + one defensive skill, capped by your grade. Melee uses STR or AGI, Ranged uses AGI, Mental uses WIL or CHA, and Vital uses END. For Melee and Ranged, the quality of your armour or your shield joins the pool, as far as your skill with it allows. Multiply the dice by {derived.defense_per_die} and round up. Add every modifier, and only then raise the result to {derived.least_defense} if it falls short.
      - **Armour and shields:** medium armour takes 2 from Melee and Ranged Defense, and heavy armour 4. A small shield adds {fight.shields.small}, a medium one {fight.shields.medium} and a large one {fight.shields.large}.
      - **SOAK:** add up the natural SOAK from your exploits, trait, mutations and alterations. The better of that and your armour's counts, and any that says it stacks goes on top.
      - **Attacks:** STR or AGI in melee, and AGI or INT at range, with the weapon's skill and quality. Add 1 to the damage for each of your dice in that skill or, in melee, in STR if that is better. Unarmed damage is {fight.unarmed_dice}d6, with the same bonus.
      - **If you are small:** +{derived.small_defense} Melee and Ranged Defense, {derived.small_vital} Vital Defense and {derived.small_speed} Speed.
      - **If you are large:** {derived.large_defense} Melee and Ranged Defense, +{derived.large_vital} Vital Defense, +{derived.large_unarmed_dice}d6 unarmed damage, and {derived.large_carry} times the Carry and the lift.
  equip:
    name: Go shopping
    says: [starting money, starting cash, buy equipment]
    source: reference
    rulings: [gifts-and-discounts, issued-kit]
    text: >-
      Roll your REP and LUC dice, and take ${derived.money_per_point} for each point, or
      ${derived.least_money} if that is more. Add any money from exploits, and spend it on weapons,
      armour and gear.
