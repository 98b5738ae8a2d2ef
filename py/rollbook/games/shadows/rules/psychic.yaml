page: psychic

moves:
  use-a-power:
    name: Use a power
    says: [cast a spell, magic, psychic roll, psionics, turn up cards, use a psychic ability, pay for a power]
    rulings: [above-your-age, matching, free-levels, the-failure-card, the-deck, own-deck]
    when: you call on a psychic power, **roll d99 against your age**, then turn cards
    roll: psychic
    outcomes:
      success: {text: Above your age, note: "Turn cards until their pips pass your roll. Suited cards make the effect. Pay the pips, less your age, in life force."}
      regained: {text: Control regained, note: "You fall short, but your one card is a face card of the power's suit. Go on as if you had succeeded."}
      uncontrolled: {text: Uncontrolled, note: "You fall short, and your one card is a number of the power's suit. It does the most that anyone can imagine. Pay your roll's tens digit."}
      failure: {text: The power fails, note: "You fall short, and your one card is anything else."}

powers:
  teleportation:
    name: Teleportation
    says: [blink, vanish, jump through space]
    rulings: [opposite-suits, scale-of-effect]
    suit: S
    opposite: H
    text: You are here, and then you are there.
    scale: {1: "A few paces, to a spot that you can see", 4: "Through a wall, or across a street", 8: "A mile, with someone in your arms", 13: "Anywhere you have been, with all who hold on"}
  telekinesis:
    name: Telekinesis
    says: [move things with my mind, levitate, poltergeist]
    rulings: [opposite-suits, scale-of-effect]
    suit: C
    opposite: D
    text: Things move because you want them to.
    scale: {1: "Lift a key, or pinch out a flame", 4: "Hurl a chair, or hold a door", 8: Throw a grown man across the room, 13: Bring down the roof}
  telepathy:
    name: Telepathy
    says: [read a mind, empathy, thoughts, mind control]
    rulings: [opposite-suits, scale-of-effect]
    suit: H
    opposite: S
    text: You touch the thoughts and feelings of anything alive.
    scale: {1: Feel a mood, 4: "Hear a passing thought, or send one", 8: Find a buried memory, 13: Plant a thought that passes for their own}
  telesthesia:
    name: Telesthesia
    says: [clairvoyance, remote viewing, psychometry, read an object, see through a wall, see far away, find an object]
    rulings: [opposite-suits, scale-of-effect]
    suit: D
    opposite: C
    text: Clairvoyance and its kin. You sense lifeless things that are hidden or far away.
    scale: {1: Know what is in a closed box, 4: See into the next room, 8: Watch what an object has been through, 13: "Find a thing, wherever on earth it lies"}

terms:
  pips:
    name: Pips
    says: [card value, cost of a power, add up the cards]
    words: [pips]
    rulings: [aces, above-your-age]
    text: The number on a card. Every suit adds to the pips, suited or not. Face cards and Jokers have none.
  suited:
    name: Suited
    says: [which suits count, power level, free levels, cards to hand]
    words: [suited, Suited]
    rulings: [opposite-suits, free-levels]
    text: |-
      At level 1, only the power's own suit is suited. At level 2, both suits of its colour are. At level 3, every suit is but its opposite.

      - A suited number card adds 1 to the effect.
      - A suited face card is an earlier life lending its strength. It adds {numbers.face_cards.jack}, {numbers.face_cards.queen} or {numbers.face_cards.king} free levels of effect, for a Jack, Queen or King.
      - A face card that isn't suited goes to your hand.
  joker:
    name: Joker
    says: [drew a joker, lose control, level up, improve a power]
    words: [Joker, Jokers]
    rulings: [jokers]
    text: >-
      Turn one up while you are counting pips, and the power slips its leash: the referee decides
      where the effect goes. You learn from it, and gain a level in that power, up to
      {numbers.level_highest}.
