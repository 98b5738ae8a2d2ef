page: careers-r-to-w
source: reference

careers:
  reporter:
    name: Reporter
    text: Somebody doesn't want it printed, which is how you know it's a story.
    years: {dice: 1}
    attributes: {int: 1, log: 1, cha: 1, rep: 1}
    skills: [carousing, economics, geography, insight, interrogation, journalism, law, linguistics, literature, perception, politics]
    says: [journalist]
    noun: reporter
    circles: [office, show, study]
    usual_age: 18
  sailor:
    name: Sailor
    text: You learned your ropes on a working ship, far from land.
    years: {dice: 1}
    attributes: {agi: 1, end: 1, int: 1, luc: 1}
    skills: [carousing, climbing, clubs, fishing, knives, leadership, navigation, sailing, swimming]
    noun: sailor
    circles: [sea]
    usual_age: 14
  scientist:
    name: Scientist
    text: Your laboratory is a volcano, a reef or wherever else the strange readings lead.
    years: {dice: 1}
    requires: [{skills: [scientific]}]
    attributes: {int: 1, log: 1, wil: 1, rep: 1}
    skills: [scientific, technical, computers, perception, survival]
    noun: scientist
    circles: [study, tech]
    usual_age: 21
  scout:
    name: Scout
    text: You go ahead of the army, alone, and come back with what it needs to know.
    years: {dice: 1}
    requires: [{skills: [stealth, tracking]}]
    attributes: {agi: 1, end: 1, int: 1, wil: 1}
    skills: [climbing, perception, running, stealth, survival, tracking]
    noun: scout
    circles: [army, wild, covert]
    usual_age: 18
  sensei:
    name: Sensei/Sifu
    text: You have a school of your own, and pass on what you were taught.
    years: {dice: 1}
    requires: [{skills: [martial-arts], ranks: 3}]
    attributes: {agi: 1, int: 1, wil: 1, rep: 1}
    skills: [insight, leadership, local-knowledge, martial-arts, philosophy, tactics, teaching]
    noun: sensei
    circles: [dojo]
    usual_age: 22
  smuggler:
    name: Smuggler
    text: You carry things over borders, and don't ask what is in the crates.
    years: {dice: 1}
    requires: [{skills: [piloting]}, {skills: [sailing]}]
    attributes: {agi: 1, cha: 1, luc: 1, rep: 1}
    skills: [appraisal, bluffing, carousing, navigation, piloting, pistols, sailing, thievery]
    noun: smuggler
    circles: [crime, sea, air]
    usual_age: 16
  sniper:
    weapon: rifles
    name: Sniper
    text: Two days lying still, and one shot.
    years: {dice: 1}
    requires: [{skills: [stealth, rifles]}]
    attributes: {end: 1, int: 1, wil: 1, luc: 1}
    skills: [climbing, concentration, perception, rifles, stealth]
    noun: sniper
    circles: [army, covert]
    usual_age: 19
  socialite:
    name: Socialite
    text: You are famous for being at the party.
    years: {dice: 1}
    requires: [{skills: [social]}]
    attributes: {cha: 2, rep: 2}
    skills: [social]
    noun: socialite
    circles: [show, office]
    usual_age: 16
  soldier:
    weapon: rifles
    name: Soldier
    text: You served a tour with the infantry, somewhere that people were shooting back.
    years: {dice: 1}
    requires: [{careers: [boot-camp]}]
    attributes: {str: 1, end: 1, wil: 1, rep: 1}
    skills: [combat, bravery, carousing, carrying, hardy, leadership, perception, survival]
    roll: {name: Medal, faces: [6], note: won a medal, gain: {attributes: {rep: 1}}}
    noun: soldier
    circles: [army]
    usual_age: 17
  spy:
    name: Spy
    text: You work under cover for an intelligence service, at home and abroad.
    years: {dice: 1}
    attributes: {agi: 1, int: 1, cha: 1, luc: 1}
    skills: [gaming, social, subterfuge, computers, interrogation, law, pistols]
    says: [secret agent]
    noun: spy
    circles: [covert]
    usual_age: 20
  street-thug:
    name: Street Thug
    text: Muggings, debts and broken windows, all for small change.
    years: {dice: 1}
    attributes: {str: 1, end: 1, cha: 1, luc: 1}
    skills: [brawling, clubs, intimidation, knives, pistols, running]
    noun: street thug
    circles: [street, crime]
    usual_age: 12
  student:
    name: Student
    text: Homework, corridors and the odd adventure after the last bell.
    years: {plus: 1}
    requires: [{oldest: 18}]
    attributes: {int: 1, log: 1, cha: 1, luc: 1}
    skills: [academic, scientific, sporting]
    says: [high school]
    noun: student
    circles: [school]
    passing: true
    for_children: true
  stuntman:
    name: Stuntman
    text: You crash the car and fall off the roof, and the star takes the bow.
    years: {dice: 1}
    attributes: {agi: 1, end: 1, luc: 1, rep: 1}
    skills: [physical, vehicle, hardy]
    noun: stunt performer
    circles: [show, sport]
    usual_age: 17
  survivalist:
    name: Survivalist
    text: You live off the land, a long walk from the nearest road.
    years: {dice: 1}
    requires: [{skills: [outdoor]}]
    attributes: {end: 1, int: 1, wil: 1, luc: 1}
    skills: [crafting, animal-handling, carrying, climbing, cooking, fishing, geography, hunting, medicine, navigation, reactions, survival, swimming, tracking]
    noun: survivalist
    circles: [wild]
    usual_age: 15
  teacher:
    name: Teacher
    text: You explain things for a living, and now and then it changes a life.
    years: {dice: 1}
    requires: [{skills: [academic]}, {skills: [artistic]}, {skills: [performance]}, {skills: [scientific]}, {skills: [linguistics]}]
    attributes: {int: 1, log: 1, cha: 1, luc: 1}
    skills: [academic, artistic, scientific, insight, leadership, linguistics, teaching]
    noun: teacher
    circles: [study, care]
    usual_age: 21
  trader:
    name: Trader
    text: Buy low, sell high, and try not to be ruined in between.
    years: {dice: 1}
    attributes: {int: 1, cha: 1, luc: 1, rep: 1}
    skills: [crafting, social, accounting, appraisal, bribery, bureaucracy, carousing, forgery, law, local-knowledge]
    noun: trader
    circles: [trade, office]
    usual_age: 16
  vigilante:
    name: Vigilante
    text: The law wouldn't deal with them, so you do.
    years: {dice: 1}
    attributes: {agi: 1, end: 1, int: 1, rep: 1}
    skills: [combat, subterfuge, intimidation]
    noun: vigilante
    circles: [night, street]
    usual_age: 16
  warrior-monk:
    name: Warrior-Monk
    text: Your order teaches philosophy in the morning and fighting in the afternoon. It goes well with grades in a martial art.
    years: {dice: 1}
    requires: [{skills: [religion]}, {skills: [martial-arts]}]
    attributes: {agi: 1, end: 1, wil: 1, chi: 1}
    skills: [artistic, acrobatics, dancing, martial-arts, philosophy, religion, staves]
    noun: warrior-monk
    circles: [dojo, faith]
    usual_age: 12
    for_children: true

