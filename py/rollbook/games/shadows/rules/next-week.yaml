page: next-week
source: ours

tables:
  next-week:
    name: A mystery
    text: One roll gives who asks, what is wrong, where it leads, what is behind it and the twist.
    says: [adventure generator, mystery generator, plot hook, next session, adventure idea]
    rows:
      - "[[table:askers]] begs for your help: [[table:wrongs]]. The trail leads to [[table:haunts]], where [[table:old-ties]]. Behind it all is [[table:causes]]. The twist is that [[table:twists]]."
      - "[[table:askers]] swears that [[table:wrongs]], and only you will listen. It began at [[table:haunts]], where [[table:old-ties]]. It is the work of [[table:causes]]. You will learn, almost too late, that [[table:twists]]."
      - "[[table:askers]] sends for you by the names of your essences, because [[table:wrongs]]. Every sign points to [[table:haunts]], where [[table:old-ties]]. There you will find [[table:causes]]. The catch is that [[table:twists]]."
      - "[[table:askers]] will pay well to learn why [[table:wrongs]]. The last person to ask was seen going into [[table:haunts]], where [[table:old-ties]]. The answer is [[table:causes]]. What nobody has told you is that [[table:twists]]."
  askers:
    name: Who asks
    rows:
      - A gravedigger with clean hands
      - A midwife who has stopped sleeping
      - A magistrate's runaway daughter
      - A priest who no longer prays
      - A rich widow in her third mourning
      - A child who says that she was once your mother
      - A thief who has given everything back
      - A physician in disgrace
      - An old soldier with a borrowed name
      - A fortune-teller who was a fraud until last week
      - An innkeeper with no guests left
      - A moneylender who is suddenly forgiving debts
      - A prisoner on the eve of sentence
      - A blind musician
      - The last servant of a great family
      - A bridegroom in yesterday's wedding clothes
  wrongs:
    name: What is wrong
    rows:
      - the newly buried are being found back in their beds
      - every child born this year has the same face
      - people are waking up ten years older
      - the same stranger has been found dead three times
      - another house is found empty every morning
      - shadows are coming home later than their owners
      - the sick are all describing the same visitor
      - names are appearing on tombs a week before they are needed
      - the children have a new game, and whoever loses it vanishes
      - people are drowning in dry rooms
      - the animals have begun to call out in the voices of the dead
      - a whole family has been forgotten by everyone else
      - each night is lasting a little longer than the one before
      - honest people keep confessing to the same ancient murder
      - old wounds are opening on people who never received them
      - sleepwalkers are building something, and hiding it by dawn
  haunts:
    name: Where it leads
    rows:
      - a bathhouse that was closed for repairs
      - a salt mine with one gallery too many
      - a shrine that the drought has lifted out of a lake
      - a theatre shut since the fire
      - a crossroads inn
      - a ship that came home with no crew
      - a house of the sick on an island
      - a tomb with the bolts on the inside
      - a mill that turns without water
      - a library walled up by its owner
      - a mansion made ready for a wedding long ago
      - a watchtower on a forgotten border
      - a walled orchard that fruits in winter
      - the cisterns under the market
      - an orphanage with no children on its books
      - a prison built over a temple
  old-ties:
    name: What you left there
    text: The place remembers an earlier life. Ask the players whose it was.
    rows:
      - one of you died in an earlier life
      - your own bones lie unburied
      - you once swore never to meet again
      - a wall bears a warning in your own hand
      - you once hid something that you were told to destroy
      - two of you were married, several lives ago
      - one of you once killed another
      - a very old caretaker has been expecting you
      - your old faces are carved over the door
      - you once left a friend behind
      - someone still sets out offerings to you
      - you tried to stop this once before, and failed
  causes:
    name: What is behind it
    rows:
      - a mother bargaining to get her son back, a piece at a time
      - a small god that has outlived its last worshipper
      - a scholar who has found out how to skip death
      - a soul that missed its rebirth, and wants any body at all
      - a circle of respectable people with a very old debt
      - a hungry thing that passes for a holy relic
      - a murdered girl who is trying to name her killer
      - a healer who has to put the sickness somewhere
      - a twin who was never born, and wants a turn
      - a dead ruler who is gathering a new court
      - a sleeper whose dreams have begun to leak
      - an old enemy of yours, reborn with every memory
      - a craftsman finishing a masterpiece, long after his funeral
      - a shadow that has worn out its owner, and needs another
  twists:
    name: The twist
    rows:
      - the one who asked you is to blame, and doesn't know it
      - the one who asked you died three days ago
      - the one who asked you has been promised a long life for bringing you
      - all this is keeping something far worse asleep
      - you set it going yourselves, lives ago, for a good reason
      - the neighbours know, and have done well out of it
      - it will stop at once if one of you agrees to stay there
      - ending it will kill someone whom one of you loves
      - it is all a message, meant for you, and the last part comes tonight
      - a hunter is ahead of you, and means to burn the place with everyone inside
      - it spreads to whoever learns the truth
      - one of you has been helping it along while asleep
      - the only person who knew how to end it has been reborn as a crow
      - an innocent will be punished for it at dawn
