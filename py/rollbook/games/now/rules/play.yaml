page: checks

terms:
  check:
    name: Attribute check
    words: [attribute check]
    says: [how do I roll, skill check, test, core mechanic, failed roll, do I succeed, tie]
    text: >-
      The game's one roll. The GM names an attribute and a benchmark. Gather your dice pool, roll
      it and add the faces up. Reach the benchmark's number and you succeed: a tie is enough.
  dice-pool:
    name: Dice pool
    words: [dice pool]
    source: reference
    rulings: [equipment-cap, empty-pool]
    says: [how many dice, build a pool]
    text: |
      The handful that you roll. Build it in this order.

      1. Take the dice of **one attribute**.
      2. Add the dice of **one skill** that bears on the job, if you have one.
      3. Add the dice of **one piece of equipment**, but never more than the skill gave.
      4. Cut the total down to your grade's [largest pool](term:largest-pool).
      5. Now apply [bonus and penalty dice](term:bonus-dice), and add any Luck dice.
  score-to-dice:
    name: Scores and dice
    says: [ranks to dice, convert score, attribute dice]
    text: >-
      An attribute has a score and a skill has ranks, and both turn into dice on one scale. Each
      die takes more points than the last, and 0 gives none. In play you use the dice.
  skills:
    name: Skills
    says: [untrained, no skill, which skill]
    text: >-
      Narrow fields that you have trained in, from pistols to poetry. The list has no end, and no
      skill is tied to an attribute: if it bears on what you're doing, add its dice. With no skill
      that fits, roll the attribute alone.
  largest-pool:
    name: Largest pool
    words: [largest pool]
    source: reference
    says: [max dice, maximum dice pool, cap, mdp, dice limit]
    text: >-
      Your grade limits what attribute, skill and equipment can add up to. Dice beyond it are
      wasted until you gain grades. Bonus dice and Luck dice come later, so they can pass it.
  bonus-dice:
    name: Bonus and penalty dice
    source: reference
    rulings: [empty-pool]
    says: [modifier, complication, advantage, disadvantage]
    text: >-
      An exploit or a circumstance may give +1d6, or cost −2d6. Put that many dice into your pool,
      or take them out, after your grade has capped it.
  benchmarks:
    name: Benchmarks
    words: [benchmark]
    source: reference
    says: [how hard is it, difficulty, target number, dc]
    text: >-
      How hard a task is, as a word and the total to reach. “A Challenging
      [{benchmarks.challenging.target}] AGI check” asks for {benchmarks.challenging.target} or more.
      Here is each one, with the chances of four pools.
  quality:
    name: Equipment quality
    source: reference
    rulings: [equipment-cap]
    words: [high quality, exceptional quality, improvised]
    says: [gear bonus, mastercraft, improvised weapon, better equipment]
    text: >-
      A fine tool adds dice and a makeshift one costs them. It takes skill to get the good of it:
      equipment never adds more dice than your skill does.
  opposed-check:
    name: Opposed check
    words: [opposed check, opposed]
    source: ours
    rulings: [fight-details]
    says: [contest, versus, chase, race, sneak past, tie, escape, outrun]
    text: Both sides roll, and the higher total wins. On a tie, things stay as they were.
  hook:
    name: Hook
    says: [hobby, interest, background]
    text: >-
      The end of your descriptor: a passion or pastime such as “who restores old motorbikes”.
      Whenever a check touches it, your whole pool [explodes](term:exploding), and the GM should
      be easy to persuade. It never helps in combat, with attack or damage, even if your hobby is
      bar fights.
  exploding:
    name: Exploding dice
    words: [explode, explodes]
    source: reference
    says: [sixes, roll again, reroll 6]
    text: >-
      Each {dice.explodes_on} counts and earns another die, which can do the same. Luck dice always
      explode. The rest of a pool does so only for a hook, or when an exploit says.
  luck-pool:
    name: Luck pool
    words: [Luck pool, LUC pool, Luck die, Luck dice, LUC die, LUC dice]
    source: reference
    rulings: [luck-dice]
    says: [spend luck, luck points, hero points, refresh luck]
    text: |
      Keep your LUC dice beside you, in a colour of their own. They explode, they are gone once
      spent, and you refill them once a day. Each one can:

      - add a die to your check, or to your damage
      - take a die out of someone else's check
      - absorb a die of damage, though not a flat bonus
      - buy one extra action in your own turn, once a turn
      - refuse a condition, as a reaction to whatever inflicts it.

      Luck is for encounters, never for downtime. Exploits can add one more refill a day at most.
  countdown:
    name: Countdown
    words: [countdown]
    source: reference
    rulings: [countdown-length]
    says: [ticking bomb, timer, clock, hold breath, time limit]
    text: >-
      A timer that nobody can read. Roll its pool every turn and remove the dice that show
      {dice.countdowns.slow} (slow), {dice.countdowns.medium} or more (medium) or
      {dice.countdowns.fast} or more (fast). When the last die goes, so does the bomb.
  d66:
    name: d66
    says: [d 66, tens and ones]
    text: >-
      Two dice, read as the digits of a number and never added. A 4 and then a 1 make 41. The GM
      uses it to pick from a table of 36 rows.
  advancement-level:
    name: Advancement Level
    words: [Advancement Level]
    says: [tech level, technology, al, era, what year is it]
    text: >-
      AL is the GM's dial for technology, and has nothing to do with XP. Most games sit between the
      Information and Digital Ages. A spy agency or a villain's island may well be a step ahead of
      the world outside.
  rule-zero:
    name: Rule Zero
    says: [house rules, rules argument]
    text: >-
      The GM has the last word, and may bend a rule or invent one. A table that's having fun is
      playing it right.

  grade:
    name: Grade
    page: advancement
    says: [level, character level]
    text: >-
      How many career grades you have taken, your origin included. It sets your
      [largest pool](term:largest-pool).
  xp:
    name: Experience Points
    page: advancement
    words: [XP]
    source: reference
    rulings: [xp-rounding]
    says: [xp, reward, award]
    text: >-
      The GM hands out XP for enemies beaten, challenges overcome and stories finished. What an
      encounter is worth depends on how hard it was, and on your grade.
  new-grade:
    name: Gaining a grade
    page: advancement
    source: reference
    rulings: [grades-in-play]
    says: [level up, spend xp, new career, improve, raise a skill, raise an attribute]
    text: >-
      Pay XP equal to {advancement.xp_per_grade} times the new grade, or spend the career's years
      in downtime and grow that much older. Then take a grade in any career that you qualify for,
      just as you did when you [made the character](step:careers).
  downtime:
    name: Downtime
    page: advancement
    words: [downtime]
    source: ours
    rulings: [fight-details]
    says: [between adventures, time off, between missions]
    text: >-
      The months or years between adventures, which pass in a sentence. You can't spend Luck in
      it, and exploits that earn money by the day or week don't pay.

meters:
  health:
    name: Health
    at: play.health
    start: health
    highest: health
    printed: Health now
    about: "term:health"
  luck:
    name: Luck
    at: play.luck
    start: luck
    highest: luck
    boxes: luck
    printed: Luck dice
    about: "term:luck-pool"
  xp: {name: XP, at: play.xp, summary: false}
