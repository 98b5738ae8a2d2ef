page: tests

terms:
  fiction:
    name: Fiction
    page: glossary
    says: [flavor, flavour]
    text: >-
      The story that you're all telling, which matters more than any rule. The rules are there to
      settle disagreements about it and to surprise you. Its world, and everything else that isn't
      cards or numbers, is the *flavour*.
  lead:
    name: Lead
    page: glossary
    says: [player character, pc, hero]
    text: A star of the story, run by one player. A lead has attributes, hit boxes and tags.
  gamemaster:
    name: Gamemaster
    page: glossary
    says: [gm, referee, dm]
    text: >-
      The GM plays everyone and everything but the leads, and settles matters between them. The GM
      has no hand, so can never outplay you: the opposition's cards come blind off the pile.
  mcguffin:
    name: McGuffin
    page: glossary
    words: [McGuffin, McGuffins]
    says: [macguffin, quest item]
    text: >-
      A thing that everybody wants. Each one that the campaign's villain gets hold of makes the
      final ordeal harder.
  hand:
    name: Hand
    says: [hand size, how many cards, deal, setup, starting cards, after I play a card]
    text: >-
      Begin each session by shuffling one ordinary pack into a draw pile and dealing
      {numbers.hand} cards to every lead. A card that you use goes on the discard pile.
  refill:
    name: Refill
    rulings: [order-of-drawing]
    says: [when do i draw, out of cards, draw more cards, last card, redraw, bad hand, swap cards, discard my hand]
    text: >-
      When you hold fewer than {numbers.refill_below} cards, draw back up to {numbers.hand}. You
      can't draw sooner, so the bad cards have to be played some time. You can always keep your
      best one for when it counts.
  reshuffle:
    name: Reshuffle
    says: [deck runs out, empty deck, discard pile, draw pile]
    text: When a card is needed and the draw pile is empty, shuffle the discards to make a new one.
  test:
    name: Test
    says: [when to roll, check, basic mechanic, when to play a card]
    text: >-
      Say what your lead does. If anyone could manage it, it just happens. If it takes a special
      talent, or the circumstances make it hard, it's a test of the attribute that fits best. A lead
      alone makes a display, and leads who compete hold a contest.
  display:
    name: Display
    words: [display, displays]
    rulings: [plain-gm-card]
    says: [how to roll, tie with the gm, skill check, play a card, beat the gm's card, compare cards]
    text: >-
      Play a card from your hand, and the GM turns the top card of the draw pile. Work out your
      card's [value](term:card-value), then ask two things. Is it a Face? Does it match or beat the
      GM's card?

      - **Both:** a [success](term:success).

      - **One of them:** a [partial](term:partial).

      - **Neither:** a [failure](term:failure).
  contest:
    name: Contest
    words: [contest, contests]
    rulings: [contest-ties]
    says: [pvp, player versus player, opposed test, tie, race, fight another player, players compete, who wins]
    text: >-
      Each lead who is competing plays a card face down. Turn them all together, and apply each
      lead's modifiers. The GM draws nothing, and a Face earns nothing extra.

      - The highest value succeeds, unless someone matches it.

      - The lowest value fails, unless someone matches it.

      - Everybody else has a partial.
  card-value:
    name: Card value
    rulings: [card-ranks, past-the-ends]
    says: [is ace high, what is my card worth, modifiers, rank]
    text: >-
      Start from the card's rank, with the Ace low and the King high. Add the
      [suit modifier](term:suit-modifier), your [attribute modifier](term:attribute-modifier) and
      any [tag modifiers](term:tag-modifier).
  face:
    name: Face
    words: [Face]
    rulings: [past-the-ends]
    says: [face card, picture card, court card, jack queen king]
    text: >-
      A value of {numbers.face} or more, after modifiers. A Ten that gains a step is a Face, and a
      Jack that loses one is not. In a display, a Face gets you at least a partial.
  success:
    name: Success
    says: [consequence, who narrates, who describes it, I win]
    text: >-
      You get what you were after, and any cost is a gentle one. The story is yours for a moment:
      tell everyone how it goes, unless it makes more sense for the GM to.
  partial:
    name: Partial
    says: [mixed success, success at a cost, weak hit, half success, yes but]
    text: >-
      You get the main thing, but something goes wrong, and it may hurt. You and the GM settle
      what. Often the GM offers a few prices, and you choose.
  failure:
    name: Failure
    says: [miss, i failed]
    text: You don't get what you wanted, and it costs you dearly. The GM decides how, and tells it.
  suit-modifier:
    name: Suit modifier
    words: [test suit]
    says: [wrong suit, matching suit, opposed suit, test suit]
    text: >-
      The suit of the attribute being tested is the *test suit*, and a card of that suit gets
      {numbers.test_suit}. A card of the opposed attribute's suit gets {numbers.opposed_suit}. The
      other two suits make no difference.
  attribute-modifier:
    name: Attribute modifier
    says: [stat bonus, stats]
    text: >-
      Add your lead's modifier for the attribute being tested, whatever the card's suit. It runs
      from {numbers.attribute_lowest} to {numbers.attribute_highest}.
  tag-modifier:
    name: Tag modifier
    rulings: [stacking-tags]
    says: [do tags stack, advantage, difficulty, bonus]
    text: >-
      A tag that makes the action easier gives {numbers.tag.easier}, and one that makes it harder
      gives {numbers.tag.harder}.
  tag:
    name: Tag
    page: leads
    words: [tag, tags]
    says: [trait, aspect, gear, level up, advancement, improve my character, experience, reward]
    text: >-
      A few words that set a lead apart from the ordinary people of their world: a calling, a gift,
      a possession, a problem. A tag can let you do something, stop you doing it, or
      [modify a card](term:tag-modifier). The same tag may help in one scene and hurt in the next,
      and it may last a moment or a lifetime.
  hit-box:
    name: Hit box
    page: leads
    words: [hit box, hit boxes]
    says: [damage, heal, hit points, hp, wounded, adversity, recover, remove a negative tag, injury]
    text: >-
      How much adversity a lead can take. When you fail to avoid some, write a negative tag that
      fits it in an empty box. It stays there, and counts like any other tag, until you deal with
      it in the story. Then rub it out.
  down:
    name: Down
    page: leads
    rulings: [acting-while-down]
    says: [am i dead, death, dying, knocked out, all boxes full]
    text: >-
      A lead whose hit boxes are all full is down. The story must now change course to deal with
      that, be it by a rescue, a cure or a retreat.
  initiative:
    name: Initiative
    page: combat
    rulings: [initiative-order]
    says: [who goes first, turn order, start a fight]
    text: >-
      As a fight breaks out, each lead spends a card to show how ready they are. The GM may draw
      one for each foe. Everyone acts in the order of those cards.
  preparation:
    name: Preparation
    page: combat
    words: [Preparation]
    rulings: [preparation-as-printed]
    says: [add initiative card, readiness]
    text: Until the fight ends, add your initiative card to every card that you play.
  range:
    name: Range
    page: combat
    says: [too far away, distance, movement, zones, adjacent, move in a fight, positioning, across the room, out of reach, ranged attack]
    text: >-
      Split the battlefield into a few loose [areas](table:areas). Changing area takes an action.
      Acting on a target in the next area gives {numbers.adjacent}, and one farther off is out of
      reach.
  joker:
    name: Joker
    page: variants
    words: [Joker, Jokers]
    rulings: [jokers-in-play]
    says: [drew a joker, critical failure, fumble, catastrophe]
    text: >-
      Leave the Jokers in, and drawing one means a failure so catastrophic that it changes the
      scene. Make it something that nobody saw coming.
  lasting-harm:
    name: Long-term adversity
    page: variants
    says: [sanity, lasting injury, two tracks]
    text: >-
      The usual number of hit boxes suits passing troubles, such as bruises and shaken nerve. To
      track health of body or mind over a campaign, change the number, or keep a second row. Most
      of the time, a lasting tag does the job.
  no-gamemaster:
    name: Playing without a GM
    page: variants
    says: [no gm, gmless, co-op]
    text: >-
      Share the job. Whenever a scene needs a GM, it falls to the player on the left of the lead in
      the spotlight. You lose the secret plot, unless somebody has been planning one anyway.
  own-phone:
    name: A phone each
    page: variants
    source: ours
    rulings: [phone-each]
    says: [several phones, remote play, online, multiplayer]
    text: >-
      Every player opens the card table and ticks “A phone and a deck each”. Play your displays on
      your own phone. For a contest or initiative, everyone plays face down, turns together and
      calls out their value. One phone draws for the foes.
