page: marakame

front_questions:
  - ask: Who is behind it?
    hint: Name a person, a gang, a devil or a choir of angels.
  - ask: What do they want?
    hint: Make it something that a character has, loves or stands in the way of.
  - ask: What is their price?
    hint: Anyone can be bought, so know with what.
  - ask: What happens if nobody stops them?
    hint: Write four steps, from a rumour to a disaster.
  - ask: How do they act?
    hint: Write two or three moves of their own.
  - ask: Whose Ethos does it touch?
    hint: Aim it at a Belief, an Instinct or a Vice.

guidance:
  real-world:
    name: Make the world feel real
    group: agenda
    says: [agenda, gm goals, describe the world]
    text: Give it smells, prices and traffic, and fill it with people who have somewhere to be.
  interesting-lives:
    name: Keep their lives interesting
    group: agenda
    says: [not boring, conflict, the game is slow]
    text: Stories run on conflict. Bring the characters trouble that they'll want to answer.
  find-out:
    name: Play to learn what happens
    group: agenda
    says: [play to find out, plot, railroading]
    text: Bring no plot. The story gets made at the table, and it should surprise you too.

  say-principles:
    name: What your principles call for
    group: always-say
    says: [always say, what the principles demand, what do I say]
    text: When you could say several things, say the one that serves a principle.
  say-rules:
    name: What the rules call for
    group: always-say
    says: [what the rules demand, fudge, honour the roll]
    text: If a move gives a player something, hand it over whole. If it costs them, collect.
  say-prep:
    name: What your prep calls for
    group: always-say
    says: [what your prep demands, my notes, stick to prep]
    text: What you've settled about the world stays true, even when it's awkward for you.
  say-honesty:
    name: What honesty calls for
    group: always-say
    says: [what honesty demands, hide information, trick the players]
    text: The players choose by what you tell them. Be exact, be generous, and lay no traps.

  corruption:
    name: Rot everything, and keep it funny
    group: principle
    says: [taint all with corruption, insecurity, tone, mood]
    text: >-
      Graft reaches every floor of society, nobody is safe, and everyone wants a bite of the
      characters. Season it with irony and picardía, because laughing is how people here get by.
  address-characters:
    name: Speak to the characters
    group: principle
    says: [address the characters, use character names, immersion]
    text: >-
      Ask “Chela, where's your knife?” and never “Ana, where is Chela's knife?” It keeps everyone
      inside the story.
  misdirect:
    name: Disguise your moves
    group: principle
    says: [misdirect, make your move, never name the move]
    text: >-
      You act because a roll failed or the table went quiet, but let the story seem to be the
      cause. Don't announce that they're split up. Close the Metro doors between them.
  everyone-has-price:
    name: Anyone can be bought
    group: principle
    says: [everyone has a price, npc motives, tempt the players]
    text: >-
      Your people look after themselves, and take a good offer when they hear one. Make offers to
      the characters too, above all the kind that set one against another.
  name-everyone:
    name: Give everybody a name and a life
    group: principle
    says: [name everyone, make everyone human, create an npc]
    text: >-
      Start with a name, since any extra may turn out to matter. When one does, add a temper, a
      fear, a favourite song, and something that they want from one character in particular.
  ask-questions:
    name: Ask pointed questions, and use the answers
    group: principle
    says: [provocative questions, build on the answers, worldbuilding]
    text: >-
      Begin with the barrio and who knows whom, and get more personal as you go. Always ask what
      it's like the first time someone changes or hears the Nahual. Ever after, add touches of
      your own.
  eight-ball:
    name: Corner them, and now and then relent
    group: principle
    says: [behind the eight ball, intermittent rewards, how hard to push]
    text: >-
      Turn their own answers against them, to liven things up and never to win. Spare nobody, least
      of all your favourite NPC: if you grow fond of one, plan a good exit. Then, when nobody
      expects it, give the characters what they wanted and a bit more.
  be-a-fan:
    name: Root for the characters
    group: principle
    says: [be a fan, let them shine, spotlight]
    text: >-
      They are the stars, and the day is theirs to save or ruin. Let them be good at what they were
      made for, don't make fools of them, and let them have what they've worked for. Nothing but
      bad luck is as dull as nothing but good.
  think-offscreen:
    name: Keep the rest of the world moving
    group: principle
    says: [think offscreen, meanwhile, behind the scenes]
    text: >-
      Before you make a move, ask what your people are up to out of sight. A boss who hears
      gunfire at her gate doesn't sit and wait to be found.

  separate:
    name: Split them up
    group: move
    says: [separate them, split the party, gm moves]
    text: Cut one or more off from the rest. *The procession fills the street, and Beto is on the far side.*
  capture:
    name: Take someone prisoner
    group: move
    says: [capture someone, kidnap, arrest]
    text: Seize a character, or somebody they need. *The patrol car's back doors have no handles.*
  put-in-spot:
    name: Back someone into a corner
    group: move
    says: [put someone in a spot, dilemma, hard choice]
    text: Leave them no comfortable way out. *You can keep hold of the rope or of the child.*
  trade-harm:
    name: Trade blow for blow
    group: move
    says: [trade harm for harm, exchange damage, counterattack]
    text: >-
      Both sides take the harm that the story has set up. *Your machete goes in, and so does its
      spear.*
  offscreen-badness:
    name: Show trouble elsewhere
    group: move
    says: [announce off-screen badness, distant trouble, bad news]
    text: Let them see signs of something bad, out of reach. *There's smoke rising over your street.*
  future-badness:
    name: Show trouble coming
    group: move
    says: [announce future badness, foreshadow, warning]
    text: Give warning, and time to act. *Every pigeon in the plaza takes off at once.*
  inflict-harm:
    name: Hurt them
    group: move
    says: [inflict harm, enemy attacks, as established]
    text: >-
      Deal the harm that the danger you've described would do. *He said that he'd shoot, and he
      does.*
  take-stuff:
    name: Take what's theirs
    group: move
    says: [take away their stuff, lose gear, confiscate]
    text: Steal it, break it or impound it. *Where you parked the truck there are four bricks.*
  invoke-ethos:
    name: Prod their Ethos
    group: move
    says: [invoke ethos, test a belief, trigger an instinct]
    text: >-
      Aim at a Belief, an Instinct or a Vice, so that they must follow it or hold it down. *The
      buyer calls you an amateur, in front of everyone.*
  downside:
    name: Make their things bite back
    group: move
    says: [activate their stuff's downside, gun jams, drawback]
    text: Everything they own has a drawback. *Your devil has smelled the wedding banquet.*
  consequences:
    name: Name the cost, and ask
    group: move
    says: [tell them the consequences, are you sure, price to pay]
    text: >-
      Say what it may lead to, and let them decide. *You can make the jump, but not with the
      cooler. Still going?*
  opportunity:
    name: Open a door
    group: move
    says: [offer an opportunity, lucky break, strings attached]
    text: Offer a chance, free or with strings. *The sacristan has the key, and he has debts.*
  turn-move-back:
    name: Turn the tables
    group: move
    says: [turn their move back on them, backfire, reversal]
    text: >-
      Do to them what they were trying to do. *While you study her, she studies you. What are you
      hiding?*
  front-move:
    name: Advance a front
    group: move
    rulings: [our-fronts]
    says: [make a move from a front, front move, advance the threat]
    text: >-
      Let one of your [fronts](term:front) take its next step. *This morning, your stall has a
      closure seal on it.*

  what-do-you-do:
    name: “What do you do?”
    group: question
    says: [after every move, closing question, prompt the players]
    text: End every move of yours with this question, and then wait for the answer.
