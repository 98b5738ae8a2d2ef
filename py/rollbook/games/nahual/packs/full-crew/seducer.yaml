archetypes:
  seducer:
    weapons: [switchblade, revolver]
    arrays:
      - {fury: 2, nerve: 3, wit: 4, passion: 5}
      - {fury: 2, nerve: 4, wit: 3, passion: 5}
      - {fury: 3, nerve: 2, wit: 4, passion: 5}
      - {fury: 2, nerve: 2, wit: 3, passion: 6}
    bonds:
      tell:
        lines:
          - text: One of them has seen you with the charm switched off.
            story: You have seen them with the charm switched off.
            to: 3
            details:
              - You brought them caldo de pollo when they had flu, and were sworn to silence about the pyjamas.
              - You found them on the kerb outside the Salón Los Ángeles at dawn, shoes in hand, with nothing to say.
              - You know that the Polanco accent comes off at their mother's door in Chalco.
              - You were stuck together for five hours in a lift in Tlatelolco, and they ran out of stories in two.
              - You were the only other person at their father's funeral.
          - text: Ask who once did you an enormous favour, and would do it again.
            story: You once did them an enormous favour, and you'd do it again.
            to: 2
            details:
              - You carried their wardrobe up five floors in the Doctores, while they held the door.
              - They sighed at the rain, and you drove them to Acapulco.
              - They came to stay for a weekend, and you slept on your own sofa until Easter.
              - You queued all night at the pawnshop to get their good coat back.
              - You returned three engagement rings for them in a single afternoon.
        rest:
          text: Everyone gets the version of you that they'd like best.
          story: You know the version of them that was made for you.
          to: 0
          details:
            - They support the Pumas with you, and you have seen a photo of them in an América shirt.
            - You talked until the café closed, and realised on the bus that it had all been about you.
            - Your grandmother met them once, and asks after them before she asks after you.
            - The organ grinder on Madero changes tune when they walk by.
            - You have heard three accounts of where they were born, and each made you cry.
            - The same tacos from the same stand come with twice the meat when they order.
            - You went round to shout at them, and came home with a recipe.
      hear:
        lines:
          - text: Pick the one that your charm slides off.
            story: Your charm slides off them, and you can't see why.
            by: -1
            details:
              - You gave them your best smile, and they told you about the cilantro in it.
              - You sent a trio to sing Las Mañanitas, and they asked it to move the van.
              - They are the only person who has ever made you pay your half.
              - They fell asleep during your story about the bishop and the yacht.
              - You asked them to hold your coat, and they pointed to a hook.
        rest:
          text: People tell you things.
          story: Like most people, they tell you more than they mean to.
          by: 1

instincts:
  full-crew/clean-hands: {archetype: seducer, name: I find someone else to do the dirty work.}
  full-crew/win-them-over: {archetype: seducer, name: "If someone dislikes me, I can't rest until they don't."}
  full-crew/dress-first: {archetype: seducer, name: No emergency gets me out of the door looking bad.}
  full-crew/promise-anything: {archetype: seducer, name: "I promise now, and work out how later."}
  full-crew/smooth-it-over: {archetype: seducer, name: I meet a threat with a compliment.}

