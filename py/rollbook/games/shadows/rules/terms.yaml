page: glossary

terms:
  d13:
    name: D13
    says: [thirteen sided die, d4 plus d9]
    words: [D13]
    text: A d4 and a d9 added together. It runs from 1 to 13, and the totals at each end are rare.
  d9:
    name: d9
    says: [d10, ten sided die, zero]
    words: [d9, d9s]
    rulings: [roll-under]
    text: An ordinary ten-sided die, with its 0 read as nothing.
  d99:
    name: d99
    says: [percentile, d100]
    words: [d99]
    rulings: [above-your-age]
    text: Two d9s, one for the tens and one for the ones. It runs from 00 to 99.
  target:
    name: Target
    says: [target number, untrained, no skill, what do i need]
    rulings: [roll-under, skill-attributes]
    text: An attribute plus a skill's rating, or the attribute alone if you lack the skill. Roll it or less to succeed.
  referee:
    name: Referee
    says: [gm, game master, ref, keeper]
    text: The player who runs the world and its horrors, and sets the difficulty of each roll.
  essence:
    name: Essence
    says: [soul, spirit, alignment]
    words: [essence]
    text: The part of you that is the same in every life. You roll and name it once, for the whole campaign.
  incarnation:
    name: Incarnation
    says: [current life, body]
    words: [incarnation]
    text: One life of an essence, played for one adventure.
  reincarnation:
    name: Reincarnation
    page: creation
    says: [next life, reborn, new adventure, experience, advancement, carry over, between lives]
    rulings: [what-carries-over]
    text: >-
      For each new adventure, keep your essence and its name, and make the rest afresh from the
      third step on. In the generator, that is the **Reincarnate** button. On a saved sheet it is
      **End this life**, which keeps the old sheet whole under **Past lives**, to open or export.
  specialty:
    name: Specialty
    page: skills
    says: [speciality, specialisation, half rating, unfamiliar weapon, outside my field]
    words: [specialty]
    text: >-
      Some skills are too broad to know whole. Name the part that you know best, and use your full
      rating there. For the rest of that skill, halve the rating and round up.
