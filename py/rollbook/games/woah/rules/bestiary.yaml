page: foes
source: ours

foes:
  captain-crosswind:
    name: Captain Crosswind
    rulings: [foes]
    says: [pirate]
    hit_boxes: 3
    tags: [Never far from a rope, Can't refuse a dare]
    text: >-
      *Sky pirates.* She robs airships of one thing each, always the thing that they need most, and
      leaves a thank-you note. Tonight she has taken the leads' rudder, and there's a mountain coming.
    threats:
      - {name: Duck as she swings by, move: defy-danger, test: agility, tag: harder, leaves: Booted down a hatch}
      - {name: Cross cutlasses, move: kick-butt, test: agility, leaves: Dangling by one ankle}
      - {name: Dare her, move: trick, test: spirit, tag: easier, leaves: Owes her a forfeit}
  big-mildred:
    name: Big Mildred
    rulings: [foes]
    says: [dinosaur, t rex]
    hit_boxes: 4
    tags: [Eight tons of tyrannosaur, Hopeless at corners]
    text: >-
      *Dinosaurs.* Somebody has taken her egg, and she is looking under every building in turn. It's
      in one lead's luggage, and it has begun to tap.
    threats:
      - {name: Brace for her tail, move: defy-danger, test: toughness, tag: harder, leaves: Bruised all over}
      - {name: Zigzag away, move: run-away, test: agility, tag: easier, leaves: Twisted ankle}
  tumbleweed-kid:
    name: The Tumbleweed Kid
    rulings: [foes]
    says: [outlaw, cowboy, bandit]
    hit_boxes: 2
    tags: [Fastest lasso in the West, Weighs next to nothing]
    text: >-
      *Western.* A real tumbleweed, in a hat, wanted in six counties. He has rustled the town's only
      rain cloud, and will meet any lead for it at noon. He has never yet turned up on a windy day.
    threats:
      - {name: Dodge the lasso, move: defy-danger, test: agility, tag: harder, leaves: Dragged through a cactus}
      - {name: Send him flying, move: kick-butt, test: toughness, tag: easier, leaves: Full of prickles}
  tidy-9:
    name: TIDY-9
    rulings: [foes]
    says: [robot]
    hit_boxes: 3
    tags: [An arm for every chore, Must clean the worst mess first]
    text: >-
      *Space opera.* A starship's cleaning robot, which has worked out where all the mess comes from.
      It has put the crew away in labelled drawers, pilot and all. The leads have just come aboard in
      muddy boots.
    threats:
      - {name: Survive the spin cycle, move: defy-danger, test: toughness, tag: harder, leaves: Too dizzy to stand}
      - {name: Grab its off switch, move: steal, test: agility, tag: harder, leaves: Folded and put away}
      - {name: Make a worse mess, move: trick, test: intellect, tag: easier, leaves: Soap in both eyes}
  lady-shiver:
    name: Lady Shiver
    rulings: [foes]
    says: [ghost]
    hit_boxes: 2
    tags: [Cold as a cellar step, Always plays fair]
    text: >-
      *Ghost stories.* She hid in a game of hide-and-seek two hundred years ago, and everyone went in
      to tea. Now no door in the house will open until she is found. Blows pass through her, but each
      good guess fills a box.
    threats:
      - {name: Stand firm as she drifts through you, move: defy-danger, test: spirit, tag: harder, leaves: Chilled to the bone}
      - {name: Work out her hiding place, move: kick-butt, test: intellect, tag: easier, leaves: Shut in a wardrobe}
  prefects:
    name: The Prefects
    rulings: [foes]
    says: [bully, guards, minions]
    hit_boxes: 1
    tags: [Know every school rule, Terrified of the head teacher]
    text: >-
      *School stories.* Three tall pupils who move as one, and scatter as one. They run a shop in
      confiscated things. The leads' most precious possession goes on sale at break.
    threats:
      - {name: Weather the dodgeballs, move: defy-danger, test: agility, leaves: Winded}
      - {name: Raid their cupboard, move: steal, test: agility, leaves: In detention}
      - {name: Do the head teacher's voice, move: trick, test: spirit, tag: easier, leaves: Watched in every corridor}
  doctor-upside:
    name: Doctor Upside
    rulings: [foes]
    says: [supervillain, mad scientist, boss]
    hit_boxes: 4
    tags: [Gravity gauntlets, Has to explain the plan]
    text: >-
      *Superheroes.* He decides which way is down. At six o'clock the whole city will fall into the
      sky, unless it admits that he should have won the school science fair. The buses have gone
      already.
    threats:
      - {name: Fall to the ceiling, move: defy-danger, test: agility, tag: harder, leaves: A lump like an egg}
      - {name: Wrestle off a gauntlet, move: kick-butt, test: toughness, tag: harder, leaves: Too heavy to move}
      - {name: Ask how it works, move: trick, test: intellect, tag: easier, leaves: Upside down}
  agent-nobody:
    name: Agent Nobody
    rulings: [foes]
    says: [spy, impostor]
    hit_boxes: 2
    tags: [A perfect disguise, Sneezes at flowers]
    text: >-
      *Espionage.* A spy who has been so many people that she forgets which one she started as. She
      is on the night train with the stolen plans, and the leads have until the border to find her.
      There seem to be two of one of them.
    threats:
      - {name: Dodge the trick umbrella, move: defy-danger, test: agility, leaves: Woozy with sleeping gas}
      - {name: Spot what doesn't fit, move: spout-lore, test: intellect, tag: harder, leaves: Suspects a friend}
      - {name: Hand her a bouquet, move: trick, test: spirit, tag: easier, leaves: Cover blown}
  pharaoh:
    name: The Pharaoh Who Overslept
    rulings: [foes]
    says: [mummy, undead]
    hit_boxes: 3
    tags: [Used to being obeyed, One loose end]
    text: >-
      *Ancient Egypt.* He asked to be woken in an hour, three thousand years ago. Now he has the
      museum's visitors building him a pyramid in the car park. The leads' families are on the second
      layer.
    threats:
      - {name: Break out of his bandages, move: defy-danger, test: toughness, leaves: Wrapped too tight to wriggle}
      - {name: Ignore a royal command, move: resist-temptation, test: spirit, tag: harder, leaves: Has to haul bricks}
      - {name: Unwind him, move: kick-butt, test: agility, tag: easier, leaves: Tied in knots}
  hydra-goose:
    name: The Hydra Goose
    rulings: [foes]
    says: [monster, beast]
    hit_boxes: 3
    tags: [Seven beaks, No two heads agree]
    text: >-
      *Greek myth.* Whenever it is hit it grows another head, so only a quarrel among the heads does
      it any damage. It has nested on the finishing line, and the Games begin tomorrow.
    threats:
      - {name: Get past the beaks, move: defy-danger, test: agility, tag: harder, leaves: Pecked black and blue}
      - {name: Set the heads squabbling, move: kick-butt, test: intellect, tag: easier, leaves: Deafened by honking}
  grandmother-heron:
    name: Grandmother Heron
    rulings: [foes]
    says: [kung fu master, duel]
    hit_boxes: 4
    tags: [Unbeaten for seventy years, A stickler for manners]
    text: >-
      *Martial arts.* She holds the only bridge with a soup ladle, and nobody may cross without
      beating her. The leads have medicine for the far bank. She longs to retire, but would never
      lose on purpose.
    threats:
      - {name: Block the ladle, move: defy-danger, test: toughness, tag: harder, leaves: Head ringing like a gong}
      - {name: Make her spill her tea, move: kick-butt, test: agility, tag: harder, leaves: Thrown in the river}
      - {name: Bow so that she must bow back, move: trick, test: spirit, tag: easier, leaves: Soundly told off}
  three-goblins:
    name: Sir Three-Goblins
    rulings: [foes]
    says: [goblin, knight]
    hit_boxes: 3
    tags: [Splendid stolen armour, The legs can't see]
    text: >-
      *High fantasy.* Three goblins in one suit of armour, and one tumbles out for each box filled.
      They have won every joust by accident, and tomorrow they'll be handed the kingdom. The real
      knight is behind a hedge in his vest, asking for help.
    threats:
      - {name: Dive clear of the lance, move: defy-danger, test: agility, leaves: Knocked flat}
      - {name: Hammer on the armour, move: kick-butt, test: toughness, tag: harder, leaves: Throbbing knuckles}
      - {name: Shout directions to the legs, move: trick, test: spirit, tag: easier, leaves: Trodden on}
