archetypes:
  tumbler:
    weapons: [switchblade, machete]
    arrays:
      - {fury: 3, nerve: 5, wit: 2, passion: 4}
      - {fury: 2, nerve: 5, wit: 3, passion: 4}
      - {fury: 4, nerve: 5, wit: 2, passion: 3}
      - {fury: 2, nerve: 6, wit: 2, passion: 3}
    bonds:
      tell:
        one_or_both: true
        lines:
          - text: One of them was underneath, the time that you missed.
            story: You were underneath, the time that they missed.
            to: 3
            details:
              - They came off a billboard on Tlalpan, through two awnings and into your arms.
              - You reversed a lorry full of cempasúchil under them with a second to spare.
              - You set their ankle behind the Arena Coliseo, and told the crowd that it was part of the act.
              - You caught their wrist from the window of a Cablebús, and felt how hard they were shaking.
              - They landed on your mother's altar on the Day of the Dead, and you blamed the cat.
          - text: One of them has been the butt of your best joke.
            story: You were the butt of their best joke, and never saw it coming.
            to: -1
            details:
              - They followed you the length of the Alameda doing your walk, and made two hundred pesos.
              - You still don't know how your bicycle got to the top of the Monumento a la Revolución.
              - They removed your belt during a handshake, at a christening.
              - You found the baby in your slice of rosca nine times in one evening.
              - They were inside the piñata, and they screamed when you swung.
        rest:
          text: You're hard to miss.
          story: They're hard to miss.
          to: 1
          details:
            - You have seen them breathe fire at the lights on Insurgentes, and be paid before the green.
            - They have visited you a dozen times, and never by the stairs.
            - Their footprints are on the ceiling of your local pulquería.
            - They crossed the Zócalo on Independence night without touching the ground.
            - You lent them a ladder, and they brought it back with a routine.
            - They are barred from the Torre Latino, inside and out.
            - They took your place in the wedding photo, upside down.
      hear:
        lines:
          - text: Pick the one you have never made laugh.
            story: You have never made them laugh, so you study them.
            to: 2
            details:
              - You fell down every step of the Pyramid of the Sun for them, and they checked the time.
              - Their lip twitched once, in Coyoacán, and you have been trying to repeat it for a year.
              - You juggled five machetes, and they asked whose they were.
              - They watched your whole act, and offered to help you look for work.
              - You have heard that they laughed at a duck once, and you have been pricing ducks.
        rest:
          text: You look at people to see whether they're looking at you.
          story: To you they are mostly audience.
          by: -1

instincts:
  full-crew/take-the-dare: {archetype: tumbler, name: "Tell me that it can't be done, and I'm already climbing."}
  full-crew/play-to-crowd: {archetype: tumbler, name: "If anyone is watching, I add a flourish."}
  full-crew/joke-first: {archetype: tumbler, name: "The graver the moment, the sooner I make a joke."}
  full-crew/never-still: {archetype: tumbler, name: "Told to wait, I wander off."}
  full-crew/mock-the-mighty: {archetype: tumbler, name: I can't leave a pompous person unmocked.}

moves:
  full-crew/volador:
    name: Volador
    group: archetype
    archetype: tumbler
    trade: angelero
    words: []
    says: [tumbler angelero, fight in the air, catch a flying angel, rope]
    text: Angels think that the air is theirs. You have a long rope, and a great-uncle from Papantla.
    effects:
      - {hits: 1, moves: [a-la-brava-ese, act-under-fire], when: "against an angel, while you are both off the ground"}

  full-crew/jaripeo:
    name: Jaripeo
    group: archetype
    archetype: tumbler
    trade: diablero
    words: []
    says: [tumbler diablero, ride a devil, rodeo, pact with nerve]
    text: Your way to make a pact is to get on the devil's back, and still be there when it tires.
    effects: [{instead: nerve, moves: [pact-with-devil]}]

  full-crew/salto-mortal:
    name: Salto mortal
    group: archetype
    archetype: tumbler
    trade: shaman
    says: [tumbler shaman, transform in mid-air, leap of faith, somersault]
    text: >-
      You jump as a person and land as an animal, with no time between to fight the change. If you
      reach the stage that you named, the fall does you no harm.
    effects: [{hits: -1, moves: [unleashing-nahual], when: when you change in a fall that is long enough to hurt}]

  full-crew/by-the-azoteas:
    name: By the azoteas
    group: archetype
    archetype: tumbler
    says: [rooftops, parkour, shortcut, rooftop chase, get there first]
    when: you cross the barrio by its roofs, cables and washing lines
    text: On any success you get there, whatever walls are in the way.
    roll: nerve
    outcomes:
      epic: {text: Take all 4., choose: 4, menu: routes}
      strong: {text: Choose 2., choose: 2, menu: routes}
      weak: {text: Choose 1., choose: 1, menu: routes}
      fail: A roof gives way. The Marakame says whose, and what they were in the middle of.
    menus:
      routes:
        name: How it goes
        choices:
          - You arrive before anyone who took the street.
          - Not one roof dog barks.
          - You bring someone along, with their eyes shut.
          - text: You come down exactly where you'd want to.
            effects: [{forward: 1}]

  full-crew/forty-seconds:
    name: Forty seconds of red
    group: archetype
    archetype: tumbler
    says: [distraction, diversion, street performance, juggle, draw attention]
    when: you put on a show so that nobody looks at your friends
    text: You learned at the traffic lights how to hold people who would rather be elsewhere.
    roll: nerve
    outcomes:
      epic:
        text: They watch for as long as you like, and then they pay you.
        effects: [{ongoing: 2, who: them, when: to go unnoticed while the show lasts}]
      strong:
        text: They watch for long enough, and you leave to applause.
        effects: [{ongoing: 1, who: them, when: to go unnoticed while the show lasts}]
      weak:
        text: They watch for long enough, and then they want a word with you.
        effects: [{ongoing: 1, who: them, when: to go unnoticed while the show lasts}]
      fail: Something gets away from you, and rolls straight to your friends' feet.

  full-crew/no-hands:
    name: Look, no hands!
    group: archetype
    archetype: tumbler
    says: [show off, stunt, do it the hard way, xp for showing off]
    when: you are about to act under fire with people watching, and announce a sillier way to do it
    text: Do it that way. Once a scene is as much as anyone can bear.
    effects: [{gain: {xp: 1}, forward: -2}]

  full-crew/top-rope:
    name: Off the top rope
    group: archetype
    archetype: tumbler
    says: [lucha libre, flying attack, dive, plancha, attack from above]
    text: You don't weigh much, so you deliver it all at once.
    effects: [{ongoing: 2, moves: [a-la-brava-ese], when: when you come flying in from above}]

  full-crew/wind-to-juarez:
    name: What the wind did to Juárez
    group: archetype
    archetype: tumbler
    says: [roll with the blow, elusive, break a fall, suck it up with nerve]
    text: Which is nothing, to judge by his hair. You bend, you roll, and most of the blow goes by.
    effects: [{instead: nerve, moves: [suck-it-up], when: when you have room to move}]

  full-crew/little-ball:
    name: Where's the little ball?
    group: archetype
    archetype: tumbler
    says: [quick hands, palm, switch, plant something, shell game, dónde quedó la bolita]
    text: No search will find a thing on you if it's small enough to close your fist on.
    effects: [{hits: 1, moves: [act-under-fire], when: "when you catch, palm, plant or switch something small"}]
