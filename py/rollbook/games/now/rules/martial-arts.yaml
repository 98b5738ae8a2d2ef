page: martial-arts
source: reference

careers:
  aikido:
    name: Aikido
    text: You borrow an attacker's force, turn it in a circle and finish with a joint lock.
    years: {dice: 1}
    requires: [{skills: [martial-arts]}]
    attributes: {agi: 1, int: 1, wil: 1, chi: 1}
    skills: [acrobatics, escape-artist, martial-arts, reactions]
    noun: aikidoka
    circles: [dojo]
    usual_age: 12
    for_children: true
  brazilian-jujutsu:
    name: Brazilian Jujutsu
    text: Every fight ends on the floor, and the floor belongs to you.
    years: {dice: 1}
    requires: [{skills: [martial-arts]}]
    attributes: {str: 1, agi: 1, end: 1, rep: 1}
    skills: [acrobatics, martial-arts, meditation]
    says: [bjj, jiu jitsu]
    noun: jujutsu grappler
    circles: [dojo, sport]
    usual_age: 12
    for_children: true
  capoeira:
    name: Capoeira
    text: "Half dance and half ambush: you cartwheel round your foes and kick from nowhere."
    years: {dice: 1}
    requires: [{skills: [dancing, martial-arts]}]
    attributes: {agi: 1, int: 1, luc: 1, chi: 1}
    skills: [acrobatics, dancing, jumping, martial-arts, reactions]
    noun: capoeirista
    circles: [dojo, show]
    usual_age: 12
    for_children: true
  gun-fu:
    weapon: pistols
    name: Gun Fu
    text: Ancient footwork and two modern pistols, preferably in slow motion.
    years: {dice: 1}
    requires: [{skills: [pistols]}]
    attributes: {agi: 1, int: 1, luc: 1, chi: 1}
    skills: [jumping, martial-arts, pistols, reactions, running, tactics]
    noun: gun fu fighter
    circles: [dojo, crime, covert]
    usual_age: 16
  gun-kata:
    weapon: pistols
    name: Gun Kata
    text: You have studied where bullets are likely to be, and learned to stand elsewhere.
    years: {dice: 1}
    requires: [{skills: [pistols]}]
    attributes: {agi: 1, int: 1, wil: 1, chi: 1}
    skills: [acrobatics, dancing, martial-arts, pistols, reactions]
    noun: gun kata adept
    circles: [dojo, covert, law]
    usual_age: 16
  jujutsu:
    name: Jujutsu
    text: "The samurai's answer to losing his sword: give way, and let the armed man defeat himself."
    years: {dice: 1}
    requires: [{skills: [martial-arts]}]
    attributes: {str: 1, agi: 1, end: 1, chi: 1}
    skills: [martial-arts, meditation, melee, stealth]
    noun: jujutsuka
    circles: [dojo]
    usual_age: 12
    for_children: true
  karate:
    name: Karate
    text: Fist, foot, knee and open hand, each drilled ten thousand times.
    years: {dice: 1}
    requires: [{skills: [martial-arts]}]
    attributes: {str: 1, agi: 1, wil: 1, chi: 1}
    skills: [martial-arts, meditation]
    noun: karateka
    circles: [dojo, sport]
    usual_age: 12
    for_children: true
  krav-maga:
    name: Krav Maga
    text: "No ceremony and no rules: end it quickly, with whatever is nearest."
    years: {dice: 1}
    requires: [{skills: [martial-arts]}]
    attributes: {str: 1, agi: 1, end: 1, chi: 1}
    skills: [martial-arts, perception, reactions, throwing]
    noun: krav maga fighter
    circles: [dojo, army, covert]
    usual_age: 14
    for_children: true
  kung-fu:
    name: Kung Fu
    text: Long study of China's fighting arts has put both your body and its inner force at your command.
    years: {dice: 1}
    requires: [{skills: [martial-arts]}]
    attributes: {agi: 1, end: 1, wil: 1, chi: 1}
    skills: [acrobatics, martial-arts, meditation, perception, reactions, staves]
    noun: kung fu fighter
    circles: [dojo]
    usual_age: 12
    for_children: true
  muay-thai:
    name: Muay Thai
    text: You kicked trees until your shins were harder than the wood.
    years: {dice: 1}
    requires: [{skills: [martial-arts]}]
    attributes: {str: 1, end: 1, wil: 1, chi: 1}
    skills: [acrobatics, climbing, jumping, martial-arts, reactions]
    noun: Thai boxer
    circles: [dojo, sport]
    usual_age: 12
    for_children: true
  northern-shaolin:
    name: Northern Shaolin
    text: The long styles of the north, such as Eagle Claw and Chángquán, are all legs and speed.
    years: {dice: 1}
    requires: [{skills: [martial-arts]}]
    attributes: {agi: 1, end: 1, wil: 1, chi: 1}
    skills: [hardy, martial-arts, melee, nature, running]
    noun: Northern Shaolin fighter
    circles: [dojo, faith]
    usual_age: 12
    for_children: true
  pankration:
    name: Pankration
    text: "You fight as the ancient Greeks did: grapple, throw and pin."
    years: {dice: 1}
    requires: [{skills: [martial-arts]}, {skills: [boxing]}]
    attributes: {str: 1, end: 1, wil: 1, luc: 1}
    skills: [acrobatics, boxing, climbing, reactions, running]
    noun: pankration wrestler
    circles: [dojo, sport]
    usual_age: 14
    for_children: true
  savate:
    name: Savate
    text: French kickboxing, learned from a champion or on the docks of Marseille.
    years: {dice: 1}
    requires: [{skills: [martial-arts]}]
    attributes: {agi: 1, end: 1, luc: 1, chi: 1}
    skills: [acrobatics, climbing, jumping, martial-arts, running]
    noun: savateur
    circles: [dojo, street]
    usual_age: 12
    for_children: true
  southern-shaolin:
    name: Southern Shaolin
    text: The close styles of the south, such as Wing Chun and White Crane, put their trust in the hands.
    years: {dice: 1}
    requires: [{skills: [martial-arts]}]
    attributes: {agi: 1, end: 1, wil: 1, chi: 1}
    skills: [climbing, hardy, martial-arts, melee, nature]
    noun: Southern Shaolin fighter
    circles: [dojo, faith]
    usual_age: 12
    for_children: true
    rulings: [career-details]

