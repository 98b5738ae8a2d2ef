page: glossary

terms:
  attributes:
    name: Attributes
    words: [mental attribute, physical attribute]
    says: [stats, ability scores]
    text: >-
      The ten measures of a character: STR, AGI and END are physical; INT, LOG and WIL are mental;
      and then come CHA, LUC, REP and Chi. A score of 4 is an ordinary adult's and 12 belongs to a champion or a genius, but there is no ceiling.
  career:
    name: Career
    says: [class, job, profession]
    text: >-
      A stretch of your life, which raises attributes, teaches skills and grants an exploit. The
      first is your origin, and the latest is your current career.
  descriptor:
    name: Descriptor
    words: [descriptor]
    text: >-
      Your character in one sentence: age, trait, heritage, career and hook. Read it aloud before
      you start.
  exploits:
    name: Exploits
    says: [feats, abilities, powers, special moves]
    text: >-
      Your special moves and lasting perks. They come from your heritage, your careers and your
      trait, or from the universal list that is open to anyone who qualifies.
  heritage:
    name: Heritage
    says: [race, species]
    text: What you were born or built as. Most people are Human; the rest are Augmented, Chosen or Mutant.
  encounter:
    name: Encounter
    words: [encounter]
    source: ours
    rulings: [fight-details]
    says: [scene]
    text: One scene with something at stake, such as a fight, a chase or a break-in.
  upgrades:
    name: Customisations
    page: customisations
    words: [customisation, customisations]
    source: reference
    rulings: [customisation-details]
    says: [customization, upgrades, upgrade slots, serrated, sharpened, modify a weapon, attachments]
    text: >-
      Extras built into a weapon or a suit of armour. Each takes a slot, and an item's slots come
      from its size and its quality. A customisation must be as fine as the item, and its price
      rises with [quality](term:quality) in the same way.
  gm:
    name: Game Master
    says: [gm, referee, dm]
    text: The player who describes the world, sets the benchmarks and plays everyone but the heroes.
  npc:
    name: NPC
    words: [NPC]
    says: [non player character, pc]
    text: A non-player character, which is anyone that the GM plays. The players' own are PCs.
  d6:
    name: d6
    text: A six-sided die, the only kind you need. 4d6 means four of them, added together.
  jump:
    name: Jump
    source: reference
    rulings: [moving-details]
    says: [leap, how far can I jump]
    text: >-
      How far you leap with no check, in feet. After a run of 10 feet, you clear twice your AGI
      score across and your STR score up, though never more up than across. From a standstill,
      halve both.
  carry:
    name: Carry
    source: reference
    rulings: [moving-details]
    words: [encumbered, carrying capacity]
    says: [encumbrance, weight limit, load, too heavy, how much can I lift, deadlift]
    text: >-
      An easy load: {derived.carry_per_point} lb for each point of STR and END score and each rank
      in carrying. Each full Carry that you bear costs you 1 Speed, and −1d6 on STR, AGI and END
      checks. The most that you can lift is {derived.lift_per_point} lb for each point of STR and
      rank in carrying. You can't walk with that, and you drop it after as many rounds as your END score.
  size:
    name: Size
    source: reference
    words: [size category]
    says: [small, large, tiny, enormous]
    text: People and things run from tiny through small, medium and large to enormous. An adult is medium.
  darksight:
    name: Darkness and darksight
    source: reference
    rulings: [cover-and-darkness]
    words: [darksight]
    page: fight
    says: [darkness, night vision, see in the dark, fog, smoke, lights out]
    text: >-
      Darkness, fog or smoke around your target costs you −2d6. With darksight you see in the dark,
      as far as it says. A whole scene can be [too dim to see in](term:dim-light).
    for_all: true
    edges: [{upon: [melee, ranged], when: the target is in darkness or smoke, dice: -2}]
