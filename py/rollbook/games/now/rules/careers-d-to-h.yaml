page: careers-d-to-h
source: reference

careers:
  dark-crusader:
    name: Dark Crusader
    text: After sunset you are a rumour in a mask, and gangs watch the rooftops.
    years: {dice: 1}
    requires: [{skills: [stealth]}]
    attributes: {agi: 1, int: 1, wil: 1, rep: 1}
    skills: [combat, acrobatics, climbing, intimidation, jumping, stealth, thievery]
    noun: dark crusader
    circles: [night]
    usual_age: 18
  detective:
    name: Detective
    text: You work cases, and old colleagues will still take your calls after you leave.
    years: {dice: 1}
    attributes: {agi: 1, int: 2, cha: 1}
    skills: [bureaucracy, driving, interrogation, intimidation, law, perception, pistols, stealth, tracking]
    noun: detective
    circles: [law]
    usual_age: 22
  diplomat:
    name: Diplomat
    text: You speak for your country abroad, and choose each word with care.
    years: {dice: 1}
    requires: [{skills: [social]}]
    attributes: {int: 1, cha: 2, rep: 1}
    skills: [social, bureaucracy, law, local-knowledge, politics]
    rulings: [career-details]
    noun: diplomat
    circles: [office, covert]
    usual_age: 24
  diver:
    name: Diver
    text: "Salvage, navy or police work: your office is cold, dark and a long way down."
    years: {dice: 1}
    requires: [{skills: [swimming]}]
    attributes: {str: 1, agi: 1, end: 1, int: 1}
    skills: [hardy, oceanography, perception, sailing, swimming]
    noun: diver
    circles: [sea]
    usual_age: 16
  drifter:
    name: Drifter
    text: One town after another, one bar after another, and no reason to stay.
    years: {dice: 1}
    attributes: {end: 1, int: 1, cha: 1, luc: 1}
    skills: [appraisal, bluffing, carousing, flirtation, gaming, performance, thievery]
    noun: drifter
    circles: [street, wild]
    usual_age: 14
  driver:
    name: Driver
    text: On the circuit, in a convoy or outside the bank, you are the one at the wheel.
    years: {dice: 1}
    requires: [{skills: [driving]}]
    attributes: {agi: 1, int: 1, luc: 1, rep: 1}
    skills: [driving, engineering, reactions]
    noun: driver
    circles: [crime, sport, trade]
    usual_age: 16
  engineer:
    name: Engineer
    text: If it has an engine or a circuit, you can mend it, improve it or stop it dead.
    years: {dice: 1}
    requires: [{skills: [engineering]}]
    attributes: {str: 1, agi: 1, log: 1, luc: 1}
    skills: [technical, bureaucracy, computers]
    noun: engineer
    circles: [tech, trade]
    usual_age: 19
  explosives-expert:
    name: Explosives Expert
    text: You set bombs or you defuse them. Either way, you rather like the bang.
    years: {dice: 1}
    attributes: {agi: 1, int: 1, log: 1, luc: 1}
    skills: [electronics, explosives, hardy, perception, reactions, thievery]
    noun: explosives expert
    circles: [army, tech]
    usual_age: 19
  firefighter:
    name: Firefighter
    text: When everyone else is running out, you are running in.
    years: {dice: 1}
    attributes: {agi: 1, end: 1, int: 1, luc: 1}
    skills: [carousing, carrying, climbing, explosives, jumping, local-knowledge]
    noun: firefighter
    circles: [care, law]
    usual_age: 18
  gambler:
    name: Gambler
    text: "Cards, dice or horses: you make a living from the odds."
    years: {dice: 1}
    requires: [{skills: [gaming]}]
    attributes: {int: 1, cha: 1, luc: 1, rep: 1}
    skills: [gaming, social, thievery]
    noun: gambler
    circles: [crime, show]
    usual_age: 16
  gangster:
    name: Gangster
    text: You have a crew now, and a piece of the city.
    years: {dice: 1}
    requires: [{skills: [intimidation]}]
    attributes: {str: 1, int: 1, cha: 1, rep: 1}
    skills: [driving, intimidation, pistols, thievery]
    noun: gangster
    circles: [crime, street]
    usual_age: 16
  guerrilla-fighter:
    name: Guerrilla Fighter
    text: Alone or with the resistance, you strike and are gone before the smoke clears.
    years: {dice: 1}
    requires: [{skills: [survival]}]
    attributes: {end: 1, int: 1, luc: 1, rep: 1}
    skills: [bravery, disguise, perception, pistols, rifles, stealth, survival, tactics]
    roll: {name: Capture, faces: [1, 2], note: was captured, gain: {next_career: prisoner}}
    noun: guerrilla
    circles: [army, wild]
    usual_age: 15
  hacker:
    name: Hacker
    text: Every system has a way in, and you have the patience to find it.
    years: {dice: 1}
    requires: [{skills: [computers]}]
    attributes: {int: 1, log: 1, luc: 1, rep: 1}
    skills: [appraisal, bureaucracy, computers, cryptology, electronics, forgery, linguistics, reactions]
    rulings: [two-hackers]
    noun: hacker
    circles: [tech, crime]
    usual_age: 13
  heavy-gunner:
    weapon: heavy-weapons
    name: Heavy Gunner
    text: You carry the gun that the rest of the squad hides behind.
    years: {dice: 1}
    requires: [{skills: [heavy-weapons]}]
    attributes: {str: 1, end: 1, int: 1, wil: 1}
    skills: [carrying, engineering, gunnery, hardy, heavy-weapons, running]
    noun: heavy gunner
    circles: [army]
    usual_age: 18

