page: adventure
source: ours

foes:
  grout:
    name: Bailiff Grout
    rulings: [foes]
    hit_boxes: 4
    tags: [Nine feet of granite, Does everything by the book]
    text: >-
      Slow, courteous and sorry about all this. He gives a receipt for whatever he breaks. Show him
      proof that the seizure was crooked and he changes sides on the spot.
    threats:
      - {name: Trade blows, move: kick-butt, test: toughness, tag: harder, leaves: Flattened}
      - {name: Quote a rule, move: trick, test: intellect, tag: easier, leaves: Labelled as Lot 2}
      - {name: Get out from under his stamp, move: defy-danger, test: agility, leaves: Stamped and seeing stars}
  writs:
    name: The Writs
    rulings: [foes]
    hit_boxes: 2
    tags: [A thousand paper birds, Hopeless when damp]
    text: >-
      Legal notices, folded into starlings. They paste themselves over doors, eyes and mouths, and
      report all that they see to Madame Gavel.
    threats:
      - {name: Duck the flock, move: defy-danger, test: agility, tag: harder, leaves: Papered over}
      - {name: Soak them, move: kick-butt, test: agility, tag: easier, leaves: Covered in paper cuts}
  pinch:
    name: Admiral Pinch
    rulings: [foes]
    hit_boxes: 3
    tags: [Wears a galleon as a shell, Weak for flattery]
    text: >-
      A hermit crab the size of a chapel, who has promoted himself. He is drying out and too proud
      to say so. He'd swap anything in his hold for a good soaking, or a better hat.
    threats:
      - {name: Rob his hold, move: steal, test: agility, tag: harder, leaves: Badly nipped}
      - {name: Bargain, move: buy-stuff, test: spirit, tag: easier, leaves: Press-ganged}
      - {name: Dodge the big claw, move: defy-danger, test: agility, leaves: Squeezed breathless}
  hush:
    name: The Hush
    rulings: [foes]
    hit_boxes: 2
    tags: [A cat made of silence, Can't resist a new noise]
    text: >-
      Madame Gavel's pet eats sounds, and keeps them in its belly. Beat it, or make it sneeze, and
      out they all come: church bells, gulls and one old woman's voice.
    threats:
      - {name: Dodge its pounce, move: defy-danger, test: agility, tag: harder, leaves: Voiceless}
      - {name: Lure it, move: trick, test: spirit, tag: easier, leaves: Can't hear a thing}
  pomfret:
    name: Mayor Pomfret
    rulings: [foes]
    hit_boxes: 1
    tags: [Silver tongue, Guilty conscience]
    text: >-
      He let the cat into the lighthouse, for enough gold to mend the town's roofs. Nobody told him
      about the sea. He offers each lead just what they want, if they'll only stop asking.
    threats:
      - {name: Refuse his offer, move: resist-temptation, test: spirit, tag: harder, leaves: In the mayor's pocket}
      - {name: Catch him out, move: trick, test: intellect, tag: easier, leaves: Wanted by the watch}
      - {name: Dodge his falling furniture, move: defy-danger, test: agility, leaves: Bowled over by a sofa}
  gavel:
    name: Madame Gavel
    rulings: [foes]
    hit_boxes: 4
    tags: [Whatever she calls sold is sold, Bound by her own small print]
    text: >-
      Auctioneer to the heavens, with four arms and a voice like a starting pistol. She fights by
      selling things out from under you: your boots, your sword, the floor. No damage touches her
      while her paperwork stands unchallenged.
    threats:
      - {name: Avoid being sold, move: defy-danger, test: spirit, tag: harder, leaves: Sold to the gentleman comet}
      - {name: Snatch her hammer, move: steal, test: agility, tag: harder, leaves: Knocked down cheap}
      - {name: Argue the lease, move: kick-butt, test: intellect, tag: easier, leaves: Tied up in red tape}
