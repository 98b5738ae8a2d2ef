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
      - {when: "chain him, once El Padrino has been wounded or out-argued", move: pact-with-devil}

people:
  ximena:
    name: Ximena Luna
    says: [the birthday girl, quinceañera]
    text: >-
      [Don Evaristo](foe:don-evaristo)'s daughter, fifteen today, in a dress the size of a small car.
      There is a pipe wrench in her bouquet. She knows that she has been sold, and means to blow up
      the devil who bought her. She hasn't thought about the other guests.
    wants: to belong to nobody, whatever it costs.
    manner: Sharp, furious and very calm.

  chispita:
    name: Chispita
    says: [the guardian angel, the captive angel]
    text: >-
      [Ximena](person:ximena)'s guardian angel, and tonight's main course. It is small, and covered in
      old burns that it got shielding a cradle. It was told to stand aside, and has refused. No devil
      can touch her while it lives.
    wants: to get back to Ximena, and something to eat on the way.
    manner: Never begs, answers any question, and keeps asking the time.

  dona-amparo:
    name: Doña Amparo
    says: [Ximena's mother]
    text: >-
      [Ximena](person:ximena)'s mother. She has been married to [Evaristo](foe:don-evaristo) for twenty
      years, and says that he has never loved anything as he loves his first truck.
    wants: one photograph in which the whole family is smiling.
    manner: Shouts her confidences, as if she were still under the dryer.

  licenciado-ocampo:
    name: Licenciado Ocampo
    says: [the notary]
    text: >-
      A notary who types letters under the arches of Santo Domingo, and witnesses contracts for hell.
      He has a carbon copy of [Evaristo](foe:don-evaristo)'s, and a legal opinion: nobody can own a person.
    wants: a bribe or a good meal, and to be proved right in front of somebody important.
    manner: Speaks in numbered clauses, and never stops typing.

adventures:
  carnitas-for-four-hundred:
    name: Carnitas for Four Hundred
    says: [adventure, one-shot, scenario, ready to run, starter adventure]
    text: |-
      A rich man has ordered one particular angel for his daughter's fifteenth birthday. The crew has caught it, and spent the advance. Dinner is at eleven, and the waltz is at midnight.

      Together you are *Carnitas El Querubín*: one truck, one copper pot and a lot of debts.

      The book has no adventure. This one is ours, for four players and one evening. With three, leave out the Opportunist.
    seed: noche1
    hooks:
      - You drive. Your brother died when the Luna gas depot blew up, fifteen years ago, and you have told
        everybody that you are over it.
      - You used to teach, and the birthday girl was your best pupil. Last week she asked you whether a
        person can be owned.
      - The pot and the recipe are yours. You have never missed an order, or turned away anybody hungry.
      - You made the deal. The advance was twice what you told the others, and it's gone.
    opening: |-
      Six in the evening, in the yard behind the market. The lard is hot and the knives are laid out. The angel was just where the client said, on the roof of a girls' school, and it didn't even fight. It's a small one, and old burns cover it from neck to heel. It would never feed four hundred.

      It has worked the gag loose. It doesn't beg. It says, “What time is it? She crosses the avenue at ten past six, and she never looks.” Then, to {3}: “Is there anything to eat?”

      Somebody is hammering on the gate. What do you do?
    first_scene: >-
      The angel is [Chispita](person:chispita). At the gate of [[The yard|the yard]] are
      [the chambelanes](foe:chambelanes), with orders to watch the first cut and bring back the heart.
      Ask each player what they had meant to do with their share of the money.
    background: |-
      Fifteen years ago [Don Evaristo](foe:don-evaristo) lay dying in the wreck of [[The burnt depot|his own depot]], which he had been too mean to repair. [A devil](foe:el-padrino) offered him life and riches for *the dearest thing that he owns*, to be collected at his newborn's quinceañera. If it can't be collected, the devil takes Evaristo.

      Everyone assumes that means [Ximena](person:ximena). Her guardian angel, whom she calls [Chispita](person:chispita), was told to stand aside, and has refused. No devil can touch her while it lives. So her father has ordered it for dinner, tonight at [[Salón Versalles]].

      There are four things to learn: [[The sale|the sale]], [[The wording|the wording]], [[The manners|the manners]] and [[The girl's plan|the girl's plan]]. Each can be found in at least two places, in any order. Give them freely to anyone who looks.

      Don't plan how this ends. There are enough loose threads for any crew to pull.

    clocks:
      - name: The hours until midnight
        text: >-
          Move it on whenever the crew changes place, or a roll fails and nothing nearer comes to
          mind. Each step happens unless somebody stops it. Along the way it brings in
          [Comandante Rufina](foe:comandante-rufina), [La Cuchara](foe:la-cuchara),
          [El Relevo](foe:el-relevo) and [El Padrino](foe:el-padrino).
        steps:
          - "Seven: with no guardian, Ximena starts having accidents. A bus, a balcony, a hairdryer."
          - "Eight: Comandante Rufina sets up roadblocks."
          - "Nine: Evaristo loses faith in the crew, and calls La Cuchara."
          - "Ten: heaven notices, and sends El Relevo."
          - "Eleven: four hundred guests sit down. El Padrino unfolds his napkin."
          - "Midnight: the waltz."

    clues:
      - name: The sale
        text: >-
          Don Evaristo owes a devil tonight, and means to pay with his daughter. Her guardian angel is
          all that stands in the way.
        where: >-
          [Chispita](person:chispita) tells anyone who asks, in [[The yard|the yard]]. The dead of
          [[The burnt depot|the burnt depot]] tell whoever listens to
          [the whisper of the Nahual](move:whisper-of-nahual).
      - name: The wording
        text: >-
          Don Evaristo's contract doesn't name Ximena. It says *the dearest thing that he owns*.
        where: >-
          Scorched into the office floor at [[The burnt depot|the burnt depot]], and on the carbon copy
          at [[The notary's arcade|the notary's arcade]]. [Rufina](foe:comandante-rufina) sells a copy of
          the same page.
      - name: The manners
        text: >-
          The devil is a guest, and harmless, until he has been served. He won't collect on an empty
          stomach.
        where: >-
          [Chispita](person:chispita) knows that devils are sticklers. It is on the page that
          [Ocampo](person:licenciado-ocampo) shows and [Rufina](foe:comandante-rufina) sells, and the
          kitchen staff at [[Salón Versalles]] have orders to serve table one first.
      - name: The girl's plan
        text: >-
          Ximena knows that she has been sold. She means to light the gas under the dance floor and
          take the devil with her.
        where: >-
          At [[The beauty salon|the beauty salon]], [Ximena](person:ximena) tells {2}, or anyone who
          treats her as an adult. The cylinders and the forged order are in the cellar of
          [[Salón Versalles]].

    places:
      - name: The yard
        text: |-
          Behind the market: the crew's truck, the copper pot and a tied angel. [Chispita](person:chispita) answers any question, between tortillas. It knows [[The sale|the sale]], and that devils are sticklers for [[The manners|the manners]]. It got its burns shielding a cradle.

          If they let it go, it flies straight to [Ximena](person:ximena), in plain sight of everyone who is hunting it. If they [butcher it](move:tablajeria), they are paid in full, and the night goes on without it.
      - name: The burnt depot
        text: |-
          Nothing has been built here since the explosion. Twenty-two crosses hang on the fence, and one is for the brother of {1}. [[The wording]] is scorched into the office floor, around the outline of a man.

          The dead smell of gas and remember everything. Whoever listens to [the whisper of the Nahual](move:whisper-of-nahual) hears [[The sale|the sale]], and who refused to pay for a new valve: [Don Evaristo](foe:don-evaristo).
      - name: The beauty salon
        text: |-
          [Ximena](person:ximena) is trapped here until nine, in a dress the size of a small car. She is sharp, furious and very calm, and there is a pipe wrench in her bouquet. She will tell [[The girl's plan|her plan]] to {2}, or to anyone who treats her as an adult. She hasn't thought about the other guests, and will go white when asked.

          [Her mother](person:dona-amparo), under the next dryer, says that [Evaristo](foe:don-evaristo) has never loved anything as he loves his first truck.
      - name: The notary's arcade
        text: |-
          [Licenciado Ocampo](person:licenciado-ocampo) types letters under the arches of Santo Domingo, and witnesses contracts for hell. For a bribe or a good meal he shows his carbon copy, with [[The wording|the wording]] and [[The manners|the manners]]. [Rufina](foe:comandante-rufina) sells a copy of the same page.

          He observes, as a lawyer, that nobody has been able to own a person in Mexico since 1829. He would repeat that in front of [the devil](foe:el-padrino), if someone got him there alive.
      - name: Salón Versalles
        text: |-
          Mirrors, a chocolate fountain, forty tables and an eleven-piece band.

          - **The foyer.** On a plinth by the door stands [Evaristo](foe:don-evaristo)'s first truck, polished daily by his own hand.
          - **The hall.** [El Padrino](foe:el-padrino) sits at table one, across the dance floor from the kitchen. The fire door is chained against gatecrashers.
          - **The kitchen.** The staff know [[The manners|the manners]]: they have orders to serve table one first. An empty serving dish is waiting, two metres long.
          - **The cellar.** A hatch in the kitchen leads under the dance floor. Here are thirty gas cylinders, delivered on a forged order in a schoolgirl's handwriting, which gives away [[The girl's plan|Ximena's plan]].

    map:
      name: Salón Versalles
      text: >-
        A plan of a banqueting hall, about thirty-five metres by thirty, with mirrors down the west and east
        walls. From the street, to the south, the main doors lead through a foyer, past a truck on a
        plinth. Beyond it are a chocolate fountain, the dance floor and, at the north end, the band.
        Forty tables stand around the dance floor, with table one to the west. To the east is the
        kitchen, with a long serving dish, a dressing room to its north and a loading bay to its
        south. A fire door is in the south-west corner. For the Marakame alone: El Padrino sits at
        table one, the fire door is chained, and a hatch in the kitchen leads to a cellar under the
        dance floor, which holds thirty gas cylinders.

    fights:
      - name: At the gate
        text: >-
          In [[The yard|the yard]], if the crew stalls or refuses to cut. The six chambelanes count as one foe, and
          proof of [[The sale|the sale]] may turn them.
        foes: [chambelanes]
      - name: On the road
        text: >-
          From eight, at a roadblock between any two places. Rufina is after
          [Chispita](person:chispita), and would sooner be paid than shoot.
        foes: [comandante-rufina]
      - name: A professional call
        text: >-
          From nine, wherever [Chispita](person:chispita) is hidden. La Cuchara has come to finish the order,
          and fights only those who get in the way.
        foes: [la-cuchara]
      - name: Bells and car alarms
        text: >-
          From ten. El Relevo goes for [Chispita](person:chispita) until it sees a devil, and a diablero's
          will do. It can be lured to [[Salón Versalles]].
        foes: [el-relevo]
      - name: A word with the management
        text: >-
          At [[Salón Versalles]], if the crew turns up with no dinner or tries to leave with
          [Ximena](person:ximena). Leave out any chambelanes who have fallen or changed sides.
        foes: [don-evaristo, chambelanes]
      - name: The last dance
        text: >-
          At [[Salón Versalles]], once El Padrino has been served or struck. He fights with fire, and
          [[The girl's plan|the gas]] is under everybody's feet.
        foes: [el-padrino]

    people: [ximena, chispita, dona-amparo, licenciado-ocampo]
    foes: [don-evaristo, chambelanes, comandante-rufina, la-cuchara, el-relevo, el-padrino]

    endings: |-
      - **They deliver.** The food is superb. After the waltz nobody can remember whose party it was, except the crew, and [Evaristo](foe:don-evaristo) sends them all his business.
      - **They argue [[The wording|the contract]].** Evaristo doesn't own her, and [the devil](foe:el-padrino) must agree. He takes the truck, the firm and the white suit. If Evaristo has given them all away first, the devil takes Evaristo.
      - **They never serve table one.** If the devil is [[The manners|still hungry]] when the waltz ends, he can't collect, and the penalty falls on Evaristo. That means keeping four hundred plates, and one father, away from him.
      - **They serve [El Relevo](foe:el-relevo).** Let heaven and hell meet on the dance floor, and cook the loser. It's the only way to fill the order and keep [Chispita](person:chispita).
      - **They [chain the devil](move:pact-with-devil).** A diablero now holds the contract, and all his others. Hell will want its accounts back.
      - **[Ximena](person:ximena) [[The girl's plan|strikes the match]].** Find out who they get through the doors first.

      Afterwards, make the [End of session](move:end-of-session) move, and turn whoever survived with a grudge into a [front](term:front).

    threads:
      - name: The other carbon copies
        text: >-
          Somebody has broken into [[The notary's arcade|the notary's arcade]] and taken forty years of
          contracts with hell. The signatories are getting letters that demand money, on napkins from
          Carnitas El Querubín. One of them is a judge. Another is the mother of {4}, and whatever
          she promised falls due on Friday.
      - name: The twenty-third cross
        text: >-
          The dead of [[The burnt depot|the burnt depot]] have followed the crew home, and every pilot
          light in the barrio burns in the shape of a face. They want the file on the explosion
          reopened by the Day of the Dead. There is a new cross on their fence, too, with the paint
          still wet. The name on it is {1}.
      - name: A strike in heaven
        text: >-
          Word has got round that [Chispita](person:chispita) said no. Eleven guardian angels have
          refused orders of their own, and are hiding in [[The yard|the yard]] with the children whom
          they were told to give up. They ask for protection and tortillas. Heaven is searching street
          by street, and every angelero in the market can smell a fortune.