exploits:
  dark-crusader-dark-knight:
    name: Dark knight
    of: career:dark-crusader
    text: Once a day, at night, add +1d6 to every pool for a minute.
    uses: {per: day}
    state: {when: for a minute at night, edges: [{upon: [check, attack, initiative], dice: 1}]}
  dark-crusader-fearful-legend:
    name: Fearful legend
    of: career:dark-crusader
    text: Your name scares criminals. Attack with REP against Mental Defense to leave a target Afraid until they shake it off.
    deed: {rolls: rep, against: mental, inflicts: [afraid]}
  dark-crusader-vanish:
    name: Vanish
    of: career:dark-crusader
    text: Once a day, at night, you become as good as invisible until you next attack.
    uses: {per: day}
  dark-crusader-utility-belt:
    name: Utility belt
    of: career:dark-crusader
    text: There is a pouch for everything.
    choice: {gadget: true}
  dark-crusader-costume:
    name: Costume
    of: career:dark-crusader
    text: Your suit is armour that needs no training, whatever its quality. Each further time that you take this, its quality rises one step.
    most: 6
    gain: {armour: {name: Costume, soak: 8, improves: true}}
  detective-clues:
    name: Clues
    of: career:detective
    text: Five minutes at a crime scene shows you every clue that it holds, with no roll.
  detective-criminal-record:
    name: Criminal record
    of: career:detective
    text: The police databases are open to you, with all that they have on a suspect.
  detective-plate-number:
    name: Plate number
    of: career:detective
    text: Call in a number plate, and you get the owner's name and address.
  diplomat-diplomatic:
    name: Diplomatic
    of: career:diplomat
    text: You can work any room.
    choice: {count: 4, skills: [social], at_least: 1}
  diplomat-diplomatic-pouch:
    name: Diplomatic pouch
    of: career:diplomat
    text: Customs may not open your bag, which holds any small item.
  diplomat-embassy:
    name: Embassy
    of: career:diplomat
    text: Wherever your country keeps an embassy, you can get a bed, meals, a doctor and basic equipment.
  diplomat-diplomatic-immunity:
    name: Diplomatic immunity
    of: career:diplomat
    text: You can't be charged with petty crimes anywhere that your country has an embassy.
  diver-like-a-fish:
    name: Like a fish
    of: career:diver
    text: Water doesn't slow you.
    gain: {full_speed: [swim]}
  diver-hold-breath:
    name: Hold breath
    of: career:diver
    text: One breath lasts you a minute for each of your END dice.
  diver-murky-depths:
    name: Murky depths
    of: career:diver
    text: You have darksight, in water or out of it, to 5 feet for each point of INT.
  diver-high-diver:
    name: High diver
    of: career:diver
    text: No fall into water can hurt you, however far.
    edges: [{upon: [wound], types: [falling], when: you land in water, percent: 0}]
  drifter-unseen:
    name: Unseen
    of: career:drifter
    text: Take +1d6 to fade into the background.
    edges: [{upon: [check], when: you blend in, dice: 1}]
  driver-getaway:
    name: Getaway
    of: career:driver
    text: In two actions you can reach a vehicle up to one move away, start it and drive off at its full Speed.
  driver-racer:
    name: Racer
    of: career:driver
    text: You get 2 more Speed out of any vehicle.
  driver-evasive-driving:
    name: Evasive driving
    of: career:driver
    text: A vehicle has 4 more Defense with you at the wheel.
  driver-shoot-n-drive:
    name: Shoot 'n' drive
    of: career:driver
    text: Once a round as you drive, fire a sidearm for free.
    uses: {per: turn}
  engineer-technical-knowledge-base:
    name: Technical knowledge base
    of: career:engineer
    text: You have read all the manuals.
    choice: {count: 4, skills: [technical], at_least: 1}
  engineer-jury-rig:
    name: Jury-rig
    of: career:engineer
    text: Patch up a broken item of medium size or less, and roll LOG. After five minutes' work it runs for that many minutes; after an hour's, that many hours; after a day's, that many days.
  engineer-upgrade:
    name: Upgrade
    of: career:engineer
    text: An hour's work raises a small or smaller electronic device to high quality for good. Nobody else can then work it, and nobody will buy it.
  engineer-engine-tuner:
    name: Engine tuner
    of: career:engineer
    text: An hour under the bonnet adds 1 to a vehicle's top Speed. A second engineer adds no more.
  engineer-engine-master:
    name: Engine master
    of: career:engineer
    text: Add 2 to your vehicle's Speed for as many hours as you roll on a LOG check. The engine is then useless for 24 hours. A second engineer adds no more.
    requires: [{exploits: [engineer-engine-tuner]}]
  engineer-explosives:
    name: Explosives
    of: career:engineer
    text: In 30 minutes you can make a bomb from whatever is lying about. It keeps for two hours, and deals 3d6 heat damage to everyone within 5 feet.
    deed: {dice: 3}
  engineer-saboteur:
    name: Saboteur
    of: career:engineer
    text: Five minutes with any machine or circuit puts it out of action. A lock that you wreck stays as it was, shut or open.
  explosives-expert-home-cooking:
    name: Home cooking
    of: career:explosives-expert
    text: A minute and at least four household ingredients make a bomb. It keeps for four hours, and deals 2d6 heat damage to everyone within 5 feet.
    deed: {dice: 2}
  explosives-expert-booby-trapping:
    name: Booby-trapping
    of: career:explosives-expert
    text: In two actions, wire a grenade or other bomb to a timer, or to something that opens. It's in plain view unless you spend five minutes hiding it. Then a victim notices in time by beating your AGI with their INT.
  explosives-expert-boom-boom:
    name: Boom-boom
    of: career:explosives-expert
    text: Grenades and other explosives deal +1d6 damage in your hands.
    edges: [{upon: [ranged], when: it is an explosive, damage_dice: 1}]
    rulings: [career-details]
  explosives-expert-shaped-charge:
    name: Shaped charge
    of: career:explosives-expert
    text: You can turn a round blast into a cone as long as the blast was wide, so a 5-foot radius becomes a 10-foot cone.
  explosives-expert-disarm-bomb:
    name: Disarm bomb
    of: career:explosives-expert
    text: Give you a minute and any bomb is safe. If it has a timer, that stops with one second left.
  explosives-expert-duck-and-cover:
    name: Duck and cover
    of: career:explosives-expert
    text: Area attacks deal you half damage.
    edges: [{upon: [wound], when: it is an area attack, percent: 50}]
  explosives-expert-dont-step-there:
    name: Don't step there!
    of: career:explosives-expert
    text: You notice every bomb and trap within 10 feet, with no check.
  firefighter-fire-resistant:
    name: Fire-resistant
    of: career:firefighter
    text: You have been singed too often to care.
    gain: {soak: {heat: 5}}
  firefighter-ladder-climber:
    name: Ladder climber
    of: career:firefighter
    text: Ladders, drainpipes and burnt-out stairs are all the same to you.
    gain: {full_speed: [climb]}
  firefighter-firemans-lift:
    name: Fireman's lift
    of: career:firefighter
    text: Carrying a person neither burdens nor slows you.
  firefighter-door-breaker:
    name: Door breaker
    of: career:firefighter
    text: Your dice explode when you smash a door in.
    edges: [{upon: [check], attributes: [str], when: you break down a door, explodes: true}]
  firefighter-hold-breath:
    name: Hold breath
    of: career:firefighter
    text: In smoke or fumes, one breath lasts you a minute for each point of INT.
  firefighter-extinguish:
    name: Extinguish
    of: career:firefighter
    text: One action puts out the fire in a square next to you.
  firefighter-drop-and-roll:
    name: Drop and roll
    of: career:firefighter
    text: Two actions end Burning at any stage, for you or for someone next to you.
    rulings: [condition-details]
  gambler-good-game:
    name: Good game
    of: career:gambler
    text: One night, everything went your way.
    roll: {name: Winnings, check: luc, stat: money, times: 100}
  gambler-lucky-streak:
    name: Lucky streak
    of: career:gambler
    text: The cards keep coming. Nobody gets more than one extra refill of Luck a day.
    gain: {stats: {refills: 1}}
  gambler-cheat:
    name: Cheat
    of: career:gambler
    text: Reroll any ones when you play a game of chance.
    edges: [{upon: [check], when: in a game of chance, reroll: 1}]
  gangster-intimidating:
    name: Intimidating
    of: career:gangster
    text: Take +1d6 to lean on a criminal.
    edges: [{upon: [check], skills: [intimidation], when: you lean on a criminal, dice: 1}]
  gangster-protection-racket:
    name: Protection racket
    of: career:gangster
    text: Where your name is known, the shops pay you $100 a week for each point of REP. They don't pay in downtime.
    uses: {per: week}
  guerrilla-fighter-ambush-expert:
    name: Ambush expert
    of: career:guerrilla-fighter
    text: You get a second action in the ambush turn.
  guerrilla-fighter-blend-in:
    name: Blend in
    of: career:guerrilla-fighter
    text: Twice a day, when you are wanted or being chased, you can lose yourself in a crowd.
    uses: {per: day, times: 2}
  guerrilla-fighter-hit-and-run:
    name: Hit and run
    of: career:guerrilla-fighter
    text: Twice a day, you can step out of hiding, attack and get back out of sight.
    uses: {per: day, times: 2}
  guerrilla-fighter-always-ready:
    name: Always ready
    of: career:guerrilla-fighter
    text: You can sleep in armour and suffer nothing for it. Creeping up on you as you sleep takes a Difficult AGI check.
  guerrilla-fighter-sabotage:
    name: Sabotage
    of: career:guerrilla-fighter
    text: You can [set booby traps](exploit:explosives-expert-booby-trapping) with [home-made bombs](exploit:explosives-expert-home-cooking). Yours never go stale, and can be timed for any moment.
    deed: {dice: 2}
  hacker-hacking-rig:
    name: Hacking rig
    of: career:hacker
    text: You built it to work on the move.
    gain: {items: [a hacking laptop of high quality]}
  hacker-red-lights:
    name: Red lights
    of: career:hacker
    text: With your rig, traffic lights show whatever you please.
    requires: [{exploits: [hacker-hacking-rig]}]
  hacker-bank-job:
    name: Bank job
    of: career:hacker
    text: You robbed a bank without leaving your chair.
    gain: {attributes: {rep: 1}, stats: {money: 1000}}
  hacker-city-hall:
    name: City hall
    of: career:hacker
    text: Given a name and an hour, you can pull whatever the police and the intelligence services hold on that person.
  hacker-security-override:
    name: Security override
    of: career:hacker
    text: From a distance, you can hold an electronic lock open for as long as a minute.
  hacker-cctv:
    name: CCTV
    of: career:hacker
    text: You can watch through any site's security cameras. The picture is grainy, and there is no sound.
  heavy-gunner-lay-down-fire:
    name: Lay down fire
    of: career:heavy-gunner
    text: With an auto heavy weapon, rake an area 15 feet square. Everyone in it takes 1d6 damage.
    deed: {dice: 1}
  heavy-gunner-this-aint-heavy:
    name: This ain't heavy
    of: career:heavy-gunner
    text: The weight of one kind of heavy weapon never counts toward your Carry.
    choice: {perks: {m-60: {name: The M-60}, m2hb-browning: {name: The M2HB Browning}, m72a3-law: {name: The M72A3 LAW}, m79: {name: The M79}, mini-grenade-launcher: {name: The mini-grenade launcher}, mini-rocket-launcher: {name: The mini-rocket launcher}, twin-thunder-machine-gun: {name: The twin thunder machine gun}}}
  heavy-gunner-long-range:
    name: Long range
    of: career:heavy-gunner
    text: You know just how far to raise the barrel.
    gain: {range: {heavy-weapons: 2}}
  heavy-gunner-heavy-specialty:
    name: Heavy specialty
    of: career:heavy-gunner
    text: The weapon that you chose deals +1d6 damage. You can draw it as a free action, and mend it in a minute.
    requires: [{exploits: [heavy-gunner-this-aint-heavy]}]
    edges: [{upon: [ranged], weapons: [heavy-weapons], when: it is your chosen weapon, damage_dice: 1}]
    rulings: [career-details]
