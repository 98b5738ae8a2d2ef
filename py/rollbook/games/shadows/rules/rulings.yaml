page: rulings

rulings:
  roll-under:
    name: Roll at or under
    gap: The notes give the dice and the target, and never say which side of it succeeds.
    text: A better character has a higher target, so a total at or under it succeeds. The d9 counts its 0 as nothing.
  higher-is-better:
    name: Higher successes are better
    gap: One roll is to give both initiative and effect, with no word on how.
    text: Among successes, the higher total acts first and has the greater effect. It also wins a contest.
  which-d9:
    name: Which d9 counts
    gap: An Easy roll takes the “best” d9, and on a Difficult one the referee chooses.
    text: >-
      Best is the highest total that succeeds, or else the lowest. The referee sees both dice and may
      take either. Our default, and our odds, take the worst: a failure if there is one, or else the
      lower success.
  showing-the-d4:
    name: Finishing an Uncertain roll
    gap: The d4 is secret, yet the better d9 can't be known without it.
    text: The d9 is settled once the d4 is known. The referee shows the d4 when the character would learn the truth.
  aces:
    name: Aces
    gap: Number cards stand in for numbers, and the Ace has none.
    text: An Ace is a number card, worth 1.
  face-card-boost:
    name: What a face card adds
    gap: A face card boosts a skill by no stated amount.
    text: A Jack adds {numbers.face_cards.jack}, a Queen {numbers.face_cards.queen} and a King {numbers.face_cards.king}, for one roll.
  playing-cards:
    name: When to play a card
    gap: Nothing says when a card is played, or how many may be.
    text: >-
      Play before or after the dice fall, until the referee says what happens, and then discard. A
      D13 roll can take one face card, one card as its target and one as its total. A card played as
      the target replaces all of it, boost included.
  late-changes:
    name: Changing a roll afterwards
    gap: Help, or the right attribute, may be remembered only after the dice fall.
    text: >-
      The dice stand. If the new difficulty takes a second d9, throw it now. If it takes only one,
      the first counts.
  three-luck-rolls:
    name: Three Luck rolls
    gap: A footnote allows Luck three times an adventure, and lists the three difficulties.
    text: You have three Luck rolls in an adventure. They are Easy, Average and Difficult, in that order.
  what-luck-does:
    name: What Luck does
    gap: The notes don't say what a Luck roll is for.
    text: It asks for a helpful coincidence. As with any skill, you may try without a rating, on the attribute alone.
  skill-attributes:
    name: Which attribute a skill uses
    gap: The skills are a bare list, and none names an attribute.
    text: >-
      Each has a description and a usual attribute of ours, and the referee can call for another.
      Without the skill, your target is the attribute alone.
  eras-and-skills:
    name: Skills that some eras lack
    gap: Italics once marked the skills that some eras lack, and they have been lost. No eras are listed.
    text: They are Computer, Demolitions, Driving and Piloting. The eras are ours, and each says which it lacks.
  rolling-on-tables:
    name: Rolling for essence and role
    gap: Creation asks for a “1d13”, which could be a die with thirteen even faces.
    text: It is the game's own d4 + d9, so the first and last rows are rare. The tables show each row's chance.
  any-gender:
    name: Gender
    gap: The d4 gives only male or female.
    text: The generator rolls it, and you may write whatever you like.
  two-methods:
    name: The range of attributes
    gap: Bought attributes have no minimum, though the stated ranges assume a 1.
    text: Both methods are open to you. Bought attributes run from {numbers.attribute_lowest} to {numbers.attribute_highest}.
  rolling-age:
    name: Rolling “1d49”
    gap: Age is “1d49”, and runs from {numbers.age_lowest} to {numbers.age_highest}.
    text: Roll a d4 for the tens and a d9 for the ones. If that makes 10, roll both again.
  shared-suit:
    name: Two face cards of one suit
    gap: Both of your starting cards could give the same power.
    text: Their levels add, up to {numbers.level_highest}. Only the levels that you keep add their {numbers.years_per_level} years.
  no-powers:
    name: Adventures without powers
    gap: Starting cards are drawn only in the step that the referee may skip.
    text: With no psychic powers nobody draws, so nobody holds a card.
  psychic-years:
    name: Psychic years
    gap: The range given for life force leaves no room for the years that powers add.
    text: Those years count, so a psychic's life force can be lower. They don't count for skill points.
  familiars:
    name: Playing a Familiar
    gap: A Familiar is an animal, with no rules of its own.
    text: >-
      It follows the same steps, even if that makes an uncannily old cat. It understands its
      companions. The generator gives it skills that an animal could use.
  what-carries-over:
    name: What a new life keeps
    gap: The essence is rolled once a campaign and the role once an adventure. The other steps don't say.
    text: Only the essence and its name carry over. Cards, powers and levels gained all end with the life.
  above-your-age:
    name: Rolling d99 against age
    gap: A psychic rolls d99 “versus age”, with no direction.
    text: >-
      Two d9s give 00 to 99, and a roll above your age succeeds. Only then is the cost sure to be
      positive, and your starting life force is your chance in 100. A cost is never below 0. Face
      cards have no pips.
  opposite-suits:
    name: Opposite suits
    gap: At level 3 every suit counts but the opposite one, which isn't named.
    text: Clubs oppose diamonds, and spades oppose hearts.
  free-levels:
    name: Free levels
    gap: Suited face cards add from 1 to 3 levels for free, and it isn't said of what.
    text: >-
      They are levels of effect, free because the card has no pips. A Jack adds
      {numbers.face_cards.jack}, a Queen {numbers.face_cards.queen} and a King
      {numbers.face_cards.king}, in place of the 1 that a number card adds. The power's own level
      doesn't change.
  matching:
    name: A matching card
    gap: After a failed psychic roll, one card may “match”.
    text: It matches if it is of the power's own suit, whatever your level.
  the-failure-card:
    name: The card turned after a failure
    gap: Jokers and cards to hand are explained only for a success.
    text: >-
      A Joker has no suit, so the power just fails. A card that doesn't match is discarded, even a
      face card. A matching face card is the first card of your success, and adds its free levels.
  jokers:
    name: Jokers
    gap: A Joker loses control and gains a level, and that is all we are told.
    text: >-
      The deck has two. One drawn at creation is drawn again. In play, finish turning cards and pay
      as usual. Each Joker's level comes afterwards, stops at {numbers.level_highest} and adds no years.
  the-deck:
    name: Running out of cards
    gap: The notes don't say when to shuffle.
    text: >-
      Turned cards that don't go to a hand are discarded. Shuffle the discards when the deck runs
      out. If there are none, stop and count what is on the table.
  own-deck:
    name: A saved sheet's deck
    gap: The notes don't say whether the table shares one deck.
    text: >-
      Each saved sheet has a deck of its own, without the cards in its hand. To share one, turn real
      cards and type them in.
  scale-of-effect:
    name: What a power's effect means
    gap: Effect is counted, and never measured against anything.
    text: Each power has a guide of ours. An effect of 0 is a shiver in the air, and you still pay for it.
  damage-and-dying:
    name: Damage and dying
    gap: There are hit points, and nothing that takes them away.
    text: >-
      The referee sets damage. At 0 hit points you are down: you can't act, and you recover only in
      someone else's care. At 0 life force, this life ends.
  fighting:
    name: Fights
    gap: There are no rules for rounds, defence or healing, and feeding gets only a mention.
    text: We built them on the D13 roll, so that one throw each still settles a round.
  generator-colour:
    name: What the generator adds
    gap: Essences get a line each, and roles only a name.
    text: >-
      The descriptions of roles, animals and attributes are ours. So are occupations, names, looks,
      dreads and memories, and the skills that each life leans towards. None of them changes a rule.
