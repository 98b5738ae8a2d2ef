page: rulings

rulings:
  card-ranks:
    name: The Ace is low
    says: [is ace high, ace low]
    gap: The Ace is given no rank, and a King is said to make success certain.
    text: An Ace is 1. The Jack, Queen and King are 11, 12 and 13.
  past-the-ends:
    name: Values past the ends
    says: [king plus one, above king, below ace]
    gap: Modifiers can push a card above a King or below an Ace.
    text: >-
      Keep counting, so a King with +1 is 14 and an Ace with −1 is 0. Any value of {numbers.face}
      or more is a Face.
  plain-gm-card:
    name: The GM's card is plain
    gap: Both cards of a display are read after modifiers, but only the lead's are described.
    text: The GM's card is never modified.
  contest-ties:
    name: Ties in a contest
    gap: Two leads are said never to get a partial, yet their cards can be equal.
    text: A tie is a partial for both.
  jokers-in-play:
    name: Where a Joker lands
    gap: A Joker is a catastrophe any time that it's drawn, but a draw into a hand has no test to fail.
    text: >-
      Jokers stay out unless you choose them. One that the GM turns for a display fails it. One
      drawn into a hand, or for a foe's initiative, is announced, discarded and replaced.
  preparation-as-printed:
    name: Preparation is very strong
    gap: Preparation adds a whole card to every later card, which dwarfs all other modifiers.
    text: >-
      We keep it as printed, as an option that starts switched off. Be warned that it makes most
      tests succeed.
  generator-tables:
    name: What the generators add
    gap: There is no list of negative tags, resources or names, and nothing says how to roll a lead.
    text: >-
      Those lists are ours, as are the notes beside the game's own entries and the prompts for
      campaigns and stories. A rolled lead is low-power until you choose otherwise. Its best
      attribute suits its class, and tougher leads tend to have more hit boxes.
  grown-up-themes:
    name: Grown-up themes
    says: [playing with children, kid friendly, family friendly, adult content]
    gap: The author plays with his children, yet his lists include adultery and the like.
    text: >-
      The tables keep every row. The generators pass over five dramatic situations about affairs
      and passion, and two classes with “Sexy” in their names, unless you switch on **Grown-up
      themes**. You can always write in whatever you like.
  acting-while-down:
    name: Tests while down
    gap: The story changes course when a lead is down, and nothing says what that lead can still do.
    text: A lead who is down starts no test and joins no fight until a hit box is cleared, unless the table agrees.
  second-pack:
    name: A real card at the card table
    gap: There is one deck, but the GM may turn real cards while the card table deals the hands.
    text: >-
      The GM's card is never the one that was played, so turn another. Do the same for one that is
      in that lead's hand or among the discards, unless the table lets it stand.
  template-tests:
    name: Using a template
    gap: The action templates list consequences, with no trigger and no attribute.
    text: >-
      The “When” lines are ours, and so is the attribute that each card starts on. Test whichever
      attribute fits what the lead is doing.
  helping:
    name: What help is worth
    gap: Help can aid or hinder, and is given no number.
    text: >-
      If the story doesn't settle it, treat it as a fleeting tag on the other lead's next card:
      {numbers.tag.easier} for help, and {numbers.tag.harder} for getting in the way.
  stacking-tags:
    name: Several tags at once
    says: [several tags, tags stack]
    gap: A tag that applies is worth one step, and it isn't spelled out whether several add up.
    text: Each tag that applies counts once, and they add together.
  initiative-order:
    name: Reading initiative
    gap: The ranking of the cards sets the order, with no word on direction, modifiers or ties.
    text: >-
      Leads play face down and turn together. Ranks are unmodified, and the highest acts first. A
      lead wins a tie with a foe, and tied leads go in seating order. The GM's screen draws a
      card for each foe, and for any lead who hasn't played one.
  order-of-drawing:
    name: When cards move
    gap: Nothing says whether a played card is discarded, or a hand refilled, before the GM draws.
    text: >-
      Settle the test first. Then discard all its cards, the GM's too, and then refill. Anyone may
      look through the discards.
  phone-each:
    name: A deck for each phone
    gap: The group shares one deck, which separate phones can do only at a live table.
    text: >-
      Away from one, each phone has a whole deck, which deals its lead's hand and turns the GM's
      cards against them. Two leads may hold the same card, and only your own discards are worth
      counting.
  second-thoughts:
    name: Modifiers after the turn
    says: [forgot a modifier, too late, take it back]
    gap: Nothing says whether a tag or help can be claimed once the cards are face up.
    text: >-
      On a saved sheet it can. The same cards are read again, and if the consequence changes, what
      you picked and paid for the old one is taken back.
  foes:
    name: Numbers for foes
    says: [monster stats, enemy hit points, npc stats, enemy health, defeat an enemy, damage a foe]
    gap: Only leads have statistics, though Kick Butt can deal damage.
    text: >-
      Our foes have hit boxes and tags. Damage fills a box, and a foe with none left is out of the
      scene. Their tags make a lead's test easier or harder, like the lead's own. They never hold
      cards.
