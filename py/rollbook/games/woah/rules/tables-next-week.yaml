page: next-week
source: ours

tables:
  next-week:
    name: A mystery
    says: [adventure idea, plot hook, job, quest, mission, next session]
    rows:
      - >-
        The leads are woken by [[table:mystery-callers]], with bad news: [[table:mystery-troubles]].
        The only clue, [[table:mystery-traces]], points to [[table:mystery-places]]. The culprit is
        [[table:mystery-culprits]]. The twist is that [[table:mystery-twists]].
      - >-
        A note from [[table:mystery-callers]] begs the leads to find out why
        [[table:mystery-troubles]]. At the scene they find [[table:mystery-traces]], which came from
        [[table:mystery-places]]. There they can corner the culprit, [[table:mystery-culprits]]. It turns
        out that [[table:mystery-twists]].
      - >-
        Somehow [[table:mystery-troubles]], and everyone blames the leads. Their only ally is
        [[table:mystery-callers]], who has traced [[table:mystery-traces]] from the scene to
        [[table:mystery-places]]. The real culprit is [[table:mystery-culprits]]. Just as the case
        seems closed, they learn that [[table:mystery-twists]].
      - >-
        Overnight, [[table:mystery-troubles]], and [[table:mystery-callers]] gives the leads
        until sunset to put it right. A witness hands over [[table:mystery-traces]], dropped by
        someone running towards [[table:mystery-places]]. That was [[table:mystery-culprits]]. What
        the leads don't know yet is that [[table:mystery-twists]].
  mystery-callers:
    name: Who asks
    rows:
      - a queen who is six years old
      - a detective with a terrible cold
      - the oldest person in town
      - a very worried goat
      - a robot on its first day at work
      - a retired pirate
      - a ghost who is scared of ghosts
      - one lead's grandmother
      - a visitor from next Thursday
      - an ambassador the size of a thumb
      - a head teacher in slippers
      - a baker covered in flour
      - a wizard's overworked apprentice
      - a superhero whose cape is in the wash
  mystery-troubles:
    name: What is wrong
    rows:
      - all the shadows in town have gone missing
      - the river has started to run uphill
      - the grown-ups have forgotten how to count
      - the colour green has disappeared
      - the statues have climbed down and walked off
      - every pet in town has swapped voices with its owner
      - the crown jewels have turned into jelly
      - the words have fallen out of every book
      - the school has shrunk to the size of a shoe
      - all the doors have begun to open on the wrong rooms
      - snow has started to fall indoors
      - the only bridge has tied itself in a knot
      - the prize pumpkin has grown as big as a barn
      - everything left lying about has floated away
  mystery-traces:
    name: The first clue
    rows:
      - one wet boot
      - half a ticket
      - a map drawn on a napkin
      - a key on a yellow ribbon
      - a mitten full of glitter
      - a cog that is still warm
      - a sandwich with one bite gone
      - a page of crossed-out sums
      - a whistle that only beetles can hear
      - a very long striped scarf
      - a lantern with a blue flame
      - a badge that says “Visitor”
  mystery-places:
    name: Where it leads
    rows:
      - a library guarded by a light sleeper
      - a funfair whose rides won't stop
      - a castle halfway down a waterfall
      - a train that never slows down
      - a greenhouse full of ticklish, grabbing vines
      - a toy factory with wind-up sentries
      - a shipwreck at the top of a tree
      - a maze that moves when nobody is looking
      - a giant's kitchen on baking day
      - a rocket that is already counting down
      - a palace of fast-melting ice
      - a market where only masked shoppers may enter
      - an island on the back of a turtle about to dive
      - a mine whose echoes give wrong directions
  mystery-culprits:
    name: Who did it
    rows:
      - a retired villain who misses being chased
      - an inventor who read the instructions upside down
      - a young giant who wanted somebody to come and play
      - a witch who wasn't invited to the party
      - a lost alien trying to signal for a lift home
      - a salesman who has the only cure, at a price
      - a prince who will do anything to get out of a test
      - a genie who has muddled up a wish
      - a stage magician rehearsing the greatest trick ever
      - a fox who needs everyone to be looking the other way
      - a reporter who has run out of news
      - a knight who planned to fix it and be a hero
      - a goblin who never turns down a dare
      - a time traveller hoping to change one bad day
  mystery-twists:
    name: The twist
    rows:
      - the culprit is now stuck, and needs rescuing
      - whoever put the leads on the trail helped the culprit by mistake, and is too ashamed to say
      - half the town likes things better this way, and will fight to keep them so
      - the mischief can only be undone by doing it all again, backwards
      - this was the practice, and the real thing is tomorrow
      - the culprit got the idea from something that one lead said
      - the fuss has woken something huge, which is on its way to complain
      - a rival band of detectives is about to arrest the wrong person
      - the one thing that can put matters right has been swallowed by a runaway goose
      - the culprit will put matters right only for someone who can beat them in a race
      - the culprit has an identical twin, who has done nothing wrong
      - the trouble is spreading, and the next town will have it by morning
      - somebody bigger is bullying the culprit into carrying on
      - the cure needs the help of the last foe whom the leads beat
