page: rulings

rulings:
  chosen-or-designed:
    name: Chosen or Designed
    gap: The book gives one heritage both names.
    text: We call it Chosen. A search for Designed finds it too.
  trait-attributes:
    name: Highest and lowest attributes
    gap: >-
      A trait depends on your highest or lowest attribute, but LUC and Chi have no traits, and
      nothing is said of ties.
    text: >-
      LUC and Chi never count as your highest or your lowest. A tie opens the traits of every
      attribute in it.
  skill-groups:
    name: Groups that have no list
    gap: >-
      One career offers medical skills, which the reference doesn't list. For melee weapons and
      unarmed fighting it gives only examples, and it names no musical instrument.
    text: >-
      The medical list is ours. We filled out the other two from the weapons and the martial arts,
      and chose three instruments.
  defensive-skills:
    name: Which skills are defensive
    gap: Our copy of the book stops before the defensive skills.
    text: The reference lists them, and so does the page of skills.
    retired: true
  plain-defense:
    name: A bonus to plain Defense
    gap: Some exploits raise Defense without saying which one, or raise “all three”.
    text: Plain Defense is both Melee and Ranged. The third is Mental.
  size-and-armour:
    name: Armour, shields and Defense
    gap: >-
      The reference doesn't say which of the four Defenses take armour's penalty or a shield's
      bonus.
    text: Both change Melee and Ranged Defense. Only one suit counts at a time.
  soft-and-hard:
    name: Soft and hard exploits
    gap: Martial arts teach soft or hard exploits from a list that our sources lack.
    text: >-
      We sorted the universal exploits that suit a martial artist into the two kinds. When a
      curriculum or a monk's training gives you one, you needn't meet its requirements.
  inert-chi:
    name: Chi for the Augmented
    gap: The Augmented can't have Chi, yet nothing bars them from careers that give it.
    text: They may take those careers, and the Chi is lost.
  two-hackers:
    name: Two Hackers
    gap: An origin and a career have the same name.
    text: They are separate, and you may take both.
  our-grafts:
    name: Cosmetic mutations
    gap: Every Mutant has a cosmetic mutation, and the reference leaves you to think of one.
    text: We wrote eight for the generator. None of them changes a rule.
  age-bands:
    name: When you are young or old
    gap: Our sources don't give the ages at which a modern character is young or old.
    text: >-
      You are young below {creation.young_below} and old from {creation.old_from}. However few years
      you roll for an origin, you leave it at {creation.origin_ends} or later.
  starting-money:
    name: Starting money
    gap: Our copy of the book stops before starting money.
    text: The reference gives the sum, which is in the step [Go shopping](step:equip).
    retired: true
  derived-formulas:
    name: Loose ends in the derived statistics
    gap: >-
      The formulas don't say how a half rounds, whether the grade caps Health and Speed, whether a
      bonus to Speed helps you climb, or whether two sources of natural SOAK add up. One example
      builds a Defense from swords, which is not among the defensive skills.
    text: >-
      Half a Speed rounds up, as it does for the reference's own characters, and half a Jump rounds
      down. The grade caps neither Health nor Speed. A bonus to Health comes after its
      minimum. Natural SOAK adds up. Only the listed skills defend. A penalty to Speed slows your
      climbing and swimming too, but a bonus helps them only if you do them at full Speed.
  life-checks:
    name: Checks during a career
    gap: A few exploits call for a check while a character is being made, and name only an attribute.
    text: >-
      Roll the dice that the attribute had before this grade raised it. A degree adds the dice of its
      subject. The cap is that of a finished starting character, and no Luck can be spent. If your
      last grade sends you to prison, that is the first grade that you take in play.
  gifts-and-discounts:
    name: Gifts and discounts
    gap: Some exploits give equipment or lower its price, with no word on how that meets the first shopping trip.
    text: >-
      A weapon or gadget that an exploit gives is free, whatever its price. Stolen goods are half
      price from the start. Haggling needs a roll for each purchase, so it begins with play.
  mended-tables:
    name: Mending the tables
    gap: >-
      The reference and our copy of its tables have typing slips, and some entries were written for
      starships.
    text: >-
      We mended the slips in the likeliest way, and brought planets and spacecraft down to earth.
      Exploits and skills that need a starship, magic or psionics are left out.
  generator-taste:
    name: How the generator chooses
    gap: The game leaves every choice to the player, and has no lists of names or hooks.
    text: >-
      Our generator gives each character a career and an exploit to aim for. It prefers careers that
      suit their age and follow from the last, skills that they already have, and gear that they can
      use. It adds years, as anyone may, so that no adult career starts before
      {creation.adult_jobs_from}. Its dice are fair, and its tastes never limit what you may choose.
      The names and hooks are ours.
  issued-kit:
    name: Issued kit
    gap: >-
      Starting money seldom runs to a gun, so a trained marksman may begin with nothing to shoot.
    text: >-
      If you can afford no weapon for your best combat skill, you are lent the cheapest. It is
      marked on your sheet, and you can't sell it. The generator does this unless you switch it off.
    says: [lent weapon, borrowed gun, cannot afford a weapon]
  deadly-strike-price:
    name: The price of a damage die
    gap: >-
      The reference's Deadly strike says in passing that a damage die costs two attack dice. Its
      rules for attacks say one.
    text: >-
      The general rule wins, so it costs {fight.dice_per_damage_die}. Deadly strike's own die is
      free.
