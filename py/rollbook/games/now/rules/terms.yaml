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
    name: Upgrades
    words: [enhancement, enhancements]
    source: ours
    rulings: [fight-details]
    says: [customization, serrated, sharpened, armor training, modify a weapon]
    text: >-
      Extras built into a weapon, a suit or a vehicle. We don't have the book's lists, so agree on
      one small, cinematic thing that each does: a silencer, say, or an oil slick. Ignore any mention
      of armour training.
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
    says: [leap, how far can I jump]
    text: >-
      How far you leap, in feet. Across, it's your AGI score. Up, it's the lower of your STR and
      AGI scores. A run-up doubles either.
  carry:
    name: Carry
    source: reference
    rulings: [fight-details]
    words: [encumbered, carrying capacity]
    says: [encumbrance, weight limit, load, too heavy, how much can I lift]
    text: >-
      The load that you can bear: {derived.carry_per_point} lb for each point of STR and END score
      and each rank in carrying. With more than that you are encumbered, and move at half Speed.
  size:
    name: Size
    source: reference
    words: [size category]
    says: [small, large, tiny, enormous]
    text: People and things run from tiny through small, medium and large to enormous. An adult is medium.
  darksight:
    name: Darksight
    source: ours
    rulings: [fight-details]
    words: [darksight]
    page: fight
    says: [darkness, night vision, see in the dark]
    text: You see in the dark, as far as it says. Anyone else without a light fights as if Blind.
