page: rulings

rulings:
  equipment-cap:
    name: Equipment and skill
    says: [kilrave]
    gap: >-
      The book's assassin adds two dice for an exceptional dagger with no word of a limit, while the
      reference holds equipment to the dice of the skill.
    text: >-
      They agree, since he has two dice in knives. The limit stands. The penalty for improvised
      equipment applies whatever your skill, and comes before your grade's cap.
  empty-pool:
    name: A pool with no dice
    says: [no dice left, zero dice, too many penalties]
    gap: Our sources don't say what happens when penalties take every die.
    text: The pool stops at none, and its total is 0. You may still add Luck dice.
  luck-dice:
    name: When to spend Luck
    gap: The reference has donated Luck declared before the roll. What we could read of it doesn't say so of your own.
    text: >-
      Luck given to someone else is declared first. Your own can be spent before the dice are thrown
      or after, and the dice already thrown stand. To absorb damage that has been rolled, name one
      of its dice and take that face off.
  grades-in-play:
    name: A grade taken in play
    gap: Our sources don't say what a new grade does to Health, or to money meant for a new character.
    text: >-
      Roll any Health dice that the grade adds, and add them to your Health. Starting money comes as
      cash. A grade bought with XP takes no years, and its checks are capped by the new grade.
  countdown-length:
    name: How long a countdown is likely to last
    gap: A countdown has no fixed length.
    text: >-
      The figure that we show is the first turn by which it has at least an even chance of being
      over. The turn in which the last die goes is counted.
  xp-rounding:
    name: Half an odd grade
    gap: An easy encounter is worth half your grade in XP, and grades can be odd.
    text: Round up.
  combat:
    name: The core of a fight
    gap: >-
      Our copy of the book stops before its combat chapter. We have the reference's order of play
      and costs in actions, and what the exploits imply.
    text: >-
      An attack is a check against a Defense, and dice paid for an exploit leave its pool. Unarmed
      damage is {fight.unarmed_dice}d6, plus {fight.unarmed_per_str_die} for each STR die. SOAK comes
      off the damage. At 0 Health the dying countdown starts, and it is a slow one. If you own the
      book, its chapter wins.
  fight-details:
    name: Missing terms
    gap: >-
      Exploits mention cover, range, grabs, reactions, healing and much else. Our sources name
      these, and define them in part or not at all.
    text: >-
      We kept each fact that we could find and filled in the rest, so that every exploit can be
      played. Where a card carries this badge, check its numbers against the book if you have it. The book also has rules for critical
      successes, extended tasks and vehicle combat, which we leave out.
  conditions:
    name: What conditions do
    gap: >-
      Exploits inflict conditions and speak of status tracks, and we don't have the list of either.
      They tell us that a d6 shakes a condition off, and what beguiled, Downed, nervous and weary mean.
    text: >-
      A condition is a label on the sheet. We suggest an effect for each, a roll to end it, and a
      condition for each track.
  weapon-traits:
    name: Weapon traits
    gap: The tables give each weapon's traits, and we found the reference's meaning for only some.
    text: We gave each of the rest a small effect that suits its name.
  weapon-skills:
    name: Which skill a weapon uses
    gap: The tables don't say. They also list nunchaku twice, and some things that aren't modern.
    text: >-
      Sidearms use pistols. Machine guns and launchers use heavy weapons, and other long guns use
      rifles. A hand weapon uses the skill for its shape, or martial arts if it has no Western
      cousin. We kept the Eastern nunchaku, and left out such things as parchment and teleporters,
      and a ladder that had no price.
