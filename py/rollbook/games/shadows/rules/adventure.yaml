page: adventure
source: ours

adventures:
  long-candle:
    name: The Long Candle
    says: [adventure, one-shot, scenario, module, first session, ready to run, pregens]
    text: |-
      November 1893, in [the gaslight years](era:gaslight), with psychic powers allowed. Four travellers cross a tidal causeway to the almshouse on Harrow Holm. None of them has been there in this life, and all of them know the way.

      An adventure for four players and one evening, with a referee. Players should read no further than their characters. Any other party will do: give one of them the solicitor's letter.
    seed: candle-41
    hooks:
      - A solicitor. Your firm has kept a packet sealed for two hundred years. You opened it, and the letter
        inside is in your handwriting.
      - A Familiar. You have followed {1} for a month without knowing why. You were a person once, and you
        know the way to the island.
      - A night nurse. You sent a patient to the almshouse at Harrow Holm, old Martha Finch. Her letters
        have stopped.
      - A constable. Nineteen paupers have gone to Harrow Holm in ten years, and the parish has recorded
        no burial. Nobody else thinks it odd.
    opening: >-
      The cart won't go past the last milestone, so you cross the causeway on foot, with the tide
      closing behind you. The letter says only: *She is still there. We said seven years.* Ahead is a
      low black island with one lit window. The sun is setting at your backs, and your shadows ought to
      be stretching out in front of you. They are pointing the other way, towards home.
    first_scene: |-
      Ask each player what they recognise. Then [Mr Sallow](foe:mr-sallow) opens the almshouse door, looks them over and says, “Four. She always said that there would be four.” He offers supper and beds in [[The dormitory|the dormitory]], and asks them to keep out of [[The chapel|the chapel]]. [[The causeway]] won't be dry until dawn.

      Tick *Dusk* on the clock, and let them wander. Places and clues can come in any order: whoever looks finds the clue, and a roll gets the rest.

      Nobody fights yet. The likeliest first fight is with [the Marsh Hound](foe:marsh-hound), at ten o'clock.
    background: |-
      In 1693, five friends trapped a thing called [the Guest](foe:guest) in [[The chapel|the chapel]] on Harrow Holm. It is held by the light of one candle, and the candle burns life force. Somebody had to stay and feed it.

      [Tabitha Wray](foe:tabitha-wray) drew the short straw. The other four swore to relieve her in seven years, and to build [[Four mirrors|a trap]] that would end the thing for good. They built it, lost their nerve and lived to be old on the mainland. They are the players' characters.

      The candle won't let its keeper die. Tabitha's own years ran out long ago, and the wardens of the almshouse, of whom [Mr Sallow](foe:mr-sallow) is the latest, have been bringing her other people's. Now she refuses to take another from the poor. The candle will go out tonight.
    clocks:
      - name: The night wears on
        text: >-
          The candle is burning down: put a real one on the table, if you can. Tick the next step after
          every second place that they visit, or whenever they dither.
        steps:
          - "**Dusk.** All the other flames on the island lean towards the chapel."
          - "**Ten o'clock.** [The Marsh Hound](foe:marsh-hound) circles the house, and tries the doors."
          - "**Midnight.** Sallow takes Martha to the chapel, to sway Tabitha. [The Tallowed](foe:tallowed) climb out of the vats."
          - "**Three o'clock.** Only the Long Candle and tended fires stay alight. Rolls made in the dark are Difficult."
          - "**An hour before dawn.** The candle goes out, and [the Guest](foe:guest) steps off the wall."
    clues:
      - name: Sitting with the lady
        text: >-
          Martha Finch says of the warden: “He takes us to sit with the lady. She cries, and you come
          away tired. Last week she told him, *no more, let it go out*.”
        where: "[Martha](person:martha-finch) tells anyone who comes to [[The dormitory|the dormitory]]."
      - name: The contract
        text: >-
          The first page of the warden's ledger is a contract. Five have signed, with the names of their
          essences, and you know four. It says: *Light holds it. Light on every side will make it flesh.*
        where: >-
          In [[The warden's office|the warden's office]]. The fifth to sign was
          [Tabitha](foe:tabitha-wray), and light on every side takes [[Four mirrors|the mirrors]].
      - name: The recipe
        text: >-
          A recipe is cut into the chandlery's beam, and the hand belongs to one of you. *Years given
          freely burn a hundred times as long as years taken.*
        where: In [[The chandlery|the chandlery]]. Choose whose hand it is. It tells them that they could pay for the light themselves.
      - name: The morning you stayed away
        text: Each of you remembers a morning, in another life, when you should have gone back to Harrow Holm. You did something else.
        where: It comes to them in [[The crypt|the crypt]]. Ask each player what they did instead.
      - name: A dog's collar
        text: One of the coffins in the crypt holds a dog's collar, marked *Patience*.
        where: In [[The crypt|the crypt]]. The name brings [the Marsh Hound](foe:marsh-hound) to heel for good.
      - name: Four mirrors
        text: >-
          The lighthouse holds four tall mirrors, still in their straw, and a plan of the chapel with a
          cross in each corner. The receipt is dated 1700. They were never unpacked.
        where: >-
          At the top of [[The old lighthouse|the old lighthouse]]. They are the trap for
          [the Guest](foe:guest), and belong in [[The chapel|the chapel]].
      - name: Tabitha's story
        text: >-
          In 1693 you and Tabitha Wray trapped the Guest in the light of a candle that burns life force.
          She stayed to feed it. You swore to relieve her in seven years, and to bring a trap that would
          end it. Since her own years ran out she has burned the almsfolk's, and she will take no more.
          The candle goes out tonight.
        where: >-
          In [[The chapel|the chapel]], [Tabitha](foe:tabitha-wray) tells them everything, if they ask
          kindly. First she wants to hear why they're late.
    places:
      - name: The causeway
        text: >-
          The only way off Harrow Holm, running west to the last milestone. The tide covers it from dusk
          until dawn. [The Marsh Hound](foe:marsh-hound) fetches back anyone who tries the water.
      - name: The dormitory
        text: |-
          Twenty beds in the almshouse, and only [Martha Finch](person:martha-finch) left. She came here at fifty last spring, and now looks ninety.

          - **Clue:** she tells of [[Sitting with the lady|sitting with the lady]].
          - **With Medicine:** nothing ails Martha but age. One more sitting will kill her.
      - name: The warden's office
        text: |-
          [Mr Sallow](foe:mr-sallow)'s room, by the almshouse door. A ledger in nine hands goes back to 1741, with a name on each line and a number of years beside it.

          - **Clue:** its first page is [[The contract|the contract]].
          - **With Business or Perception:** Sallow has written his own name six times, and six times struck it out.
      - name: The chandlery
        text: |-
          Three vats, still warm, and heaps of yellow wax in the corners. The heaps are [the Tallowed](foe:tallowed). There are torches and lamp oil here for the taking.

          - **Clue:** [[The recipe|the recipe]], cut into the beam.
          - **With Perception, Uncertain:** they notice the heaps breathing.
      - name: The crypt
        text: |-
          Steps go down to it from the graveyard. Four coffins, sent here by four guilty wills. [The Four Sleepers](foe:four-sleepers) sit up when their own souls come in.

          - **Clues:** each character remembers [[The morning you stayed away|the morning when they should have gone back]]. One coffin holds [[A dog's collar|a dog's collar]].
          - **With Will alone:** they also remember where they hid the trap, in [[The old lighthouse|the old lighthouse]].
      - name: The old lighthouse
        text: |-
          Ninety rotten steps, with a rookery at the top.

          - **Clue:** [[Four mirrors|four mirrors]], and a plan of [[The chapel|the chapel]].
          - **With Athletics:** they carry the mirrors down quickly. On a failure, the candle burns down a step: tick the clock.
      - name: The chapel
        text: |-
          Wax has filled it to the window sills. In the middle sits [Tabitha](foe:tabitha-wray), holding the last inch of the Long Candle in her cupped hands. Behind her, on the wall, is [a shadow that nobody casts](foe:guest).

          - **Clue:** she tells them [[Tabitha's story|everything]], if they ask kindly. First she wants to hear why they're late. If they lie, she starts to take what she is owed.
          - **With Telepathy or Perception:** she doesn't want revenge. She wants to be told that she can stop.
    map:
      name: Harrow Holm, and a plan of its chapel
      text: >-
        A low island, some seventy yards long, which a causeway joins from the west. The path leads
        first to the almshouse, with its hall, dormitory and warden's office. The chandlery is to the south,
        the chapel to the east with the crypt's steps in its graveyard, and the old lighthouse on the
        north-east point. A plan shows the chapel as one room, twelve yards by six, with its door in the
        west wall.
    fights:
      - name: Ten o'clock
        text: >-
          It circles the almshouse and tries the doors, then goes for whoever is alone or outside, and
          drags them towards [[The chapel|the chapel]]. The name on [[A dog's collar|the collar]] ends the fight.
        foes: [{foe: marsh-hound, count: 1}]
      - name: In the chandlery
        text: >-
          They stir when someone touches a heap in [[The chandlery|the chandlery]], and at midnight they
          come looking for warmth. Fire does double damage, and their names are in the ledger in
          [[The warden's office|the warden's office]].
        foes: [{foe: tallowed, count: 3}]
      - name: In the crypt
        text: >-
          One for each character who enters [[The crypt|the crypt]], and it rises only against its own
          soul. It lies down for whoever admits that they never meant to come back.
        foes: [{foe: four-sleepers, count: 4}]
      - name: Midnight
        text: >-
          If they stand between him and [[The chapel|the chapel]] when he comes with
          [Martha](person:martha-finch), he reasons with them first, and then raises the gun. He can't
          bear to hear the names in [[The warden's office|his ledger]].
        foes: [{foe: mr-sallow, count: 1}]
      - name: In the chapel
        text: >-
          If they lie about why they're late, she takes what she is owed. A true apology stops her. If she
          goes down with nobody in her place, the candle goes out, and [the Guest](foe:guest) is loose.
        foes: [{foe: tabitha-wray, count: 1}]
      - name: Before dawn
        text: >-
          When the candle goes out, it steps off the wall. Only fire and powers hurt it until there is
          [[Four mirrors|a mirror]] in each corner of [[The chapel|the chapel]], and a flame between them.
          Setting one while it is loose takes a round and a roll of Grace. Each round it either feeds or
          smashes one, which another such roll can wedge back up.
        foes: [{foe: guest, count: 1}]
    people: [martha-finch]
    foes: [mr-sallow, tallowed, marsh-hound, four-sleepers, tabitha-wray, guest]
    endings: |-
      - **They spring the trap.** With [[Four mirrors|a mirror]] in each corner of [[The chapel|the chapel]] and a flame between them, [the Guest](foe:guest) is flesh. Setting a mirror while it is loose takes a round and a roll of Grace. Each round it either feeds or smashes one, which another such roll can wedge back up. If it dies, [Tabitha](foe:tabitha-wray) sees the dawn, and then she is dust.
      - **They pay.** Each point of life force, [[The recipe|freely given]], buys a year of light and needs no keeper until it's spent. Add up what they give: the next adventure falls in the year when it runs out.
      - **One of them stays.** Tabitha dies with thanks on her lips. That essence can't be reborn until the others come back. Have them say aloud how long they will be.
      - **They let [Sallow](foe:mr-sallow) go on.** He talks Tabitha round, and [Martha](person:martha-finch) buys a few more weeks. They cross at dawn, and [the Hound](foe:marsh-hound) follows them into every life to come.
      - **The light goes out.** Whoever lasts until sunrise escapes. The Guest goes ahead to wait in the dark between lives, and next time one of them is born without a shadow.

      Whatever happens, close by having everyone [reincarnate](term:reincarnation), and read out who they will be. If Tabitha was freed, somebody in that new life has her laugh.
    threads:
      - name: The short candles
        text: >-
          The wardens paid their way by selling what dripped. Each little candle from
          [[The chandlery|the chandlery]] gives a pauper's year to whoever burns it, with the pauper's dreams.
          One old family has lived on them since 1741, and is down to its last box. It has traced the souls
          who wrote [[The recipe|the recipe]], and asks them to stay for the weekend.
      - name: The fifth mirror
        text: >-
          The glassmaker who made [[Four mirrors|the four mirrors]] made a fifth, to prove that they would
          work, and something is still in it. It has had since 1700 to study faces. In their next life it
          comes up for auction, and the catalogue's picture shows one of them in the glass, looking out.
      - name: Who invited it
        text: >-
          Nobody is a guest without being asked. A card reaches them in their next life, on the same paper as
          [[The contract|the contract]]: a sixth friend, whom they have all forgotten, invited
          [the Guest](foe:guest) in 1693, and has not needed to die since. Now the friend is giving another
          dinner, for its family, and has laid four places more.

people:
  martha-finch:
    name: Martha Finch
    text: >-
      The last of the almsfolk, alone among twenty beds. She came to Harrow Holm at fifty last spring, and
      now looks ninety. One more sitting with [the lady](foe:tabitha-wray) will kill her, and
      [Mr Sallow](foe:mr-sallow) will come for her at midnight.
    wants: to go home, and somebody to be kind to the lady when she has gone.
    manner: She apologises for the trouble, and keeps looking at her hands as if they were borrowed.
