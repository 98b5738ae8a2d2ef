page: fight
source: reference

terms:
  ambush-turn:
    name: Ambush turn
    words: [ambush turn]
    rulings: [fight-details]
    says: [surprise, surprise round, sneak attack]
    text: >-
      A free beat before the fight, for a side that planned a trap. Each ambusher makes a check,
      usually AGI and stealth opposed by the quarry's INT. All who succeed take one action, at the
      same moment. People who merely bump into each other get none.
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
    says: [what can I do on my turn, reload, stand up, how many actions, draw a weapon]
    text: |
      You have {fight.actions} a turn, in any order, and can do the same thing twice.

      - **One action:** move your Speed, attack, aim or feint, stand up, open a door, go on overwatch.
      - **Two actions:** reload, give first aid, pick a lock, disarm a trap.
      - **Free:** draw or put away a weapon, crouch, drop prone.
  free-action:
    name: Free action
    words: [free action]
    source: ours
    rulings: [fight-details]
    text: It happens in your turn and uses none of your actions. Each kind can be done once a turn.
  reaction:
    name: Reaction
    words: [reaction]
    source: ours
    rulings: [fight-details]
    says: [interrupt, counterattack, out of turn]
    text: >-
      Something that a rule lets you do out of turn, at no cost in actions. You get one reaction
      to any one event.
  speed:
    name: Speed
    words: [Speed, SPEED]
    says: [move, movement, how far can I run, climb, swim]
    text: >-
      The squares that you cover with one action: as many as your dice in STR, AGI and running. To
      climb or swim, use that skill in place of running and halve the result, rounding up.
  square:
    name: Squares
    words: [adjacent]
    says: [grid, feet, distance, map]
    text: >-
      Ground is measured in squares of {fight.square} feet, with or without a map. Whoever is in
      the next square is adjacent.
  difficult-terrain:
    name: Difficult terrain
    words: [difficult terrain]
    source: ours
    rulings: [fight-details]
    says: [rubble, rough ground, mud, snow, slow going]
    text: Rubble, surf or a packed dance floor. Each square of it counts as two.

  attack:
    name: Attack
    source: ours
    rulings: [combat]
    says: [shoot, hit someone, to hit, stab, melee attack, ranged attack, fire a gun]
    text: >-
      A check with the target's Defense as its benchmark. Up close, roll STR or AGI against Melee
      Defense. From afar, roll AGI against Ranged Defense. Add the weapon's skill and quality. If
      you hit, roll its damage.
  defenses:
    name: Defenses
    words: [Melee Defense, Ranged Defense, Mental Defense, Vital Defense]
    rulings: [combat]
    says: [defence, armor class, ac, saving throw, defend myself, hard to hit, avoid an attack]
    text: |
      The totals that an attacker must reach. Each is {derived.defense_per_die} times the dice of an
      attribute and a defensive skill, capped by grade, rounded up and never below
      {derived.least_defense}.

      - **Melee**, from STR or AGI, meets fists and blades.
      - **Ranged**, from AGI, meets bullets and anything thrown.
      - **Mental**, from WIL or CHA, meets threats and charm.
      - **Vital**, from END, meets poison, gas and blasts.
  mental-attack:
    name: Mental attack
    words: [mental attack]
    source: ours
    rulings: [combat]
    says: [intimidate in combat]
    text: >-
      One action, rolling the attribute that an exploit names against Mental Defense. It inflicts
      a condition, and no damage.
  e-defense:
    name: e-Defense
    words: [e-Defense, electronic attack, electronic attacks]
    source: ours
    rulings: [fight-details]
    says: [hacking, electronic defense, hack a computer]
    text: >-
      A computer's Defense, which the GM sets like a benchmark. An electronic attack rolls LOG and
      computers against it.
  paying:
    name: Paying dice
    source: ours
    rulings: [combat]
    words: [pay 2d6, Pay 2d6, paying 2d6, pay 4d6, Pay 4d6]
    says: [pay 2d6, exploit cost, trade dice for damage, extra damage]
    text: >-
      When an exploit has a price in dice, take them out of the attack's pool before you roll.
      Anyone can also give up {fight.dice_per_damage_die} attack dice for each extra die of damage.
  called-shot:
    name: Called Shot
    words: [Called Shot, called shot]
    rulings: [fight-details]
    says: [shoot the gun out of his hand, push, shove, knock over]
    text: >-
      Pay {fight.called_shot} dice to disarm the target, knock them prone or push them a square.
      A hit has that effect in place of damage.
  dual-wielding:
    name: Dual-wielding
    words: [dual-wielding, off-hand]
    rulings: [fight-details]
    says: [two guns, two weapons, akimbo, off hand]
    text: >-
      A weapon in each hand gives you one extra attack a turn with the second, at
      −{fight.off_hand}d6.
  grab:
    name: Grab
    words: [grab, grabbed, grappled]
    source: ours
    rulings: [fight-details]
    says: [grapple, wrestle, hold, pin, escape a hold]
    text: >-
      An unarmed attack that holds the target in place of hurting them. They can't move away until
      you let go, or they spend an action and hit your Melee Defense to break free.
  area:
    name: Areas and cones
    words: [area of effect, cone]
    source: ours
    rulings: [fight-details]
    says: [grenade, blast, explosion, burst, radius]
    text: >-
      Roll once and compare the total with everyone inside, using Vital Defense for a blast or gas.
      A cone spreads from you, and ends as wide as it is long.

  range-increment:
    name: Range increment
    words: [range increment, range increments]
    source: ours
    rulings: [fight-details]
    says: [too far away, long range, range penalty]
    text: >-
      A weapon's range, in squares. Shots within it are free of penalty, and each further stretch
      of that length costs −1d6.
  cover:
    name: Cover
    source: ours
    words: [in cover, behind cover, full cover, of cover]
    rulings: [fight-details]
    says: [behind a wall, hide behind, concealed, line of sight, protection from bullets, behind an obstacle]
    text: >-
      With half of you or more behind something, shots at you take −{fight.cover}d6. In full cover
      there is no line of sight: nobody can shoot you, and you can't shoot back.
  pinned-down:
    name: Pinned down
    source: ours
    words: [pinned down]
    rulings: [fight-details]
    says: [staying in cover, pinning]
    text: >-
      Stay put in cover and they find your range. A shooter gains +1d6 for each earlier round that
      they have kept firing at you. Each keeps their own count, and all lose it when you move.
  overwatch:
    name: Overwatch
    source: ours
    words: [overwatch]
    rulings: [fight-details]
    says: [ready an action, wait for a shot]
    text: >-
      Spend an action watching down your sights. Until your next turn you may take one shot, as a
      reaction, at an enemy who moves in the open.
  suppressive-fire:
    name: Suppressive fire
    source: ours
    words: [suppressive fire]
    rulings: [fight-details]
    says: [covering fire, cover me]
    text: >-
      Spend an action keeping heads down. Until your next turn, one ally that you can see counts as
      in cover, even while running.
  position:
    name: High ground and crowds
    words: [high ground, firing into melee]
    source: ours
    rulings: [fight-details]
    says: [flanking, crossfire, shoot into melee, point blank, attack from above, surround, both sides]
    text: >-
      Attack at +1d6 from high ground, or when you and an ally have the target between you. Shoot at
      −2d6 when firing into melee, or with an enemy adjacent to you.
  prone:
    name: Prone
    words: [prone]
    source: ours
    rulings: [fight-details]
    says: [lying down, on the ground]
    text: >-
      Flat on the floor. Melee attacks on you gain +1d6 and shots from afar take −1d6. You crawl at
      half Speed until you stand.
  hidden:
    name: Hidden and invisible
    words: [invisible]
    source: ours
    rulings: [fight-details]
    says: [hide in combat, unseen, sneak up, stealth]
    text: >-
      To hide, get out of sight and win an opposed check of AGI and stealth against INT. You move
      at half Speed, and nobody can target you until they find you or you attack.
  stance:
    name: Stance
    words: [stance]
    source: ours
    rulings: [fight-details]
    text: A posture that lasts until you leave it, fall prone or finish the fight. You hold one at a time.
  vehicles:
    name: Vehicles
    says: [car chase, driving, getaway, escape by car]
    text: >-
      A vehicle moves on its driver's turn, for one of their actions, and whatever else they do is
      at −{driving.busy_driver}d6. Passengers act as usual. See [driving in a fight](term:driving-in-a-fight)
      for the rest or, if one side only wants to get away, run a [chase](term:chase).

  damage:
    name: Damage
    source: ours
    rulings: [combat]
    says: [how much damage, damage types, ballistic, blunt, heat, slashing, piercing]
    text: >-
      Roll the weapon's dice, take off the target's SOAK, and they lose the rest from Health. Its
      type, such as ballistic, blunt, heat or poison, matters only where a rule names it.
  unarmed-damage:
    name: Unarmed damage
    words: [unarmed damage, natural damage]
    source: ours
    rulings: [combat]
    says: [punch, kick, fists, bare hands]
    text: >-
      A fist or a foot does {fight.unarmed_dice}d6 blunt damage, plus {fight.unarmed_per_str_die}
      for each of your STR dice.
  soak:
    name: SOAK
    words: [SOAK]
    rulings: [combat]
    says: [armor, armour, damage reduction, resistance]
    text: >-
      What armour or sheer toughness takes off each hit. Natural SOAK adds to armour's. With a type
      beside it, as in “SOAK 5 (heat)”, it works on that type alone.
  vulnerable:
    name: Vulnerable
    words: [vulnerabilities]
    source: ours
    rulings: [fight-details]
    says: [vulnerability, immune]
    text: Armour gives no SOAK against a type of damage that it is vulnerable to.
  falling:
    name: Falling
    words: [falling damage]
    source: ours
    rulings: [fight-details]
    says: [fall damage, off a roof]
    text: Take 1d6 blunt damage for every 10 feet, and land prone.
  health:
    name: Health
    words: [Health, HEALTH]
    says: [hit points, hp, wounds]
    text: >-
      How much damage you can take. It is rolled on your END, WIL and hardy dice, with no cap from
      your grade, and is never less than {derived.least_health}.
  dying:
    name: Dying
    source: ours
    words: [dying]
    rulings: [combat]
    says: [0 hp, zero health, death, unconscious, bleeding out, knocked out]
    text: >-
      At 0 Health you drop, and a slow countdown begins with your END dice. Roll it on each of your
      turns. Any healing stops it and brings you round. If the last die goes first, you're dead.
  first-aid:
    name: First aid
    source: ours
    words: [first aid]
    rulings: [fight-details]
    says: [heal, medkit, stabilize, emergency healing, patch up]
    text: >-
      Spend two actions beside the patient and make a Challenging [{benchmarks.challenging.target}]
      check of LOG and medicine. Success restores 1d6 Health, and works on each patient once a day.
      It can always stop someone dying, leaving them on 1 Health.
  natural-healing:
    name: Natural healing
    words: [natural healing, long-term care]
    source: ours
    rulings: [fight-details]
    says: [rest, sleep, recover, heal overnight]
    text: >-
      After a night's sleep, roll your END dice and regain that much Health. Long-term care is a
      whole day in a medic's hands, and adds whatever their exploits say.
