page: heritages
source: reference

heritages:
  augmented:
    name: Augmented
    text: Surgeons and engineers have rebuilt part of you, and the new parts work better than the old.
    adjective: Augmented
    attributes: {end: 2}
    skills: [crafting, gaming, scientific, technical, trivia, hardy, perception, reactions]
    weight: 3
    grafts: alteration
    barred: [chi]
    rulings: [inert-chi]
    says: [cyborg, cybernetics, bionic]
  chosen:
    name: Chosen
    text: Prophecy, breeding or a laboratory marked you out before you were born, and people can sense it.
    adjective: Chosen
    attributes: {str: 1, cha: 1, rep: 2, chi: 3}
    skills: [crafting, gaming, scientific, trivia, negotiating, tactics]
    weight: 3
    rulings: [chosen-or-designed]
    says: [designed, chosen one, genetically engineered]
  human:
    name: Human
    text: "No implants, no prophecy and no extra limbs: only nerve, variety and more than your share of luck."
    adjective: human
    attributes: {luc: 2}
    weight: 10
    boosts: [2, 1]
    says: [normal person]
  mutant:
    name: Mutant
    text: Something in your genes took a turning of its own. It gives you an edge, and it shows.
    adjective: Mutant
    attributes: {chi: 1}
    skills: [crafting, gaming, trivia, disguise, hardy, intimidation, resistance, stealth, survival]
    weight: 3
    grafts: mutation
    says: [powers, freak]

exploits:
  augmented-adaptive:
    name: Adaptive
    of: heritage:augmented
    text: Your body never rejects a new alteration, so no check is needed, and your END sets no [limit](term:organic-limit) on how many you carry.
  augmented-alteration:
    name: Alteration
    of: heritage:augmented
    text: You start with one major alteration, or with two minor ones.
  augmented-inert:
    name: Inert
    of: heritage:augmented
    text: Machinery has crowded out the spirit. Your Chi stays at 0 for good.
  chosen-destiny:
    name: Destiny
    of: heritage:chosen
    text: The first time that you would die, you lie at 0 Health instead until someone heals you. There is no second time.
    gain: {survives_death: true}
    uses: {per: life}
  chosen-fast-healing:
    name: Fast healing
    of: heritage:chosen
    text: Your natural healing each day is +2d6.
    edges: [{upon: [sleep], dice: 2}]
  chosen-skill-focus:
    name: Skill focus
    of: heritage:chosen
    text: Two talents came to you without effort.
    choice: {count: 2, any_skill: true, at_least: 3}
  human-enduring:
    name: Enduring
    of: heritage:human
    text: Add 1 to the die whenever you try to shake off a temporary condition.
    edges: [{upon: [shake-off], plus: 1}]
  human-explorers:
    name: Explorers
    of: heritage:human
    text: Setting foot in a country for the first time refills your Luck pool.
    retired: true
  human-learners:
    name: Learners
    of: heritage:human
    text: You pick things up fast, and start with an extra exploit for free.
    choice: {universal: true}
    says: [bonus exploit]
  human-varied:
    name: Varied
    of: heritage:human
    text: No two humans are alike. Your heritage raises two different attributes of your choice.
  mutant-mutation:
    name: Mutation
    of: heritage:mutant
    text: You start with one major mutation, or with two minor ones. At least one cosmetic mutation also gives you away.
