page: skills

skills:
  arts:
    name: Arts
    says: [paint, draw, write]
    attribute: wits
    text: Making something worth looking at, reading or hearing.
    specialties:
      - drawing
      - poetry
      - carving
      - embroidery
      - {text: photography, tags: [gaslight, jazz-age, present]}
  athletics:
    name: Athletics
    says: [climb, jump, swim, chase]
    attribute: brawn
    text: Running, climbing, swimming and getting out of the way.
    common: true
  beast-handling:
    name: Beast Handling
    says: [ride a horse, animals]
    attribute: will
    text: Calming, training and riding animals.
    specialties:
      - horses
      - dogs
      - {text: hawks, tags: [ancient, medieval]}
      - {text: oxen, tags: [ancient, medieval]}
      - {text: pigeons, tags: [gaslight, jazz-age]}
  business:
    name: Business
    says: [haggle, money, appraise]
    attribute: wits
    text: Striking a bargain, and reading what the accounts hide.
  computer:
    name: Computer
    says: [hack, internet]
    attribute: wits
    text: Getting a machine to give up what it knows.
    common: true
    rulings: [eras-and-skills]
  criminal:
    name: Criminal
    says: [pick a lock, break in, steal, forge, crack a safe, burgle]
    attribute: grace
    text: The trades that the law forbids.
    specialties:
      - burglary
      - forgery
      - smuggling
      - picking locks
      - {text: poaching, tags: [medieval, gaslight, jazz-age]}
  demolitions:
    name: Demolitions
    says: [explosives, bomb, dynamite]
    attribute: wits
    text: Setting a charge, or making one safe.
    rulings: [eras-and-skills]
  driving:
    name: Driving
    says: [car chase, drive]
    attribute: grace
    text: Keeping a motor vehicle on the road.
    common: true
    rulings: [eras-and-skills]
  government:
    name: Government
    says: [law, politics, bureaucracy]
    attribute: wits
    text: Knowing who holds power, and how to get a hearing.
    specialties:
      - the courts
      - taxes
      - {text: the Senate, tags: [ancient]}
      - {text: the Church, tags: [medieval]}
      - {text: the guilds, tags: [medieval]}
      - {text: the council, tags: [gaslight, jazz-age, present]}
  languages:
    name: Languages
    says: [translate, decipher]
    attribute: wits
    text: Speaking and reading tongues other than your own.
    specialties:
      - Greek
      - {text: Aramaic, tags: [ancient]}
      - {text: Punic, tags: [ancient]}
      - {text: Latin, tags: [medieval, gaslight, jazz-age, present]}
      - {text: Arabic, tags: [medieval, gaslight, jazz-age, present]}
      - {text: French, tags: [medieval, gaslight, jazz-age, present]}
      - {text: German, tags: [gaslight, jazz-age, present]}
      - {text: Mandarin, tags: [present]}
  luck:
    name: Luck
    says: [lucky]
    attribute: will
    text: Having things fall your way. It has [a roll of its own](move:luck-roll), which you can make only a few times.
    common: true
  medicine:
    name: Medicine
    says: [doctor, autopsy, bandage, cause of death, diagnose, poison, stop bleeding, treat a wound]
    attribute: wits
    text: Treating wounds and sickness, and telling what someone died of.
  melee:
    name: Melee
    says: [punch, sword, brawl, hit]
    attribute: brawn
    text: Fighting at arm's length.
    specialties:
      - fists
      - knife
      - {text: staff, tags: [ancient, medieval]}
      - {text: sword, tags: [ancient, medieval]}
      - {text: walking stick, tags: [gaslight, jazz-age]}
      - {text: judo, tags: [present]}
  perception:
    name: Perception
    says: [spot, listen, search, look around, notice, investigate, keep watch, anything odd, examine]
    attribute: wits
    text: Noticing what is there, and what ought to be.
    common: true
  performing:
    name: Performing
    says: [sing, dance, act]
    attribute: will
    text: Holding an audience.
    specialties:
      - singing
      - dancing
      - storytelling
      - {text: the lyre, tags: [ancient]}
      - {text: the fiddle, tags: [medieval, gaslight, jazz-age]}
      - {text: the guitar, tags: [present]}
  persuasion:
    name: Persuasion
    says: [lie, bluff, intimidate, convince, talk my way past, question a witness, charm]
    attribute: will
    text: Bringing someone round, by charm, reason or threat.
    common: true
  piloting:
    name: Piloting
    says: [fly a plane, helicopter]
    attribute: grace
    text: Handling an aircraft or a powered boat.
    rulings: [eras-and-skills]
  scholarship:
    name: Scholarship
    says: [research, library, lore, knowledge]
    attribute: wits
    text: What can be learned from books.
    specialties:
      - history
      - folklore
      - philosophy
      - {text: the stars, tags: [ancient, medieval]}
      - {text: theology, tags: [medieval, gaslight]}
      - {text: the occult, tags: [gaslight, jazz-age, present]}
      - {text: physics, tags: [jazz-age, present]}
  shooting:
    name: Shooting
    says: [shoot, pistol, rifle, archery]
    attribute: grace
    text: Hitting a mark with a bow or a gun.
  sleight-of-hand:
    name: Sleight of Hand
    says: [palm, pickpocket, cheat]
    attribute: grace
    text: Making small things appear and vanish.
  soldiering:
    name: Soldiering
    says: [military, army, tactics]
    attribute: will
    text: Drill, tactics and keeping your head under attack.
    specialties:
      - infantry
      - scouting
      - {text: sieges, tags: [ancient, medieval]}
      - {text: cavalry, tags: [ancient, medieval, gaslight]}
      - {text: artillery, tags: [gaslight, jazz-age, present]}
      - {text: signals, tags: [jazz-age, present]}
  stealth:
    name: Stealth
    says: [sneak, hide, follow]
    attribute: grace
    text: Going unseen and unheard.
    common: true
  survival:
    name: Survival
    says: [track, forage, navigate, lost, wilderness, hunt, make camp]
    attribute: wits
    text: Finding water, shelter, a trail and the way home.
  throwing:
    name: Throwing
    says: [throw, grenade]
    attribute: grace
    text: Putting a stone, a knife or a lit lamp where you want it.
  vocational-skill:
    name: Vocational Skill
    says: [craft, repair, profession]
    attribute: wits
    text: Any trade that no other skill covers.
    specialties:
      - cooking
      - joinery
      - sailing
      - tailoring
      - {text: weaving, tags: [ancient, medieval]}
      - {text: printing, tags: [gaslight, jazz-age]}
      - {text: plumbing, tags: [present]}
