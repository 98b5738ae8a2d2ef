page: adventure
source: ours

adventures:
  dead-air:
    name: Dead Air
    says: [one-shot, scenario, starter adventure, first session, ready to run]
    text: |
      Port Meridian, 1986, in the rain. Radio KRAY has been sold, and at six this morning it goes off
      the air for ever. Marlene Fox has had the night shift for nineteen years, and she has asked four
      friends of the show up to the studio to see it out.

      An adventure for four players and one evening. You are those friends, and new heroes all. If your
      sheet has a phone or a computer on it, it's the size of a brick.
    seed: dead-air-35
    hooks:
      - Marlene once talked you through the worst night of your life, with the whole city listening.
      - You grew up on Cannery Row. Your aunt still lives there, and has just turned down a third offer
        for her flat.
      - You did one job for Sterling Crane, the man who bought the station. He never paid.
      - Your old friend Eddie Pruitt can build anything. Last week he paid back all that he owed you, and
        wouldn't say how.

    opening: >-
      It's ten past two. Marlene fades out a saxophone and takes line three. It's a man, out of breath,
      with a buzzing behind him and a bell ringing. “Don't stop talking, Miss Fox. Whatever you do. I
      built it to listen to you, and if you go quiet for ten seconds it goes off. He told me the place
      was empty.” Glass breaks. The line goes dead. Marlene stares at you, and the needle on the desk
      lies flat. Four seconds. Five. What do you do?
    first_scene: |
      Count the rest out loud. Any noise will do. {4} knows that voice: it's
      [Eddie](person:eddie-pruitt). Let them talk, until the lift opens on four
      [hired muscle](foe:hired-muscle) with bats, who have come for the desk. That's the first fight, in
      [[The studio|the studio]].

      As it ends, the whole block goes dark and a generator coughs into life: its countdown has begun.
      [Marlene](person:marlene-fox) stays on the air, so nobody else has to.

      There are four leads: [[The tape|the tape]], [[Valet tickets|the valet tickets]],
      [[The walkie-talkie|the walkie-talkie]] and [[A man in a raincoat|a man in a raincoat]]. Give them
      to anyone who looks. Roll only to see what it costs, in time or trouble.

      The places that they lead to can come in any order, and each points to [[The barge|the barge]]. On
      one drive between them, there's a chase through [[The streets|the streets]].
    background: |
      [Sterling Crane](foe:sterling-crane) wants to build a marina, and the nine hundred tenants of
      [[Cannery Row]] won't leave. So he has moored [[The barge|a fuel barge]] under their windows, with a
      bomb in it. The bomb has no timer. It has a radio, tuned to KRAY, and **it goes off after ten
      seconds of silence**.

      Crane bought the station in order to close it. When it signs off he'll be on
      [[The party at Crane Tower|a rooftop]] with two hundred witnesses, and the police will find
      [[The confession|a bitter confession]] in [[Marlene's car]].

      But [Eddie Pruitt](person:eddie-pruitt), who built the bomb, has just learned that the Row isn't
      empty. Once he rings in, Crane can't wait for six. He needs silence now.

    clocks:
      - name: The generator
        dice: 4
        pace: medium
        text: |
          It starts as the fight in [[The studio|the studio]] ends, and it has never been serviced. **Roll
          this countdown after each place that the heroes visit**, and whenever they dither.

          - If a rider catches them in [[The streets|the streets]], roll it an extra time.
          - If they never go to [[The mast on Signal Hill|the mast]], take two dice from it.
          - At [[The barge|the barge]], roll it every round. The barge, its hold and the Row are one place.

          When it runs out, the station has twenty minutes of batteries left: time for one more place.
      - name: The batteries
        dice: 3
        pace: medium
        text: >-
          Roll this only at [[The barge|the barge]], every round, once the generator has run out. When its
          last die goes there's silence, and one last round.

    clues:
      - name: The tape
        text: >-
          Behind the caller's voice are a faulty neon sign and a level-crossing bell. Any cabbie knows the
          spot: the Starlite Motel.
        where: In [[The studio|the studio]], on the tape of the call. It leads to [[The Starlite Motel|the motel]].
      - name: Valet tickets
        text: The men who came for the desk carry valet tickets for a party at Crane Tower.
        where: >-
          In [[The studio|the studio]], in the pockets of the [hired muscle](foe:hired-muscle). They lead
          to [[The party at Crane Tower|the party]].
      - name: The walkie-talkie
        text: The attackers' walkie-talkie says, “Forget the studio. Anvil's gone to do the mast.”
        where: >-
          In [[The studio|the studio]], on one of the [hired muscle](foe:hired-muscle). It leads to
          [[The mast on Signal Hill|the mast]].
      - name: A man in a raincoat
        text: Down in the street, a man in a raincoat was shutting the boot of Marlene's car.
        where: >-
          From the window of [[The studio|the studio]]. He is [Lieutenant Dace](foe:lieutenant-dace), and
          he's still at [[Marlene's car|the car]].
      - name: What Eddie remembers
        text: >-
          Eddie was driven to the job blindfolded. He remembers a steel deck that rocked, a stink of diesel
          and old sardines, and a baby crying somewhere above.
        where: >-
          From [Eddie](person:eddie-pruitt), at [[The Starlite Motel|the motel]]. {2} would know that smell
          anywhere: it's [[Cannery Row]].
      - name: The wiring diagram
        text: Eddie's wiring diagram gives +2d6 to disarm the bomb.
        where: On [Eddie](person:eddie-pruitt), at [[The Starlite Motel|the motel]]. It's for use in [[The hold|the hold]].
      - name: A bad cheque
        text: Eddie's cheque from Crane Leisure bounced.
        where: >-
          From [Eddie](person:eddie-pruitt), at [[The Starlite Motel|the motel]].
          [Miss January](foe:miss-january) hasn't tried hers yet.
      - name: Anvil's orders
        text: Anvil's orders end, “Stay away from Cannery Row tonight.”
        where: On [Anvil](foe:anvil), at [[The mast on Signal Hill|the mast]].
      - name: The view from the mast
        text: From the top of the mast you can see the harbour, and one unlit barge where no barge should be.
        where: For anyone who climbs [[The mast on Signal Hill|the mast]]. It leads to [[The barge|the barge]].
      - name: A portable transmitter
        text: The station has a portable transmitter. It reaches about a hundred feet, and could fool the bomb.
        where: In the hut at [[The mast on Signal Hill|the mast]]. It's for use on the bomb in [[The hold|the hold]].
      - name: The model
        text: The model of Crane's marina stands exactly where Cannery Row does.
        where: On show at [[The party at Crane Tower|the party]].
      - name: Crane's papers
        text: Crane has final demands from six banks, and the hire papers for the barge *Dolores*, at Pier 12.
        where: >-
          In his safe, at [[The party at Crane Tower|the party]]. Cracking it is a
          Difficult [{benchmarks.difficult.target}] check. They lead to
          [[The barge|the barge]], and would interest [Miss January](foe:miss-january).
      - name: Crane's boast
        text: >-
          Crane has explained it all. The bomb is on a barge at Pier 12, it will clear Cannery Row for his
          marina, and Marlene is to take the blame.
        where: >-
          From [Crane](foe:sterling-crane), at [[The party at Crane Tower|the party]], for whoever flatters
          or needles him and beats his Mental Defense. There's a telephone on the bar, and line three is free.
      - name: The confession
        text: >-
          A confession in Marlene's name apologises for “what I did at the pier”. It was typed on Crane's
          notepaper, with the top cut off.
        where: In the boot of [[Marlene's car]], where [Lieutenant Dace](foe:lieutenant-dace) planted it.
      - name: No patrols
        text: Lieutenant Dace was told to keep patrol cars off Pier 12.
        where: >-
          From [Dace](foe:lieutenant-dace), at [[Marlene's car]] or wherever he finds the heroes. He hasn't
          let himself wonder why. It leads to [[The barge|the barge]].

    places:
      - name: The studio
        text: |
          Radio KRAY is one desk, one microphone and [Marlene](person:marlene-fox). The glass booth is
          [cover](term:cover), the record shelves topple, and the street is six floors down.

          After the fight, anyone who looks finds [[The tape|the tape]] of the call, and the muscle's
          [[Valet tickets|valet tickets]] and [[The walkie-talkie|walkie-talkie]]. From the window, they see
          [[A man in a raincoat|a man in a raincoat]].
      - name: The streets
        text: |
          On one drive, two [Hornet riders](foe:hornet) come after the heroes, through the fish market if at
          all possible. [Run it as a chase](term:chase), cut short to three wins, on the
          [road's terrain](table:road-terrain).

          The heroes have their own wheels or the station's [van](vehicle:van), and whoever drives rolls AGI
          with driving. Each rider has the dice on [their card](foe:hornet), and a Speed of
          {vehicles.motorcycle.speed}, which will beat most drivers. So ask what the passengers throw out of
          the back: each good idea, once, is a [way past](term:obstacles) that wins the round.

          If a rider catches up, it's a [fight on wheels](term:driving-in-a-fight), and afterwards you roll
          the generator's countdown an extra time.
      - name: The Starlite Motel
        text: |
          Room 9 has been sliced to ribbons. [Eddie](person:eddie-pruitt) is in the ice machine, blue and
          whimpering, and [Miss January](foe:miss-january) is opening the doors one by one. She has reached
          number 6. Getting him out unseen is an opposed check of AGI and stealth against her Perception.

          Once he's safe, he offers [[What Eddie remembers|what he remembers]],
          [[The wiring diagram|his wiring diagram]] and [[A bad cheque|a bad cheque]].
      - name: The mast on Signal Hill
        text: |
          Three hundred feet of wet steel, with [Anvil](foe:anvil) halfway up and two
          [hired muscle](foe:hired-muscle) at the foot. Catching him is a Challenging
          [{benchmarks.challenging.target}] check of AGI with climbing. He has come to cut the feed cable.
          If the heroes never come, he gets there in the end: take two dice from the generator's countdown.

          Here are [[Anvil's orders]], [[The view from the mast|the view from the top]] and, in the hut,
          [[A portable transmitter|a portable transmitter]].
      - name: The party at Crane Tower
        text: |
          Black tie, an ice swan and a helicopter on the roof. Getting past the door is a
          Challenging [{benchmarks.challenging.target}] check of CHA or REP, at +1d6 for
          {3}, who is still on an old staff list. Or it's a Difficult
          [{benchmarks.difficult.target}] climb from the window cleaner's cradle.

          [Crane](foe:sterling-crane) circulates with four [hired muscle](foe:hired-muscle), and keeps
          glancing at a little radio. [[The model]] of his marina is on show, [[Crane's papers|his papers]]
          are in the safe, and he is longing to [[Crane's boast|boast]].
      - name: Marlene's car
        text: |
          It's in the street below [[The studio|the studio]], and [Lieutenant Dace](foe:lieutenant-dace) has
          just planted [[The confession|the confession]] in its boot. He also knows where there will be
          [[No patrols|no patrols]] tonight.

          If the heroes don't catch him at it, he finds them later, with a warrant and a
          [patrolman](foe:npc-cop). If they ring the police, he's who comes.
      - name: The barge
        text: |
          The *Dolores* lies at Pier 12, against the tenement wall of [[Cannery Row]], under rows of washing.
          Marlene's voice is coming from [[The hold|the hold]]. On deck are three
          [hired muscle](foe:hired-muscle) and [Miss January](foe:miss-january), unless she has been dealt with.

          Now roll the generator's countdown every round. Once it has run out, the batteries are next.
          The heroes can [[The hold|disarm the bomb or fool it]], [[Cannery Row|clear the Row]], or move
          the barge.

          **Move it.** Cut two cables, then make two Challenging
          [{benchmarks.challenging.target}] checks of AGI, with sailing or driving if anyone has it. Then jump.
      - name: The hold
        text: |
          Down a ladder from the deck of [[The barge|the barge]] is the bomb, wired to a radio that is tuned
          to KRAY. Ten seconds of silence set it off.

          - **Disarm it.** This is [engineering](term:engineering-tasks), which anyone may try: three
            successes at Difficult [{benchmarks.difficult.target}] checks of LOG, at two
            actions each. Explosives, electronics or any such skill helps, and so does
            [[The wiring diagram|Eddie's diagram]].
          - **Fool it.** With [[A portable transmitter|the portable transmitter]] the heroes have all the time
            they need, so long as somebody keeps singing.
      - name: Cannery Row
        text: |
          Nine hundred tenants, {2}'s aunt among them, are asleep above [[The barge|the barge]].

          **Clear the Row.** If [Marlene](person:marlene-fox) tells her listeners where the bomb is, the
          buildings empty in the time it takes to visit one place. [Crane](foe:sterling-crane) hears it too,
          and heads for his helicopter.

    map:
      name: The Dolores at Pier 12
      text: >-
        A plan of the barge on a grid of 5-foot squares, with north at the top. She is 75 feet long and 35
        wide, and lies along the south wall of Cannery Row, under its washing, with her bow to the east.
        A gangplank joins her stern to Pier 12, on the west. From stern to bow come the wheelhouse, the
        open hatch of the hold and a stack of fuel drums. One cable ties her stern to the pier, and another
        her bow to the wall. The bay is to the south-east. Marked for the GM alone are the bomb and its
        radio, in the hold; three hired muscle, by the gangplank, the hatch and the drums; Miss January, at
        the south rail; and the way that her boat will come.

    fights:
      - name: In the studio
        foes: [{foe: hired-muscle, count: 4}]
        text: |
          They have come for the desk in [[The studio|the studio]], and [Marlene](person:marlene-fox) dives
          under it. **Someone must spend an action at the microphone in every round.** Make the player say
          what goes out. If a round is about to end in silence, Marlene screams, which works once.

          A hero who drops to 0 Health is dying, and will need first aid and
          [a listener's help](person:the-listeners). For XP, this is an easy encounter.
      - name: On the road
        foes: [{foe: hornet, count: 2}]
        text: >-
          If a rider catches up in [[The streets|the streets]], it's a
          [fight on wheels](term:driving-in-a-fight). Afterwards, roll the generator's countdown an extra
          time. For XP, the chase is an easy encounter.
      - name: At the motel
        foes: [{foe: miss-january, count: 1}]
        text: >-
          If she sees [Eddie](person:eddie-pruitt) leaving [[The Starlite Motel|the motel]], the sword comes
          out of the golf bag. For XP, the motel is a medium encounter.
      - name: On the hill
        foes: [{foe: anvil, count: 1}, {foe: hired-muscle, count: 2}]
        text: |
          The muscle are at the foot of [[The mast on Signal Hill|the mast]]. The fight with Anvil is on a
          gantry one square wide, twenty feet above the next.

          Each round that he's left alone, he swings at the feed cable. The third blow cuts it, and someone
          has ten seconds to hold the ends together, for 2d6 electricity damage a round until it's tied off.
          For XP, the mast is a medium encounter.
      - name: At the party
        foes: [{foe: sterling-crane, count: 1}, {foe: hired-muscle, count: 4}]
        text: Only if the heroes make a scene at [[The party at Crane Tower|the party]], before two hundred witnesses.
      - name: In the street
        foes: [{foe: lieutenant-dace, count: 1}, {foe: npc-cop, count: 1}]
        text: >-
          Only if the heroes won't come quietly when Dace brings his warrant. If they catch him at
          [[Marlene's car]], leave out the patrolman.
      - name: On the waterfront
        foes: [{foe: miss-january, count: 1}, {foe: hired-muscle, count: 3}]
        text: |
          They are on the deck of [[The barge|the barge]]. Leave out Miss January if she has been dealt with.
          She has sent for a boat and, once it comes, means to switch off the radio in [[The hold|the hold]]
          by hand.

          Any shot that misses with three or more 1s starts a fire. Roll the generator's countdown every
          round. Once it has run out, the batteries are next. For XP, the barge is a hard encounter.

    people: [marlene-fox, eddie-pruitt, the-listeners]
    foes: [hired-muscle, hornet, lieutenant-dace, anvil, miss-january, sterling-crane, npc-cop]

    endings: |
      - **The bomb is dead and Crane has confessed on the air.** He reaches the roof to find that his pilot
        is a listener. The sale is void, and Marlene plays a song for {1} at one minute past six.
      - **The bomb is dead, but there's no proof.** Crane gives a moving speech about the city's escape, and
        takes a note of four names. Marlene needs a lawyer.
      - **It goes off in the bay.** Every window on the waterfront breaks, and it rains sardines. Walk away
        slowly, and don't look back.
      - **It goes off at the pier.** Play out the rescue, a check for each hero and a family for each
        success. Crane's helicopter is heading for a country with no extradition, and that's the sequel.

    threads:
      - name: The spare
        text: >-
          [Eddie](person:eddie-pruitt) always builds two of everything. His workshop has been burgled, and
          the second bomb is gone. A page of his notes reaches {4} in the post, with a new frequency pencilled
          on it. It belongs to the airport's control tower, where the staff go on strike at midnight on Friday.
      - name: The seventh lender
        text: >-
          Six banks [[Crane's papers|wrote to Crane]] about his debts. His seventh lender never writes. She
          is a tiny widow who runs a casino on a liner, just outside the harbour, and she blames the heroes
          for her loss. Two [Hornet riders](foe:hornet) bring {3} her terms: ten million dollars, or one
          small burglary.
      - name: The missing reel
        text: >-
          [Marlene](person:marlene-fox) has taped every call for nineteen years. While the heroes were
          racing round town, somebody stole one reel from [[The studio|the studio]]: the night that she talked
          to {1}. Five other people rang in before that dawn, and this week two of them have disappeared.
          What did they all see?

people:
  marlene-fox:
    name: Marlene Fox
    says: [dj, disc jockey, radio host]
    text: >-
      The voice of Radio KRAY's night shift for nineteen years. She stays on the air, so nobody else has
      to. She's on every radio in town, the heroes can ring her from any phone, and
      [her listeners](person:the-listeners) would do anything for her.
    wants: to get everyone who is listening safely through to morning.
    manner: Low, warm and unhurried, even from under a desk. She calls everybody “night owl”.
  eddie-pruitt:
    name: Eddie Pruitt
    says: [bomb maker, the caller]
    text: >-
      He can build anything, and he built the bomb for [Sterling Crane](foe:sterling-crane), who told him
      that Cannery Row was empty. Since he rang the station he has been hiding from
      [Miss January](foe:miss-january), in the ice machine at the Starlite Motel.
    wants: to undo it, and after that to be warm.
    manner: He apologises through chattering teeth, and can't help being proud of the wiring.
  the-listeners:
    name: Marlene's listeners
    text: |
      Cabbies, nurses and insomniacs, who tune in to [Marlene](person:marlene-fox) every night. Once, they
      can turn up with whatever the heroes ask for.

      Anyone can stop a hero dying with first aid, Marlene included, but it restores no Health, and nobody
      will sleep tonight. So there's a [medic](foe:npc-medic) among them, who will drive out to patch up
      each hero once.
    wants: to do something for Marlene, after all these years.
    manner: They arrive in slippers and raincoats, and each begins, “Long-time listener.”
