page: fight
source: reference

terms:
  conditions:
    name: Conditions
    says: [status effects, severe, extreme, persistent]
    rulings: [condition-details]
    text: >-
      Labels for what ails you. Suffer the same one again and it is severe, and a third time it is
      extreme. A later stage keeps the troubles of the earlier, but where both give a number, only
      the later counts. A condition ends when you [shake it off](term:shake-off), or after five
      minutes. One that is called persistent can't be shaken off, and lasts until a full night's rest.
  shake-off:
    name: Shaking it off
    words: [shake it off, shakes it off, shake off, shaken off]
    says: [get rid of a condition, shake off, recover from a condition]
    text: >-
      Spend an action and roll a d6. On {fight.shake_off} or more the condition is gone, whatever
      stage it had reached. You get one try a turn at each, even if it leaves you no actions. The
      GM may let something sensible end it too, such as a jump in the river.
  status-track:
    name: Status tracks
    source: ours
    words: [status track, Anger track, Charm track, Fear track, Fire track, Nausea track, Pain track, Tiredness track]
    rulings: [condition-details]
    says: [stage, track]
    text: >-
      Some exploits speak of a track, which is one condition through its three stages. Anger is
      Angry, Charm is Charmed, Fear is Afraid, Fire is Burning, Nausea is Sick, Pain is Pained and
      Tiredness is Fatigued.
  afraid:
    name: Afraid
    words: [Afraid]
    aliases: [frightened]
    says: [nervous, fear, scared, frightened]
    text: Something has terrified you.
    stages:
      - text: You go no nearer to it.
      - text: You run from it or, with nowhere to go, you cower.
      - text: You can only scream, run or cower, and lose 1d6 Health a round to the terror.
        bars: [actions]
        hurts: 1
  angry:
    name: Angry
    words: [Angry]
    aliases: [vexed]
    says: [enraged, anger, vexed]
    text: Rage has the better of you.
    stages:
      - text: All that you can do is attack, or head straight for an enemy.
      - text: You go for the closest foe or, failing that, the closest friend.
      - text: You go for whoever is closest. Your damage is +1d6, and your Melee and Ranged Defense are 10.
        at_most: {melee: 10, ranged: 10}
        edges: [{upon: [attack], damage_dice: 1}]
  bleeding:
    name: Bleeding
    words: [Bleeding]
    says: [blood loss, open wound]
    text: A wound won't close.
    stages:
      - text: Each turn begins with 1d6 damage.
        hurts: 1
      - text: Each turn begins with 2d6 damage.
        hurts: 2
      - text: The same, and your [dying countdown](term:dying) starts, though you may be awake.
        hurts: 2
        dying: true
  blind:
    name: Blind
    words: [Blind]
    says: [can't see, blinded]
    text: Something is in your eyes, or over them.
    stages:
      - text: You see only 30 feet, move at half Speed, and get nothing from a flank or a crossfire.
        halves: [speed]
      - text: You see nothing. Ranged weapons are no use, and whatever takes sight is at −2d6.
        halves: [speed]
        bars: [shooting]
        edges: [{upon: [melee], dice: -2}, {upon: [check], when: it takes sight, dice: -2}]
      - text: Your Melee and Ranged Defense are 10 as well.
        halves: [speed]
        bars: [shooting]
        at_most: {melee: 10, ranged: 10}
        edges: [{upon: [melee], dice: -2}, {upon: [check], when: it takes sight, dice: -2}]
  burning:
    name: Burning
    words: [Burning]
    says: [on fire]
    text: Flame or acid is eating at you.
    stages:
      - text: Each round brings 1d6 heat damage, and your clothes are spoilt.
        hurts: 1
        hurts_with: heat
      - text: It brings 2d6, and takes your hair too.
        hurts: 2
        hurts_with: heat
      - text: It brings 3d6, or 4d6 in metal armour. Metal is too hot to hold, and the rest of your gear is lost.
        hurts: 3
        hurts_with: heat
  charmed:
    name: Charmed
    words: [Charmed]
    says: [beguiled, dominated]
    text: Someone has won you over.
    stages:
      - text: You won't attack them, help to surround them or stand by while they are hurt.
      - text: You do as they say, short of what goes against your nature or would plainly hurt you.
      - text: You do whatever they say.
  confused:
    name: Confused
    words: [Confused]
    says: [bewildered]
    text: You don't know where you are.
    stages:
      - text: You let go of what you hold, and friends and foes look alike.
      - text: "Each turn, a d6 picks a condition for you. From 1 to 6: Afraid, Angry, Forgetful, Manic, Staggered or Dazed."
      - text: The one that it picks is severe.
  cursed:
    name: Cursed
    words: [Cursed]
    says: [bad luck, jinxed]
    text: Bad luck follows you about.
    stages:
      - text: Your Luck dice can't be spent.
        bars: [luck]
      - text: Nor can those of friends up to 30 feet away.
        bars: [luck]
      - text: That reaches 100 feet.
        bars: [luck]
  dazed:
    name: Dazed
    words: [Dazed]
    says: [stunned, knocked out]
    text: Your head rings.
    stages:
      - text: You have an action fewer, and every hit floors you.
        stats: {actions: -1}
      - text: You have no actions.
        bars: [actions]
      - text: You are out cold.
        bars: [actions]
  deaf:
    name: Deaf
    words: [Deaf]
    says: [can't hear, deafened]
    text: Your ears are ringing or blocked.
    stages:
      - text: You hear only 30 feet. Perception and Initiative are at −1d6.
        edges: [{upon: [initiative], dice: -1}, {upon: [check], skills: [perception], dice: -1}]
      - text: You hear nothing, and they are at −2d6.
        edges: [{upon: [initiative], dice: -2}, {upon: [check], skills: [perception], dice: -2}]
      - text: They are at −3d6.
        edges: [{upon: [initiative], dice: -3}, {upon: [check], skills: [perception], dice: -3}]
  disarmed:
    name: Disarmed
    words: [Disarmed]
    says: [dropped my weapon, jammed]
    text: Your weapon has fallen, jammed or snagged.
    stages:
      - text: You can't fight with it.
      - text: Only a 6 shakes this off.
        shake_off: 6
      - text: It is broken, and takes an hour to mend.
        shake_off: 6
  downed:
    name: Downed
    words: [Downed]
    says: [knocked down]
    text: You have been floored.
    stages:
      - text: You lie [prone](term:prone), unable to rise.
      - text: Your Melee and Ranged Defense are 10 as well.
        at_most: {melee: 10, ranged: 10}
      - text: And you have no actions.
        at_most: {melee: 10, ranged: 10}
        bars: [actions]
  exposed:
    name: Exposed
    words: [Exposed]
    says: [armour damaged]
    text: There is a gap in your protection.
    stages:
      - text: Your SOAK is halved, rounding up.
        halves: [soak]
      - text: Your SOAK is 0.
        at_most: {soak: 0}
      - text: It stays 0 until an hour has gone on mending your armour.
        at_most: {soak: 0}
  fatigued:
    name: Fatigued
    words: [Fatigued]
    aliases: [weary]
    says: [tired, exhausted, weary]
    text: You are worn out.
    stages:
      - text: You have an action fewer, and half your Carry.
        stats: {actions: -1}
        halves: [carry]
      - text: Your full Health is halved too.
        stats: {actions: -1}
        halves: [carry, health]
      - text: So is your Speed, and you drop all that you carry.
        stats: {actions: -1}
        halves: [health, speed]
        at_most: {carry: 0}
  forgetful:
    name: Forgetful
    words: [Forgetful]
    says: [amnesia]
    text: Your memory has gone.
    stages:
      - text: Your skills add nothing.
        bars: [skills]
      - text: You don't know your friends, or your own name.
        bars: [skills]
      - text: Nor can you make yourself understood.
        bars: [skills]
  manic:
    name: Manic
    words: [Manic]
    says: [laughing, giddy]
    text: Everything is wonderful.
    stages:
      - text: You can do nothing hostile.
        bars: [attacks]
      - text: You can do nothing but laugh.
        bars: [actions]
      - text: You laugh yourself prone, and your Melee and Ranged Defense are 10.
        bars: [actions]
        at_most: {melee: 10, ranged: 10}
  pained:
    name: Pained
    words: [Pained]
    says: [pain, agony]
    text: It hurts to move.
    stages:
      - text: A turn's second action costs you 1d6 damage.
      - text: So does acting at all.
      - text: Your Speed is halved too.
        halves: [speed]
  placid:
    name: Placid
    words: [Placid]
    says: [docile, suggestible]
    text: The fight has gone out of you.
    stages:
      - text: You can do nothing hostile.
        bars: [attacks]
      - text: You also follow anyone's orders, unless they would hurt you.
        bars: [attacks]
      - text: You follow them even then.
        bars: [attacks]
  poisoned:
    name: Poisoned
    words: [Poisoned]
    says: [venom, toxin]
    text: There is venom in you.
    stages:
      - text: Nothing heals you.
        bars: [healing]
      - text: Each turn also begins with 1d6 poison damage.
        bars: [healing]
        hurts: 1
        hurts_with: poison
      - text: That is 2d6, and you are Sick.
        bars: [healing]
        hurts: 2
        hurts_with: poison
        brings: [sick]
  restrained:
    name: Restrained
    words: [Restrained]
    aliases: [immobilised]
    says: [tied up, handcuffed, break free, immobilized, immobilised]
    text: Something has hold of you.
    stages:
      - text: You stay in your square. Whoever holds you can be attacked only unarmed, or with a small weapon in one hand.
        at_most: {speed: 0}
      - text: You can only try to get free. Against anyone but your captor, your Melee and Ranged Defense are 10.
        bars: [attacks]
        at_most: {speed: 0, melee: 10, ranged: 10}
      - text: You have no actions.
        bars: [actions]
        at_most: {speed: 0, melee: 10, ranged: 10}
  sick:
    name: Sick
    words: [Sick]
    aliases: [sickened]
    says: [nausea, sickened]
    text: Your stomach is turning.
    stages:
      - text: You have an action fewer, and no Jump.
        stats: {actions: -1}
        at_most: {jump: 0}
      - text: Every check is at −2d6 too.
        stats: {actions: -1}
        at_most: {jump: 0}
        edges: [{upon: [check, attack, initiative], dice: -2}]
      - text: And your Speed is halved.
        stats: {actions: -1}
        at_most: {jump: 0}
        halves: [speed]
        edges: [{upon: [check, attack, initiative], dice: -2}]
  sleeping:
    name: Sleeping
    words: [Sleeping]
    says: [drowsy, asleep]
    text: You can't keep your eyes open.
    stages:
      - text: You have one action a turn.
        at_most: {actions: 1}
      - text: You are fast asleep, and no noise will rouse you.
        bars: [actions]
      - text: Nothing will rouse you.
        bars: [actions]
  slowed:
    name: Slowed
    words: [Slowed]
    says: [limping, hobbled]
    text: You are limping.
    stages:
      - text: Every Speed is halved, and your Melee and Ranged Defense are 4 lower.
        halves: [speed]
        stats: {melee: -4, ranged: -4}
      - text: Those Defenses are 10, and you have an action fewer.
        halves: [speed]
        stats: {actions: -1}
        at_most: {melee: 10, ranged: 10}
      - text: You cover only 5 feet in a round.
        halves: [speed]
        stats: {actions: -1}
        at_most: {speed: 1, melee: 10, ranged: 10}
  staggered:
    name: Staggered
    words: [Staggered]
    aliases: [drunk]
    says: [drunk, intoxicated, drink too much, punch-drunk]
    text: Drink, drugs or a blow has you reeling.
    stages:
      - text: You may move only once a round.
      - text: You can't choose to move. Each turn begins with a lurch of 1d6 squares, any which way.
        at_most: {speed: 0}
      - text: You still lurch, and have no actions.
        at_most: {speed: 0}
        bars: [actions]
  stunned:
    name: Stunned
    source: ours
    retired: true
    text: You can do nothing but try to shake it off. The rules call this severely [Dazed](term:dazed).

rulings:
  condition-details:
    name: Loose ends in the conditions
    page: rulings
    source: ours
    gap: >-
      The reference sometimes names a Drunk condition, an immobilised one or a status track, and
      lists none of them. Nor does it say what SOAK does against a condition's damage.
    text: >-
      Drunk is Staggered, immobilised is Restrained, and stunned is severely Dazed. Only SOAK
      against that very type of damage helps with Burning or Poisoned, and none helps with Bleeding
      or terror. A number that is halved rounds up, and a penalty can't take a Defense below
      {derived.least_defense}.
