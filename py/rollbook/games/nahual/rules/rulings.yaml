page: rulings

rulings:
  ones-and-modifiers:
    name: Ones and hit modifiers
    says: [do ones cancel bonus hits, negative hits, order of counting]
    gap: Ones cancel hits from dice and never hits from modifiers, but the order of counting isn't spelled out.
    text: >-
      Count the dice that show {dice.hit_from} or more and take away the ones, stopping at 0. Then
      apply hit modifiers, stopping at 0 again. Each one adds frustration even with no hit to
      cancel, except in an inverted move.
  spending-frustration:
    name: Running out of frustration
    says: [not enough frustration, negative frustration]
    gap: Moves release or spend frustration, and don't say what happens if you have too little.
    text: >-
      Frustration stops at 0, and a move that releases it works all the same. Rage and Nahual
      strike are purchases, so you need the points to pay for them.
  buying-rage:
    name: When Rage is bought
    says: [rage after rolling, rage with a swapped attribute]
    gap: >-
      Rage gives dice forward to a move that uses Fury. The book doesn't say whether a swapped
      attribute counts, or what to do when you forget.
    text: >-
      Buy it before the roll, within its limit. It goes to the next roll that uses your Fury once
      swaps are counted. If you forgot, you may add it afterwards, but not with frustration that
      came from that very roll.
  burning-frustration:
    name: The frustration roll
    says: [ones at end of session, more than ten frustration]
    gap: End of session rolls your frustration and looks for “at least one hit”.
    text: >-
      It isn't rolled like other moves. Any die of {dice.hit_from} or more costs you the Tonal,
      once. Ones do nothing, and the limit of {dice.most} dice doesn't apply.
  nothing-to-burn:
    name: No frustration at the end of a session
    says: [zero frustration, empty pool]
    gap: A pool always has a die in it, yet End of session rolls one for each point of frustration.
    text: With no frustration you roll nothing, and lose nothing.

  bond-pools:
    name: Rolling a Bond
    says: [bond of zero, roll a negative bond]
    gap: >-
      One chapter starts Bonds between −3 and +4 and adds them to other pools. The others roll a
      Bond as a pool of its own.
    text: >-
      Keep the number that the Bond procedure gives. Roll it like any pool, so never fewer than
      {dice.fewest} die.
  bond-limits:
    name: Bonds at the top and bottom
    says: [bond wraps, bond starts at zero]
    gap: A Bond earns XP at {numbers.bond_wraps_at} and at 0, yet it can start at 0 or below.
    text: >-
      At {numbers.bond_wraps_at} a Bond returns to {numbers.bond_returns_to}, or a devil's to
      {numbers.devil_bond_returns_to}, and marks 1 XP. Falling to 0 in play marks 1 XP. Starting
      there doesn't.
  small-groups:
    name: Small groups
    says: [two players, solo, not enough players]
    gap: Bond procedures and highlights assume a full table.
    text: >-
      With too few others for every line of your procedure, you choose which lines apply. A lone
      character has no Bonds, and {numbers.highlights} random highlights.

  unfinished-archetypes:
    name: The unfinished archetypes
    says: [missing archetypes, six players, party size]
    gap: The Seducer, the Leader and the Tumbler have a description and no numbers.
    text: >-
      We describe them and invent nothing. The generator uses the five finished archetypes, so a
      party has at most five characters, unless a pack adds more.
  no-requirements:
    name: Moves that need a Behavior
    says: [prerequisite, behavior requirement]
    gap: Some moves are said to require a Behavior, and none names one.
    text: No move has a requirement.
  bodyguards-charge:
    name: A Bodyguard's charge
    says: [tied bonds, change my charge]
    gap: Bodyguard looks for your highest Bond once Bonds are set, and says nothing of ties or of later changes.
    text: You settle a tie as you please. Your charge then stays the same, however your Bonds move.
  haste-rolls-wit:
    name: What the Sneaky diablero rolls
    says: [haste wit or nerve, cool head]
    gap: >-
      Haste is of the Devil speaks of a cool head, which sounds like Nerve, and rolls Wit. It
      replaces Passion, which the devil's work doesn't roll.
    text: Roll Wit, as printed, for both the pact and the devil's work.
  second-trade:
    name: The benefits of a second trade
    says: [what does multitasking give, both trade moves]
    gap: Multitasking gives a second trade and its benefits, and doesn't list them.
    text: You get that trade's own moves, and the Nerd's move for that trade.
  rolls-at-creation:
    name: Trade rolls at creation
    says: [starting barter, starting hearts]
    gap: Tablajeria may be rolled at creation, and The heart of the earth always is.
    text: >-
      The generator rolls a shaman's harvest, and keeps no frustration from it. Tablajeria is a
      risk, so it waits for the player.
  basic-highlights:
    name: What can be highlighted
    says: [highlight nahuality, highlight tonal]
    gap: The book doesn't say whether Nahuality and Tonal can be highlighted.
    text: Only Fury, Nerve, Wit and Passion can.
  object-of-lust:
    name: The object of Lust
    says: [who do I desire, lust needs an object]
    gap: Lust must have its object named, and the book suggests none.
    text: >-
      The generator names one from [a list of our own](table:desires), if Lust is your Vice or your
      devil's sin. Change it to suit yourself and your table.
  generator-tables:
    name: Names, looks and other colour
    says: [where do the names come from, are the tables official]
    gap: The book has no lists of names, looks or totems, and only a few sample Beliefs.
    text: The generator's names, looks, totems, Beliefs and Bond vignettes are ours. None changes a rule.

  spending-xp:
    name: Spending XP
    says: [xp cost, price of a move]
    gap: XP is said to buy moves and attributes, but the chapter with the prices is missing.
    text: >-
      {numbers.xp_per_advance} XP buys one more move of your archetype, or +1 to an attribute, up
      to {numbers.attribute_highest}.
  equipment:
    name: Equipment
    says: [gear list, inventory, price list]
    gap: The list of equipment is missing.
    text: Write down your gear in plain words. Barter and hearts of the earth are simply counted.
  starting-weapon:
    name: A weapon to start with
    says: [starting weapon, am I armed]
    gap: Characters draw guns and cut up angels, but creation gives them nothing to do it with.
    text: >-
      You start with one weapon that suits your archetype, from a short list of ours. Each does the
      harm of a blade or of a gun.
  first-devil:
    name: A diablero's first devil
    says: [starting devil, devil attributes, list of devils]
    gap: The list of devils is missing, yet a diablero rolls a devil's attributes.
    text: >-
      A diablero starts with one devil, whose attributes and Bond are given with
      [the trade](trade:diablero). Its sin is random, and the opposing Virtue joins the diablero's
      Ethos.
  broken-pact:
    name: A broken pact
    says: [devil bond at zero, devil breaks free]
    gap: A Bond earns XP when it falls to 0, but a devil's Bond breaks there.
    text: At Bond 0 the pact breaks, and marks no XP.
  more-devils:
    name: More than one devil
    says: [second devil, second pact, devil's wounds]
    gap: Each pact gives a Bond with one particular devil, but the rules for using devils are missing.
    text: >-
      A new devil has the attributes of a first one, until the Marakame says otherwise. You keep
      the others, each with its own Bond, wounds and Virtue, and your moves are about whichever is
      at hand. Marked fails are yours, whichever you neglected. The Marakame says what harm a devil
      deals, and how much it can take.
  weapon-harm:
    name: How much harm
    says: [damage table, harm chapter]
    gap: The chapter on harm is missing, so no weapon has a number.
    text: >-
      Fists do {numbers.harm.fists}, blades {numbers.harm.blades} and guns {numbers.harm.guns},
      less resistance.
  past-last-box:
    name: Past the last box
    says: [overkill, more wounds than boxes]
    gap: More harm kills someone with a mortal wound, but one blow may have more harm than you have boxes.
    text: Any wound past the last box kills you, even if the same blow marked that box.
  healing-time:
    name: How long wounds last
    says: [healing rate, recovery time]
    gap: Normal wounds heal fast and critical ones slowly, but the chapter that says how fast is missing.
    text: Normal wounds heal overnight, and critical ones at one a week.

  starting-mask:
    name: A mask to start with
    says: [free mask, plain mask]
    gap: Below Nahuality {numbers.mask_below} nobody can change without a mask, and creation gives none.
    text: >-
      Such a character starts with a plain [mask](boost:mask). It gives its boost to Nahuality, and
      nothing more.
  natural-difference:
    name: The pool for unleashing
    says: [does the mask add dice, boosted difference]
    gap: >-
      Unleashing rolls the difference of Nahuality and Tonal. Boosts are left out of equilibrium,
      but the move doesn't say whether they count for the pool.
    text: Use the natural values, not boosted ones. A difference of 0 rolls nothing, and gives the best result.
  boosts-and-dice:
    name: What a boost counts for
    says: [does a boost add dice, mask and whisper]
    gap: A boost adds to Nahuality, and only equilibrium is said to leave it out.
    text: >-
      A boost counts only towards the stage that you can reach, and adds no dice to any roll. With
      Frequent flyer, a saved sheet keeps the higher die unless you change it.
  healing-by-changing:
    name: How much unleashing heals
    says: [heal before or after the stage bonus]
    gap: Unleashing heals as many wounds as your Fury, and the stage that it brings raises your Fury.
    text: Count your Fury as it stands when you roll. The new stage adds nothing to it yet.
  overshooting:
    name: Overshooting a stage
    says: [epic transformation, how many stages higher]
    gap: An epic unleashing overshoots by one stage, or by an unstated number with more hits.
    text: Go one more stage for each hit above {dice.least_hits.epic}, up to the sixth.
  falling-short:
    name: Falling short of the first stage
    says: [stage zero, one stage lower]
    gap: Unleashing can leave you a stage lower than you meant, and there is none below the first.
    text: If you fall short of the first stage, you don't change.
  lowest-scores:
    name: The lowest Nahuality and Tonal
    says: [negative tonal, negative nahuality]
    gap: Moves take away Nahuality and Tonal, and set no floor.
    text: Both stop at 0.
  stage-modifiers:
    name: Stage modifiers
    says: [do stages stack, fury above six]
    gap: The book doesn't say whether stages add up, or whether they can lift an attribute past its limit.
    text: >-
      Use only the modifiers of the stage that you're in. They can take an attribute above
      {numbers.attribute_highest}, though a pool still stops at {dice.most} dice.
  ending-change:
    name: Changing back
    says: [end the transformation, boost duration]
    gap: The book doesn't say how long a transformation or a boost lasts, or how control returns.
    text: >-
      In control, you take human shape again when you choose. Out of control, you play the animal
      as your stage describes it until the scene ends, and then change back. A drug's boost lasts
      for one transformation, and a mask's for as long as you wear it.

  our-fronts:
    name: Fronts
    says: [fronts chapter, missing fronts]
    gap: One of the Marakame's moves uses fronts, and the chapter on them is missing.
    text: We wrote a short page of our own.
  our-first-session:
    name: The first session
    says: [first session chapter, how to start]
    gap: Character creation ends by pointing to a chapter on the first session, which is missing.
    text: We wrote a short page of our own.

  foes-numbers:
    name: Numbers for foes
    gap: The book gives no numbers for anyone but the players' characters.
    text: >-
      A foe has wounds, resistance and harm, and is out of the fight when its wounds are gone. It
      never rolls. Some foes add dice to the moves made against them, or take dice away.

  sheet-harm:
    name: The order of harm
    says: [resistance before or after, which blow does it count for]
    gap: Some outcomes add to the harm that you take, or subtract from it, with no order given.
    text: >-
      Start from the blow's harm, add or subtract what moves say, and take off resistance last,
      stopping at 0. A move's change belongs to the blow that it was rolled for, and to no later
      one. Harm that a move does to whoever rolls it is marked at once, in full.