exploits:
  reporter-discern-lie:
    name: Discern lie
    of: career:reporter
    text: Nobody can lie to you without your knowing.
  reporter-ask-the-right-question:
    name: Ask the right questions
    of: career:reporter
    text: Spend a Luck die and put a yes-or-no question to an NPC. By a word or a twitch they give it away, and the GM tells you the truth.
    deed: {luck: 1}
  reporter-research-skills:
    name: Research skills
    of: career:reporter
    text: You know how to dig.
    gain: {ranks: {computers: 3, journalism: 3}}
    choice: {skills: [law, politics, economics], ranks: 3}
  reporter-big-scoop:
    name: Big scoop
    of: career:reporter
    text: You broke [a huge story](table:scoops).
    most: 0
    gain: {attributes: {rep: 2}}
    roll: {name: Prize, faces: [6], note: won a Pulitzer Prize}
    choice: {table: scoops}
  reporter-contact:
    name: Contact
    of: career:reporter
    text: Once a month, [a source](table:informants) in the police, city hall or the like will tell you things. Each time that you take this, you have another.
    most: 0
    choice: {table: informants}
    uses: {per: month}
  reporter-tabloid-hack:
    name: Tabloid hack
    of: career:reporter
    text: You wrote trash, and it sold. No source will speak to you again.
    gain: {stats: {money: 1000}, closes_exploits: [reporter-contact]}
  sailor-any-port:
    name: Any port
    of: career:sailor
    text: In [one port](table:ports) you have a fairly reliable friend, and a bar where you never pay. Each time that you take this, you have another such port.
    most: 0
    choice: {table: ports}
  sailor-grog:
    name: Grog
    of: career:sailor
    text: Drink never gives you a penalty.
  sailor-hold-breath:
    name: Hold breath
    of: career:sailor
    text: Your countdown for holding your breath has two more dice.
    requires: [{exploits: [sailor-swimmer]}]
  sailor-lookout:
    name: Lookout
    of: career:sailor
    text: Take +1d6 on perception checks.
    edges: [{upon: [check], skills: [perception], dice: 1}]
  sailor-sea-legs:
    name: Sea legs
    of: career:sailor
    text: When you would be knocked prone, a Challenging AGI check keeps you upright.
    deed: {rolls: agi, benchmark: challenging}
  sailor-seasick:
    name: Seasick
    of: career:sailor
    text: You got over it long ago, and nothing makes you Sick.
    gain: {never: [sick]}
    rulings: [condition-details]
  sailor-sea-weather:
    name: Sea weather
    of: career:sailor
    text: Rain, wind, mist and fog don't hinder you.
  sailor-swimmer:
    name: Swimmer
    of: career:sailor
    text: You are as quick in the water as on deck.
    gain: {full_speed: [swim]}
  scientist-scientific-knowledge-base:
    name: Scientific knowledge base
    of: career:scientist
    text: You read outside your field.
    choice: {count: 4, skills: [scientific], at_least: 1}
  scientist-analytical-eye:
    name: Analytical eye
    of: career:scientist
    text: Watch a creature for two actions and pass a Difficult LOG check. You learn what it resists, what it's immune to and what hurts it most.
    deed: {rolls: log, benchmark: difficult}
  scientist-improviser:
    name: Improviser
    of: career:scientist
    text: In 30 minutes you can cobble together a rough version of an item. Roll LOG against its price.
  scientist-experimental-device:
    name: Experimental device
    of: career:scientist
    text: Once a day, bring out a prototype that lets you roll LOG for one check, whatever attribute it calls for. Then it breaks for good.
    uses: {per: day}
    edges: [{upon: [check, attack], when: you bring out the prototype, instead: log}]
  scout-ambusher:
    name: Ambusher
    of: career:scout
    text: Take +1d6 on the check to act in the ambush turn.
    edges: [{upon: [check], when: you try for the ambush turn, dice: 1}]
  scout-hustle:
    name: Hustle
    of: career:scout
    text: You cover ground fast.
    gain: {stats: {speed: 2}}
  scout-hostile-terrain:
    name: Hostile terrain
    of: career:scout
    text: Difficult terrain costs you nothing.
  scout-swimmer:
    name: Swimmer
    of: career:scout
    text: Rivers don't hold you up.
    gain: {full_speed: [swim]}
  scout-climber:
    name: Climber
    of: career:scout
    text: Cliffs don't hold you up.
    gain: {full_speed: [climb]}
  sensei-inspiring:
    name: Inspiring
    of: career:sensei
    text: Once a day, each of your students within 30 feet may take +1d6 on an attribute roll.
  sensei-teacher:
    name: Teacher
    of: career:sensei
    text: Lend one rank of a skill to someone for as long as a day. You can coach only one person at a time.
  sensei-heirloom-weapon:
    name: Heirloom weapon
    of: career:sensei
    text: It has passed from master to master.
    choice: {weapons: [eastern], quality: high}
  sensei-protege:
    name: Protégé
    of: career:sensei
    text: A martial artist of half your grade follows and helps you. You can have only one, and must take this again to replace one who dies.
    requires: [{exploits: [sensei-inspiring, sensei-teacher]}]
  sensei-first-aid:
    name: First aid
    of: career:sensei
    text: With one action, give 1d6 Health back to an ally next to you. It works on each person once a day.
    deed: {dice: 1}
  smuggler-smuggle:
    name: Smuggle
    of: career:smuggler
    text: Take +2d6 to hide an object, on you or anywhere else.
    edges: [{upon: [check], when: you hide an object, dice: 2}]
  smuggler-haggler:
    name: Haggler
    of: career:smuggler
    text: You knock 3d6 per cent off any price. Other discounts from exploits don't add to it.
    deed: {dice: 3}
    rulings: [gifts-and-discounts]
  smuggler-fence:
    name: Fence
    of: career:smuggler
    text: In a town, you sell goods for three quarters of their price, where others get half.
    gain: {stats: {resale: 25}}
  smuggler-seat-of-your-pants:
    name: Seat of your pants
    of: career:smuggler
    text: You live on nerve. Nobody gets more than one extra refill of Luck a day.
    gain: {stats: {refills: 1}}
  sniper-vantage-point:
    name: Vantage point
    of: career:sniper
    text: Shooting from 30 feet or more above your target gives +1d6, on top of the usual bonus for high ground.
    edges: [{upon: [ranged], when: from 30 feet above, dice: 1}]
  sniper-steady-eye:
    name: Steady eye
    of: career:sniper
    text: You allow for wind and drop without thinking.
    gain: {stats: {range: 50}}
  sniper-good-position:
    name: Good position
    of: career:sniper
    text: Enemy fire never has you pinned down.
  socialite-high-class:
    name: High class
    of: career:socialite
    text: Take +1d6 on every check at a grand occasion. In humbler company, your social checks are at −1d6.
    edges:
      - {upon: [check, attack, initiative], when: at a grand occasion, dice: 1}
      - {upon: [check], attributes: [cha, rep], when: in humble company, dice: -1}
  soldier-battle-scars:
    name: Battle scars
    of: career:soldier
    text: You hardly notice one more.
    gain: {stats: {soak: 2}}
  soldier-quick-naps:
    name: Quick naps
    of: career:soldier
    text: Four hours' sleep is a full night's rest for you.
  soldier-get-on-with-it:
    name: Get on with it
    of: career:soldier
    text: Once a day, take two actions to pull yourself together and regain 2d6 Health.
    uses: {per: day}
    deed: {heals: 2}
  soldier-shake-it-off:
    name: Shake it off
    of: career:soldier
    text: Take +1d6 whenever you try to be rid of a condition.
    edges: [{upon: [shake-off], dice: 1}]
  soldier-platoon-leader:
    name: Platoon leader
    of: career:soldier
    text: Everyone in your party within 30 feet shares your bonus.
    gain: {stats: {initiative: 1}}
  spy-false-identity:
    name: False identity
    of: career:spy
    text: In a day you can build a new identity, with records that stand up to a database search.
  spy-off-the-grid:
    name: Off the grid
    of: career:spy
    text: When you choose to vanish, no check or ability can find out where you are.
  spy-safe-house:
    name: Safe house
    of: career:spy
    text: Anywhere that people live, you know a house where the whole party can be off the grid with you.
    requires: [{exploits: [spy-off-the-grid]}]
    rulings: [career-details]
  spy-monologue:
    name: Monologue
    of: career:spy
    text: Once a day, attack an enemy's Mental Defense with CHA. On a hit, they can't resist telling you their plan.
    uses: {per: day}
    deed: {rolls: cha, against: mental}
  spy-miraculous-escape:
    name: Miraculous escape
    of: career:spy
    text: Once a day, slip out of handcuffs or other bonds with no roll.
    uses: {per: day}
  spy-q-branch:
    name: Q-Branch
    of: career:spy
    text: The quartermaster would like it back in one piece.
    choice: {gadget: true}
  spy-golden-gun:
    name: Golden gun
    of: career:spy
    text: It was made for your hand. The gold is only a figure of speech.
    choice: {weapons: [pistols], quality: high, damage: 1}
  street-thug-the-filth:
    name: The filth
    of: career:street-thug
    text: Take +1d6 to tell that someone is a police officer, or anything like one.
    edges: [{upon: [check], attributes: [int], when: you sniff out the law, dice: 1}]
  street-thug-street-tough:
    name: Street tough
    of: career:street-thug
    text: You have been kicked by experts.
    gain: {stats: {soak: 2}}
  student-walker:
    name: Walker
    of: career:student
    text: You had no car, and school was a long way off.
    gain: {stats: {speed: 1}}
  student-mentor:
    name: Mentor
    of: career:student
    text: One of your teachers has 10 ranks in a skill of your choice, and will use them to help you.
    choice: {any_skill: true, skills: [academic, scientific, artistic, sporting]}
  student-wrong-crowd:
    name: Wrong crowd
    of: career:student
    text: Your parents didn't care for your friends.
    gain: {at_least: {carousing: 1, intimidation: 1, thievery: 1}}
  student-chess-club:
    name: Chess club
    of: career:student
    text: You spent your lunch hours over a board.
    gain: {attributes: {log: 1}}
    choice: {skills: [chess, go, backgammon], ranks: 3}
  student-wheels:
    name: Wheels
    of: career:student
    text: It rattles, but it's yours.
    gain: {items: ['a car worth up to $1,000']}
  stuntman-broken-every-bone:
    name: Broken every bone
    of: career:stuntman
    text: They all knitted stronger.
    gain: {stats: {soak: 5}}
  stuntman-fast-healer:
    name: Fast healer
    of: career:stuntman
    text: There's another shoot on Monday. Your natural healing each day is +2d6.
    edges: [{upon: [sleep], dice: 2}]
  stuntman-patched-up:
    name: Patched up
    of: career:stuntman
    text: Once a day, spend two actions with tape and bandages to regain 2d6 Health.
    uses: {per: day}
    deed: {heals: 2}
  stuntman-resilient:
    name: Resilient
    of: career:stuntman
    text: You bounce.
    roll: {name: Extra Health, dice: 2, stat: health}
  stuntman-jumping-off-buildings:
    name: Jumping off buildings
    of: career:stuntman
    text: Falls deal you half damage.
    edges: [{upon: [wound], types: [falling], percent: 50}]
  stuntman-grit-your-teeth:
    name: Grit your teeth
    of: career:stuntman
    text: It hurts, but you are used to that. You are never Pained.
    gain: {never: [pained]}
    rulings: [condition-details]
  survivalist-spot-poison:
    name: Spot poison
    of: career:survivalist
    text: A sniff and the smallest taste tell you whether something is poisoned.
  survivalist-poison-resistance:
    name: Poison resistance
    of: career:survivalist
    text: You found out which berries the hard way.
    most: 3
    immune_at_most: true
    gain: {soak: {poison: 5}}
  survivalist-animal-knowledge:
    name: Animal knowledge
    of: career:survivalist
    text: You know what any beast can do, and what it's weak against.
  survivalist-move-without-trace:
    name: Move without trace
    of: career:survivalist
    text: Take +1d6 on stealth checks to do with tracking or being tracked, and to get past an animal's nose and ears.
    edges: [{upon: [check], skills: [stealth], when: against a tracker or an animal's senses, dice: 1}]
  survivalist-improvised-weapon:
    name: Improvised weapon
    of: career:survivalist
    text: Five minutes in the wild gives you a spear, a knife or a bow, which doesn't count as improvised in your hands.
  teacher-advice:
    name: Advice
    of: career:teacher
    text: You can give your Luck dice to anyone within 30 feet, who must use them at once.
    deed: {luck: 1}
  teacher-role-model:
    name: Role model
    of: career:teacher
    text: Your allies have 2 more Mental Defense while within 30 feet of you.
  teacher-textbook:
    name: Textbook
    of: career:teacher
    text: You carry a book on a skill of your choice, and have ranks in it equal to your LUC score. Swap it wherever there are books. It can't be a skill used with STR, AGI or END.
    choice: {any_skill: true, skills: [academic, scientific, technical]}
  teacher-professor:
    name: Professor
    of: career:teacher
    text: You wrote [the standard work](table:standard-works). Among people in your field, your REP dice explode.
    gain: {attributes: {rep: 1}}
    choice: {table: standard-works}
    edges: [{upon: [check], attributes: [rep], when: among people in your field, explodes: true}]
  trader-sale-of-the-century:
    name: Sale of the century
    of: career:trader
    text: A big deal came off.
    most: 0
    gain: {stats: {money: 1000}}
  trader-trade-route:
    name: Trade routes
    of: career:trader
    text: You know the cheapest way to everywhere, and pay a fifth less for fuel.
  trader-haggler:
    name: Haggler
    of: career:trader
    text: You talk any price down by 2d6 per cent.
    deed: {dice: 2}
    rulings: [gifts-and-discounts]
  vigilante-inside-contacts:
    name: Inside contacts
    of: career:vigilante
    text: Spend four hours asking around about a target, and make a Challenging INT check. Success brings one useful fact, and each higher benchmark that you reach brings another.
    deed: {rolls: int, benchmark: challenging}
  vigilante-my-city:
    name: My city
    of: career:vigilante
    text: One [city or district](table:home-turf) is yours. There, take +1d6 to hide or to move quietly.
    choice: {table: home-turf}
    edges: [{upon: [check], skills: [stealth], when: in your city, dice: 1}]
  vigilante-iconic-vehicle:
    name: Iconic vehicle
    of: career:vigilante
    text: Everyone knows [what you drive](table:iconic-vehicles). If you owned it already, it gets two enhancements. If you had no vehicle, it comes with one.
    choice: {table: iconic-vehicles}
  vigilante-signature-weapon:
    name: Signature weapon
    of: career:vigilante
    text: They know you by what you carry.
    choice: {weapons: [melee], quality: high, damage: 1}
  warrior-monk-defensive-stance:
    name: Defensive stance
    of: career:warrior-monk
    text: With no weapon, shield or armour, your Melee Defense is 4 higher. It doesn't add to drunken fist.
    state: {when: 'with no weapon, shield or armour', stats: {melee: 4}}
  warrior-monk-drunken-fist:
    name: Drunken fist
    of: career:warrior-monk
    text: While you are drunk, your Melee and Ranged Defense are 4 higher. It doesn't add to defensive stance.
    state: {when: drunk, stats: {melee: 4, ranged: 4}, replaces: ["exploit:warrior-monk-defensive-stance"]}
  warrior-monk-elemental-fist:
    name: Elemental fist
    of: career:warrior-monk
    text: Your fist glows, and its damage becomes heat.
    requires: [{exploits: [warrior-monk-iron-fist], attributes: {chi: 2}}]
    gain: {damage: {unarmed: 1}, overlaps: true, unarmed_type: heat}
  warrior-monk-iron-fist:
    name: Iron fist
    of: career:warrior-monk
    text: Your hands are like hammers. No other exploit or equipment adds to this, except elemental fist.
    gain: {damage: {unarmed: 1}, overlaps: true}
  warrior-monk-iron-skin:
    name: Iron skin
    of: career:warrior-monk
    text: Staves have been broken over your back.
    gain: {stats: {soak: 2}}
  warrior-monk-martial-leap:
    name: Martial leap
    of: career:warrior-monk
    text: You seem to hang in the air.
    gain: {stats: {jump: 5}}
  warrior-monk-martial-technique-base:
    name: Martial technique base
    of: career:warrior-monk
    text: You drilled the order's basic moves.
    most: 2
    choice: {count: 2, exploits: [trip, throw, sidestep, flying-kick]}
    rulings: [soft-and-hard]
  warrior-monk-mountain-stance:
    name: Mountain stance
    of: career:warrior-monk
    text: Nobody of your size or less can knock you down or back.
    requires: [{exploits: [warrior-monk-defensive-stance]}]
  warrior-monk-weapon-synthesis:
    name: Weapon synthesis
    of: career:warrior-monk
    text: Each time that you make two attacks with an Eastern weapon, add a free unarmed one.
  warrior-monk-zen-mind:
    name: Zen mind
    of: career:warrior-monk
    text: Your mind is still water.
    gain: {stats: {mental: 4}}
