page: next-week
source: ours

tables:
  next-week:
    name: A job
    text: A whole premise in one roll. The last sentence is for the Marakame alone.
    says: [job generator, random job, mission, plot hook, next session]
    rows:
      - >-
        [[table:job-clients]] [[table:job-troubles]]. The trail starts [[table:job-places]], and the pay
        is [[table:job-pay]]. What nobody mentions is that [[table:job-twists]].
      - >-
        [[table:job-clients]] [[table:job-troubles]]. The quarry was last seen [[table:job-places]].
        The reward is [[table:job-pay]]. The catch is that [[table:job-twists]].
      - >-
        [[table:job-clients]] [[table:job-troubles]]. The offer is [[table:job-pay]], and a witness is
        waiting [[table:job-places]]. Halfway through, it comes out that [[table:job-twists]].
      - >-
        [[table:job-clients]] [[table:job-troubles]]. The last hunter who tried left only a boot,
        [[table:job-places]]. The offer has gone up to [[table:job-pay]]. The trouble is
        that [[table:job-twists]].

  job-clients:
    name: Who asks
    text: The client.
    rows:
      - A widow who owns nine taquerías
      - A parish priest with gambling debts
      - A masked wrestler who is past his best
      - The candidate who is running third for mayor
      - The crew's own landlady
      - A telenovela star in dark glasses
      - The boss of the minibus drivers' union
      - A police sergeant one month from her pension
      - A fireworks maker with seven fingers
      - The abbess of a bankrupt convent
      - An undertaker who hates to be idle
      - A builder just home from twenty years in Chicago
      - The woman who decides who gets a pitch at the tianguis
      - A trumpeter thrown out of three mariachi bands
      - A retired diablera with a bad hip
      - The heir to a soft drinks fortune

  job-troubles:
    name: What is wrong
    text: The quarry, and what the client wants done about it.
    rows:
      - has paid for a live angel that chewed through its crate, and needs it back by Sunday
      - is being followed by an angel that counts down aloud, and wants it stopped before it gets to one
      - has inherited a devil that bolted at the funeral, and wants it caught before it starts on the cousins
      - has bet everything on a fighting devil that has gone missing, and needs it in the palenque by Saturday
      - has a son who turned into a coyote and never turned back, and wants him home before the ranchers find him
      - has lost a goddaughter to a cult with a real angel, and wants the girl out and the angel on a plate
      - signed something for a devil while drunk, and needs the devil found and the paper burnt
      - has been robbed of a family mask by a nahual, and wants it back before the thief wears it again
      - confessed everything to an angel that is now telling the neighbours, and wants it shut up
      - has been raising an alebrije in secret, and needs it found before it gets hungry
      - has been deserted by a guardian angel, and wants it fetched back before the next accident
      - is being impersonated by a devil that everybody likes better, and wants it exposed before a family wedding
      - has a mother whose soul was collected by mistake, and needs the angel caught before it goes back up
      - is paying protection to a nahual who comes as a black dog, and wants this month's payment to be the last
      - has fallen in love with an angel, and wants it smuggled to the coast ahead of the butchers
      - hired a devil to dig a well, and needs it stopped before its tunnels swallow the street

  job-places:
    name: Where it starts
    text: The first scene away from home.
    rows:
      - behind the herb stalls of the Sonora market
      - in a Metro station that was finished and never opened
      - on an island of flower beds in Xochimilco
      - under the ring of a wrestling arena
      - in the bell tower of a sinking church
      - at a roadside shrine on the way to Puebla
      - in the police pound, among the crushed taxis
      - at a motel where every room is a different pyramid
      - on the top floor of a tower condemned since the earthquake
      - in the storm drains under the airport
      - at a travelling fair that never seems to leave
      - in a cemetery where families live among the tombs
      - at a pulquería that has not closed since the Revolution
      - on an estate of five thousand identical, empty houses
      - in the cold store of the fish market
      - at a street dance, behind a wall of loudspeakers

  job-pay:
    name: The pay
    text: What is promised, at any rate.
    rows:
      - a shoebox of damp banknotes
      - a year's rent
      - a refrigerated van with nearly genuine papers
      - an angel's heart on ice
      - a flask of alebrije's blood
      - the disappearance of one thick police file
      - a lifelong pitch at the tianguis
      - a crate of twelve-year-old Chingueré
      - a small devil in a pressure cooker
      - a jade mask that a museum is looking for
      - a hospital bed for somebody's mother
      - an end to the crew's worst debt
      - a map of where the angels roost in winter
      - "[[2d6]] gold coins from a revolutionary's saddlebag"

  job-twists:
    name: The twist
    text: Keep it to yourself until they dig, or a roll fails.
    rows:
      - the client died last Tuesday, and hasn't noticed
      - the quarry is all that keeps something much worse out of the barrio
      - the quarry once saved the life of one of the crew, and will bring it up
      - the client has hired a rival crew too, and means to pay only the survivors
      - the whole job is bait, laid by a collector who wants a live nahual
      - the pay was stolen from a crime boss, who is following it
      - the client and the quarry planned it together, for the insurance
      - the neighbours take the quarry for a saint, and will fight for it
      - an archangel is on the same trail, and leaves no witnesses
      - the quarry is guarding a lost child, who won't go to anybody else
      - the police are protecting the quarry, and take a third of what it brings in
      - the person who taught the crew the trade is working for the other side
      - the client is wearing a microphone for a television exposé
      - the quarry is dying, and asks for one more night to put something right
      - a relative of one of the crew caused the whole mess, and is about to make it worse
      - the client has put up the crew's souls as a deposit with a devil
