page: careers-i-to-p
source: reference

careers:
  infiltrator:
    name: Infiltrator
    text: You go in behind the wire, do the job and leave no sign of it.
    years: {dice: 1}
    requires: [{skills: [stealth, combat]}]
    attributes: {str: 1, agi: 1, end: 1, int: 1}
    skills: [combat, acrobatics, climbing, escape-artist, stealth, thievery]
    noun: infiltrator
    circles: [covert, army]
    usual_age: 19
  laborer:
    name: Laborer
    text: "Building sites, delivery rounds or graveyards: hard work for an honest wage."
    years: {dice: 1}
    attributes: {str: 1, end: 1, cha: 1, luc: 1}
    skills: [crafting, outdoor, vehicle, bureaucracy, carousing, computers, engineering, hardy]
    says: [labourer, worker]
    noun: labourer
    circles: [trade]
    usual_age: 14
  lawyer:
    name: Lawyer
    text: You know the law well enough to get people out of trouble, or into it.
    years: {dice: 1}
    requires: [{skills: [law]}]
    attributes: {log: 1, wil: 1, cha: 1, rep: 1}
    skills: [bluffing, bureaucracy, interrogation, law, local-knowledge, negotiating]
    noun: lawyer
    circles: [office, law]
    usual_age: 23
  medic:
    name: Medic
    text: "You patch people up: as a doctor if you have a doctorate, and otherwise as a nurse or medic."
    years: {dice: 1}
    requires: [{skills: [medicine]}]
    attributes: {agi: 1, int: 1, log: 1, cha: 1}
    skills: [bureaucracy, computers, medicine, psychology]
    says: [doctor, nurse]
    noun: medic
    circles: [care]
    usual_age: 19
  miner:
    name: Miner
    text: Long shifts at the coalface, with a mountain overhead.
    years: {dice: 1}
    attributes: {str: 1, end: 1, wil: 1, luc: 1}
    skills: [technical, appraisal, carousing, carrying, climbing, hammers, mining, picks, survival]
    noun: miner
    circles: [trade, wild]
    usual_age: 15
  ninja:
    name: Ninja
    text: A master of ninjutsu taught you to spy, to wreck and to kill unseen.
    years: {dice: 1}
    requires: [{skills: [martial-arts]}]
    attributes: {agi: 1, end: 1, int: 1, chi: 1}
    skills: [acrobatics, climbing, disguise, martial-arts, perception, stealth]
    noun: ninja
    circles: [dojo, covert, night]
    usual_age: 13
  performer:
    name: Performer
    text: You play the bars, the clubs and, on a good night, the theatres.
    years: {dice: 1}
    requires: [{skills: [performance]}]
    attributes: {cha: 2, luc: 1, rep: 1}
    skills: [performance, carousing]
    noun: performer
    circles: [show]
    usual_age: 12
  pilot:
    name: Pilot
    text: "Crop dusters, airliners or jets: if it has wings, you can fly it."
    years: {dice: 1}
    requires: [{skills: [piloting]}]
    attributes: {agi: 1, int: 1, log: 1, luc: 1}
    skills: [astronomy, computers, gunnery, navigation, piloting, reactions]
    noun: pilot
    circles: [air, army]
    usual_age: 18
  police-officer:
    weapon: pistols
    name: Police Officer
    text: You wear the uniform and walk the beat.
    years: {dice: 1}
    attributes: {agi: 1, int: 1, log: 1, rep: 1}
    skills: [bureaucracy, driving, interrogation, intimidation, law, perception, pistols]
    says: [cop]
    noun: police officer
    circles: [law]
    usual_age: 18
  politician:
    name: Politician
    text: You began with potholes and parking, and you mean to go much further.
    years: {dice: 1}
    requires: [{skills: [local-knowledge]}]
    attributes: {log: 1, wil: 1, cha: 1, rep: 1}
    skills: [social, economics, geography, history, local-knowledge, politics]
    noun: politician
    circles: [office]
    usual_age: 23
  priest:
    name: Priest
    text: You took holy orders, and have a flock to look after.
    years: {dice: 1}
    requires: [{skills: [religion]}]
    attributes: {int: 1, wil: 1, cha: 1, luc: 1}
    skills: [trivia, bureaucracy, crafting, cryptology, leadership, linguistics, meditation, perception, performance, religion]
    noun: priest
    circles: [faith, care]
    usual_age: 21
  prisoner:
    name: Prisoner
    text: "Convict, hostage or prisoner of war: you did your time, stayed alive and made a friend or two."
    years: {dice: 2}
    attributes: {str: 1, end: 1, int: 1, rep: 1}
    skills: [subterfuge, unarmed, intimidation, knives, survival]
    says: [prison, jail]
    noun: convict
    circles: [jail]
    usual_age: 16
    passing: true
  private-eye:
    name: Private Eye
    text: You tail, you snoop, you get punched, and sometimes you get paid.
    years: {dice: 1}
    attributes: {int: 1, cha: 1, luc: 1, rep: 1}
    skills: [subterfuge, bluffing, bribery, insight, intimidation, perception, pistols, tracking]
    noun: private eye
    circles: [law, street, night]
    usual_age: 21

