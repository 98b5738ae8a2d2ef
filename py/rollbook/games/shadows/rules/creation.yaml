page: creation

steps:
  roll-essence:
    name: Roll your essence
    rulings: [rolling-on-tables]
    text: Roll D13 on [the essences](table:essences). Do this only once in a campaign, since it binds all your lives together.
  name-essence:
    name: Name your essence
    text: This is the name that you answer to between lives, such as Vesper the Champion.
  social-role:
    name: Roll your role
    says: [job, class, occupation]
    rulings: [rolling-on-tables, eras-and-skills, generator-colour]
    text: >-
      Roll D13 on [the roles](table:roles) to find your place in this adventure's world. A Familiar
      also rolls for [an animal](table:animals).
  gender:
    name: Settle your gender
    says: [sex, male or female]
    rulings: [any-gender]
    text: Pick one for this life, or let a d4 decide, with odd for male and even for female. Give this life a name, too.
  attributes:
    name: Set your attributes
    says: [stats, point buy, ability scores]
    rulings: [two-methods]
    text: >-
      You have Brawn, Grace, Wits and Will. Either roll d4+{numbers.attribute_bonus} four times, or
      share out {numbers.attribute_points} points, with {numbers.attribute_lowest} to
      {numbers.attribute_highest} in each.
  roll-age:
    name: Roll your age
    says: [how old, d49]
    rulings: [rolling-age]
    text: >-
      A d4 gives the tens and a d9 the ones, for an age from {numbers.age_lowest} to
      {numbers.age_highest}. The young have more life force, and the old more skill.
  draw-for-powers:
    name: Draw for psychic powers
    says: [am i psychic, starting cards, starting hand]
    rulings: [shared-suit, jokers, no-powers]
    text: |-
      If the referee wants powers in this adventure, take {numbers.starting_cards} cards from the deck.

      - A face card grants the power of its suit: Teleportation for spades, Telekinesis for clubs, Telepathy for hearts and Telesthesia for diamonds.
      - Its level is {numbers.face_cards.jack} for a Jack, {numbers.face_cards.queen} for a Queen and {numbers.face_cards.king} for a King. Every level makes you {numbers.years_per_level} years older.
      - A number card stays in your hand, to be spent later.
  find-life-force:
    name: Work out your life force
    rulings: [psychic-years]
    text: Take your age, with any psychic years, away from {numbers.life_force_from}.
  find-hit-points:
    name: Work out your hit points
    text: Add Brawn and Will together, then multiply by {numbers.hit_points_times}.
  choose-skills:
    name: Buy your skills
    says: [skill points, skill cost]
    rulings: [psychic-years, eras-and-skills]
    text: >-
      Your points are Wits, Will and the age that you rolled, added up. Psychic years earn none. Each
      step up in a skill costs the new rating, and the top is {numbers.skill_highest}. Name a
      specialty wherever a skill asks for one.

attributes:
  brawn: {name: Brawn, side: Body, suit: C, says: [strength, toughness, break a door, lift, push, force open], text: "Muscle and stamina, for lifting, hitting and holding on."}
  grace: {name: Grace, side: Body, suit: S, says: [dexterity, agility, keep my balance, reflexes], text: "Quick feet and steady hands."}
  wits: {name: Wits, side: Mind, suit: D, says: [intelligence, solve a puzzle, remember], text: "What you notice, know and can work out."}
  will: {name: Will, side: Mind, suit: H, says: [willpower, courage, fear, sanity, stay calm], text: "Nerve, and the force of your personality."}
