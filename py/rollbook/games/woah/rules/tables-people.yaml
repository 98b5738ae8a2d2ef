page: tables
source: ours

tables:
  wants:
    name: What someone wants
    says: [npc motive, quick npc]
    text: For anyone whom the leads meet, in any world. They want…
    rows:
      - to be home before anyone notices.
      - to win something, just once.
      - to return what they borrowed, without being seen.
      - to join the leads, starting now.
      - to find a pet that is much bigger than they're letting on.
      - to be taken seriously.
      - to get one good night's sleep.
      - to make up with an old friend, without saying sorry first.
      - to see what's behind the locked door.
      - to sell the last one and shut up shop.
      - to keep a promise that has become very awkward.
      - to outdo a perfect cousin.
      - to have a parcel delivered, unshaken.
      - to hide the fact that it's their first day.
      - to hear news of somebody far away.
      - to be let off a bet.
      - to get the credit for their own idea.
      - to try out an invention on a volunteer.
      - to be walked past something frightening.
      - to find out who keeps leaving them presents.
  manners:
    name: How someone behaves
    says: [npc mannerism, quirk, quick npc]
    text: Something to act out, so that the table remembers them.
    rows:
      - Whispers everything, as if it were a secret.
      - Is always eating, and never offers any.
      - Gets every name slightly wrong.
      - Answers each question with another.
      - Salutes people, animals and doors.
      - Laughs a long time after the joke.
      - Writes down whatever the leads say.
      - Asks a glove puppet for its opinion.
      - Talks at a gallop, and runs out of breath.
      - Sighs deeply before agreeing to anything.
      - Has a saying for every occasion, and muddles it.
      - Keeps checking over one shoulder.
      - Shakes hands, and forgets to let go.
      - Bursts into song at the least excuse.
      - Has seen a bigger one, whatever it is.
      - Nods off in the middle of sentences.
      - Counts things off on their fingers, and loses count.
      - Apologises to the furniture.
      - Hiccups after telling a fib.
      - Announces everything like a ringmaster.
