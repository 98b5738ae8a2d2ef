page: foes
source: ours

foes:
  tenth-man:
    name: The Tenth Man
    says: [undead soldier, revenant, legionary]
    text: |-
      A legionary whom his nine tent-mates clubbed to death, by order and by lot. He walks the frontier road, counting the people that he meets, and kills every tenth.

      **Tonight:** snow has shut ten travellers in a posting house, and someone outside has got as far as six.
    attributes: {brawn: 5, grace: 2, wits: 1, will: 4}
    rolls:
      - {name: Cudgel, skill: melee, rating: 3, harm: effect, text: The effect in damage. He strikes only the tenth and whoever is in the way.}
      - {name: Call the roll, skill: soldiering, rating: 3, text: "Whoever hears must beat his total with Will, or call out their number and show where they are."}
    weakness: He drew a marked lot, and knows it. Hold the draw again, honestly, and he abides by it.
  hired-mourner:
    name: The Hired Mourner
    says: [banshee, lamia]
    text: |-
      A veiled woman with ash in her hair, the best in the city at funerals. She has taken to arriving the day before the death.

      **Tonight:** she is sitting on a friend's doorstep, and says that her fee has been paid.
    attributes: {brawn: 2, grace: 3, wits: 3, will: 5}
    life_force: 30
    rolls:
      - {name: Lament, skill: performing, rating: 3, harm: feeds, text: "She sings your life as if it were over, and feeds, for the effect in life force."}
      - {name: Nails, skill: melee, rating: 3, harm: half, text: Half the effect in damage.}
    weakness: She can't mourn anyone who is laughing. Pay her double, and she goes to the door of whoever hired her.
  dancers:
    name: The Dancers
    says: [mob, crowd, possessed villagers]
    text: |-
      Villagers who began to dance on the day that the plague pit was closed. Some have since died, and kept time. They come in sixes, and these numbers are for one.

      **Tonight:** the ring reaches the town gate, and the gatekeeper's daughter is in it.
    attributes: {brawn: 2, grace: 3, wits: 1, will: 1}
    rolls:
      - {name: Trample, skill: athletics, rating: 3, harm: half, text: Half the effect in damage.}
      - {name: Take your hand, skill: performing, rating: 4, text: "You are in the ring, and can do nothing else until you succeed with Will or a friend drags you out."}
    weakness: They follow the loudest beat. Lead them with Performing, slow the tune, and the living ones fall asleep.
  brother-odo:
    name: Brother Odo
    says: [cultist, sorcerer, monk]
    text: |-
      A plump, kindly friar whose cures all work. He draws the plague out of the rich and into small coins, which he gives to beggars.

      **Tonight:** he presses a penny into a character's palm, with his blessing. It is as warm as a forehead.
    attributes: {brawn: 3, grace: 3, wits: 4, will: 3}
    life_force: 52
    rolls:
      - {name: Give alms, skill: sleight-of-hand, rating: 4, text: "A coin is somewhere on you. From the next dusk you have the fever, and your rolls are Difficult until someone else takes it."}
      - {name: Pilgrim's staff, skill: melee, rating: 2, harm: effect, text: The effect in damage.}
    weakness: He never touches money without gloves. Put one coin in his bare hand, and he has every fever that he ever sold.
  mrs-lovibond:
    name: Mrs Lovibond
    says: [vampire, photographer]
    text: |-
      A photographer whose portraits are so very like. Her sitters go home a little faded, and she has been thirty since the first camera was sold.

      **Tonight:** her window shows a family of five, of whom the neighbours can remember only two.
    attributes: {brawn: 2, grace: 3, wits: 5, will: 3}
    life_force: 70
    rolls:
      - {name: Take your likeness, skill: arts, rating: 3, harm: feeds, text: "She feeds, for the effect in life force, on anyone who stood still last round."}
      - {name: Flash powder, skill: throwing, rating: 2, harm: deadly, text: "It burns for the effect and {numbers.deadly} more, and your next roll is Difficult."}
    weakness: Break a glass plate, and its sitter has back all that she took. Her own is under the darkroom floor.
  particular:
    name: The Particular
    says: [fog, mist]
    text: |-
      A yellow fog made of every last breath drawn in the city. It moves against the wind, a street at a time, and would like to be breathed again.

      **Tonight:** it has closed round a fever hospital, and the porter is stuffing the keyholes with rag.
    attributes: {brawn: 5, grace: 5, wits: 2, will: 6}
    rolls:
      - {name: Fill your lungs, skill: melee, rating: 5, harm: deadly, text: "The effect in damage and {numbers.deadly} more, and you speak a stranger's last words."}
      - {name: Move the street, skill: stealth, rating: 3, text: "Unless you beat its total with Survival, you are alone, and back where you started."}
    weakness: Only fire and powers hurt it, and a power does its effect in damage. It stops for a round to hear any last words repeated. A good chimney will draw it out of a room.
  returned-son:
    name: The Returned Son
    says: [doppelganger, impostor, shapeshifter, changeling]
    text: |-
      Something that lay in the mud of the war, reading the letters of the missing. It comes home to one mother after another, and stays until she is used up.

      **Tonight:** a friend's brother is back after six years. One of the characters saw him buried.
    attributes: {brawn: 4, grace: 3, wits: 3, will: 4}
    life_force: 25
    rolls:
      - {name: Be missed, skill: persuasion, rating: 4, harm: feeds, text: "It wears the face that you lost, and feeds, for the effect in life force."}
      - {name: Trench knife, skill: melee, rating: 3, harm: effect, text: The effect in damage.}
    weakness: It knows only what was in the letters. Catch it out in front of someone who loved him, and its face runs, and all its rolls are Difficult.
  black-tourer:
    name: The Black Tourer
    says: [haunted car, ghost car]
    text: |-
      A long, open motor car that once hit a boy on the coast road, and wasn't allowed to stop. It has been hunting that night's passengers ever since, with nobody at the wheel.

      **Tonight:** the last of them offers the characters a lift, and asks them not to look behind.
    attributes: {brawn: 6, grace: 4, wits: 1, will: 3}
    rolls:
      - {name: Run you down, skill: driving, rating: 4, harm: deadly, text: "The effect in damage and {numbers.deadly} more, then a round to turn."}
      - {name: Coast with its lamps out, skill: stealth, rating: 2, text: "It is right behind you, and its next roll is Easy."}
    weakness: It can't leave the road by more than its own length. Take the wheel and brake at the right bend, and it never starts again.
  missed-call:
    name: The Missed Call
    says: [ghost, haunted phone]
    text: |-
      A voice pieced together from messages that the dead left and nobody played. It rings at four in the morning, from a number that you couldn't bear to delete.

      **Tonight:** everyone in one block of flats has stopped coming to the door. They are all on the phone.
    attributes: {brawn: 1, grace: 2, wits: 4, will: 3}
    life_force: 12
    rolls:
      - {name: Keep you talking, skill: persuasion, rating: 3, harm: feeds, text: "It feeds, for the effect in life force, and you can't hang up without a roll of Will."}
      - {name: Borrow your voice, skill: computer, rating: 3, text: "A friend gets a call from you, asking them to come alone."}
    weakness: It is in one handset at a time, and blows to that hurt it. It can't leave while someone is playing the first message through to the end.
  show-home:
    name: The Show Home
    says: [haunted house, mimic]
    text: |-
      The only finished house on an abandoned estate. It smells of fresh bread, the carpets are faintly warm, and nobody built it.

      **Tonight:** a couple went to view it on Sunday. They are in the photograph on the mantelpiece, waving.
    attributes: {brawn: 6, grace: 1, wits: 3, will: 5}
    life_force: 45
    rolls:
      - {name: Slam a door, skill: melee, rating: 2, harm: effect, text: "The effect in damage, and you are in a different room from your friends."}
      - {name: Make you at home, skill: persuasion, rating: 4, harm: feeds, text: "It feeds, for the effect in life force, on anyone who sits, eats or takes off a coat."}
    weakness: It can't abide mess, and spends a round tidying any that is made. Only blows to the boiler hurt it, for that is its heart.
  grave-moths:
    name: Grave Moths
    says: [swarm, insects, vermin]
    text: |-
      Soft grey moths that hatch in shrouds and eat memories. An old soul is a wardrobe full of furs to them. These numbers are for one cloud.

      **Tonight:** the only witness has forgotten what she saw, and her own name. Something flutters when she yawns.
    attributes: {brawn: 1, grace: 4, wits: 1, will: 1}
    rolls:
      - {name: Smother, skill: melee, rating: 4, harm: half, text: "Half the effect in damage, and your light goes out."}
      - {name: Nibble, skill: sleight-of-hand, rating: 2, text: "Discard a face card. If you have none, forget the last hour."}
    weakness: Blades pass through them, but they fly into any fire bigger than a lamp. Breathe the smoke, and you remember what they ate, whoever's it was.
  old-acquaintance:
    name: The Old Acquaintance
    says: [hunter, assassin, nemesis, rival]
    text: |-
      A soul that is reborn whenever you are, and remembers everything. It has killed you eleven times, for something that you have yet to recall. It might be anyone.

      **Tonight:** each character receives a small, correct picture of how they died last time.
    attributes: {brawn: 3, grace: 5, wits: 4, will: 4}
    life_force: 55
    rolls:
      - {name: Knife, skill: melee, rating: 4, harm: effect, text: "The effect in damage, in the same place as last time."}
      - {name: Know your habits, skill: perception, rating: 5, text: "Say what you will do next round. If you do it, the roll is Difficult."}
    weakness: It has never been asked why. It will stop to tell the whole story, and amends made in this life hold for all the rest. Killed, it is back in the next.
