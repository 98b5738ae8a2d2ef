page: rulings

rulings:
  equipment-cap:
    name: Equipment and skill
    says: [kilrave]
    gap: >-
      The book's assassin adds two dice for an exceptional dagger with no word of a limit, while the
      reference holds equipment to the dice of the skill.
    text: >-
      They agree, since he has two dice in knives. The limit stands. The penalty for improvising
      applies whatever your skill. For a tool it comes before your grade's cap, and for a weapon it
      comes after, with the attack's other penalties.
  empty-pool:
    name: A pool with no dice
    says: [no dice left, zero dice, too many penalties]
    gap: Our sources don't say what happens when penalties take every die.
    text: The pool stops at none, and its total is 0. You may still add Luck dice.
  half-a-group:
    name: When half a group succeeds
    gap: The reference asks for more successes than failures, and in the same breath for half or more.
    text: It takes more than half, as its rule for ambushes also says.
  luck-dice:
    name: When to spend Luck
    gap: The reference has donated Luck declared before the roll, and doesn't say so of your own.
    text: >-
      Luck given to someone else is declared first. Your own can be spent before the dice are thrown
      or after, and the dice already thrown stand.
  grades-in-play:
    name: Advancing in play
    gap: Our sources don't say how a rolled Health grows, or what becomes of money meant for a new character.
    text: >-
      When you gain a die of END, WIL or hardy, roll it and add it to your Health. Starting money
      comes as cash. A new grade's checks are capped by that grade. Half a price in XP rounds down.
  countdown-length:
    name: How long a countdown is likely to last
    retired: true
    gap: A GM wants to know how long a countdown will run.
    text: The reference gives its average length, counting the turn in which the last die goes.
  xp-rounding:
    name: Half an odd grade
    retired: true
    gap: An easy encounter is worth half your grade in XP, and grades can be odd.
    text: The reference rounds it down.
  combat:
    name: The core of a fight
    retired: true
    gap: Our copy of the book stops before its combat chapter.
    text: The reference has the rules for [attacks](term:attack), [damage](term:damage) and [dying](term:dying).
  ambushes:
    name: Who acts in an ambush
    gap: >-
      In the book's example of play, those who stay hidden act and those who are spotted don't. The
      reference makes it a group check, for all or none.
    text: We follow the book, so each ambusher stands or falls alone.
  overwatch-shots:
    name: Overwatch and suppressive fire
    gap: >-
      The reference allows one reaction a round, but several shots from overwatch. It doesn't say
      whether their penalty mounts, or what suppressive fire costs.
    text: The shots aren't reactions, and the penalty mounts. Suppressive fire takes one action.
  cover-and-darkness:
    name: Cover, darkness and close shots
    gap: >-
      The reference has darkness cost two dice in one place and blind you in another. It excuses
      sidearms from a penalty for an adjacent target, and never states that penalty.
    text: >-
      Lose the dice when only your target is in the dark, and be Blind when you are in it yourself,
      but never both. Shooting someone adjacent is shooting into melee. Cover, darkness and a melee
      each cost their own dice.
  damage-details:
    name: Loose ends in damage
    gap: >-
      The reference doesn't say which sixes make a critical hit, or when damage is halved. It lets
      sixes through only when all damage is soaked, and says both that natural SOAK helps in a fall
      and that no SOAK does.
    text: >-
      Count the sixes on the pool and the Luck dice, and not on dice that an explosion earned. Halve
      or double damage before SOAK, and round down. A hit does its damage less SOAK or its number of
      sixes, whichever is more. Natural SOAK helps in a fall. For a type of damage with no row of
      criticals, the GM picks the condition.
  dying-details:
    name: Loose ends in dying
    gap: >-
      The reference doesn't say what healing does to the countdown, whether the dying can rest, or
      which of its two rules for a new wound holds for someone stable.
    text: >-
      Once your Health is above 0, you wake and the countdown stops. You can't sleep while it runs,
      so someone must stabilise you first. A wound that restarts it also costs a die, like any other.
  moving-details:
    name: Loose ends in moving
    gap: >-
      The reference makes a jump an action in one place and part of a move in another. It doesn't
      say when a load begins to tell, how to round half a Speed, or how fast you crawl.
    text: >-
      A jump is part of a move. Only a whole Carry counts, so the first penalty comes when your
      load reaches it. Half a Speed rounds up, and is also your crawl.
  fight-details:
    name: Missing terms
    gap: >-
      Our sources speak of opposed checks, encounters, grabs, hiding, reloading and being pinned
      down, and define them in part or not at all. The reference's picture of a cone is missing too.
    text: >-
      We kept each fact that we could find and filled in the rest, so that every exploit can be
      played. That includes what small deeds cost in actions, such as standing, drawing and
      reloading. If you have the book, check these against it.
  conditions:
    name: What conditions do
    retired: true
    gap: Our copy of the book stops before its list of conditions.
    text: The reference has [all of them](term:conditions).
  weapon-traits:
    name: Weapon traits
    gap: The tables give two weapons a trait for disarming, which the reference doesn't explain.
    text: We gave it a small effect that suits its name.
  missing-arms:
    name: What the tables lack
    says: [bow, crossbow, grenades, buy a shield, heavy armour, ammunition price]
    gap: >-
      Our tables have no bows, grenades, rockets, shields, heavy armour or plain ammunition. They
      give no damage for three launchers or the tekko-kagi, and don't say what a gadget does.
    text: >-
      We have made up no numbers for them. Take them from the book, or let the GM borrow those of
      the nearest thing in the tables. Plain ammunition isn't counted.
  selling:
    name: Selling
    says: [sell equipment, resale, pawn]
    gap: Our sources give no price for what you sell, though one exploit hints at it.
    text: You get half of what it costs new.
  weapon-skills:
    name: Which skill a weapon uses
    gap: The tables don't say. They also list nunchaku twice, and some things that aren't modern.
    text: >-
      Sidearms use pistols. Machine guns and launchers use heavy weapons, and other long guns use
      rifles. A hand weapon uses the skill for its shape, or martial arts if it has no Western
      cousin. We kept the Eastern nunchaku, and left out such things as parchment and teleporters,
      and a ladder that had no price.
  own-foes:
    name: A foe made up at the table
    gap: Making an NPC takes longer than a GM has in the middle of a scene.
    text: >-
      On the GM's screen, such a foe is one pool of dice, which it attacks with for 2d6 damage.
      Whoever has no numbers rolls 2d6 for initiative.
