page: creation

steps:
  trade:
    name: Choose your trade
    says: [make a character, new character, character creation, pick a trade]
    text: >-
      Be an [angelero](trade:angelero), who hunts and sells angels, a [diablero](trade:diablero),
      who tames devils, or a [shaman](trade:shaman), who seeks the Nahual itself. It's fine to pick
      the same as someone else.
  archetype:
    name: Choose your archetype
    rulings: [unfinished-archetypes]
    says: [pick a class, two players want the same, duplicate archetype]
    text: >-
      Be the [Hard](archetype:hard), the [Shield](archetype:shield), the
      [Opportunist](archetype:opportunist), the [Sneaky](archetype:sneaky) or the
      [Nerd](archetype:nerd). There is only one of each in a group. If two of you want the same,
      talk it out, and failing that let the dice decide.
  attributes:
    name: Choose your attributes
    says: [starting stats, stat array, assign stats]
    text: Your archetype offers four sets of Fury, Nerve, Wit and Passion. Copy one to your sheet.
  moves:
    name: Choose your moves
    rulings: [no-requirements, rolls-at-creation]
    says: [starting moves, how many moves, pick powers]
    text: >-
      Take the move that your archetype gives to your trade, then choose {numbers.starting_moves}
      of the archetype's other moves. You also have all of your trade's own moves, and the basic,
      secondary and nahual moves. A shaman rolls The heart of the earth once Nahuality is known,
      and an angelero may roll Tablajeria once Tonal is.
  nahual:
    name: Define your nahual
    says: [choose an animal, pick a totem, hunter or dreamer]
    text: >-
      Your archetype makes you a [hunter](branch:hunter) or a [dreamer](branch:dreamer). Choose
      your totem, and say what ties you to that animal. The answer is a large part of your past.
  nahuality-and-tonal:
    name: Determine Nahuality and Tonal
    rulings: [starting-mask]
    says: [roll nahuality, roll tonal, inclination, leaning]
    text: >-
      Choose a leaning, and roll two dice. Toward [the Nahual](leaning:nahual) or
      [the Tonal](leaning:tonal), the higher die raises that side. Toward balance, the lower die
      raises whichever you like, [Nahuality](leaning:balance-nahual) or
      [Tonal](leaning:balance-tonal). If your Nahuality is under {numbers.mask_below}, you start
      with a plain [mask](boost:mask).
  ethos:
    name: Define your Ethos
    rulings: [object-of-lust]
    says: [pick instincts, write a belief, choose a vice]
    text: >-
      Write a Belief. Choose {numbers.starting_instincts} Instincts from your archetype's list, or
      agree your own with the Marakame. Pick a deadly sin for your Vice. If it is Lust, name its
      object.
  name:
    name: Name your character
    says: [character name, nickname, apodo]
    text: Take a name, a nickname or both. It's what the table calls you from here on.
  description:
    name: Describe your character
    rulings: [first-devil, equipment, starting-weapon]
    says: [appearance, looks, starting gear]
    text: >-
      Say how you look, what you're like, and what people see when you change. A diablero
      describes their devil too. Take one of your archetype's weapons.
  bonds:
    name: Define your Bonds
    rulings: [small-groups]
    says: [starting bonds, introductions, set up bonds]
    text: >-
      Go round the table and introduce yourselves: name, trade, looks, temper and nahual. Note down
      everyone's name. Then go round again, and each follow your archetype's Bond procedure.
  highlights:
    name: Highlight attributes
    rulings: [basic-highlights, small-groups]
    says: [who highlights, choose highlights, mark two stats]
    text: >-
      Find the highest Bond on your sheet, settling ties as you please. That character's player
      highlights one of your attributes, and the Marakame highlights a different one. Each roll of
      either earns you XP.
  ready:
    name: Ready to start
    rulings: [our-first-session]
    says: [begin play, take a break, finished my character]
    text: >-
      Stretch your legs and find something to eat, while the Marakame thinks over what they've
      heard. Then the first session begins.
