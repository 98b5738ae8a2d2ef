page: ethos

terms:
  ethos:
    name: Ethos
    words: [Ethos]
    says: [personality, nature, alignment, behaviors, roleplay]
    text: >-
      Who you are underneath: a Belief, {numbers.starting_instincts} Instincts and a Vice. Give way
      to it and your Nahuality grows. Hold it down and your Tonal does.
  belief:
    name: Belief
    words: [Belief]
    says: [conviction, motto, creed, motivation]
    text: >-
      The one conviction that your world stands on, in your own words. It's also a request to the
      Marakame, who will go out of their way to test it.
  instinct:
    name: Instinct
    words: [Instinct, Instincts]
    says: [impulse, habit, reflex, custom instinct]
    text: >-
      Something that you do before you've decided to. You take {numbers.starting_instincts} from
      your archetype's list, or agree others with the Marakame that suit the archetype.
  vice:
    name: Vice
    words: [Vice]
    says: [deadly sins, seven sins, flaw, weakness]
    text: >-
      The deadly sin that gets to you most easily. You needn't be religious to have one, and it
      doesn't protect you from the other six.
  virtue:
    name: Virtue
    words: [Virtue]
    says: [opposite of a sin, penance, devil's sin]
    text: >-
      The opposite of your devil's sin, which joins your Ethos if you are a diablero. When it's
      tested, use Resist the temptation or Succumb to sin in place of the usual Ethos moves.

sins:
  lust:
    name: Lust
    virtue: Chastity
    objects: desires
    rulings: [object-of-lust]
    says: [lujuria, desire, chastity]
    text: Desire takes the wheel. Say who, or what sort of person, does this to you.
  sloth:
    name: Sloth
    virtue: Diligence
    says: [pereza, lazy, diligence]
    text: You want it all without getting up, and you never do more than the least.
  gluttony:
    name: Gluttony
    virtue: Temperance
    says: [gula, addiction, temperance]
    text: There is a thing that you can't refuse, be it food, drink or something stronger.
  wrath:
    name: Wrath
    virtue: Patience
    says: [ira, anger, patience]
    text: Anything sets you off, and you use more force than the matter called for.
  envy:
    name: Envy
    virtue: Kindness
    says: [envidia, jealous, kindness]
    text: It galls you when someone has what you lack, or gets the warmer welcome.
  greed:
    name: Greed
    virtue: Charity
    says: [avaricia, miser, charity]
    text: You get things, whatever it takes, and you give nothing away.
  pride:
    name: Pride
    virtue: Humility
    says: [soberbia, arrogant, humility]
    text: You can't stand a slight, an order or anyone looking over your shoulder.
