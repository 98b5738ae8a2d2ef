page: fight
source: reference

terms:
  ambush-turn:
    name: Ambush turn
    words: [ambush turn]
    rulings: [ambushes]
    says: [surprise, surprise round, sneak attack]
    text: >-
      A free beat before the fight, for a side that set out to get the jump. Each ambusher makes an
      opposed check against the quarry's leader or lookout, usually with AGI and stealth or CHA and
      bluffing. All who win take one action, at the same moment. People who merely bump into each
      other get none.
  initiative:
    name: Initiative
    words: [Initiative, INITIATIVE]
    says: [who goes first, turn order]
    text: >-
      Everyone rolls INT, with the better of tactics and reactions. The highest total goes first,
      and the order holds for the whole fight. Higher AGI wins a tie, and after that a d6 does.
  round:
    name: Rounds and turns
    says: [how long is a round]
    text: Your turn lasts a few seconds. When everyone has had one, that's a round, and the next begins.
  action:
    name: Actions
    rulings: [fight-details]
    says: [what can I do on my turn, reload, stand up, how many actions, draw a weapon, extra actions]
    text: |
      You have {fight.actions} a turn, in any order, with one free action and one reaction besides.
      You can do the same thing twice, but never three times.

      - **One action:** move your Speed, attack, aim or feint, shake off a condition, stand up, open a door, go on overwatch.
      - **Two actions:** give first aid, reload, pick a lock, disarm a trap.
      - **Free:** draw or put away a weapon, crouch, drop prone.

      A creature with three actions takes the third at its Initiative less 10. With more, the rest
      come one at a time, every 5 counts. An action bought with Luck comes in your own turn.
  free-action:
    name: Free action
    words: [free action]
    text: It happens in your turn and uses none of your actions. You get one a round.
  reaction:
    name: Reaction
    words: [reaction]
    says: [interrupt, counterattack, out of turn]
    text: >-
      Something that a rule lets you do out of turn, when its trigger comes. It costs no action,
      and you get one a round.
  speed:
    name: Speed
    words: [Speed, SPEED]
    rulings: [moving-details]
    says: [move, movement, how far can I run, swim, hustle, sprint]
    text: >-
      The squares that you cover with one action, and your pace in miles an hour: as many as your
      dice in STR, AGI and running. Your other action can come at any point along the way, or be a
      second move. To [climb](term:climbing) or swim, use that skill in place of running, halve the
      result and make a check.
  square:
    name: Squares
    words: [adjacent]
    says: [grid, feet, distance, map, diagonal, facing]
    text: >-
      Ground is measured in squares of {fight.square} feet, with or without a map. Whoever is in
      the next square is adjacent. A diagonal step is one square, but can't cut a corner. In your
      turn you may face any way that you like, for nothing.
  difficult-terrain:
    name: Difficult terrain
    words: [difficult terrain]
    says: [rubble, rough ground, mud, snow, slow going, slippery, ice, oil slick]
    text: Rubble, mud, surf, thick brush or anything slippery. You cross it at half Speed.

  attack:
    name: Attack
    says: [shoot, hit someone, to hit, stab, melee attack, ranged attack, fire a gun]
    text: >-
      A check with the target's Defense as its benchmark. Up close, roll STR or AGI against Melee
      Defense. From afar, roll AGI or INT against Ranged Defense. Add the weapon's skill and quality
      up to your largest pool, then allow for where you both stand, pay for any extras and add Luck.
      If you hit, roll damage.
  defenses:
    name: Defenses
    words: [Melee Defense, Ranged Defense, Mental Defense, Vital Defense]
    says: [defence, armor class, ac, saving throw, defend myself, hard to hit, avoid an attack]
    text: |
      The totals that an attacker must reach. Each is {derived.defense_per_die} times the dice of an
      attribute and a defensive skill, capped by grade, rounded up and never below
      {derived.least_defense}.

      - **Melee**, from STR or AGI, meets fists and blades.
      - **Ranged**, from AGI, meets bullets and anything thrown.
      - **Mental**, from WIL or CHA, meets threats and charm.
      - **Vital**, from END, meets poison, disease, blasts and Called Shots.

      The quality of your armour or shield joins the dice for Melee and Ranged. Your size, bulky
      armour and a shield then change the totals.
  critical-hit:
    name: Critical hit
    words: [critical hit, critical hits]
    rulings: [damage-details]
    says: [crit, triple sixes, three sixes, automatic hit, natural 20]
    text: >-
      An attack that shows {fight.critical_sixes} sixes or more always hits. If its total would have
      hit anyway, it is critical, and inflicts a condition unless the target is immune to that type
      of damage. Roll a d6 for it below, or let the GM choose, or name one that the GM finds
      fitting. Poison leaves them Poisoned as well.
  mental-attack:
    name: Mental attack
    words: [mental attack]
    says: [intimidate in combat]
    text: >-
      An attack on Mental Defense, with the attribute that its exploit names. SOAK is no help
      against it, unless it is SOAK against psionic damage.
  e-defense:
    name: e-Defense
    words: [e-Defense, electronic attack, electronic attacks]
    says: [electronic defense, hack a computer]
    text: >-
      A computer's Defense, which is the benchmark for breaking into it. An electronic attack rolls
      LOG against it, with a skill such as computers.
  paying:
    name: Paying dice
    words: [pay 2d6, Pay 2d6, paying 2d6, pay 4d6, Pay 4d6]
    says: [pay 2d6, exploit cost, trade dice for damage, extra damage, power attack]
    text: >-
      When an exploit has a price in dice, take them out of the attack's pool before you roll. Each
      exploit can be used once a round. Anyone can also make a power attack: pay
      {fight.dice_per_damage_die}d6 for each extra die of damage, as many times as you dare.
  called-shot:
    name: Called Shot
    words: [Called Shot, called shot]
    says: [shoot the gun out of his hand, push, shove, knock over, shoot him in the leg]
    text: |
      In place of a power attack, pay {fight.called_shot}d6. If your hit also reaches Vital Defense,
      it does one of these besides its damage, so long as that makes sense.

      - **Disarm:** they are Disarmed.
      - **Injure:** they are Slowed.
      - **Trip:** they fall prone.
      - **Push:** they go back a square, and up to one more for each size that you have on them. At range, it's your weapon's size that counts.

      A trip or a push costs another die for each size that they have on you, and another if they
      have no legs or more than two. Some foes have weak spots of their own to aim for.
    for_all: true
    edges: [{upon: [melee, ranged], when: it must reach Vital Defense too, dice: -2}]
  dual-wielding:
    name: Dual-wielding
    words: [dual-wielding, off-hand]
    says: [two guns, two weapons, akimbo, off hand]
    text: >-
      Attack twice with your main weapon, and you may attack once with the other hand as a free
      action, always with AGI. All your attacks that round take −{fight.off_hand}d6, and the second
      weapon adds nothing to your Defenses until your next turn. Your whole body counts as one
      weapon, so a knife and a kick will do, but two fists won't.
    for_all: true
    edges: [{upon: [melee, ranged], when: you attack with both hands this round, dice: -2}]
  improvised-weapon:
    name: Improvised weapons
    rulings: [equipment-cap]
    says: [hit him with a chair, broken bottle, makeshift weapon, throw a sword]
    text: >-
      A chair, a bottle or a frying pan attacks at −2d6. So does a weapon that you throw when it
      wasn't made for throwing, and its range increment is 2.
    for_all: true
    edges: [{upon: [melee], when: you use whatever came to hand, dice: -2}]
  grab:
    name: Grab
    words: [grab, grabbed, grappled]
    source: ours
    rulings: [fight-details]
    says: [grapple, wrestle, hold, pin, escape a hold, headlock, chokehold]
    text: >-
      An unarmed attack that holds the target in place of hurting them. They are Restrained until
      you let go or they shake it off, unless an exploit gives another way out.
  area:
    name: Bursts, lines and cones
    words: [area of effect, cone]
    rulings: [fight-details]
    says: [grenade, blast, explosion, burst, radius, area attack]
    text: >-
      Roll once and compare the total with everyone inside, usually against Vital Defense. A burst
      reaches so many feet around one square. A line runs straight from the weapon, and a cone
      spreads from it until it is as wide as it is long. Neither goes past one range increment.
  stance:
    name: Stance
    words: [stance]
    text: >-
      An exploit that you switch on. You hold one at a time. A stance of Chi takes a free action
      and a Chi point, and lasts until your next turn begins.

  range-increment:
    name: Range increment
    words: [range increment, range increments]
    says: [too far away, long range, range penalty, maximum range]
    text: >-
      A weapon's range, in squares. Shots within it are free of penalty, and each further stretch
      of that length costs −1d6. It reaches {fight.range_increments} increments at most.
    for_all: true
    edges: [{upon: [ranged], when: each one past the first, most: 4, dice: -1}]
  cover:
    name: Cover
    words: [in cover, behind cover, full cover, of cover]
    rulings: [cover-and-darkness]
    says: [behind a wall, hide behind, concealed, line of sight, protection from bullets, behind an obstacle]
    text: >-
      Attacks on someone in cover take −{fight.cover}d6. Duck right out of sight and you are blocked,
      in full cover: nobody can shoot you, and you can't shoot back. It takes a move to go between
      the open, cover and blocked, even within one square.
    for_all: true
    edges: [{upon: [melee, ranged], when: the target has it, dice: -2}]
  higher-ground:
    name: Higher ground
    words: [high ground, higher ground]
    says: [attack from above, above the enemy, rooftop, height advantage]
    text: Attack at +1d6 from 5 feet above your target in melee, or from 10 feet above at range.
    for_all: true
    edges: [{upon: [melee, ranged], when: you are above the target, dice: 1}]
  crossfire:
    name: Crossfire
    words: [crossfire]
    says: [surround, shoot from two sides, interlocking fire]
    text: >-
      Shooters who stand at least a right angle apart around one target have it in a crossfire. Each
      after the first gives +1d6 to every shot at it, up to +3d6.
    for_all: true
    edges: [{upon: [ranged], when: each shooter after the first, most: 3, dice: 1}]
  flank:
    name: Flank
    words: [flank, flanked, flanking]
    says: [both sides, gang up, attack from behind]
    text: With an ally directly opposite you and the target between, melee attacks on it gain +1d6, and never more.
    for_all: true
    edges: [{upon: [melee], when: an ally is opposite you, dice: 1}]
  position:
    name: Shooting into melee
    words: [firing into melee]
    rulings: [cover-and-darkness]
    says: [shoot into melee, point blank, friendly fire, shoot someone who is fighting my friend]
    text: >-
      A shot at someone who is fighting hand to hand takes −2d6. So does a shot at someone adjacent
      to you, unless it's from a sidearm.
    for_all: true
    edges: [{upon: [ranged], when: the target is at close quarters, dice: -2}]
  prone:
    name: Prone
    words: [prone]
    rulings: [moving-details]
    says: [lying down, on the ground]
    text: >-
      Flat on the floor. Melee attacks on you gain +2d6, and shots at you take −1d6. You crawl at
      half Speed until you stand.
    for_all: true
    edges:
      - {upon: [melee], when: the target is on the floor, dice: 2}
      - {upon: [ranged], when: the target is lying flat, dice: -1}
  pinned-down:
    name: Pinned down
    source: ours
    words: [pinned down]
    rulings: [fight-details]
    says: [staying in cover, pinning]
    text: >-
      Stay put in cover and they find your range. For each earlier round that a shooter has kept
      firing at you, your cover is worth a die less against them. Move, and it is as good as new.
  overwatch:
    name: Overwatch
    words: [overwatch]
    rulings: [overwatch-shots]
    says: [ready an action, wait for a shot]
    text: >-
      End your turn watching down your sights. Until your next, you may interrupt anyone who shows
      themselves with no cover at all, and shoot them once. You can take as many targets as your INT
      score, each at −1d6 more than the last.
    for_all: true
    edges: [{upon: [ranged], when: each target after the first, most: 6, dice: -1}]
  suppressive-fire:
    name: Suppressive fire
    words: [suppressive fire]
    rulings: [overwatch-shots]
    says: [covering fire, cover me]
    text: >-
      Spend an action keeping heads down for one ally. Until their next turn ends they count as in
      cover, even while running, and so are safe from overwatch. An [auto](term:auto) weapon makes
      that cover a die better, and a [single](term:single) one can't do it at all.
  hidden:
    name: Hidden and invisible
    words: [invisible]
    source: ours
    rulings: [fight-details]
    says: [hide in combat, unseen, sneak up, stealth]
    text: >-
      To hide, get out of sight and win an opposed check of AGI and stealth against INT. You move
      at half Speed, and nobody can target you until they find you or you attack.
  vehicles:
    name: Vehicles
    says: [car chase, driving, getaway, escape by car]
    text: >-
      A vehicle moves on its driver's turn, for one of their actions, and whatever else they do is
      at −{driving.busy_driver}d6. Passengers act as usual. See [driving in a fight](term:driving-in-a-fight)
      for the rest or, if one side only wants to get away, run a [chase](term:chase).

  damage:
    name: Damage
    rulings: [damage-details]
    says: [how much damage, damage bonus, minimum damage, no damage]
    text: >-
      Roll the weapon's dice, and add 1 for each die that you have in its skill. In melee you may
      count your STR dice instead. Take off the target's SOAK, and they lose the rest from Health.
      However good their SOAK, they lose at least 1 for each six on the damage dice.
  unarmed-damage:
    name: Unarmed damage
    words: [unarmed damage, natural damage]
    says: [punch, kick, fists, bare hands]
    text: >-
      A fist or a foot does {fight.unarmed_dice}d6 blunt damage, and a die more for each size above
      medium. Add 1 for each of your STR dice, or for each die of your unarmed skill.
  damage-types:
    name: Damage types
    words: [damage type]
    says: [ballistic, blunt, heat, slashing, piercing, fire damage, electricity, acid, cold, sonic]
    text: >-
      Bullets are ballistic, fists and clubs are blunt, blades are slashing or piercing, and fire
      is heat. There are also acid, cold, crushing, electricity, force, poison, sonic and more. The
      type decides which SOAK helps and what a critical hit does.
  soak:
    name: SOAK
    words: [SOAK]
    rulings: [damage-details]
    says: [armor, armour, damage reduction, resistance, does armour stack]
    text: >-
      What armour or sheer toughness takes off each hit. Natural SOAK and armour's don't add up:
      use the best that applies. Armour is no help against a fall, acid, poison, gas, liquids or
      sound, nor against a type that its entry names. With a type beside it, as in “SOAK 5 (heat)”,
      it works on that type alone, and a blow of two types needs SOAK against both.
  vulnerable:
    name: Vulnerable
    words: [vulnerabilities]
    says: [vulnerability, immune, weakness]
    text: >-
      Someone who is “vulnerable 1d6” to a type of damage takes that many more dice from any blow
      that includes it, up to double the usual. Their natural SOAK is no help against it, though
      armour still is.
  falling:
    name: Falling
    words: [falling damage]
    rulings: [damage-details]
    says: [fall damage, off a roof]
    text: >-
      Take 1d6 damage for every full 10 feet, which armour can't SOAK. You land prone, unless you
      make an AGI check whose benchmark is the number of feet.
  health:
    name: Health
    words: [Health, HEALTH]
    says: [hit points, hp, wounds, negative health]
    text: >-
      How much damage you can take. Your full Health is rolled on your END, WIL and hardy dice, with
      no cap from your grade, and is never less than {derived.least_health}. Wounds can take it
      below 0.
  dying:
    name: Dying
    words: [dying]
    rulings: [dying-details]
    says: [0 hp, zero health, death, unconscious, bleeding out, knocked out]
    text: >-
      At 0 Health or less you are unconscious, and a slow countdown begins with your END dice. Roll
      it on each of your turns. Every further wound, large or small, removes a die. When the last
      goes, you're dead. First aid halts it, and so does getting your Health above 0.
  first-aid:
    name: First aid
    words: [first aid]
    rulings: [dying-details]
    says: [heal, medkit, stabilize, emergency healing, patch up]
    text: >-
      Spend two actions on someone who is dying, and make a LOG check. Its benchmark is how far
      their Health is below 0, and at least {fight.least_first_aid}. Success stabilises them, but
      heals nothing. A new wound restarts the countdown where it stood, and you may treat them
      again. Only a night's rest gives its dice back.
  natural-healing:
    name: Natural healing
    words: [natural healing, long-term care]
    rulings: [dying-details]
    says: [rest, sleep, recover, heal overnight]
    text: >-
      Once a day, usually after a night's sleep, rest for an hour and roll your END dice. You regain
      that much Health. Long-term care from a medic adds whatever their exploits say.
