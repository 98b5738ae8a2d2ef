page: careers-a-to-c
source: reference

careers:
  actor:
    name: Actor
    text: On stage or on screen, you are paid to be other people.
    years: {dice: 1}
    attributes: {int: 1, log: 1, cha: 1, rep: 1}
    skills: [acting, bluffing, carousing, celebrity-trivia, dancing, disguise, flirtation, linguistics, movie-trivia, singing, swords, theatre-trivia]
    roll: {name: Award, faces: [6], note: won an award, gain: {attributes: {rep: 1}}, prizes: [a BAFTA, an Emmy, a Tony, a Soap Opera Digest Award, a Razzie, an Oscar]}
    noun: actor
    circles: [show]
    usual_age: 12
  archaeologist:
    name: Archaeologist
    text: You follow old maps into dark places, usually with a trowel.
    years: {dice: 1}
    attributes: {int: 1, log: 1, wil: 1, luc: 1}
    skills: [appraisal, archaeology, art, climbing, cryptology, geography, history, linguistics, literature, theology]
    noun: archaeologist
    circles: [study, wild]
    usual_age: 20
    says: [archeologist]
  assassin:
    name: Assassin
    text: People pay you, and other people die.
    years: {dice: 1}
    requires: [{skills: [stealth, tracking, combat]}]
    attributes: {str: 1, agi: 1, int: 1, rep: 1}
    skills: [combat, disguise, intimidation, perception, stealth, thievery]
    noun: assassin
    circles: [covert, crime]
    usual_age: 18
  astronaut:
    name: Astronaut
    text: Years of training bought you a few days in orbit, or further out.
    years: {dice: 1}
    requires: [{skills: [scientific]}, {skills: [piloting]}]
    attributes: {end: 1, int: 1, log: 1, rep: 1}
    skills: [astronomy, engineering, medicine, physics, piloting, zero-g]
    noun: astronaut
    circles: [air, study]
    usual_age: 25
  athlete:
    name: Athlete
    text: "Track, pitch or pool: sport is your living."
    years: {dice: 1}
    requires: [{skills: [sporting]}, {skills: [physical]}]
    attributes: {str: 1, agi: 1, end: 1, rep: 1}
    skills: [physical, sporting, unarmed, carousing, flirtation]
    noun: athlete
    circles: [sport]
    usual_age: 15
  bartender:
    name: Bartender
    text: You pour, you listen, and you know when to call time.
    years: {dice: 1}
    attributes: {end: 1, int: 1, cha: 1, luc: 1}
    skills: [social, brawling, brewing, carousing, clubs, cooking, perception]
    noun: bartender
    circles: [street, trade, show]
    usual_age: 18
  boot-camp:
    name: Boot Camp
    text: They shaved your head, shouted at you and made you fit to serve.
    years: {plus: 1}
    attributes: {agi: 1, log: 1, wil: 1, cha: 1}
    skills: [carrying, leadership, pistols, rifles, survival, tactics]
    noun: recruit
    circles: [army]
    usual_age: 17
    passing: true
  bouncer:
    name: Bouncer
    text: You decide who gets in, and how they leave.
    years: {dice: 1}
    attributes: {str: 1, end: 1, int: 1, cha: 1}
    skills: [brawling, carousing, hardy, insight, law, perception, reactions]
    noun: bouncer
    circles: [street, sport]
    usual_age: 18
  bounty-hunter:
    name: Bounty Hunter
    text: They skip bail, and you bring them back.
    years: {dice: 1}
    attributes: {agi: 1, int: 1, log: 1, rep: 1}
    skills: [combat, computers, intimidation, law, perception, piloting, stealth, tracking]
    noun: bounty hunter
    circles: [law, street]
    usual_age: 18
  boxer:
    name: Boxer
    text: Roadwork at dawn, the heavy bag at night, and more bouts than you can remember.
    years: {dice: 1}
    requires: [{skills: [boxing]}]
    attributes: {str: 1, end: 1, wil: 1, rep: 1}
    skills: [boxing, hardy, intimidation, reactions]
    noun: boxer
    circles: [sport, street]
    usual_age: 14
  burglar:
    name: Burglar
    text: "Vaults, galleries and penthouses: you get in, and you get out richer."
    years: {dice: 1}
    requires: [{skills: [stealth]}]
    attributes: {agi: 1, int: 1, luc: 1, rep: 1}
    skills: [acrobatics, appraisal, climbing, computers, escape-artist, jumping, stealth, thievery]
    noun: burglar
    circles: [crime, covert]
    usual_age: 14
  chef:
    name: Chef
    text: You rule a hot, loud kitchen, and the food is worth it.
    years: {dice: 1}
    requires: [{skills: [cooking]}]
    attributes: {agi: 1, int: 1, log: 1, rep: 1}
    skills: [brewing, cooking, gardening, knives]
    noun: chef
    circles: [trade]
    usual_age: 17
  college:
    name: College
    text: Lectures, libraries and a degree at the end. Your subject can be any skill, though it's usually scientific, technical or artistic, and you may start again in another.
    years: {plus: 4}
    attributes: {log: 1, wil: 1, cha: 1, rep: 1}
    skills: [artistic, scientific, social, sporting, technical, computers]
    says: [university, degree]
    noun: scholar
    circles: [study, office, care, tech]
    usual_age: 16
    passing: true
  con-artist:
    name: Con Artist
    text: People hand you their money, and thank you for taking it.
    years: {dice: 1}
    requires: [{skills: [bluffing]}]
    attributes: {int: 1, log: 1, cha: 1, luc: 1}
    skills: [gaming, social, appraisal, bribery, disguise, forgery]
    noun: con artist
    circles: [crime, show]
    usual_age: 16
  craftsman:
    name: Craftsman
    text: "Joiner, electrician or mechanic: you have a trade, and good hands."
    years: {dice: 1}
    requires: [{skills: [crafting]}, {skills: [technical]}]
    attributes: {str: 1, agi: 1, log: 1, cha: 1}
    skills: [artistic, crafting, technical]
    noun: artisan
    circles: [trade, tech]
    usual_age: 15
  cultist:
    name: Cultist
    text: You joined a secret sect, or studied one far too closely.
    years: {dice: 1}
    requires: [{skills: [religion]}]
    attributes: {agi: 1, int: 1, log: 1, cha: 1}
    skills: [social, astrology, disguise, history, hypnotism, knives, meditation, occult, philosophy, politics, religion]
    noun: cultist
    circles: [faith]
    usual_age: 14

