page: nahual

branches:
  hunter:
    name: Hunter
    says: [hunter nahual, cazador, impulsive]
    text: >-
      You move first and think on the way. Hunters are direct, restless and hungry for everything,
      and they live for today.
  dreamer:
    name: Dreamer
    says: [dreamer nahual, soñador, thoughtful]
    text: >-
      You watch, weigh and wait. Dreamers are cool-headed, sensitive and inventive, and they build
      things and lay long plans.

leanings:
  nahual:
    name: Toward the Nahual
    raises: nahuality
    base: 3
    dice: 2d6kh1
    other: 4
    says: [starting nahuality, wild, inclined to the nahual]
    text: The animal is close to the surface. You reach further, and the leash is weak.
  tonal:
    name: Toward the Tonal
    raises: tonal
    base: 3
    dice: 2d6kh1
    other: 4
    says: [starting tonal, rational, inclined to the tonal]
    text: Reason has the upper hand, and the animal has to be coaxed out.
  balance-nahual:
    name: Balance, tipped to the Nahual
    raises: nahuality
    base: 4
    dice: 2d6kl1
    other: 4
    says: [balanced start, inclined to balance, a little wild]
    text: The two sides are near enough to talk, and the animal speaks a little louder.
  balance-tonal:
    name: Balance, tipped to the Tonal
    raises: tonal
    base: 4
    dice: 2d6kl1
    other: 4
    says: [balanced start, inclined to balance, a little tame]
    text: The two sides are near enough to talk, and reason has the last word.

