page: adventure
source: ours

adventures:
  moon-is-repossessed:
    name: The Moon Is Repossessed
    says: [one-shot, scenario, starter adventure, ready to run, module, gullhaven]
    text: >-
      The bailiffs have come for the moon. Without it the sea has gone out, and at dawn it will come
      back all at once.


      An adventure for four players and one evening, at any age. Your leads know one another, and
      have come to the harbour town of Gullhaven for its midsummer fair. There's room for six, if
      two more players bring leads of their own.
    seed: moon-662
    hooks:
      - Your ship is lying on its side in the mud, and the next payment is due. You can fly, so everyone
        expects you to do something.
      - One of your crooked friends sold the mayor a cat basket, lined with lead. Your flask is the only
        water for miles.
      - You spent your year as a statue outside the lighthouse, and can nearly remember the song. You also
        can't pass a stray cat.
      - Your invitation to every party includes tonight's auction, with guests. You never learnt to swim,
        and you've seen the horizon.
    opening: >-
      It's the last night of the midsummer fair, and the moon is enormous. It's getting more
      enormous. There's a chain round it. A barge is hanging in the sky, winching it down, and a
      stone giant in a bowler hat is nailing a notice to the pier. Behind you, with a noise like the
      end of a bath, the sea leaves. What do you do?
    first_scene: >-
      The notice on [[The pier|the pier]] says: “Seized for unpaid rent. Sale at dawn.”
      [The Writs](foe:writs) swoop down to label everything, and the ferry, full of children, is
      toppling over on the mud. Give everyone a [test](term:test). A foe plays no cards: each lists
      the tests that it puts the leads to, with its own tags already counted.


      [Bailiff Grout](foe:grout) answers polite questions truthfully: the rent is
      [[The song|a song]], it wasn't sung, and the town ought to have kept its copy of
      [[The lease|the lease]]. Then he points to the horizon, where the whole sea is standing in a
      heap. It will hold until dawn, he thinks.


      Let the leads choose where to go: [[The lighthouse|the lighthouse]],
      [[The sea bed|the sea bed]], [[The town hall|the town hall]] or straight up to
      [[The auction barge|the barge]].
    background: >-
      The harbour town of Gullhaven has never owned [its moon](person:moon). It rents it from the
      heavens, for one song a year, sung from [[The lighthouse|the lighthouse]] on midsummer night.


      [Madame Gavel](foe:gavel), auctioneer to the heavens, has a buyer who'd pay a great deal more.
      So last night she bribed [the mayor](foe:pomfret) to let [her cat](foe:hush) into the
      lighthouse, and it ate the song right out of [the keeper's](person:nan-tolliver) mouth. The
      rent is overdue, the moon is forfeit, and the sale is at dawn.


      The leads can't simply beat her while her paperwork is good. There are three things to find,
      in any order, and any one of them gives them a chance. Each is a [tag](term:tag) for whoever
      carries it.


      - [[The lease]], in the wreck, says that the rent may be paid until the hammer falls.

      - [[The song]], inside the cat, pays the rent.

      - [[The receipt]], with the mayor, proves that the seizure was rigged.
    clocks:
      - name: Until dawn
        text: >-
          Tick a step each time that the leads leave a place or stop to clear a
          [hit box](term:hit-box), and read out what changes. With the fifth, the bidding starts on
          [[The auction barge|the barge]], wherever they are.
        steps:
          - Every dog in town is howling at the wrong bit of sky.
          - Fish begin to drop out of the wall of water.
          - The wall leans, and its shadow reaches the pier.
          - The buyers arrive, trailing fire, and the east turns grey.
          - A hammer raps three times overhead.
    clues:
      - name: The lease
        text: >-
          Gullhaven rents its moon for one song a year. Clause nine of the lease says that the rent
          may be paid late, right up until the hammer falls. Clause ten says that an agent who
          hinders payment is herself forfeit.
        where: >-
          Framed in the cabin of the wreck that [Admiral Pinch](foe:pinch) is wearing, out on
          [[The sea bed|the sea bed]]. It's a [tag](term:tag) for whoever carries it.
      - name: The song
        text: >-
          The song that pays the moon's rent was never sung, because a cat ate it right out of the
          lighthouse keeper's mouth. Now it's out again, and she can teach it to anyone.
        where: >-
          Inside [the Hush](foe:hush), at the top of [[The lighthouse|the lighthouse]]. Beat the cat
          or make it sneeze, and [Nan Tolliver](person:nan-tolliver) has her voice back. The song is
          a [tag](term:tag) for whoever carries it.
      - name: The receipt
        text: >-
          The mayor had a receipt: “To one door, left ajar, 900 crowns. With thanks, Gavel.” It
          proves that the seizure of the moon was rigged.
        where: >-
          In [Mayor Pomfret's](foe:pomfret) hat, at [[The town hall|the town hall]]. It's a
          [tag](term:tag) for whoever carries it, and one look at it turns
          [Bailiff Grout](foe:grout) against his employer.
    places:
      - name: The pier
        text: >-
          Lanterns, toffee apples and a long drop to the mud. The notice nailed to the rail says:
          “Seized for unpaid rent. Sale at dawn.” The ferry lies alongside, and {1}'s ship a little
          farther out.


          [Bailiff Grout](foe:grout) stays here until the bidding starts, counting things, and
          answers any polite question truthfully. Steps lead down to [[The sea bed|the sea bed]],
          where [[The auction barge|the barge]] has dropped its anchor and let down a very long
          gangplank.
      - name: The lighthouse
        text: >-
          Nothing here makes a sound: not the door, the stairs or the leads. Have the players mime.
          [Nan Tolliver](person:nan-tolliver), the keeper, is furious and voiceless, and acts out a
          cat, a basket and [a man with a chain of office](foe:pomfret). She draws
          [[The sea bed|a ship]] on the dusty glass, too, and [[The lease|a scroll]] inside it.


          [The Hush](foe:hush) is asleep on the great lamp, round with all that it has eaten. If it
          wakes, it bolts for the outside rail. Get [[The song|the song]] out of it, and Nan can
          teach it to anyone.
      - name: The sea bed
        text: >-
          A mile of mud, weed and astonished octopuses. A stranded whale called
          [Beatrice](person:beatrice) saw a wreck get up and walk off, and will say which way if
          someone wets her back: north, behind the rocks. She remembers a kindness, and will catch
          anyone who falls from the sky at dawn.


          The wreck is the founders' galleon, and [Admiral Pinch](foe:pinch) is wearing it.
          [[The lease]] is framed in the captain's cabin, because he thinks that it's his commission.
      - name: The town hall
        text: >-
          [Mayor Pomfret](foe:pomfret) is telling a frightened crowd that all is well, while his
          staff carry his furniture up to the roof. There's cat hair on his robes, and his left shoe
          makes no noise.


          [[The receipt]] is in his hat. He can be robbed, tricked or shamed out of it. Once he
          understands about the sea, he blurts out what he knows of [[The lighthouse|the cat]] and
          [[The sea bed|the wreck]], and lends the town's balloon, which will reach
          [[The auction barge|the barge]].
      - name: The auction barge
        text: >-
          The leads can fly, climb the anchor chain or walk up the gangplank with an invitation, such
          as {4}'s. [The moon](person:moon) sits on deck in a net, no bigger than a haystack and
          trying not to cry. It saw everything, and can point them to any clue that they lack:
          [[The lease|the lease]], [[The song|the song]] or [[The receipt|the receipt]].


          [Madame Gavel](foe:gavel) has three bidders: [a gentleman comet](person:comet) who wants a
          wife, [a dragon](person:sleepless-bidder) who wants a night light, and
          [a small dark planet](person:planet) that has never had a moon and has saved up for ages.


          When the bidding starts, the leads get one action each before “Going once”, one before
          “Going twice” and one before the hammer falls.
    map:
      name: Gullhaven and its bay, with the sea out
      text: >-
        The town lies along the west shore, with the town hall at its middle, the pier running east
        from the fair, and the lighthouse on a point to the south. A mile of mud stretches east to a
        wall of water. On it lie the ferry, a ship and a whale. The barge hangs over the bay with the
        moon in a net, above its anchor chain and gangplank. Marked for the GM are the receipt and
        the balloon at the town hall, the song at the lighthouse, and tracks that run north from the
        whale to Admiral Pinch and the lease, behind the rocks.
    fights:
      - name: On the pier
        text: >-
          They want to label everything on [[The pier|the pier]], leads included, while the ferry
          topples. A soaking scatters them. Add [Bailiff Grout](foe:grout) only if somebody hits him.
        foes: [writs]
      - name: In the lighthouse
        text: >-
          A chase round the lamp of [[The lighthouse|the lighthouse]] and out along the rail, in
          perfect silence. One sneeze ends it, and lets out [[The song|the song]].
        foes: [hush]
      - name: On the sea bed
        text: >-
          He repels boarders who come for [[The lease|the lease]], but will stop for a compliment or
          a drink. {2}'s flask never runs dry.
        foes: [pinch]
      - name: At the town hall
        text: >-
          Cornered at [[The town hall|the town hall]], he flees upstairs and tips furniture down
          behind him. When he is beaten his hat comes off, with [[The receipt|the receipt]] in it.
        foes: [pomfret]
      - name: On the barge
        text: >-
          Nothing hurts Madame Gavel until her paperwork is challenged. Show Grout
          [[The receipt|the receipt]], and he changes sides. [Beatrice](person:beatrice) catches
          anyone who falls off [[The auction barge|the barge]], if the leads were kind to her.
        foes: [gavel, grout, writs]
    people: [nan-tolliver, beatrice, moon, comet, sleepless-bidder, planet]
    foes: [grout, writs, pinch, hush, pomfret, gavel]
    endings: >-
      - **Pay the rent.** Singing [[The song|the song]] over the din is a [Ritual](move:ritual) of
      Spirit, and everyone else can [Help](move:help). Without [[The lease|the lease]], somebody must
      first persuade [Grout](foe:grout) that it isn't too late. The singer gains “Keeper of the Moon
      Song”.

      - **Expose the fraud.** Show Grout [[The receipt|the receipt]], and he turns on
      [his employer](foe:gavel). She can be hurt now, and she fights. If the leads have the lease
      too, she ends the night as Lot 2. They gain “Friend of the bailiffs”.

      - **Win the auction.** The heavens have no use for gold. Each bid is a [tag](term:tag), given
      up for good, and three will do it. The leads gain “Part-owner of the moon”.

      - **Steal it.** Cut the net and roll [the moon](person:moon) overboard, with the whole barge in
      pursuit. They gain “Wanted in the heavens”.

      - **Lose.** [The small planet](person:planet) wins, and the sea falls. Play out getting
      everyone on to the rooftops. Gullhaven is a town of boats now, and the leads have a campaign:
      find that planet another moon.


      If the moon goes back up, the sea lies down like a good dog. That leaves a small dark planet,
      alone on the deck with its savings. What do the leads say to it?
    threads:
      - name: Six quiet kittens
        text: >-
          [The Hush](foe:hush) left a litter in [[The lighthouse|the lighthouse]], and they've gone
          exploring. The school bell has stopped, and so has the foghorn, with fog on the way and the
          fishing fleet out. [Nan Tolliver](person:nan-tolliver) wants all six rounded up, and homes
          found where people would be glad of some peace. One is following {3} already.
      - name: The Admiral moves house
        text: >-
          [Admiral Pinch](foe:pinch) has outgrown his galleon. One morning
          [[The town hall|the town hall]] gets up and wades out to sea, with a birthday party going
          on upstairs. He'll give it back for something grander. [Beatrice](person:beatrice) knows of
          a sunken palace that would fit him, and is nearly sure that it's empty.
      - name: The rent on the wind
        text: >-
          [Bailiff Grout](foe:grout) calls on his day off, hat in hand. He has been through the
          files, and Gullhaven rents its wind as well, for one new joke a year. Nobody has paid for
          a century. The North Wind will let the town off for one really good laugh, but it lives on
          top of a glacier and has heard them all. The leads have a week.

people:
  nan-tolliver:
    name: Nan Tolliver
    text: >-
      The keeper of Gullhaven's lighthouse, who has sung the moon's rent for fifty years. Last night
      [a cat](foe:hush) ate the song, and her voice with it. She saw [the mayor](foe:pomfret) let it
      in, and knows that the lease went down with the founders' galleon.
    wants: her voice back, and then a word with the mayor.
    manner: Mimes furiously, and stamps without a sound at every wrong guess.
  beatrice:
    name: Beatrice
    text: >-
      A whale, stranded when the sea left. She saw [a wreck](foe:pinch) get up and walk off to the
      north. She remembers a kindness, and will catch anyone who falls from the sky at dawn.
    wants: somebody to wet her back.
    manner: Speaks very slowly, and hates to be a bother.
  moon:
    name: The moon
    text: >-
      Lot 1. It sits in a net on the deck of the auction barge, no bigger than a haystack. It saw
      everything that [Madame Gavel](foe:gavel) did, and knows where all three clues are.
    wants: to go back up, and to hear its song.
    manner: Tries not to cry, and flickers when it sniffs.
  comet:
    name: The gentleman comet
    text: >-
      A bidder at the auction, in a top hat and a tail a million miles long. He comes home once in
      eighty years, and it hasn't crossed his mind to ask [the moon](person:moon) what it thinks.
    wants: a wife.
    manner: Bows to everyone, and sets light to whatever is behind him.
  sleepless-bidder:
    name: The sleepless dragon
    text: >-
      A bidder at the auction, who is afraid of the dark and lives in a cave. Any other light would
      do, if it were offered tactfully.
    wants: a night light.
    manner: Yawns smoke, and says that it's for a friend.
  planet:
    name: The small dark planet
    text: >-
      A bidder at the auction. It has never had a moon, and has saved up for ages. Unless the leads
      step in, it wins. Nobody has told it what will happen to Gullhaven.
    wants: someone to go round with.
    manner: Whispers, and keeps counting the savings in its jam jar.