exploits:
  aikido-curriculum:
    name: Curriculum
    of: career:aikido
    text: Your school drills a set of standard techniques.
    choice: {count: 3, styles: [soft]}
    rulings: [soft-and-hard]
  aikido-improved-throw:
    name: Improved throw
    of: career:aikido
    text: Your throws send a foe 5 feet further, for +1d6 damage.
    requires: [{exploits: [throw]}]
    edges: [{upon: [melee], when: you throw your foe, damage_dice: 1}]
  aikido-reactive-lock:
    name: Reactive lock
    of: career:aikido
    text: When a melee attack misses you, try an arm lock as a reaction.
    requires: [{exploits: [arm-lock]}]
  aikido-paralyzing-strike:
    name: Paralyzing strike
    of: career:aikido
    text: For two actions, land an exact blow. It deals its damage, and the target is Restrained until they shake it off.
    edges: [{upon: [melee], when: for two actions, inflicts: [restrained]}]
    rulings: [condition-details]
  aikido-aikido-weapons:
    name: Aikido weapons
    of: career:aikido
    text: Your art extends to blades and the staff.
    gain: {martial_weapons: [swords, knives, staves]}
  brazilian-jujutsu-ground-fighter:
    name: Ground fighter
    of: career:brazilian-jujutsu
    text: Being prone gives your foes no bonus in melee.
  brazilian-jujutsu-momentous-knockdown:
    name: Momentous knockdown
    of: career:brazilian-jujutsu
    text: Knockdown costs you no dice, but if it works you both end up prone.
    requires: [{exploits: [knockdown]}]
    rulings: [career-details]
  brazilian-jujutsu-forced-submission:
    name: Forced submission
    of: career:brazilian-jujutsu
    text: When you are both prone and your arm lock is on, make a melee attack against Mental Defense. A hit makes the foe submit, at 0 Health but awake.
    requires: [{exploits: [arm-lock]}]
    edges: [{upon: [unarmed], when: both prone with the lock on, against: mental, percent: 0}]
  brazilian-jujutsu-escape:
    name: Escape
    of: career:brazilian-jujutsu
    text: When someone pins, locks or holds you, try to break free at once as a reaction.
  capoeira-curriculum:
    name: Curriculum
    of: career:capoeira
    text: Your school drills a set of standard techniques.
    choice: {count: 3, styles: [hard]}
    rulings: [soft-and-hard]
  capoeira-ginga:
    name: Ginga
    of: career:capoeira
    text: You never stop swaying.
    gain: {stats: {melee: 2}}
  capoeira-asymmetric-advantage:
    name: Asymmetric advantage
    of: career:capoeira
    text: Your attacks take +1d6 for every two foes who are fighting you in melee.
    edges: [{upon: [attack], when: for every two foes on you, most: 4, dice: 1}]
  capoeira-rasteira:
    name: Rasteira
    of: career:capoeira
    text: When a foe next to you moves, try to trip them as a reaction.
    requires: [{exploits: [trip]}]
  capoeira-asymmetric-adept:
    name: Asymmetric adept
    of: career:capoeira
    text: Each foe after the first adds 1 to your Melee Defense.
    requires: [{exploits: [capoeira-asymmetric-advantage]}]
    state: {when: against two foes, stats: {melee: 1}}
  capoeira-roda:
    name: Roda
    of: career:capoeira
    text: While music is playing for all to hear, make a free unarmed attack each round. It can carry no exploit.
    uses: {per: turn}
  capoeira-capoeira-weapons:
    name: Capoeira weapons
    of: career:capoeira
    text: The old players hid razors.
    gain: {martial_weapons: [knives]}
  gun-fu-rapid-reload:
    name: Rapid reload
    of: career:gun-fu
    text: A firearm with the single trait fires twice a round for you.
  gun-fu-sliding-fusillade:
    name: Sliding fusillade
    of: career:gun-fu
    text: Spend two actions to slide your whole move in a straight line, attacking up to twice on the way.
  gun-fu-firing-forms:
    name: Firing forms
    of: career:gun-fu
    text: Spend all your actions to shoot once at each of several targets, as many as your INT score. Each shot is at 1d6 less than the one before.
    edges: [{upon: [ranged], weapons: [firearm], when: for each earlier shot, most: 9, dice: -1}]
  gun-fu-leaping-ballistics:
    name: Leaping ballistics
    of: career:gun-fu
    text: Every jump comes with a free gun attack.
  gun-fu-curved-bullet:
    name: Curved bullet
    of: career:gun-fu
    text: Once a round, spend a Luck die to bend a shot round cover and ignore it. You still need a line of sight.
    uses: {per: turn}
    edges: [{upon: [ranged], weapons: [firearm], when: you bend the shot round cover, luck: 1, replaces: ["term:cover"]}]
  gun-fu-cover-me:
    name: Cover me!
    of: career:gun-fu
    text: Every sidearm has the auto trait in your hands.
  gun-fu-dual-pistols:
    name: Dual pistols
    of: career:gun-fu
    text: With a sidearm in each hand, you count as [ambidextrous](trait:ambidextrous).
    edges: [{upon: [ranged], weapons: [sidearm], when: with a sidearm in each hand, replaces: ["term:dual-wielding"]}]
  gun-fu-when-doves-fly:
    name: When doves fly
    of: career:gun-fu
    text: Once a day, white doves burst into the air behind you.
    uses: {per: day}
  gun-kata-gunpunch:
    name: Gunpunch
    of: career:gun-kata
    text: Once a round, with a sidearm in hand, a martial arts attack deals the gun's damage.
    uses: {per: turn}
  gun-kata-multipunch:
    name: Multipunch
    of: career:gun-kata
    text: With a pistol in each hand, every martial arts attack deals the gun's damage.
    requires: [{exploits: [gun-kata-gunpunch]}]
  gun-kata-closedown:
    name: Closedown
    of: career:gun-kata
    text: When someone within 10 feet shoots at you, close in and make a martial arts attack as a reaction.
  gun-kata-bulletcatcher:
    name: Bulletcatcher
    of: career:gun-kata
    text: Once a turn, as a reaction, catch one bullet that you knew was coming. Auto weapons are too much for you.
    uses: {per: turn}
    edges: [{upon: [wound], types: [ballistic], when: you catch the bullet, percent: 0}]
  gun-kata-return-trajectories:
    name: Return trajectories
    of: career:gun-kata
    text: Against firearms, pistols counts as a defensive skill for you.
  gun-kata-statistical-pose:
    name: Statistical pose
    of: career:gun-kata
    text: Against firearms, your Ranged Defense is 4 higher.
    state: {when: under gunfire, stats: {ranged: 4}}
  jujutsu-curriculum:
    name: Curriculum
    of: career:jujutsu
    text: Your school drills a set of standard techniques.
    choice: {count: 2, styles: [soft, hard]}
    rulings: [soft-and-hard]
  jujutsu-breaking-fall:
    name: Breaking fall
    of: career:jujutsu
    text: Falls, throws and trips deal you half damage.
    edges:
      - {upon: [wound], types: [falling], percent: 50}
      - {upon: [wound], types: [blunt], when: you were thrown or tripped, percent: 50}
  jujutsu-fluid-resistance:
    name: Fluid resistance
    of: career:jujutsu
    text: Once a turn, when a melee attack hurts you, strike back as a reaction.
    uses: {per: turn}
  jujutsu-reactive-disarm:
    name: Reactive disarm
    of: career:jujutsu
    text: Once a turn, when a melee attack misses you, attack as a reaction. A hit leaves your foe Disarmed.
    requires: [{exploits: [disarm]}]
    uses: {per: turn}
    edges: [{upon: [melee], when: you answer a miss, inflicts: [disarmed]}]
  jujutsu-reactive-takedown:
    name: Reactive takedown
    of: career:jujutsu
    text: Once a turn, when a melee attack misses you, attack as a reaction. A hit [trips](exploit:trip) your foe.
    requires: [{exploits: [trip]}]
    uses: {per: turn}
    edges: [{upon: [melee], when: you answer a miss, inflicts: [downed]}]
  jujutsu-jujutsu-weapons:
    name: Jujutsu weapons
    of: career:jujutsu
    text: Your school teaches the battlefield weapons too.
    gain: {martial_weapons: [swords, spears, polearms, staves]}
  karate-curriculum:
    name: Curriculum
    of: career:karate
    text: Your school drills a set of standard techniques.
    choice: {count: 3, styles: [hard]}
    rulings: [soft-and-hard]
  karate-wax-on-wax-off:
    name: Wax on, wax off
    of: career:karate
    text: All those chores were lessons.
    gain: {stats: {melee: 2, mental: 2}}
  karate-knifehand-strike:
    name: Knifehand strike
    of: career:karate
    text: A hit with the edge of your hand leaves the target severely Dazed.
    edges: [{upon: [unarmed], when: with the edge of your hand, inflicts: [dazed, dazed]}]
    rulings: [condition-details]
  karate-crane-stance:
    name: Crane stance
    of: career:karate
    text: Take the stance with an action, and don't move. When a foe comes at you in melee, you attack first as a reaction, and the stance ends.
    state: {when: in the stance, at_most: {speed: 0}}
  karate-double-punch:
    name: Double punch
    of: career:karate
    text: One action gives two unarmed attacks on the same foe. Neither can carry another exploit.
  karate-conditioning:
    name: Conditioning
    of: career:karate
    text: You break boards before breakfast.
    gain: {damage: {unarmed: 1}}
  karate-karate-weapons:
    name: Karate weapons
    of: career:karate
    text: You have studied the weapon forms.
    gain: {martial_weapons: [swords, spears, polearms, staves]}
  krav-maga-curriculum:
    name: Curriculum
    of: career:krav-maga
    text: Your school drills a set of standard techniques.
    choice: {count: 3, styles: [hard]}
    rulings: [soft-and-hard]
  krav-maga-know-the-arena:
    name: Know the arena
    of: career:krav-maga
    text: You note every exit that isn't hidden, wherever you are. Something nearby will always serve you as a knife or a club.
  krav-maga-brutal-counter:
    name: Brutal counter
    of: career:krav-maga
    text: Your melee damage is +1d6 against whichever foe last hit you in melee.
    edges: [{upon: [melee], when: this foe hit you last, damage_dice: 1}]
  krav-maga-weak-points:
    name: Weak points
    of: career:krav-maga
    text: Spend a Luck die to ignore a foe's SOAK.
    edges: [{upon: [attack], when: you find a gap, luck: 1, pierces: 99}]
  krav-maga-impromptu-weapon:
    name: Impromptu weapon
    of: career:krav-maga
    text: Throw any object that is at least tiny, for slashing, piercing or blunt damage. It doesn't count as improvised.
  kung-fu-curriculum:
    name: Curriculum
    of: career:kung-fu
    text: Your school drills a set of standard techniques.
    choice: {count: 2, styles: [soft, hard]}
    rulings: [soft-and-hard]
  kung-fu-one-inch-punch:
    name: One-inch punch
    of: career:kung-fu
    text: While pinned or grappled, make a free unarmed attack on whoever holds you, for +1d6 damage.
    edges: [{upon: [unarmed], when: you are pinned or grappled, damage_dice: 1}]
  kung-fu-double-strike:
    name: Double strike
    of: career:kung-fu
    text: One action gives a melee attack on each of two foes. Neither can carry another exploit.
  kung-fu-sticking-hands:
    name: Sticking hands
    of: career:kung-fu
    text: Keep in touch with one adjacent foe. Against them your Melee Defense is 2 higher, and whenever they miss you may answer with a plain unarmed attack as a reaction.
    state: {when: against the foe that you are touching, stats: {melee: 2}}
  kung-fu-active-resistance:
    name: Active resistance
    of: career:kung-fu
    text: Once a day, spend an action to brace against one type of damage. For a minute, add your Chi to any SOAK that you have against it.
    uses: {per: day}
    state: {when: braced against this type of damage, scores: {stacking_soak: chi}}
  kung-fu-kung-fu-weapons:
    name: Kung fu weapons
    of: career:kung-fu
    text: You have worked through the whole weapon rack.
    gain: {martial_weapons: [eastern]}
  muay-thai-curriculum:
    name: Curriculum
    of: career:muay-thai
    text: Your school drills a set of standard techniques.
    choice: {count: 3, styles: [hard]}
    rulings: [soft-and-hard]
  muay-thai-mae-maei:
    name: Mae maei
    of: career:muay-thai
    text: Your whole body is conditioned.
    gain: {stats: {soak: 2}}
  muay-thai-thip:
    name: Thip
    of: career:muay-thai
    text: This kick deals no damage, but a hit leaves the target Dazed until they shake it off.
    edges: [{upon: [unarmed], when: you kick to daze, percent: 0, inflicts: [dazed]}]
  muay-thai-chok-te:
    name: Chok-te
    of: career:muay-thai
    text: Each unarmed attack that misses adds +1d6 to your next. The bonus builds until you hit, and is then lost.
    edges: [{upon: [unarmed], when: for each miss in a row, most: 9, dice: 1}]
  muay-thai-ti-khao-and-sok:
    name: Ti khao and sok
    of: career:muay-thai
    text: Leap as far as your Jump and land a knee or an elbow that ignores SOAK. You suffer half the damage that you deal.
    edges: [{upon: [unarmed], when: you leap in and take half yourself, pierces: 99}]
  northern-shaolin-curriculum:
    name: Curriculum
    of: career:northern-shaolin
    text: Your school drills a set of standard techniques.
    choice: {count: 3, styles: [soft]}
    rulings: [soft-and-hard]
  northern-shaolin-fast-feet:
    name: Fast feet
    of: career:northern-shaolin
    text: You are there before they look.
    gain: {stats: {speed: 2}}
  northern-shaolin-shifting-forms:
    name: Shifting forms
    of: career:northern-shaolin
    text: You never offer the same target twice.
    gain: {stats: {melee: 2}}
  northern-shaolin-rolling-defense:
    name: Rolling defense
    of: career:northern-shaolin
    text: When you roll with it, you come up on your feet.
    requires: [{exploits: [roll-with-it]}]
  northern-shaolin-chi-healing:
    name: Chi healing
    of: career:northern-shaolin
    text: Once a day, take a minute and roll your Chi dice. Regain that much Health.
    uses: {per: day}
    deed: {heals_by: chi}
  pankration-curriculum:
    name: Curriculum
    of: career:pankration
    text: Your school drills a set of standard techniques.
    choice: {count: 3, styles: [soft]}
    rulings: [soft-and-hard]
  pankration-olympic-stance:
    name: Olympic stance
    of: career:pankration
    text: Take the stance with an action. While you hold it, your Melee Defense is 4 higher and you move at half Speed.
    state: {when: in the stance, stats: {melee: 4}, halves: [speed]}
  pankration-straight-kick:
    name: Straight kick
    of: career:pankration
    text: This kick deals no damage, but a hit leaves the target Sick until they shake it off.
    edges: [{upon: [unarmed], when: you kick to sicken, percent: 0, inflicts: [sick]}]
  pankration-great-bear:
    name: Great bear
    of: career:pankration
    text: Your bearhug deals double damage in any round when you stay still.
    requires: [{exploits: [bearhug]}]
  pankration-takedown:
    name: Takedown
    of: career:pankration
    text: Knockdown costs you no dice.
    requires: [{exploits: [knockdown]}]
    rulings: [career-details]
  savate-curriculum:
    name: Curriculum
    of: career:savate
    text: Your school drills a set of standard techniques.
    choice: {count: 3, styles: [hard]}
    rulings: [soft-and-hard]
  savate-assault-savate:
    name: Assault savate
    of: career:savate
    text: A hit can be the lightest of touches, which plants or lifts one small item unnoticed.
    gain: {stats: {jump_percent: 50}}
  savate-pre-combat-savate:
    name: Pre-combat savate
    of: career:savate
    text: Jump more than 5 feet, and an attack that you make on landing deals +2d6 damage.
    edges: [{upon: [attack], when: you land from a jump, damage_dice: 2}]
  savate-combat-savate:
    name: Combat savate
    of: career:savate
    text: When a melee attack hurts you, ride the blow. Add the damage that you took to your next melee attack roll.
    edges: [{upon: [melee], when: for each point that you took, most: 40, plus: 1}]
  savate-long-kick:
    name: Long kick
    of: career:savate
    text: Once a turn, lunge and kick someone 10 feet away.
    uses: {per: turn}
  savate-heavy-shoe:
    name: Heavy shoe
    of: career:savate
    text: A kick to the shin leaves your foe Restrained until they shake it off.
    edges: [{upon: [unarmed], when: you kick the shin, inflicts: [restrained]}]
    rulings: [condition-details]
  southern-shaolin-curriculum:
    name: Curriculum
    of: career:southern-shaolin
    text: Your school drills a set of standard techniques.
    choice: {count: 3, styles: [hard]}
    rulings: [soft-and-hard]
  southern-shaolin-empty-hand:
    name: Empty hand
    of: career:southern-shaolin
    text: When you disarm a foe, the weapon ends up in your hand, and you get a free attack on them with it.
  southern-shaolin-godfist:
    name: Godfist
    of: career:southern-shaolin
    text: Your knockback sends a foe twice as far, severely Dazed until they shake it off.
    requires: [{exploits: [knockback]}]
    edges: [{upon: [melee], when: you knock them back, inflicts: [dazed, dazed]}]
    rulings: [condition-details]
  southern-shaolin-flowing-attacker:
    name: Flowing attacker
    of: career:southern-shaolin
    text: Spend your whole turn moving, and attack once for every 5 feet. Each attack is at 1d6 less than the one before, and the first miss ends the run.
    edges: [{upon: [attack], when: for each earlier attack in the run, most: 9, dice: -1}]