boosts:
  mask:
    name: Mask
    nahuality: 1
    rulings: [starting-mask]
    says: [máscara, wear my mask, do I need a mask]
    text: >-
      Your totem's face, made with The visage of the Earth. Under a natural Nahuality of
      {numbers.mask_below}, you can't change without it.
  alebrije-blood:
    name: Alebrije's blood
    nahuality: 2
    says: [drink blood, potion, hallucinogen]
    text: A hallucinogen, drawn from a creature that looks like one.
  earth-heart:
    name: Heart of the Earth
    nahuality: 1d6
    costs: hearts
    says: [peyote, cactus, eat a heart, drugs]
    text: Peyote. Shamans gather it for themselves.
  heaven-heart:
    name: Heart of the Heavens
    nahuality: 1d6
    says: [angel's heart, eat an angel heart, heart of heaven]
    text: The heart of an angel. Its boost may vary with the angel's rank.

stages:
  first:
    name: First Stage
    nahuality: 3
    rulings: [stage-modifiers]
    says: [stage 1, level 1, night vision, bright light]
    effects: [{gain: {fury: 1, wit: 1}}]
    text: >-
      It feels like one mezcal too many. Your pupils swell, your voice drops into a cave and the
      animal shows faintly in your face, though you pass at a glance and a mask hides it all. You
      are stronger, your ears and nose are keener, and you see at night. You can still drive or
      shoot, clumsily. In bright light you are always acting under fire.
    out_of_control: >-
      A hunter wants meat, a fight and something to chase. A dreamer is lost in the senses, and
      runs, sings, or stands for hours feeling the wind.

  second:
    name: Second Stage
    nahuality: 6
    rulings: [stage-modifiers]
    says: [stage 2, level 2, see in the dark, clothes merge]
    effects:
      - {gain: {fury: 2, wit: 1}}
      - {resistance: 1, when: against weapons that slash or pierce}
    text: >-
      The drunkenness deepens. Your spine curves, your words come out as grunts, and your eyes are
      black globes that see in total darkness. Your clothes begin to join your skin, so that they
      feel and even bleed. You leap and climb well, and a half-hearted blade won't break your hide.
    out_of_control: >-
      It's a bad trip. Your sense of self slips, and in your terror and confusion you are a danger
      to everyone, yourself included. You reek of musk and your appetites rule you. A hunter goes
      after them head-on, and a dreamer more softly.

  third:
    name: Third Stage
    nahuality: 9
    rulings: [stage-modifiers]
    says: [stage 3, level 3, all fours, unlock advanced moves]
    effects:
      - {gain: {fury: 3, wit: 2}}
      - {resistance: 2}
    text: >-
      You lope on hind legs or on all fours like a great ape, fast and agile, with a tremendous
      leap, and nothing stirs near you unfelt. Mask and clothes melt into your skin. Your thumbs
      have shrunk, so tools are all but useless. A thought is enough to wound mortally or to
      sicken. In control, you can also heal, and the advanced moves are open to you.
    out_of_control: >-
      Hardly anyone is left in there. You sense and react as an animal, on the plainest instincts.
      You catch tone and intent, but you can't form a word.

  fourth:
    name: "Fourth Stage: The Nahual"
    nahuality: 18
    rulings: [stage-modifiers]
    says: [stage 4, level 4, full animal form, enter dreams]
    effects:
      - {gain: {fury: 5, wit: 3}}
      - {resistance: 3}
    text: >-
      You are the animal, with only a hint of the human in fingers and chest. Your senses are
      perfect, you cover great distances at a bound, and you can pull a car to pieces. You can
      will a small village sick or well, walk into dreams and change how people behave. Whoever
      masters this stage can lead a people, which is why the Colony hunted such brujos hardest.
    out_of_control: >-
      The confusion is gone. Some wish that you have buried, or never knew you had, takes charge,
      and all this power serves it.

  fifth:
    name: "Fifth Stage: The Dragon"
    nahuality: 24
    says: [stage 5, level 5, feathered serpent, Quetzalcoatl]
    text: >-
      No law of nature binds you. Your totem often borrows from other beasts, which is where
      legends like the feathered serpent came from. In control, you can enter the dreams of entire
      communities and steer what a people wants. Attributes no longer measure you: the Marakame
      says what you can do.
    out_of_control: You are brute force and nothing else, and you wreck whatever lies ahead.

  sixth:
    name: "Sixth Stage: The God"
    nahuality: 36
    says: [stage 6, level 6, become a god, time travel, highest stage]
    text: >-
      You step between dimensions and through time. So the oldest brujos have foreseen, at least,
      for nobody is known to have mastered this stage, or can say whether it could make a
      universe. Attributes no longer measure you: the Marakame says what you can do.
    out_of_control: >-
      If the attempt goes wrong, you turn to pure energy and dissolve into the Cosmos. Nothing
      that was you remains.

terms:
  totem:
    name: Totem
    words: [totem]
    says: [totemic animal, spirit animal, which animal, my animal]
    text: >-
      The animal whose shape your nahual takes: usually one with a backbone, and always one that
      means something to you. It is a learner's handhold on the infinite. Great brujos outgrow it,
      and take many shapes or mix them.
  aspect:
    name: Aspect
    words: [aspect, aspects]
    says: [animal ability, claws, fly, eagle eyes, totem bonus, use my animal, animal senses]
    text: >-
      A gift of your totem that you call on while transformed, such as an owl's hearing or a
      jaguar's jaws. Say how it helps, and the Marakame gives you +1 or +2 hits, by how well it
      fits. If it makes the task easy, you may not have to roll at all.
  stage:
    name: Stage
    rulings: [stage-modifiers, ending-change]
    says: [levels of transformation, forms, turn back, change back, how long does it last, stay transformed, revert]
    text: >-
      How far you change when you unleash your nahual. Each of the six stages asks for a certain
      Nahuality, and gives more power and leaves less of the human than the one before.
  boost:
    name: Boost
    rulings: [ending-change, boosts-and-dice]
    says: [temporary nahuality, reach a higher stage, natural nahuality, power up]
    text: >-
      Nahuality on loan from a mask or a drug, which lets you reach a higher stage. Your *natural*
      Nahuality is your score without it.
  equilibrium:
    name: Equilibrium
    words: [equilibrium]
    rulings: [natural-difference]
    says: [balance, equal nahuality and tonal, automatic transformation, transform without rolling]
    text: >-
      When your natural Nahuality and Tonal are equal. You change at will, with no roll, to any
      stage that your Nahuality reaches.
  out-of-control:
    name: Out of control
    words: [out of control]
    rulings: [ending-change]
    says: [lose control, frenzy, go feral, rampage, regain control]
    text: >-
      Transformed, with the animal in charge. Each stage says how it behaves, and you can't use
      the advanced nahual moves. It comes of too many hits on Unleashing the nahual.
