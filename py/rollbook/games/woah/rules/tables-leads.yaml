page: tables

tables:
  qualities:
    name: Qualities
    rulings: [generator-tables]
    says: [powers, special abilities]
    text: Gifts and remarkable possessions. The notes are ours.
    rows:
      - {text: Ace, note: is the best there is at one thing}
      - {text: Ambidextrous, note: is as deft with one hand as the other}
      - {text: Attractive, note: turns every head in the room, tags: [adult]}
      - {text: Brave, note: goes first when nobody else will}
      - {text: Commune with Spirits, note: chats with the dead}
      - {text: Divine Visions, note: gets glimpses of what the gods intend}
      - {text: Earth Gadget, note: carries a gizmo from Earth}
      - {text: Fire Breath, note: breathes fire}
      - {text: Flight, note: can fly}
      - {text: Future Tech, note: has kit that won't be invented for centuries}
      - {text: Great Store of Wealth, note: could buy the whole street}
      - {text: Has a Guardian Angel, note: is watched over from above}
      - {text: Haunted, note: never goes anywhere without a ghost}
      - {text: Healing Touch, note: closes wounds with a touch}
      - {text: Hunted, note: is one step ahead of the hunters}
      - {text: Item out of Time, note: holds a relic of the wrong century}
      - {text: Knowledge out of Time, note: knows what hasn't happened yet}
      - {text: Legendary Sword, note: bears a sword from the old songs}
      - {text: Linguist, note: picks up any language by lunchtime}
      - {text: Lucky, note: always lands butter side up}
      - {text: Magical Horse, note: rides a horse that can gallop on water}
      - {text: Magical Little Friend, note: keeps a sprite in one pocket}
      - {text: Magical Sense, note: can smell a spell at fifty paces}
      - {text: Mysterious Power, note: has a power that nobody can explain}
      - {text: Noble, note: was born to a title}
      - {text: Oblivious to Manipulation, note: is too straightforward to be manipulated}
      - {text: Ridiculously Old, note: remembers when the mountains were new, tags: [adult]}
      - {text: Ridiculously Strong, note: can lift a loaded cart, tags: [toughness]}
      - {text: Royal Privilege, note: has the crown's leave to go anywhere}
      - {text: Seedy Connections, note: knows a crook in every port}
      - {text: Speak to Animals, note: gossips with animals}
      - {text: Special Insight, note: sees what everyone else has missed}
      - {text: Squad of Retainers, note: is trailed by six loyal servants}
      - {text: Sword of Pure Darkness, note: wields a blade that drinks the light}
      - {text: Unique Cybersuit, note: wears the only powered suit of its kind}
      - {text: Vanish into another Dimension, note: can step sideways out of the world}
  situations:
    name: Dramatic situations
    rulings: [generator-tables, grown-up-themes]
    text: "One of these can drive a lead, a story or a campaign. The notes are ours."
    rows:
      - {text: Abduction, note: Somebody dear to you has been carried off.}
      - {text: Adultery, note: A broken marriage vow has split your house., tags: [adult, grown-up]}
      - {text: Ambition, note: "There is one seat at the top, and you mean to have it."}
      - {text: An Enemy Loved, note: Your heart belongs to someone on the other side., tags: [adult]}
      - {text: Comedy, note: "You've been mistaken for someone else, and it's too late to say."}
      - {text: Conflict with a God, note: Something divine has taken a dislike to you.}
      - {text: Crime Pursued by Vengeance, note: The law let a culprit go. You won't.}
      - {text: Crimes of Love, note: You broke the law for someone you adore., tags: [adult, grown-up]}
      - {text: Daring Enterprise, note: You have a plan so bold that nobody is guarding against it.}
      - {text: Deliverance, note: The condemned are counting on you to come.}
      - {text: Disaster, note: Everything you knew was swept away in a day.}
      - {text: Discovery of the Dishonor of a Loved One, note: "Someone you admire has done a shameful thing, and you found out."}
      - {text: Enmity of Kin, note: Your own family wants you ruined.}
      - {text: Erroneous Judgment, note: "The wrong person was blamed, on your word."}
      - {text: Falling Prey to Misfortune, note: "Your luck has turned, and the vultures have noticed."}
      - {text: Fatal Imprudence, note: One careless moment of yours set all this off.}
      - {text: Involuntary Crimes of Love, note: You fell in love without knowing whom it would betray., tags: [adult, grown-up]}
      - {text: Loss of Loved Ones, note: "You saw them fall, and could do nothing."}
      - {text: Madness, note: Someone close to you no longer knows friend from foe.}
      - {text: Mistaken Jealousy, note: "You're sure that you've been replaced, and you're wrong."}
      - {text: Murderous Adultery, note: "Two lovers are plotting to be rid of a spouse, and you overheard.", tags: [adult, grown-up]}
      - {text: Necessity of Sacrificing Loved Ones, note: Duty demands the one person you can't give up.}
      - {text: Obstacles to Love, note: "Both families, and one ocean, stand between you.", tags: [adult]}
      - {text: Obtaining, note: What you need belongs to someone who won't part with it.}
      - {text: Overcoming the Monster, note: It comes every winter. This year you'll be waiting.}
      - {text: Pursuit, note: "They are a day behind you, and gaining."}
      - {text: Rags to Riches, note: "You began with nothing, and the door has just opened a crack."}
      - {text: Rebirth, note: "You were the villain once, and have one chance to change."}
      - {text: Recovery of a Lost One, note: Everyone else has stopped searching.}
      - {text: Remorse, note: "You got away with it, and can't bear that."}
      - {text: Returners, note: "You're back after years away, and nobody kept your place."}
      - {text: Revolt, note: "The tyrant must fall, and people are looking to you."}
      - {text: Rivalry of Kin, note: You and your cousin want the very same thing.}
      - {text: Rivalry of Superior vs Inferior, note: "You're better than your commander, and you both know it.", tags: [adult]}
      - {text: Sacrifice for Passion, note: You threw away a golden future for one great love., tags: [adult, grown-up]}
      - {text: Self-Sacrifice for Kin, note: You took the punishment that was meant for your brother.}
      - {text: Self-Sacrifice for an Ideal, note: "The cause will cost you everything, and you've agreed."}
      - {text: Slayer of Kin Unrecognized, note: The masked enemy whom you swore to destroy is family.}
      - {text: Supplication, note: You must beg a favour of someone mighty.}
      - {text: The Enigma, note: You have until midwinter to answer a riddle.}
      - {text: The Quest, note: "It lies at the far end of the map, and you've promised to fetch it."}
      - {text: Tragedy, note: The thing that makes you great is going to undo you.}
      - {text: Vengeance Taken for Kin Upon Kin, note: "One of your family wronged another, and you must settle it."}
      - {text: Voyage and Return, note: "You've strayed into a strange land, and want to go home."}
  connections:
    name: Connections
    says: [relationships, bonds]
    text: "How a lead stands to another lead, or to someone in the world."
    rows:
      - Something wicked is hunting them, and nobody has noticed but you.
      - You came to them on the orders of something wicked.
      - Steal their treasure, or your creditors will come for you.
      - {text: "They called you here by mistake, with a spell meant for something else.", tags: [defining]}
      - Nothing will persuade them that you aren't the thief who robbed them.
      - {text: The truth is that you're their child., tags: [outsider]}
      - A prophecy says that they'll give your life to save the rest.
      - Terrible peril hangs over them.
      - They've made a bad mistake, and somebody has to say so.
      - {text: "They collect every story about you, and know them all by heart.", tags: [defining]}
      - Whatever you try, they try to do it better.
      - They took an oath to keep you from harm.
      - At your lowest, it was they who led you back to the light.
      - They can't see a plan of yours without picking a hole in it.
      - They have a scheme, and worry that you'll spoil it.
      - {text: They go pink whenever you walk in., tags: [defining, adult]}
      - A charm that they carry has a strange hold on you.
      - You once did something crooked, and they kept watch.
      - {text: One of your family died at their hands., tags: [outsider]}
      - They've been told what you're fated to do, and won't say.
      - Without your advice, they'd be lost.
      - You saved their life, and the debt is still open.
      - {text: "In the war, they were under your command.", tags: [defining, adult]}
      - {text: "They dropped into your world one day, and that's why you're like this.", tags: [defining]}
      - When the last rite comes, they mean you to perform it.
      - {text: "When you arrived as a stranger, theirs was the first kind face.", tags: [defining]}
      - Something of yours is in their pocket.
      - {text: "You had the same master, and you were the star pupil.", tags: [defining]}
      - They have proof that your dearest belief is false.
      - That explosion was an accident, but it was their pride and joy.
      - {text: "The two of you grew up as family, under one roof.", tags: [defining]}
      - {text: "You adore them, and there's no hope in it.", tags: [defining, adult]}
      - You can't stop thinking about what they're up to.
      - {text: In public you're at daggers drawn. In private you're best friends., tags: [defining]}
      - The world's fate hung on your tracking them down.
      - They've glimpsed a grim secret about you, one that's hidden even from you.
      - You've heard the old tale that tells who they were, or will be.
      - You feel in your bones that keeping them safe is your job.
      - They own the one thing that you'd pay any price for.
      - Your destiny can't come true without an heirloom of theirs.
      - When they were marooned, you stood guard until help came.
      - {text: "You sweated through the same drills, side by side.", tags: [defining]}
      - You have orders concerning them, and you hate those orders.
      - {text: "As children, you were never apart.", tags: [defining]}
      - {text: You two were sweethearts once., tags: [defining, adult]}
      - {text: "A matchmaker paired you off, and it didn't go to plan.", tags: [defining, adult]}
      - An inheritance that was promised to you went to them.
      - {text: "Good times or bad, you've always faced them together.", tags: [defining]}
      - They know the way to the relic that you're sworn to seek.
      - {text: They promised your mother and father that they'd look after you., tags: [defining]}
  archetypes:
    name: Archetypes
    text: The part that a lead plays in the tale.
    rows:
      - The Outsider
      - The Dark Prince
      - The Chosen One
      - The White Knight
  backgrounds:
    name: Backgrounds
    text: Where a lead started out.
    rows: [
      An orphan, Another place, Royalty, A small town, The best school
    ]
  codes:
    name: Codes
    text: What a lead lives by.
    rows:
      - Duty
      - Family
      - Honour
      - Loyalty
      - Never lie
      - Pay your debts
      - Survival of the fittest
      - Uphold the law
  motivations:
    name: Motivations
    text: What a lead is chasing.
    rows:
      - An ancient artefact
      - Duty
      - Family
      - Glory
      - Honour
      - Love
      - Revenge
  jobs:
    name: Jobs
    rows: [
      Adviser, Cook, Diplomat, Guard, Knight, Librarian, Police officer, Researcher, Retail,
      Scientist, Soldier, Trader
    ]
  training:
    name: Training
    rows: [
      Animals, Computers, Geography, Magic, Research, Science, Weapons
    ]
  consequences:
    name: Consequences
    page: gm
    says: [gm moves, what goes wrong, complication]
    text: "When a lead fails, do something less obvious than the obvious."
    rows:
      - Tangle things up with a new problem.
      - Somebody is taken prisoner.
      - Let a clue slip out amid the mess.
      - An enemy from the past is back, in a new guise.
      - Show a sign of worse to come.
      - Uncover a piece of the world's history.
      - They lose something.
      - Dangle what they want, with a hook in it.
      - Something of theirs is held back, spoilt or swapped.
  areas:
    name: Areas
    page: combat
    text: Some parts of a battlefield.
    rows: [
      The Fray, Flanking, In the Distance, Close Quarters, Behind
    ]
