page: foes
source: ours

foes:
  cherub-swarm:
    name: A swarm of cherubs
    rulings: [foes-numbers]
    says: [weak angel, easy prey, putti]
    text: |-
      Fat, gilded and as vicious as geese. They peel off church ceilings in the spring and roost wherever it's warm. Each wound puts a sackful out of the fight.

      **Hook:** they have moved into the bakery, and the baker is still inside.
    wants: sugar, and something to aim at.
    wounds: 4
    harm: 2
    weapon: tiny arrows
    moves:
      - Lift somebody by the hair and the belt.
      - Make off with the keys, the gun or the baby.
      - Shoot somebody, who falls in love with a lamp post.
      - Cry like real children, and bring the neighbours running.
    rolls:
      - {when: net them while they feed, move: act-under-fire, dice: 1}
      - {when: scatter them, move: harass, dice: 1}

  el-pregonero:
    name: El Pregonero
    rulings: [foes-numbers]
    says: [herald, messenger angel]
    text: |-
      A herald, all legs and lungs, which has learned to use the loudspeaker on a scrap dealer's van. Whatever it announces comes true within three days, unless it takes it back or dies.

      **Hook:** this morning it announced the funeral of one of the crew.
    wants: to be listened to in silence, as it used to be.
    wounds: 5
    harm: 2
    weapon: a blast of its trumpet
    moves:
      - Announces where you are hiding.
      - Blows out every window in the street.
      - Foretells a small disaster, to show that it can.
      - Takes off, with the van still attached.
    rolls:
      - {when: get close through the noise, move: act-under-fire, dice: -1}
      - {when: flatter it into a correction, move: seduce-manipulate, dice: 1}

  la-dolorosa:
    name: La Dolorosa
    rulings: [foes-numbers]
    says: [cemetery angel, statue, stone angel]
    text: |-
      An angel that has stood on a rich man's tomb for so long that it has grown a marble rind. The meat inside has been ageing since 1910, and chefs speak of it in whispers.

      **Hook:** the cemetery is being cleared for flats, and it has started visiting the builders at home.
    wants: its dead left where they are.
    wounds: 6
    resistance: 2
    harm: 3
    weapon: a marble wing
    moves:
      - Stands still among forty other statues.
      - Weeps, and everybody remembers their worst loss.
      - Takes hold of a wrist, and turns to stone.
      - Opens a grave under somebody's feet.
    rolls:
      - {when: pick it out from the statues, move: read-a-sitch, dice: -1}
      - {when: ask its dead what would settle it, move: whisper-of-nahual, dice: 1}
      - {when: butcher it while it still weeps, move: tablajeria}

  el-adelantado:
    name: El Adelantado
    rulings: [foes-numbers]
    says: [archangel, boss, strongest angel]
    text: |-
      An archangel that came ashore with the first ships, and was buried under a pyramid by nine brujos. It believes that the war is still on. Nobody should meet it without a plan and a way out.

      **Hook:** a road crew has dug it up, and it is asking for the nine families by name. One is yours.
    wants: the surrender of every nahual in the valley, on their knees and in writing.
    wounds: 8
    resistance: 2
    harm: 4
    weapon: a sword of white fire
    moves:
      - Reads out its terms in Latin, and allows one night to answer.
      - Calls you by your ancestor's name, and knows how that one died.
      - Plants its banner, and every lesser angel rallies to it.
      - Burns a whole street to reach one house.
    rolls:
      - {when: meet it blade to blade, move: a-la-brava-ese, dice: -2}
      - {when: learn how the nine buried it, move: whisper-of-nahual}
      - {when: goad it into single combat on your own ground, move: seduce-manipulate, dice: 1}

  ahorita:
    name: Ahorita
    rulings: [foes-numbers]
    says: [weak devil, devil of sloth]
    text: |-
      A soft grey devil, much like a sofa cushion, which settles behind the counters of public offices. Nothing near it ever gets finished. It would make a beginner a good first devil.

      **Hook:** it has got into the ambulance depot.
    wants: five more minutes.
    wounds: 3
    resistance: 1
    harm: 2
    weapon: its smothering weight
    sin: sloth
    attributes: {fury: 2, nerve: 5, wit: 3, passion: 2}
    moves:
      - Sends you to another window.
      - Yawns, and it is three hours later.
      - Climbs into a lap, and weighs as much as a car.
      - Agrees to everything, starting tomorrow.
    rolls:
      - {when: stay awake beside it, move: act-under-fire, dice: -1}
      - {when: chain it, move: pact-with-devil, dice: 1}

  el-invicto:
    name: El Invicto
    rulings: [foes-numbers]
    says: [fighting devil, pit champion, devil of pride]
    text: |-
      Champion of the palenque for sixty fights, with a bull's shoulders and a rooster's spurs. It has just found out that its owner fixed them all.

      **Hook:** it has eaten the owner, and is going from door to door challenging diableros.
    wants: one honest fight, with a crowd.
    wounds: 7
    resistance: 1
    harm: 4
    weapon: steel spurs
    sin: pride
    attributes: {fury: 6, nerve: 4, wit: 2, passion: 3}
    moves:
      - Calls out the strongest of you, and ignores the rest.
      - Throws somebody through the nearest wall.
      - Turns its back to take the applause.
      - Goes berserk at the first sign of cheating.
    rolls:
      - {when: fight it face to face, move: a-la-brava-ese, dice: -1}
      - {when: dare it to do something stupid, move: seduce-manipulate, dice: 2}
      - {when: chain it after a fair win, move: pact-with-devil, dice: 1}

  la-comadre:
    name: La Comadre
    rulings: [foes-numbers]
    says: [gossip, devil of envy]
    text: |-
      A devil in a housecoat, who has always lived next door, though nobody remembers her moving in. She brings round soup, and mentions what your friends are earning.

      **Hook:** two families who have shared a courtyard for fifty years are both buying guns.
    wants: nobody to have anything nicer than she has, and she has nothing.
    wounds: 5
    harm: 2
    weapon: the evil eye
    sin: envy
    attributes: {fury: 2, nerve: 3, wit: 5, passion: 5}
    moves:
      - Tells one of you what another really said.
      - Admires something of yours, which cracks, sours or stalls.
      - Answers the door in your best friend's face.
      - Screams for help, and the whole street takes her side.
    rolls:
      - {when: sift the truth from her gossip, move: read-a-person, dice: -1}
      - {when: chain her once the neighbours have seen her tail, move: pact-with-devil}

  inspector-barrientos:
    name: Inspector Barrientos
    rulings: [foes-numbers]
    says: [official, health inspector, bureaucrat]
    text: |-
      Of the Department of Markets, with a roll of closure seals on his belt. He found a crate of them in a bishop's cellar, and nothing that he seals can be opened until he signs for it.

      **Hook:** he has sealed the crew's cold store, with an apprentice in it.
    wants: a bigger envelope than last month's, and to be called Doctor.
    wounds: 3
    harm: 2
    weapon: a meat thermometer
    moves:
      - Seals a door, a holster or a mouth.
      - Quotes a regulation that he has just made up.
      - Takes a sample, about nine kilos.
      - Comes back with the police.
    rolls:
      - {when: settle on a mordida, move: seduce-manipulate, dice: 1}
      - {when: scare a signature out of him, move: harass, dice: 1}

  los-zopilotes:
    name: Los Zopilotes
    rulings: [foes-numbers]
    says: [gang, thugs, gunmen, rival crew]
    text: |-
      Five hijackers on motorbikes. None has the gift, so they wait until a real crew has made the kill, and then take it. Each wound puts one of them off the road.

      **Hook:** they have been three cars behind you since breakfast, and one is somebody's little cousin.
    wants: your catch, and a nahual of their own to handle it.
    wounds: 5
    harm: 3
    weapon: cheap pistols
    moves:
      - Turn up just as the hard part is over.
      - Shoot out the tyres.
      - Snatch somebody, and phone with a price.
      - Scatter down five different alleys.
    rolls:
      - {when: outdrive them, move: act-under-fire, dice: -1}
      - {when: run them off while in your animal's shape, move: harass, dice: 2}

  madre-perpetua:
    name: Madre Perpetua
    rulings: [foes-numbers]
    says: [nun, nahual hunter]
    text: |-
      A nun who nurses wounded angels and hunts those who wound them. She was born a nahual, and has held her jaguar down for forty years by prayer and cold water.

      **Hook:** every angel that the crew has tracked this month was gone, with a holy card left in its place. The last card had their address on it.
    wants: to save your soul, with or without the rest of you.
    wounds: 5
    resistance: 1
    harm: 3
    weapon: a deer rifle
    moves:
      - Sets a trap, with a live angel as willing bait.
      - Shoots the mask off your face.
      - Has coffee with your mother, and tells her everything.
      - Begins to growl, and begs you to run.
    rolls:
      - {when: find where she is lying in wait, move: read-a-sitch, dice: -1}
      - {when: see the animal in her, move: read-a-person, dice: 1}

  tio-lobo:
    name: Tío Lobo
    rulings: [foes-numbers]
    says: [feral nahual, out of control, wolf]
    text: |-
      He was the best shaman in the sierra, until he changed once too often. Now he is a wolf as big as a pickup, with a wedding ring grown into one paw.

      **Hook:** his wife still puts his supper out. The ranchers have noticed, and will be waiting on Friday.
    wants: meat, and to remember what that house is.
    wounds: 8
    resistance: 2
    harm: 3
    weapon: his jaws
    moves:
      - Howls, and your own animal answers.
      - Drags the slowest of you into the dark.
      - Doubles back, and is behind you.
      - Says one word, in a man's voice.
    rolls:
      - {when: pin him down, move: a-la-brava-ese, dice: -1}
      - {when: find the man inside, move: whisper-of-nahual}
      - {when: coax him with something from home, move: seduce-manipulate, dice: 1}

  stray-alebrije:
    name: A stray alebrije
    rulings: [foes-numbers]
    says: [spirit beast, dream creature, monster]
    text: |-
      Part iguana, part donkey and part moth, in colours that hurt. It climbed out of somebody's fever, and gains a new part each night that the fever lasts. [Its blood](boost:alebrije-blood) is worth a fortune.

      **Hook:** the fever is a six-year-old's, and a dealer is paying the doctor to keep it going.
    wants: to play, and for its dreamer never to wake.
    wounds: 6
    resistance: 1
    harm: 2
    weapon: whatever it grew last
    moves:
      - Sprouts just the limb that it needs.
      - Bleeds on somebody, who starts to see things.
      - Turns the street into a child's drawing of a street.
      - Runs home, and curls up on the sickbed.
    rolls:
      - {when: ride it, move: act-under-fire}
      - {when: follow it back to its dreamer, move: whisper-of-nahual, dice: 1}
