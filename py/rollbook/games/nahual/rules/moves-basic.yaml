page: moves

moves:
  act-under-fire:
    name: Act under fire
    group: basic
    words: [Act under fire, act under fire, acting under fire]
    says: [dodge, keep my cool, sneak past, car chase, take cover, do something risky, climb, jump, saving throw, defend myself, escape, sneak up, drive fast, get through danger, keep my balance, swim]
    when: you push on while danger bears down on you
    roll: nerve
    outcomes:
      epic:
        text: You pull it off with momentum to spare.
        effects: [{forward: 1}]
      strong: You pull it off.
      weak: You falter. The Marakame names a lesser result, a price or a nasty choice.

  a-la-brava-ese:
    name: A la brava esé
    group: basic
    words: [A la brava esé, a la brava esé]
    says: [attack, fight, shoot, punch, stab, combat, brawl, kill, take by force, tackle, hit someone, beat someone up, smash, swing a weapon, overpower, kick, wrestle]
    when: you go all in to hurt or overpower someone, and never mind your own skin
    rulings: [sheet-harm]
    effects: [{weapon: true}]
    roll: fury
    outcomes:
      epic: {text: "Take all 4, and double the effect of one of them.", choose: 4, menu: gains, doubles: true}
      strong: {text: Choose 3., choose: 3, menu: gains}
      weak: {text: Choose 2., choose: 2, menu: gains}
    menus:
      gains:
        name: What you get out of it
        choices:
          - You have your enemy wholly at your mercy.
          - text: You come away lightly.
            effects: [{harm_taken: -1}]
          - text: You do terrible damage.
            effects: [{harm: 1}]
          - You leave your enemy awed, shaken or scared.
    after: Unless your choices change it, each side deals its usual [harm](term:harm).

  harass:
    name: Harass
    group: basic
    says: [intimidate, threaten, scare, coerce, interrogate, at gunpoint, shake down, go aggro, make demands, make them back off, hold them up, force them to obey]
    when: you get physical with someone and make it plain that they obey or get hurt
    roll: fury
    outcomes:
      epic: They do as you say. They have no choice.
      strong:
        text: They decide. Either they cave and do as you say, or they force your hand and suck it up.
        effects: [{weapon: true, when: if they force your hand}]
      weak: {text: They choose 1., choose: 1, menu: ways-out}
    menus:
      ways-out:
        name: Their ways out
        choices:
          - They clear out of your path.
          - They hole up somewhere safe.
          - They hand over what they guess you're after.
          - They retreat slowly, with their hands in view.
          - They talk. It may be what you asked, or only what you'd like to hear.

  seduce-manipulate:
    name: Seduce/Manipulate
    group: basic
    says: [persuade, convince, charm, flirt, lie, bluff, bribe, negotiate, sweet talk, haggle, talk my way past, ask a favour, make a deal, pretend, distract, get a better price, tell a story]
    when: you use charm or guile to get something out of someone
    roll: passion
    outcomes:
      epic:
        text: They do it for nothing, and from now on they are obsessed with you.
        pc:
          text: Use both the carrot and the stick, and the carrot is bigger.
          choose: 2
          menu: leverage
          effects:
            - {gain: {xp: 3}, who: them, when: "if they do it, in place of the carrot's usual XP"}
      strong:
        text: They do it once you promise them something. Whether you keep your word is your business.
        pc: {text: Use both the carrot and the stick., choose: 2, menu: leverage}
      weak:
        text: >-
          They do it once you promise them something and give a solid guarantee on the spot. This
          promise you have to keep.
        pc: {text: "Choose 1, the carrot or the stick.", choose: 1, menu: leverage}
    menus:
      leverage:
        name: Against a player's character
        choices:
          - text: "*The carrot.* Going along with you pays."
            effects: [{gain: {xp: 1}, who: them, when: if they do it}]
          - "*The stick.* To turn you down, they must act under fire."
    after: A player always has the last word on what their own character does.

  read-a-sitch:
    name: Read a sitch
    group: basic
    words: [Read a sitch, read a sitch, reading a sitch]
    says: [read a situation, look around, perception, notice, spot an ambush, assess, scout, search the room, find a way out, find an exit, is it safe, investigate, who is in charge, keep watch, are we being watched, check for danger]
    when: you size up a tense situation
    roll: wit
    outcomes:
      epic:
        text: Ask the Marakame any 3 questions, on the list or off it.
        effects: [{ongoing: 1, when: when you act on the answers}]
      strong:
        text: Ask the Marakame 3 questions from the list.
        choose: 3
        menu: questions
        effects: [{ongoing: 1, when: when you act on the answers}]
      weak:
        text: Ask the Marakame 1 question from the list.
        choose: 1
        menu: questions
        effects: [{ongoing: 1, when: when you act on the answers}]
    menus:
      questions:
        name: Questions
        choices:
          - How do I best get in, out or through?
          - Which of my enemies could I hurt most easily?
          - Which of them is the most dangerous?
          - What do I need to watch for?
          - Where does my enemy really stand?
          - Who is calling the shots?

  read-a-person:
    name: Read a person
    group: basic
    words: [Read a person, read a person]
    says: [are they lying, detect lies, insight, sense motive, body language, what do they want, size someone up, hiding something, what are they thinking, can I trust them]
    when: you study someone in a tense exchange, to work out what they're after
    roll: wit
    outcomes:
      epic:
        text: You see right through them. Your holds buy any questions, on the list or off it.
        effects: [{gain: {holds: 3}}]
      strong:
        text: You have their measure. Your holds buy questions from the list.
        effects: [{gain: {holds: 2}}]
      weak:
        text: You catch a tell. Your hold buys a question from the list.
        effects: [{gain: {holds: 1}}]
    menus:
      questions:
        name: Questions
        choices:
          - Are you being straight with me?
          - How do you feel, underneath?
          - What do you mean to do?
          - What are you hoping I'll do?
          - What would it take for me to get you to…?
    after: >-
      While the exchange lasts, each [hold](term:hold) that you spend puts one question to whoever
      plays that character. The player answers, not the character.

  help-interfere:
    name: Help/Interfere
    group: basic
    rulings: [bond-pools]
    says: [assist, aid, lend a hand, teamwork, hinder, sabotage, stop another player, pvp, opposed roll, help a friend, help with a roll]
    when: you lend a hand to someone who is rolling, or get in their way
    text: Use the Bond with them that is on your own sheet.
    roll: bond
    outcomes:
      epic:
        text: You make all the difference.
        effects:
          - {hits: 2, who: them, when: if you help}
          - {hits: -3, who: them, when: if you interfere}
      strong:
        text: You tip the scales.
        effects:
          - {hits: 1, who: them, when: if you help}
          - {hits: -2, who: them, when: if you interfere}
      weak:
        text: You tip the scales, and lay yourself open to fire, danger, payback or some other cost.
        effects:
          - {hits: 1, who: them, when: if you help}
          - {hits: -2, who: them, when: if you interfere}
