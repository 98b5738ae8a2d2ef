page: actions

moves:
  buy-stuff:
    name: Buy Stuff
    when: you go after something that is hard to find or hard to afford
    usual: spirit
    rulings: [template-tests]
    says: [shopping, haggle, purchase, money, market]
    outcomes:
      success: {text: "It's yours, with a catch.", pick: {catches: 1}}
      partial: {text: "It's yours, with more than one catch.", pick: {catches: 2}}
      failure: You leave empty-handed. Or you leave with goods that you can't pay for, and payback follows.
    menus:
      catches:
        name: Catches
        costs: {resource: 1, negative-tag: 1}
        options:
          - You lose a resource tag, or gain a tag for being poor.
          - The goods have a flaw.
          - The deal draws attention.
  defy-danger:
    name: Defy Danger
    when: harm is coming your way and you try to get through it
    usual: agility
    rulings: [template-tests]
    says: [dodge, saving throw, avoid a trap, defend, block, defend myself, take cover, hazard, survive a fall, jump clear, explosion, something falls on me]
    outcomes:
      success: You come through safely.
      partial: You stay on your feet, but things have got worse.
      failure:
        text: The danger catches you, and you suffer [adversity](term:hit-box).
        costs: [adversity]
  help:
    name: Help
    when: you lend someone a hand with what they're doing
    usual: spirit
    rulings: [template-tests, helping]
    says: [assist, aid, teamwork, support an ally]
    outcomes:
      success: Your help does the job.
      partial: {text: "You help, at a price.", pick: {prices: 1}}
      failure: You only get in their way.
    menus:
      prices:
        name: Prices
        options:
          - Your help has side effects that nobody wanted.
          - You leave yourself exposed.
  kick-butt:
    name: Kick Butt
    when: you take the fight to a foe
    usual: toughness
    rulings: [template-tests, foes]
    says: [attack, fight, punch, shoot, hit someone, melee, wrestle, kick, swing a weapon]
    outcomes:
      success: {pick: {gains: 2}}
      partial: {pick: {gains: 1}}
      failure: It goes wrong, and now you're the one in danger.
    menus:
      gains:
        name: Gains
        options:
          - You put the foe in danger.
          - You deal damage.
          - You gain the upper hand.
  resist-temptation:
    name: Resist Temptation
    when: you badly want to do what you know you shouldn't
    usual: spirit
    rulings: [template-tests]
    says: [self control, willpower, keep my temper, mind control, urge, craving, hold back]
    outcomes:
      success: You hold out, and nobody notices the struggle.
      partial: You hold out, but it's written all over your face.
      failure: You give in.
  ritual:
    name: Ritual
    when: you attempt a great working of magic, faith or science
    usual: intellect
    rulings: [template-tests]
    says: [cast a spell, magic, summon, experiment, ceremony]
    outcomes:
      success: {pick: {good: 2}}
      partial: {pick: {good: 1, bad: 1}}
      failure: {pick: {bad: 2}}
    menus:
      good:
        name: Good
        options:
          - You come out of it unhurt.
          - It works as you meant it to.
          - You keep the resource that it called for.
      bad:
        name: Bad
        costs: {adversity: 1, negative-tag: 4}
        options:
          - You suffer adversity.
          - It has a dangerous side effect.
          - You are humiliated.
          - You gain a negative tag.
  run-away:
    name: Run Away
    when: you make a break for it
    usual: agility
    rulings: [template-tests]
    says: [flee, escape, retreat, chase, shake off pursuers]
    outcomes:
      success: You're clean away.
      partial: {pick: {snags: 1}}
      failure: {pick: {snags: 2}}
    menus:
      snags:
        name: Snags
        costs: {resource: 1}
        options:
          - You leave something behind.
          - You are caught.
          - You are noticed.
          - Your escape won't last.
  spout-lore:
    name: Spout Lore
    when: you rack your brains for what you know about something
    usual: intellect
    rulings: [template-tests]
    says: [what do i know, knowledge check, recall, remember, history, have I heard of it, recognise, identify]
    outcomes:
      success: You have the whole picture.
      partial: You have the gist, with gaps.
      failure: {text: You're wrong., pick: {errors: 1}}
    menus:
      errors:
        name: Errors
        options:
          - The mistake is subtle, and dangerous.
          - The mistake is obvious, and embarrassing.
  steal:
    name: Steal
    when: you help yourself to what isn't yours
    usual: agility
    rulings: [template-tests]
    says: [pickpocket, theft, rob, burgle, heist, grab it unseen, take it secretly]
    outcomes:
      success: {pick: {gains: 2}}
      partial: {pick: {gains: 1}}
      failure: They catch you in the act.
    menus:
      gains:
        name: Gains
        options:
          - You get it.
          - Nobody sees you.
          - Its owner can't come after it.
          - Its owner is put off trying.
  trick:
    name: Trick
    when: you fool someone into doing what you want
    usual: intellect
    rulings: [template-tests]
    says: [lie to the guard, bluff, deceive, con, disguise, talk my way past, distract, pretend, tell a lie]
    outcomes:
      success: They fall for it completely.
      partial: {text: "They fall for it, up to a point.", pick: {snags: 1}}
      failure: They see through you, and turn hostile.
    menus:
      snags:
        name: Snags
        options:
          - They do it, though not quite as you wanted.
          - Afterwards, they work out what you did.
