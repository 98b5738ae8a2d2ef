page: glossary

terms:
  harm:
    name: Harm
    page: harm
    rulings: [weapon-harm, sheet-harm]
    says: [damage, weapon damage, gun, knife, how much damage, weapons]
    text: >-
      Damage, counted in points. Fists do {numbers.harm.fists}, blades {numbers.harm.blades} and
      guns {numbers.harm.guns}. Take off the target's resistance, and each point left is a wound.
  resistance:
    name: Resistance
    page: harm
    words: [resistance]
    rulings: [weapon-harm]
    says: [armor, armour, damage reduction, protection, less damage]
    text: >-
      Toughness that comes off any harm you take, point for point. You get it from the stages of
      your nahual and from some moves.
  wounds:
    name: Wounds
    page: harm
    says: [hit points, hp, health, injury, wound boxes, critical wound, how much can I take]
    text: >-
      The boxes that you mark as you take harm, one to a point. The first {numbers.wounds.normal}
      are normal wounds, the next {numbers.wounds.critical} are critical, and the last is mortal.
  mortal-wound:
    name: Mortal wound
    page: harm
    words: [mortal wound]
    rulings: [past-last-box]
    says: [death, dying, die, dead, knocked out, last box, scar]
    text: >-
      Your last wound box. With it marked you are helpless, and you die if you go untended or take
      any more harm. It marks you for life unless something supernatural heals it.
  healing:
    name: Healing
    page: harm
    rulings: [healing-time]
    says: [heal, recover, rest, sleep, first aid, doctor, hospital, wounds heal, how long to heal, healing time, between sessions]
    text: >-
      Normal wounds heal overnight, and critical ones at one a week. Angel meat speeds that up, as
      do Unleashing the nahual and Healing Hand.

  bond:
    name: Bond
    page: bonds
    words: [Bond, Bonds]
    rulings: [bond-pools, bond-limits]
    says: [relationship, history, hx, friendship, negative bond, bond reset]
    text: >-
      How well you know another character, which has nothing to do with liking them. You roll it
      to help or hinder them. Theirs with you is a separate number, and may be very different.

  xp:
    name: Experience (XP)
    page: advancement
    words: [XP]
    says: [exp, experience points, mark experience, earn xp, gain xp]
    text: >-
      Points that buy advancements. Mark one when you roll a highlighted attribute, when a Bond of
      yours reaches {numbers.bond_wraps_at} or falls to 0, and whenever a move tells you to.
  highlight:
    name: Highlight
    page: advancement
    words: [highlighted]
    rulings: [basic-highlights]
    says: [highlighted attribute, highlighted stat, circled stat, xp for rolling]
    text: >-
      A mark on an attribute that earns you XP each time you roll it. You have
      {numbers.highlights}: the player of the character you know best picks one, and the Marakame
      picks another.
  advancement:
    name: Advancement
    page: advancement
    rulings: [spending-xp]
    says: [level up, spend xp, improve, new move, raise a stat, upgrade, progress, learn a move, spend experience]
    text: >-
      What {numbers.xp_per_advance} XP buys: one more move of your archetype, or +1 to an
      attribute, up to {numbers.attribute_highest}.

  trade:
    name: Trade
    page: trades
    says: [occupation, career, oficio, same trade]
    text: >-
      What you do about angels, devils and the Nahual: you are an angelero, a diablero or a shaman.
      It gives you moves of its own, and any number of players may share one.
  barter:
    name: Barter
    page: trades
    words: [barter]
    rulings: [equipment]
    says: [money, cash, pesos, buy, shop, prices, gear, equipment]
    text: >-
      An angelero's stock of meat, blood and bone, counted in points. It comes from Tablajeria, and
      buys goods both angelic and ordinary.
  archetype:
    name: Archetype
    page: archetypes
    says: [class, playbook, character type, role]
    text: >-
      The kind of person you are, which sets your attributes, special moves, Instincts and Bonds.
      No two characters in a group have the same one.
  marakame:
    name: Marakame
    page: marakame
    says: [gm, game master, mc, dm, narrator, master of ceremonies, run the game]
    text: >-
      The player who runs the game, and speaks for the world and everyone else in it. The title is
      that of the Huichol (Wixárika) shaman who leads the peyote ceremony.
  npc:
    name: Non-player character
    words: [NPC, NPCs]
    says: [npc, extras, enemy stats, monster stats, how tough is an enemy]
    text: >-
      Anyone in the story whom the Marakame plays, from the woman at the juice stand to an
      archangel.
  front:
    name: Front
    page: fronts
    source: ours
    rulings: [our-fronts]
    says: [threat, villain, prep, campaign, countdown, clock, adventure, prepare the next session]
    text: >-
      A trouble that is coming whether the characters act or not. The Marakame notes who is behind
      it, what they want, and the steps by which they'll get it.

  nahual:
    name: Nahual
    page: setting
    says: [nagual, nahuales, inner animal, what is a nahual, shapeshifter]
    text: >-
      The wildest and deepest part of anyone's mind, and also the boundless energy that runs
      through the Cosmos. A person who wakes it and takes its animal shape is called a nahual too.
  angel:
    name: Angel
    page: setting
    says: [ángel, cherub, archangel, heaven, prey]
    text: >-
      A soldier of the god who came with the Spanish. Angels are of many kinds and ranks, and every
      part of one can be sold.
  devil:
    name: Devil
    page: setting
    says: [demon, diablo, fallen angel, hell]
    text: >-
      A fallen angel, also called a demon or a diablo. Its meat is poison, but it can be tamed and
      worked. Each one tempts through one of the seven deadly sins.
  brujo:
    name: Brujo
    words: [brujo, brujos]
    says: [bruja, sorcerer, witch]
    text: A sorcerer. The *brujos nahuales* were the mightiest, and the characters descend from them.
  alebrije:
    name: Alebrije
    words: [alebrije]
    says: [spirit creature, fantastic animal, folk art monster]
    text: >-
      A fantastic, many-coloured beast made of parts of several animals. In this world they are
      spirits, and their blood boosts Nahuality.
  chinguere:
    name: Chingueré
    words: [Chingueré]
    says: [angel blood, liquor, booze]
    text: A drink made from the blood of angels.
  angel-dust:
    name: Angel Dust
    words: [Angel Dust]
    says: [angel bones, powder, angelic products]
    text: A costly powder made from the bones of angels.
  carnitas:
    name: Carnitas
    words: [carnitas]
    says: [angel meat, tacos, buche, maciza]
    text: Meat simmered in its own fat and sold by the cut, for tacos. Elsewhere it is pork.
  palenque:
    name: Palenque
    words: [palenque, palenques]
    says: [fighting pit, arena, devil fights]
    text: A cockfighting ring. In the secret ones, it's devils that fight.
  barrio:
    name: Barrio
    words: [barrio]
    says: [neighbourhood, neighborhood, colonia]
    text: A neighbourhood, and the people who would stand up for it. On a map it's a *colonia*.
  mordida:
    name: Mordida
    words: [mordida]
    says: [kickback, payoff, police bribe]
    text: A bribe, or literally a bite. It's how a fine, a permit or a search gets settled.
  tianguis:
    name: Tianguis
    words: [tianguis]
    says: [street market, stalls, black market]
    text: A street market that goes up under tarpaulins in the morning and is gone by night.
  picardia:
    name: Picardía
    words: [picardía]
    says: [humour, humor, mischief]
    text: Sly, cheeky wit, the sort that gets a joke out of a funeral.