moves:
  full-crew/pasele-marchante:
    name: Pásele, marchante
    group: archetype
    archetype: seducer
    trade: angelero
    says: [seducer angelero, sales pitch, market stall, sell for more, extra barter]
    when: you cry your wares at the tianguis, once for each angel that you butcher
    roll: passion
    outcomes:
      epic:
        text: You sell out by noon, and somebody important becomes a regular. Say who.
        effects: [{gain: {barter: 4}}]
      strong:
        text: They came for a quarter kilo, and they leave with two.
        effects: [{gain: {barter: 3}}]
      weak: {text: Choose 1., choose: 1, menu: sales}
      fail: Your voice carries, and the wrong customer hears it.
    menus:
      sales:
        name: A slow day
        choices:
          - text: You take what the morning brings.
            effects: [{gain: {barter: 1}}]
          - text: You take a deposit on a cut that you haven't got. They want it by Sunday.
            effects: [{gain: {barter: 3}}]

  full-crew/handsome-devil:
    name: Who's a handsome devil?
    group: archetype
    archetype: seducer
    trade: diablero
    says: [seducer diablero, flatter a devil, devil's work with passion]
    text: Until you came, nobody had paid it a compliment since the Fall. Now it mucks out its own cage.
    effects: [{instead: passion, moves: [devils-work]}]

  full-crew/fine-plumage:
    name: Fine plumage
    group: archetype
    archetype: seducer
    trade: shaman
    says: [seducer shaman, beautiful animal, speak while transformed]
    text: >-
      People who see your animal forget to scream. While you're in control you keep your own voice,
      at any stage.
    effects: [{gain: {passion: 1}, when: while transformed, during: transformed}]

  full-crew/their-own-idea:
    name: All their own idea
    group: archetype
    archetype: seducer
    says: [plant an idea, drop a hint, suggestion, get someone else to do it]
    when: you drop a hint to an NPC, ask for nothing, and walk away
    text: >-
      Name something that they might do for reasons of their own. On any success, they come round
      to it by themselves.
    roll: passion
    outcomes:
      epic: {text: Take all 3., choose: 3, menu: notions}
      strong: {text: Choose 2., choose: 2, menu: notions}
      weak: {text: Choose 1., choose: 1, menu: notions}
      fail: They get an idea, all right. The Marakame says which.
    menus:
      notions:
        name: How it takes root
        choices:
          - They do it soon enough to be of use.
          - They add no improvements of their own.
          - Nobody ever traces it back to you.
    after: A hint can't make anyone love or desire you, and it does nothing to a player's character.

  full-crew/partiendo-plaza:
    name: Partiendo plaza
    group: archetype
    archetype: seducer
    says: [make an entrance, dress up, turn heads, work the room]
    when: you take an hour to dress for a gathering, and then make your entrance
    text: >-
      Until you go home, each [hold](term:hold) buys an introduction to anyone present, a way past
      one door marked private, or an edge in conversation.
    roll: passion
    outcomes:
      epic:
        text: The band loses its place, and the host comes over to you.
        effects: [{gain: {holds: 3}}]
      strong:
        text: The crowd opens down the middle.
        effects: [{gain: {holds: 2}}]
      weak:
        text: You are noticed, and somebody who was enjoying the attention resents it.
        effects: [{gain: {holds: 1}}]
      fail: Every head turns, including the one that you hoped wouldn't be here.
    effects:
      - {forward: 1, moves: [seduce-manipulate, read-a-person], when: for each hold that you spend on an edge, per_hold: true}

  full-crew/every-colonia:
    name: An admirer in every colonia
    group: archetype
    archetype: seducer
    says: [old flame, contact, I know someone, call in a favour, place to hide]
    when: you need a bed, a ride or a name, and knock at the door of an old admirer
    text: Say who they are, and how you left things.
    roll: passion
    outcomes:
      epic:
        text: They give you what you need, and fetch their coat to come along.
        effects: [{ongoing: 1, when: while they are at your side}]
      strong: They give you what you need, and supper.
      weak: {text: "They help, but choose 1.", choose: 1, menu: strings}
      fail: They remember it differently, and they have been rehearsing what to say.
    menus:
      strings:
        name: Strings
        choices:
          - First you must keep the promise that you made last time.
          - They are in trouble of their own, and now so are you.
          - By morning the whole street knows that you're back.

  full-crew/verbo-mata-carita:
    name: Verbo mata carita
    group: archetype
    archetype: seducer
    says: [fast talk, stall for time, keep talking, talk under fire]
    text: Good talk beats a pretty face, and you have both. Nobody likes to shoot before the end of a story.
    effects: [{instead: passion, moves: [act-under-fire], when: while you keep talking to whoever threatens you}]

  full-crew/not-the-face:
    name: Not the face!
    group: archetype
    archetype: seducer
    says: [pulled punch, too pretty to hit, unarmed resistance]
    text: Even an archangel feels that it would be a pity.
    effects: [{resistance: 1, when: "against anyone who can see your face, until you attack someone in this fight"}]

  full-crew/shoulder-to-cry-on:
    name: A shoulder to cry on
    group: archetype
    archetype: seducer
    says: [confidant, good listener, comfort a friend, paño de lágrimas]
    when: another player's character chooses to tell you what is eating them, and you just listen
    text: If it's the truth, they feel better for it. Each of them can do this once a session.
    effects:
      - {gain: {frustration: -2}, who: them}
      - {gain: {bond: 1}, when: with them}
