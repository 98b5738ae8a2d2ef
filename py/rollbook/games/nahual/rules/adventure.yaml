page: adventure
source: ours

foes:
  don-evaristo:
    name: Don Evaristo Luna
    rulings: [foes-numbers]
    text: >-
      The gas king of Iztapalapa, in a white suit that he has already sweated through. He does love
      his daughter. He has had fifteen years to find out that he loves breathing more.
    wants: to be alive tomorrow, and to have it be somebody else's fault.
    wounds: 3
    harm: 3
    weapon: a pearl-handled pistol
    moves:
      - Doubles your fee, in cash, in front of witnesses.
      - Mentions your mother's address, fondly.
      - Weeps, and tells half of the truth.
      - Has the band play louder, so that nobody hears what comes next.
    rolls:
      - {when: learn what he is afraid of, move: read-a-person, dice: 1}
      - {when: frighten him more than midnight does, move: harass, dice: -2}

  chambelanes:
    name: The chambelanes
    rulings: [foes-numbers]
    text: >-
      Six of Don Evaristo's delivery men, dressed as naval cadets. They have rehearsed the waltz
      since March, and they move as one. Each wound takes one of them out.
    wants: to get through the lift without dropping her. They are fond of the girl, and know nothing.
    wounds: 6
    harm: 2
    weapon: dress sabres, sharpened
    moves:
      - Surround somebody, in step.
      - Box in the truck with a gas tanker.
      - Carry one of you off to see the boss.
      - Open a cylinder's valve, and hold up a lighter.
    rolls:
      - {when: take on all six, move: a-la-brava-ese, dice: -1}
      - {when: turn them with proof of the sale, move: seduce-manipulate, dice: 2}

  comandante-rufina:
    name: Comandante Rufina Paz
    rulings: [foes-numbers]
    text: >-
      Police, with a sideline in confiscated angel. She has sold the same cherub four times. She
      closed the file on the explosion fifteen years ago, and kept a copy.
    wants: the angel, to sell it to Don Evaristo herself. Failing that, a pension.
    wounds: 4
    resistance: 1
    harm: 3
    weapon: a service shotgun
    moves:
      - Finds something wrong with your papers, your lights and your face.
      - Tows the truck, with whatever is in it.
      - Offers to sell what she knows.
      - Takes your mordida, and then takes his.
    rolls:
      - {when: buy her, move: seduce-manipulate, dice: 1}
      - {when: run her roadblock, move: act-under-fire}

  la-cuchara:
    name: La Cuchara
    rulings: [foes-numbers]
    text: >-
      An angelera of seventy, hired in case you go soft. Her nahual is a vulture, and she has cut so
      many angels that she no longer quite changes back. She taught half the trade.
    wants: one last perfect cut, and somebody to tell her that she can stop.
    wounds: 6
    resistance: 1
    harm: 3
    weapon: a cleaver and a hooked beak
    moves:
      - Circles overhead, wherever you have hidden.
      - Corrects your grip in the middle of the fight.
      - Drops out of the sky and takes a wing.
      - Loses control, and no longer knows angel from human.
    rolls:
      - {when: shake her off your trail, move: act-under-fire, dice: -1}
      - {when: see how tired she is, move: read-a-person}

  el-relevo:
    name: El Relevo
    rulings: [foes-numbers]
    text: >-
      The angel that heaven sends when a guardian misses its evening report. Three metres of
      conquest-era armour with nobody visible inside. It can be seen only in chrome and puddles
      until it strikes. It is also, a professional can't help noticing, about four hundred portions.
    wants: to destroy the guardian that broke the rules, and close the file.
    wounds: 8
    resistance: 2
    harm: 3
    weapon: a burning halberd
    moves:
      - Sets every church bell and car alarm ringing.
      - Reads out somebody's Vice, with dates.
      - Cuts the truck, the wall or the dance floor in two.
      - Sees a devil, and forgets all its other orders.
    rolls:
      - {when: spot it before it lands, move: read-a-sitch, dice: -1}
      - {when: bring it down, move: a-la-brava-ese}
      - {when: turn it into dinner, move: tablajeria}

  el-padrino:
    name: El Padrino
    rulings: [foes-numbers]
    text: >-
      A small, courteous devil in a rented tailcoat, smelling faintly of gas. He has sent a present
      every birthday. He never lies, and he is bound by the exact words of what he signs. Until he
      is served at the table he is a guest, and may harm nobody who hasn't struck him.
    wants: "*the dearest thing that Evaristo Luna owns*, at the last note of the waltz. Also dinner."
    wounds: 7
    resistance: 2
    harm: 4
    weapon: a blue flame
    sin: greed
    attributes: {fury: 4, nerve: 5, wit: 5, passion: 3}
    moves:
      - Offers you just what your Vice would ask for, on easy terms.
      - Greets your devil by its childhood name, and loosens its chain.
      - Asks the band for the waltz, early.
      - Takes off his gloves, and every flame in the hall leans towards him.
    rolls:
      - {when: argue the contract with him, move: seduce-manipulate, dice: -1}
      - {when: "chain him, once he has been wounded or out-argued", move: pact-with-devil}

adventures:
  carnitas-for-four-hundred:
    name: Carnitas for Four Hundred
    opening: To come.
    seed: noche1
    hooks:
      - You drive. Your brother died when the Luna gas depot blew up, fifteen years ago, and you have told
        everybody that you are over it.
      - You used to teach, and the birthday girl was your best pupil. Last week she asked you whether a
        person can be owned.
      - The pot and the recipe are yours. You have never missed an order, or turned away anybody hungry.
      - You made the deal. The advance was twice what you told the others, and it's gone.
