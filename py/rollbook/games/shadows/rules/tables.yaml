page: tables
source: ours

tables:
  hauntings:
    name: What is rising
    text: The seed of an adventure.
    says: [plot, scenario idea, monster]
    rows:
      - A village has buried nobody for a year, and nobody will say why.
      - A child knows the name of your essence, and what you did.
      - The drowned are walking home, a mile further each night.
      - Someone is stealing shadows, in search of one old soul.
      - A portrait of you, centuries old, has begun to age.
      - A healer's patients all recover, and their families waste away.
      - The thing that you once walled up has been bought by a collector.
      - A cult worships one of your earlier lives, and wants it back.
      - Every sleeper in town is digging, in the same place.
      - An old companion has found a way never to die again.
      - A bell that was melted down has started to ring.
      - Your last murderer has been reborn too, and remembers first.
  omens:
    name: Omens
    text: For when the table has grown too comfortable.
    says: [atmosphere, creepy detail, scare]
    rows:
      - Every flame leans towards the same door.
      - There is one more shadow than there are people.
      - The animals are all facing the wall.
      - A stranger greets you by a name from another life.
      - The bread is warm, and has a pulse.
      - Wet footprints lead up to the bed, and not away.
      - Your reflection finishes the gesture late.
      - Someone has already laid a place for you.
      - The echo comes back in an older language.
      - Frost forms on the inside of a closed hand.
      - Moths cover one window, in the shape of a face.
      - The stairs have one more step going down.
  backlashes:
    name: A power runs wild
    text: For a Joker, or an uncontrolled power.
    says: [mishap, backfire, lost control, power goes wrong]
    rows:
      - It works on everyone in sight, friends first.
      - It works on the right thing in the wrong century.
      - It won't stop until you are asleep or senseless.
      - An earlier life takes the reins, and has its own score to settle.
      - It works both ways, and something uses it on you.
      - Every light for a mile goes out.
      - It finds what you dread instead of what you want.
      - It works perfectly, and something far away turns to look.
  essence-names:
    name: Names for an essence
    rows: [Aion, Alcyone, Anu, Ashkar, Astraea, Belisar, Calyx, Cassiel, Dirge, Eidolon, Ember, Enki, Erebus, Halcyon, Hesper, Ianthe, Ishtar, Janus, Kairos, Lodestar, Lumen, Maat, Meridian, Mneme, Moros, Nadir, Nyx, Orison, Perpetua, Quietus, Rune, Sable, Selene, Solace, Tacita, Thule, Umbriel, Verity, Vigil, Zephyr]
  memories:
    name: Memories of an earlier life
    text: Roll when somebody plays a face card and needs a picture to go with it.
    says: [flashback, past life]
    rows:
      - Holding a door shut while someone you loved begged on the other side.
      - The taste of river water, and the sky getting smaller.
      - A lullaby in a language that nobody speaks now.
      - Burying something that was still warm, and being right to.
      - A crown, much too heavy, and a silent crowd.
      - Counting the others round the fire, and getting one too many.
      - Promising to come back.
      - Snow filling your own footprints, and wolves keeping pace.
      - Painting a red hand on the wall of a cave, as a warning.
      - Dying old and content, until you saw who held your hand.
      - Rowing away from a burning harbour, in a half-empty boat.
      - Being the one who opened the jar.
      - A wedding where no guest cast a shadow.
      - Carving your true name under an altar, to find again.
      - Running on four legs ahead of the torches.
      - Lighting the pyre, and learning later that she was innocent.
      - Forty days in a tower with a voice in the wall.
      - A child's hand slipping out of yours in a crowd.
      - Winning, once. You can't remember how.
      - Salt poured in a ring, and the wind getting up.
      - Teaching a pupil the one word that you should have kept.
      - Waking in the tomb, some hours after the mourners left.
      - An orchard in flower, on the last good morning.
      - Seeing your killer weep.
  dreads:
    name: Dreads
    text: Fears that nothing in this life explains.
    says: [phobia]
    rows: [Still water., Bells after dark., Being the last one awake., The smell of lilies., Mirrors in an empty room., Anything tight at the throat., Cellar steps., Children singing., Smoke with no fire in sight., Being called from behind., Wells., Moths., Fresh-turned earth., Masks., A door left ajar., Crowds that fall silent., The new moon., Knocking in threes., Deep snow., Being thanked by strangers.]
  bearings:
    name: Bearings
    says: [appearance]
    rows: [Tall and stooping, Small and watchful, Broad and slow-spoken, Thin as a rake, Neat and very still, Restless and untidy, Soft-faced and polite, Hollow-eyed, Straight-backed, Quick to smile, Weather-beaten, Pale and light-footed, Round and rosy, All elbows]
  features:
    name: Features
    says: [distinguishing mark]
    rows: [a birthmark like a rope burn, one lock of white hair, eyes much older than the face, hands that are always cold, an accent from nowhere, a limp that no injury explains, a habit of counting the doors, a laugh that startles dogs, a red mark over the heart, bitten nails, one eye darker than the other, a way of listening to empty rooms, a faint smell of woodsmoke, freckles in the shape of the Plough, a chipped front tooth, a tune always on the lips, a scar that aches before a death, a stare that stops conversations, lines missing from both palms, a voice that seldom rises above a whisper, a flinch at the sound of bells, manners two centuries out of date, a pocket full of candle ends, a dent in the brow where an arrow once went, a sleepwalker's bruises, a shadow that seems a size too large, an appetite that nothing fills, a habit of sitting against the wall]
  wants:
    name: What a stranger wants
    text: For anyone whom the players stop and talk to, in any era.
    says: [npc, motive, motivation]
    rows:
      - to sleep one night through without the knocking.
      - to be believed, just once.
      - to be paid, and indoors, before dark.
      - to have a certain grave left alone.
      - to hear a dead child's voice again, whoever is using it.
      - to sell the house before anyone sees the cellar.
      - to leave this place, in company.
      - to confess to somebody who won't be staying.
      - to know why your face is so familiar.
      - to give back what was taken from the corpse.
      - to keep the family's name out of it.
      - to live one more year, at anyone's expense.
      - to see a real ghost, from a safe distance.
      - to find a brother who went to look at a light.
      - to have a neighbour blamed for everything.
      - to be told that it was only a fever.
      - to pass on a gift that can't be thrown away.
      - to get the wedding over before the omens are noticed.
      - to keep feeding whatever is in the loft.
      - to be remembered by someone who will be born again.
  manners:
    name: A stranger's manner
    says: [npc, mannerism, quirk]
    rows:
      - Speaks softly, as if someone were asleep in the next room.
      - Looks just behind you, and nods to it.
      - Presses food on you, and eats nothing.
      - Laughs at the worst part of any story.
      - Won't say a dead person's name, and talks all round it.
      - Trims and shifts the lights while talking.
      - Has a sensible explanation for everything, and shaking hands.
      - Repeats your last few words under their breath.
      - Never stands with their back to a door.
      - Is cheerful, busy and three nights without sleep.
      - Rubs a charm that has worn quite smooth.
      - Answers the question that you were about to ask.
      - Quotes a late mother, in the present tense.
      - Steps carefully round other people's shadows.
      - Takes offence at once, and forgives as quickly.
      - Asks the price of everything that you are wearing.
      - Weeps steadily, and seems not to know it.
      - Knows how everyone here died, and loves to tell it.
      - Holds your hand a little too long, feeling for the pulse.
      - Keeps asking how long it is until dark.