exploits:
  infiltrator-quick-hide:
    name: Quick hide
    of: career:infiltrator
    text: Even while watched, make a stealth check to move your Speed and drop out of sight for a round. After that you hide in the usual way. It fools each watcher only once.
  laborer-jack-of-all-trades:
    name: Jack of all trades
    of: career:laborer
    text: You have done a bit of everything.
    choice: {count: 3, skills: [crafting, outdoor, vehicle, bureaucracy, carousing, computers, engineering, hardy], at_least: 3}
  laborer-danger-pay:
    name: Danger pay
    of: career:laborer
    text: You took the jobs that nobody else would.
    gain: {attributes: {rep: 1}, stats: {money: 1000}}
  laborer-union:
    name: Union
    of: career:laborer
    text: You paid your dues, and learned your rights.
    gain: {attributes: {rep: 2}, ranks: {law: 1, bureaucracy: 1}}
  laborer-workers-clothes:
    name: Worker's clothes
    of: career:laborer
    text: Your hard hat, boots and overalls make light armour that fits only you, and keeps off all but extreme surroundings.
    gain: {armour: {name: Worker's clothes, soak: 5}, items: [an engineer's toolkit, ear defenders, a respirator]}
  lawyer-get-out-of-jail-free:
    name: Get out of jail free
    of: career:lawyer
    text: Arrest for a minor offence never keeps you in the cells.
  lawyer-court-records:
    name: Court records
    of: career:lawyer
    text: With an hour, and a connection or a visit to the courthouse, you can read anyone's criminal record.
  lawyer-orator:
    name: Orator
    of: career:lawyer
    text: Speak for 15 minutes to as many as 12 people within 30 feet, then make a mental attack with CHA. Success gives them all a stage of Charmed.
    deed: {rolls: cha, against: mental, inflicts: [charmed]}
    rulings: [condition-details]
  lawyer-ambulance-chaser:
    name: Ambulance chaser
    of: career:lawyer
    text: It wasn't noble, but it paid.
    gain: {stats: {money: 1000}}
  lawyer-crusader:
    name: Crusader
    of: career:lawyer
    text: You went into law to put the world right.
    gain: {at_least: {intimidation: 1, bureaucracy: 1, conviction: 1}}
  medic-medical-knowledge-base:
    name: Medical knowledge base
    of: career:medic
    text: You did a turn on every ward.
    choice: {count: 4, skills: [medical], at_least: 1}
  medic-bedside-manner:
    name: Bedside manner
    of: career:medic
    text: One patient at a time can be in your long-term care, and heals +1d6 Health a day.
    gain: {items: [a medical kit]}
  medic-consultant:
    name: Consultant
    of: career:medic
    text: You are at the top of your profession, and charge accordingly.
    requires: [{exploits: [college-doctorate]}]
    gain: {attributes: {rep: 2}, stats: {money: 1000}}
  medic-ward-management:
    name: Ward management
    of: career:medic
    text: Your long-term care stretches to as many patients as your LOG score.
    requires: [{exploits: [medic-bedside-manner]}]
  medic-diagnosis:
    name: Diagnosis
    of: career:medic
    text: Take +1d6 to recognise or treat a disease.
    roll: {name: Discovery, check: log, benchmark: difficult, note: had a new disease named after them, gain: {attributes: {rep: 1}}}
    edges: [{upon: [check], skills: [medical], when: you identify or treat a disease, dice: 1}]
  medic-healing-hands:
    name: Healing hands
    of: career:medic
    text: With one action and basic supplies, give 1d6 Health back to someone next to you. It works on each patient once a day.
    deed: {dice: 1}
  medic-exceptional-healing-hands:
    name: Exceptional healing hands
    of: career:medic
    text: Your healing hands give back 2d6 Health.
    requires: [{exploits: [medic-healing-hands]}]
    deed: {dice: 2}
  medic-psychologist:
    name: Psychologist
    of: career:medic
    text: Once a day, spend two actions to end a condition of the mind (one that rests on WIL), for yourself or an ally next to you.
    gain: {stats: {mental: 2}}
    uses: {per: day}
  medic-resuscitation:
    name: Resuscitation
    of: career:medic
    text: Within five minutes of a death, roll LOG against 20 plus the damage of the fatal blow. Succeed, and the patient wakes with 1 Health.
    requires: [{exploits: [medic-exceptional-healing-hands]}]
  miner-underground-sense:
    name: Underground sense
    of: career:miner
    text: Below ground you always know your depth, your heading and a way up.
  miner-darksight:
    name: Darksight
    of: career:miner
    text: Years without daylight have given you darksight to 30 feet.
  miner-mining-hazards:
    name: Mining hazards
    of: career:miner
    text: Below ground, take +2d6 to notice traps and dangers.
    edges: [{upon: [check], attributes: [int], when: you look for danger underground, dice: 2}]
  miner-toxic-gases:
    name: Toxic gases
    of: career:miner
    text: You have breathed worse.
    gain: {soak: {poison: 5}}
  miner-identify-substance:
    name: Identify substance
    of: career:miner
    text: You can name any metal or mineral at a glance.
  ninja-poison:
    name: Poison
    of: career:ninja
    text: Spend a minute to brew a poison and coat a weapon. For the next minute, a hit that gets through SOAK deals +1d6 poison damage.
    edges: [{upon: [attack], when: a poisoned weapon gets through, damage_dice: 1}]
  ninja-fast-climb:
    name: Fast climb
    of: career:ninja
    text: You go up a wall like a spider.
    gain: {full_speed: [climb]}
  ninja-gas-poison:
    name: Gas poison
    of: career:ninja
    text: For one action, throw your poison as a powder or a puff of gas. Its range increment is 2, and SOAK is no help against it.
    requires: [{exploits: [ninja-poison]}]
    deed: {rolls: agi, skill: throwing, against: ranged, damage: 1d6, type: poison}
  ninja-weapon-master:
    name: Weapon mastery
    of: career:ninja
    text: Drawing or putting away a sword, staff, club, spear, naginata, kusarigama or shuriken is a free action, and one of them is your speciality.
    choice: {perks: {sword: {name: Sword, gain: {damage: {swords: 1}}}, staff: {name: Staff, gain: {damage: {staves: 1}}}, club: {name: Club, gain: {damage: {clubs: 1}}}, spear: {name: Spear, gain: {damage: {spears: 1}}}, naginata: {name: Naginata, gain: {damage: {naginata: 1}}}, kusarigama: {name: Kusarigama, gain: {damage: {kusarigama: 1}}}, shuriken: {name: Shuriken, gain: {damage: {shuriken: 1}}}}}
  ninja-death-strike:
    name: Death strike
    of: career:ninja
    text: Once a day, attack with Chi against someone who hasn't seen you, or takes you for a friend. A hit deals double damage.
    uses: {per: day}
    edges: [{upon: [attack], when: they suspect nothing, instead: chi, percent: 200}]
  ninja-shadow-warrior:
    name: Shadow warrior
    of: career:ninja
    text: Pass an AGI (stealth) check, and you stay hidden while moving at full Speed.
  performer-triple-threat:
    name: Triple threat
    of: career:performer
    text: You can do the whole show.
    gain: {at_least: {singing: 1, dancing: 1, acting: 1}}
  performer-gig:
    name: Gigs
    of: career:performer
    text: A day of playing locally earns $10 for each point of a CHA check. It doesn't work in downtime.
    uses: {per: day}
    deed: {rolls: cha}
  performer-captivating:
    name: Captivating
    of: career:performer
    text: Sing or play for two actions each turn, and roll CHA against Mental Defense. Until you stop, listeners are beguiled and can't attack you.
    deed: {rolls: cha, against: mental}
  performer-lullaby:
    name: Lullaby
    of: career:performer
    text: Sing or play for two actions each turn, and roll CHA against Mental Defense. Until you stop, listeners grow heavy, with −1d6 on physical checks and 1 less Speed.
    deed: {rolls: cha, against: mental}
  performer-fearful:
    name: Fearful
    of: career:performer
    text: Sing or play for two actions each turn, and roll CHA against Mental Defense. Until you stop, listeners are nervous, at −1d6 in all dealings with you, or with a person or thing that you name.
    deed: {rolls: cha, against: mental}
  pilot-push-the-limits:
    name: Push the limits
    of: career:pilot
    text: An aircraft's top Speed is 2 higher with you at the controls.
  pilot-evasive-flying:
    name: Evasive flying
    of: career:pilot
    text: Add your AGI dice to the Defense of any aircraft that you fly.
  pilot-cruise-control:
    name: Cruise control
    of: career:pilot
    text: You never need a check to navigate.
    edges: [{upon: [check], skills: [navigation], when: you plot a course, automatic: true}]
  pilot-evasive-maneuver:
    name: Evasive maneuver
    of: career:pilot
    text: Once a round, spend an action to gain 5 more Defense against one missile.
    requires: [{exploits: [pilot-evasive-flying]}]
    uses: {per: turn}
  pilot-stay-on-target:
    name: Stay on target
    of: career:pilot
    text: An aircraft gets nothing from evasive flying while you are on its tail.
    requires: [{exploits: [pilot-evasive-flying]}]
  police-officer-troublesense:
    name: Troublesense
    of: career:police-officer
    text: You can feel a street about to turn ugly.
    gain: {stats: {initiative: 1}}
  police-officer-out-of-place:
    name: Out of place
    of: career:police-officer
    text: Take +1d6 to notice anything odd or criminal going on.
    edges: [{upon: [check], attributes: [int], when: you look for anything odd or criminal, dice: 1}]
  police-officer-freeze:
    name: Freeze!
    of: career:police-officer
    text: Shout, and roll CHA against Mental Defense. The target stops dead, severely Dazed until they shake it off. They must understand you and have INT 3 or more, and it works on each person only once.
    deed: {rolls: cha, against: mental, inflicts: [dazed, dazed]}
    rulings: [condition-details]
  police-officer-backup:
    name: Backup
    of: career:police-officer
    text: Once a day, in a friendly town, you can radio for 1d6 officers. They come within five minutes, and do as you say.
    uses: {per: day}
    deed: {dice: 1}
  police-officer-anti-surveillance:
    name: Anti-surveillance
    of: career:police-officer
    text: At half Speed, you slip past every camera and sensor.
    state: {when: avoiding the cameras, halves: [speed]}
  politician-corruption:
    name: Corruption
    of: career:politician
    text: You took the envelope, and you were caught. This can be taken only when making a character, and not at the last grade.
    not_last: true
    gain: {stats: {money: 2000}, next_career: prisoner, closes_careers: [politician]}
  politician-idealist:
    name: Idealist
    of: career:politician
    text: You stand for [a cause](table:causes), and it steadies you.
    gain: {stats: {mental: 2}}
    choice: {table: causes}
  politician-local-elections:
    name: Local elections
    of: career:politician
    text: Your neighbours voted you in. A mental attack with REP gives one person within 30 feet a stage of Charmed.
    gain: {attributes: {rep: 1}}
    deed: {rolls: rep, against: mental, inflicts: [charmed]}
    rulings: [condition-details]
  politician-regional-elections:
    name: Regional elections
    of: career:politician
    text: The whole region voted you in. Your REP attack now sways as many people as your CHA score.
    requires: [{exploits: [politician-local-elections]}]
    gain: {attributes: {rep: 2}}
  politician-public-speaker:
    name: Public speaker
    of: career:politician
    text: Address a crowd for five minutes, then roll REP against a hundredth of its size. Success gives it a stage of Charmed or of Angry.
    deed: {rolls: rep}
    rulings: [condition-details]
  priest-confessional:
    name: Confessional
    of: career:priest
    text: After an hour's talk with someone, take +2d6 to get information out of them.
    edges: [{upon: [check], attributes: [cha, int], when: you question them after an hour's talk, dice: 2}]
  priest-unshakeable-faith:
    name: Unshakeable faith
    of: career:priest
    text: There is a calm in you that little can reach.
    gain: {stats: {mental: 5}}
  priest-respect:
    name: Respect
    of: career:priest
    text: A thinking foe's first attack on you is at −1d6, unless you struck first.
  prisoner-prison-tough:
    name: Prison tough
    of: career:prisoner
    text: Every stretch inside hardens you.
    each_grade: true
    gain: {stats: {melee: 1, ranged: 1, mental: 1}}
    rulings: [plain-defense]
  prisoner-shiv:
    name: Shiv
    of: career:prisoner
    text: Anything to hand is a weapon, so you are never without a knife or a club. When a small knife of yours deals piercing damage, a Luck die leaves the target Bleeding.
    gain: {martial_weapons: [knives, clubs], martial_skill: brawling}
    edges: [{upon: [attack], weapons: [knives], when: you twist the knife, luck: 1, inflicts: [bleeding]}]
  private-eye-snoop:
    name: Snoop
    of: career:private-eye
    text: Once a day, reroll the ones and twos on a check to catch a lie.
    uses: {per: day}
    edges: [{upon: [check], attributes: [int], when: you listen for a lie, reroll: 2}]
  private-eye-contacts:
    name: Contacts
    of: career:private-eye
    text: A friend on the force will run routine checks for you, such as a name or a number plate.
  private-eye-great-detective:
    name: Great detective
    of: career:private-eye
    text: The authorities often ask your opinion, and let you see crime scenes and evidence.
  private-eye-hardboiled:
    name: Hardboiled
    of: career:private-eye
    text: You have heard it all before.
    gain: {stats: {mental: 4}}