exploits:
  actor-box-office-star:
    name: Box-office star
    of: career:actor
    text: You were in a smash hit, which you may call what you like, and learned something new for the part.
    requires: [{exploits: [actor-b-movie]}]
    gain: {attributes: {rep: 2}, stats: {money: 1000}}
    choice: {any_skill: true, at_least: 1}
  actor-method-actor:
    name: Method actor
    of: career:actor
    text: You live each part until the shoot is over.
    gain: {at_least: {acting: 6}}
  actor-stage-fright:
    name: Stage fright
    of: career:actor
    text: Nothing is worse than a first night. Once a day, ignore an effect that works by fear.
    uses: {per: day}
  actor-costumer:
    name: Costumer
    of: career:actor
    text: Wigs, putty and padding hold no secrets for you.
    gain: {at_least: {disguise: 6}}
  actor-b-movie:
    name: B-movie
    of: career:actor
    text: You were in a cheap film that people still love, which you may call what you like. You learned something new on the set.
    gain: {attributes: {rep: 1}, stats: {money: 500}}
    choice: {any_skill: true, at_least: 1}
  actor-catchphrase:
    name: Catchphrase
    of: career:actor
    text: Strangers shout a line of yours at you, from [this list](table:catchphrases) or of your own. Once a day, say it for +1d6 on any roll.
    choice: {table: catchphrases}
    uses: {per: day}
    edges: [{upon: [check, attack, initiative], when: you say your line, dice: 1}]
  archaeologist-not-another-trap:
    name: Not another trap
    of: career:archaeologist
    text: Spend a Luck die, and a trap misses you with no roll.
    deed: {luck: 1}
  archaeologist-great-discovery:
    name: Great discovery
    of: career:archaeologist
    text: You found [something](table:discoveries) that was supposed to be a legend.
    gain: {attributes: {rep: 2}}
    choice: {table: discoveries}
  archaeologist-antique:
    name: Antique
    of: career:archaeologist
    text: One find never reached the museum.
    choice: {weapons: [melee, pistols, rifles], quality: exceptional}
    rulings: [career-details]
  archaeologist-direction-sense:
    name: Direction sense
    of: career:archaeologist
    text: You can't get lost, and can always say where you are.
  archaeologist-linguist:
    name: Linguist
    of: career:archaeologist
    text: Given a moment to puzzle it out, you can follow and speak any language.
  assassin-killing-blow:
    name: Killing blow
    of: career:assassin
    text: In the ambush turn, all your attacks take +2d6 to hit.
    edges: [{upon: [attack], when: in the ambush turn, dice: 2}]
  assassin-ambush:
    name: Ambush
    of: career:assassin
    text: Take +2d6 on the check to act in the ambush turn.
    edges: [{upon: [check], when: you try for the ambush turn, dice: 2}]
  assassin-weak-point:
    name: Weak point
    of: career:assassin
    text: Against each enemy, one of your attacks may ignore all SOAK.
    edges: [{upon: [attack], when: once against this enemy, pierces: 99}]
  assassin-sneak:
    name: Sneak
    of: career:assassin
    text: At half Speed you are as good as invisible, and silent too. Only someone who is actually searching for you gets an INT check to notice.
    state: {when: sneaking, halves: [speed]}
  astronaut-g-forces:
    name: G-forces
    of: career:astronaut
    text: The centrifuge did its work.
    gain: {soak: {crushing: 5}}
  astronaut-space-sickness:
    name: Space sickness
    of: career:astronaut
    text: You threw up for a week, and never again. Nothing makes you Sick.
    gain: {never: [sick]}
  astronaut-spacewalker:
    name: Spacewalker
    of: career:astronaut
    text: You are at home without weight.
    gain: {full_speed: [zero-g]}
  athlete-athletic:
    name: Athletic
    of: career:athlete
    text: You train at everything.
    choice: {count: 4, skills: [physical], at_least: 1}
  athlete-runner:
    name: Runner
    of: career:athlete
    text: You put in the miles.
    gain: {stats: {speed: 1}}
  athlete-fit:
    name: Fit
    of: career:athlete
    text: You are in peak condition.
    gain: {stats: {health: 5}}
  athlete-signing-bonus:
    name: Signing bonus
    of: career:athlete
    text: A team paid for your signature.
    gain: {stats: {money: 1000}}
  bartender-bouncer:
    name: Bouncer
    of: career:bartender
    text: Take +1d6 on any check against someone who is drunk or drugged.
    edges: [{upon: [check, attack], when: they are drunk or drugged, dice: 1}]
  bartender-fake-id:
    name: Fake ID
    of: career:bartender
    text: You have seen every kind of borrowed licence. Take +1d6 to spot a forgery.
    edges: [{upon: [check], attributes: [int, log], when: you look for a forgery, dice: 1}]
  bartender-gossip:
    name: Gossip
    of: career:bartender
    text: An hour in a bar gets you the talk of the town. You count as having local knowledge anywhere, so long as you drop in once a week.
    gain: {at_least: {local-knowledge: 1}}
    rulings: [career-details]
  boot-camp-basic-training:
    name: Basic training
    of: career:boot-camp
    text: You passed out with the rest of your intake, and kept the uniform.
    gain: {ranks: {tactics: 1, law: 1, rifles: 1, survival: 1}, armour: {name: Uniform with kevlar vest, like: kevlar-vest}}
  boot-camp-officer-training:
    name: Officer training
    of: career:boot-camp
    text: You went back to learn command, and came out with a military rank.
    requires: [{exploits: [boot-camp-basic-training]}]
    gain: {attributes: {rep: 2}, at_least: {leadership: 1}}
    roll: {name: Promotion, check: cha, benchmark: challenging, note: earned a second military rank}
  bouncer-immovable-object:
    name: Immovable object
    of: career:bouncer
    text: When someone no bigger than you would force you to move, spend a Luck die to stay put.
    deed: {luck: 1}
  bouncer-quick-search:
    name: Quick search
    of: career:bouncer
    text: Whatever a person has hidden on them, you notice it with no roll.
  bouncer-age-check:
    name: Age check
    of: career:bouncer
    text: One glance tells you a person's age, and no disguise fools you.
  bouncer-fake-id:
    name: Fake ID
    of: career:bouncer
    text: You know a forgery when you see one, from a driving licence to an old master.
  bouncer-pin:
    name: Pin
    of: career:bouncer
    text: Hit an adjacent target no bigger than you with a melee attack to hold them fast. Their only possible attack is a melee attack on you to break free. You can drag them along at half Speed.
  bounty-hunter-prey:
    name: Prey
    of: career:bounty-hunter
    text: You hunt one heritage or species, such as [one of these](table:quarries). Take +1d6 to track any of its members.
    choice: {table: quarries}
    edges: [{upon: [check], skills: [tracking, hunting], when: you track your prey, dice: 1}]
  bounty-hunter-datamining:
    name: Datamining
    of: career:bounty-hunter
    text: With a computer link, you can trawl bank, border and police records to learn which city a target is in.
  boxer-one-two:
    name: One-two
    of: career:boxer
    text: Once a turn, follow a punch with a free second boxing attack, which can carry no exploit.
    uses: {per: turn}
  boxer-haymaker:
    name: Haymaker
    of: career:boxer
    text: Spend two actions on one huge swing, at −2d6, for double damage. A miss gives your opponent a free attack on you at once.
    edges: [{upon: [unarmed], when: for two actions, dice: -2, percent: 200}]
  boxer-beat-the-count:
    name: Beat the count
    of: career:boxer
    text: Once a day, when you are down to 0 Health, spend two actions to regain 2d6 and get back on your feet.
    uses: {per: day}
    deed: {heals: 2}
  boxer-rope-a-dope:
    name: Rope-a-dope
    of: career:boxer
    text: Let an enemy's next two attacks hit, and take the damage. Then counterattack, and add all that damage to your own.
    edges: [{upon: [melee], when: for each point that you took, most: 40, damage: 1}]
  boxer-k-o:
    name: K.O.
    of: career:boxer
    text: One great blow leaves your opponent prone, and severely Dazed until they shake it off.
    requires: [{exploits: [boxer-haymaker]}]
    edges: [{upon: [unarmed], when: you go for the knockout, inflicts: [dazed, dazed]}]
    rulings: [condition-details]
  boxer-bare-knuckles:
    name: Bare knuckles
    of: career:boxer
    text: You have fought in yards and alleys, and hit harder so long as the gloves are off.
    gain: {damage: {boxing: 1}}
  boxer-battered:
    name: Battered
    of: career:boxer
    text: Your nose has been broken so often that you no longer flinch.
    gain: {soak: {blunt: 5}}
  burglar-locksmith:
    name: Locksmith
    of: career:burglar
    text: You own the best tools in the trade.
    gain: {items: [lockpicks of exceptional quality]}
  burglar-catburglar:
    name: Catburglar
    of: career:burglar
    text: Fighting while you climb costs you no dice.
  burglar-sixth-sense:
    name: Sixth sense
    of: career:burglar
    text: Take +2d6 to notice a trap, and +1d6 to dodge or disarm one.
    edges:
      - {upon: [check], attributes: [int], when: you look for a trap, dice: 2}
      - {upon: [check], when: you dodge or disarm a trap, dice: 1}
  burglar-climber:
    name: Climber
    of: career:burglar
    text: A wall is just another pavement.
    requires: [{exploits: [burglar-catburglar]}]
    gain: {full_speed: [climb]}
  burglar-grand-heist:
    name: Grand heist
    of: career:burglar
    text: They still talk about that job.
    most: 0
    roll: {name: The haul, dice: 3, stat: money, times: 100}
  chef-cooking-knives:
    name: Cooking knives
    of: career:chef
    text: You know just where the joint is.
    gain: {damage: {knives: 1}}
  chef-poison-resistance:
    name: Poison resistance
    of: career:chef
    text: You have tasted everything, good and bad.
    gain: {soak: {poison: 5}}
  chef-poisoner:
    name: Poisoner
    of: career:chef
    text: In five minutes you can mix a poison that keeps for an hour. Whoever swallows it takes your LOG dice in poison damage.
  chef-kitchen-management:
    name: Kitchen management
    of: career:chef
    text: Once a day, spend two actions bawling orders. Every ally within 30 feet takes a free action at once.
    uses: {per: day}
  chef-a-good-meal:
    name: A good meal
    of: career:chef
    text: Once a day, cook for an hour to feed as many people as your LOG score. The meal gives each of them 1d6 Health back, or takes away a stage of Fatigued.
    uses: {per: day}
    deed: {heals: 1}
    rulings: [condition-details]
  college-bachelor:
    name: Bachelor
    of: career:college
    text: You took a first degree. With a library or a network to hand, take +1d6 to research anything.
    most: 0
    choice: {any_skill: true, skills: [scientific, technical, artistic], at_least: 3, subject: true}
    roll: {name: Honours, check: log, benchmark: challenging, note: passed with honours, gain: {attributes: {rep: 1}}}
    edges: [{upon: [check], attributes: [log, int], when: you research in a library or online, dice: 1}]
  college-masters:
    name: Masters
    of: career:college
    text: You stayed on for a higher degree.
    requires: [{exploits: [college-bachelor]}]
    per: college-bachelor
    gain: {subject_ranks: 1}
    roll: {name: Honours, check: log, benchmark: difficult, note: passed with honours, gain: {attributes: {rep: 1}}}
  college-doctorate:
    name: Doctorate
    of: career:college
    text: You defended your thesis, and may call yourself Doctor.
    requires: [{exploits: [college-masters]}]
    per: college-masters
    gain: {subject_at_least: 6}
    roll: {name: Breakthrough, check: log, benchmark: demanding, note: passed with honours and made a small breakthrough, gain: {attributes: {rep: 2}}}
  con-artist-grifter:
    name: Grifter
    of: career:con-artist
    text: Once a day, an hour of patter in a bar or a crowd earns $10 for each point of a CHA check. It doesn't work in downtime.
    uses: {per: day}
    deed: {rolls: cha}
  con-artist-impersonate:
    name: Impersonate
    of: career:con-artist
    text: You can pass as a member of any trade that you have glimpsed in the past day. Take +1d6 if you had someone to study and copy.
    edges: [{upon: [check], attributes: [cha], when: you copy someone you studied, dice: 1}]
  con-artist-quick-change:
    name: Quick change
    of: career:con-artist
    text: A disguise that has worked for you before takes one round to put on, and not five minutes.
  con-artist-beguiling:
    name: Beguiling
    of: career:con-artist
    text: Roll CHA against Mental Defense to leave a target Charmed until they shake it off. They must understand you, and have LOG 3 or more.
    deed: {rolls: cha, against: mental, inflicts: [charmed]}
  craftsman-handyman:
    name: Handyman
    of: career:craftsman
    text: You can turn your hand to most things.
    choice: {count: 4, skills: [crafting], at_least: 1}
  craftsman-toolkit:
    name: Toolkit
    of: career:craftsman
    text: Nobody else may touch them.
    gain: {items: [tools of high quality]}
  craftsman-tradesman:
    name: Tradesman
    of: career:craftsman
    text: A week at your trade earns 3d6 × $10.
    uses: {per: week}
    deed: {dice: 3}
  craftsman-builder:
    name: Builder
    of: career:craftsman
    text: With materials and a day, you can make an item worth up to $20. Roll LOG against its price.
  craftsman-fixer:
    name: Fixer
    of: career:craftsman
    text: Take +1d6 on every repair.
    edges: [{upon: [check], attributes: [log, agi], when: it is a repair, dice: 1}]
  cultist-devotion:
    name: Devotion
    of: career:cultist
    text: The cause leaves no room for doubt.
    gain: {stats: {mental: 4}}
  cultist-occultist:
    name: Occultist
    of: career:cultist
    text: You know about the paranormal, including things better left unknown.
  cultist-sacrificial-dagger:
    name: Sacrificial dagger
    of: career:cultist
    text: Your ritual blade has been serrated or specially sharpened.
    choice: {weapons: [knives], quality: high}
    rulings: [career-details]
  cultist-poison-resistance:
    name: Poison resistance
    of: career:cultist
    text: The cup was passed round at every meeting.
    gain: {soak: {poison: 5}}
  cultist-fanatic:
    name: Fanatic
    of: career:cultist
    text: Something in you has come loose, and nothing makes you Afraid.
    gain: {never: [afraid]}
    rulings: [condition-details]
