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
    words: [high quality, exceptional quality, improvised, armour training]
    says: [gear bonus, mastercraft, better equipment, armor training]
    text: >-
      A fine tool adds dice and a makeshift one costs them. It takes skill to get the good of it:
      equipment counts as no better than the dice of your skill. Fine armour adds SOAK in the same
      way, if you are trained in armour of its bulk. An item keeps the quality that it was made with.
  opposed-check:
    name: Opposed check
    words: [opposed check, opposed]
    source: ours
    rulings: [fight-details]
    says: [contest, versus, chase, race, sneak past, tie, escape, outrun]
    text: Both sides roll, and the higher total wins. On a tie, things stay as they were.
  group-check:
    name: Group check
    words: [group check]
    source: reference
    rulings: [half-a-group]
    says: [everyone rolls, the whole party sneaks, team check]
    text: >-
      Everyone rolls, and you all succeed or fail together. You need more successes than failures:
      the able carry the clumsy, or are dragged down by them.
  aiding:
    name: Aiding
    source: reference
    says: [help someone, assist, work together, teamwork, lend a hand]
    text: >-
      To pull together, add up your attribute scores and turn the sum into dice. Two people with
      STR 6 have three dice each, and four between them. The GM says how many can usefully join in.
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
    says: [spend luck, luck points, hero points, refresh luck, reduce damage, bonus action]
    text: |
      Keep your LUC dice beside you, in a colour of their own. They explode, they are gone once
      spent, and you refill them once a day. Each one can:

      - add a die to your check, or to your damage
      - take a die out of someone else's check
      - absorb damage: roll it, and take that much off the blow
      - buy one extra action in your own turn, once a turn
      - refuse a temporary condition, as a reaction to whatever inflicts it.

      Luck is for encounters, never for downtime or a daily check, and the GM can stop you from
      emptying the pool on the day's only roll. You need [Leadership](exploit:leadership) to give
      it away. Exploits can add one more refill a day at most.
  even-chances:
    name: Even chances
    source: reference
    says: [coin toss, fifty fifty, 50/50, pick someone at random, who gets hit, luck check]
    text: >-
      Where you might toss a coin, make a Routine [{benchmarks.routine.target}] LUC check. To single
      out one of the heroes, have them all roll LUC: good things find the highest total, and bad
      things the lowest.
  countdown:
    name: Countdown
    words: [countdown]
    source: reference
    says: [ticking bomb, timer, clock, hold breath, time limit]
    text: >-
      A timer that nobody can read. Roll its pool every turn and remove the dice that show
      {dice.countdowns.slow} (slow), {dice.countdowns.medium} or more (medium) or
      {dice.countdowns.fast} or more (fast). When the last die goes, so does the bomb.
  countdown-stages:
    name: Stopping and stretching a countdown
    source: reference
    says: [stabilise a countdown, replenish, defuse, buy time, countdown stages]
    text: >-
      A countdown is slow unless it says otherwise. Some can be stabilised, which halts them, or
      replenished, which puts dice back, and each says whether it can. Some have stages as well:
      the lights fail at two dice, say, and the roof comes down at none.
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
  cinematic-mode:
    name: Cinematic Mode
    words: [Cinematic Mode]
    source: reference
    says: [less deadly, heroic, optional rules, gearmasters, tougher heroes]
    text: |
      Two bullets can drop anyone. For a kinder film, the GM may make these changes, which our
      sheets leave to you.

      - Everyone rolls their LUC dice into their Health as well.
      - Adults have one more Luck die, and the old have two.
      - Fine equipment gives all its dice, whatever your skill.

      A further option, Gearmasters, adds equipment's dice after your grade has capped the pool.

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
    says: [xp, reward, award, slow advancement]
    text: >-
      The GM hands out XP for enemies beaten, challenges overcome and milestones reached. What an
      encounter is worth depends on your grade and on how hard you found it. A half rounds down,
      and a trivial encounter earns nothing. If good planning made it easier, count it one step
      harder. A slower campaign gives a flat 2, 5, 10 or 15 XP, from easy to extremely hard.
  milestone:
    name: Milestones
    page: advancement
    words: [milestone, milestones]
    source: reference
    says: [story award, xp without fighting, end of session xp]
    text: >-
      A big step in the story, won by real effort and not by a fight. It is worth your grade in XP.
      About one a session is right.
  new-grade:
    name: Gaining a grade
    page: advancement
    source: reference
    rulings: [grades-in-play]
    says: [level up, spend xp, new career, improve]
    text: >-
      Pay XP equal to {advancement.xp_per_grade} times the new grade, or spend the career's years
      in downtime and grow that much older. Then take a grade in any career that you qualify for,
      just as you did when you [made the character](step:careers). Once you are old, a grade no
      longer raises STR, AGI or END.
  incremental-advance:
    name: Incremental advances
    page: advancement
    words: [incremental advance, incremental advances]
    source: reference
    rulings: [grades-in-play]
    says: [raise a skill, raise an attribute, buy an exploit, learn a skill, upgrade a mutation, train]
    text: |
      XP also buys one thing at a time, which is yours at once. Years can't pay for these, and they
      leave your grade and your largest pool where they were.

      - **A point of an attribute, or a rank in a skill:** {advancement.xp_per_point} times the new number. The old can't buy STR, AGI or END.
      - **A universal exploit:** half the price of your next grade. A career's exploits aren't for sale.
      - **A minor mutation's next step:** half the price of your next grade.
      - **A major mutation's next step:** the whole price of your next grade.
  downtime:
    name: Downtime
    page: advancement
    words: [downtime]
    source: reference
    says: [between adventures, time off, between missions]
    text: >-
      The months or years that pass off screen. You can spend them on a grade, and take longer over
      it than the career asks. Luck is no use in downtime, and some exploits that earn money don't pay.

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
    most: "6" # LUC has no limit, but more would take a score of 28.
    printed: Luck dice
    about: "term:luck-pool"
  xp: {name: XP, at: play.xp, summary: false}
