page: dice

attributes:
  fury:
    name: Fury
    says: [strength, stamina, aggression, constitution]
    text: Muscle, temper and the will to use both. Fury is how hard you hit and how long you last.
  nerve:
    name: Nerve
    says: [cool, willpower, composure, courage]
    text: Patience and a steady pulse. Nerve keeps you in charge of yourself when everything says run.
  wit:
    name: Wit
    says: [intelligence, smarts, cunning, awareness]
    text: Quick thinking, know-how and an eye for detail. Wit notices things and has ideas about them.
  passion:
    name: Passion
    says: [charisma, empathy, attraction, social]
    text: Heart, intuition and presence. Passion feels what others feel, and draws them to you.
  nahuality:
    name: Nahuality
    rulings: [lowest-scores]
    says: [nahualidad, magic stat, power level, nahual score]
    text: >-
      How awake you are to your nahual, and so how much of its power you can let out. It grows
      when you follow your Ethos.
  tonal:
    name: Tonal
    rulings: [lowest-scores]
    says: [sanity, reason, humanity, tonal at zero]
    text: >-
      Your reasoning mind and its orderly world: the leash that holds the nahual, and holds it
      back. It grows when you suppress your Ethos, and wears away with butchery, frustration and
      losing control.

terms:
  move:
    name: Move
    says: [when do I roll, trigger, action, turn order, initiative, whose turn]
    text: >-
      A rule that takes over when a character does a certain thing in the story. You can't have
      the move without doing the thing, or do the thing without making the move.
  pool:
    name: Dice pool
    words: [dice pool]
    says: [how many dice, how to roll, maximum dice, minimum dice, dice cap]
    text: >-
      The six-sided dice that you roll for a move: as many as the attribute it names, give or take
      modifiers. A pool is never smaller than {dice.fewest} die or bigger than {dice.most}.
  hit:
    name: Hit
    rulings: [ones-and-modifiers]
    says: [success, count successes, rolled a one, botch, critical, miss, partial success, failed roll, read the dice]
    text: >-
      A die that shows {dice.hit_from} or more. Each {dice.cancels} that you roll cancels one such
      die. It takes {dice.least_hits.weak} hit for a weak success, {dice.least_hits.strong} for a
      strong one and {dice.least_hits.epic} for an epic one, and no hits is a fail.
  frustration:
    name: Frustration
    words: [frustration]
    rulings: [ones-and-modifiers, spending-frustration]
    says: [frustration pool, stress, what do ones do, anger points]
    text: >-
      Pressure that builds by a point for each {dice.cancels} you roll, except in an inverted move.
      You spend it on Rage, and let it out when you follow your Ethos. What you still carry at the
      End of session can burn away your Tonal.
  forward:
    name: Forward
    words: [forward]
    says: [next roll, one-time bonus, bonus dice]
    text: Dice added to your very next move, or taken from it. After that roll they are gone.
  ongoing:
    name: Ongoing
    words: [ongoing]
    says: [lasting bonus, continuous bonus, penalty]
    text: >-
      Dice added to every roll, or taken from it, for as long as the stated time or condition
      lasts.
  hit-modifier:
    name: Hit modifier
    rulings: [ones-and-modifiers]
    says: [bonus hits, automatic hits, extra successes, plus one hit]
    text: >-
      Hits added or taken away after the dice are counted, where no {dice.cancels} can cancel them.
      It applies to one roll, unless its rule says otherwise.
  hold:
    name: Hold
    says: [holds, spend a hold, tokens]
    text: >-
      A point that a move gives you to spend later. That move says what each one buys, and when.
  inverted:
    name: Inverted move
    words: [inverted]
    says: [reverse roll, want to fail, fewer hits is better, roll low]
    text: >-
      A move in which you want as few hits as possible: a fail is the best result and an epic
      success the worst. Each {dice.cancels} still cancels a hit, but adds no frustration.
