page: traits
source: reference

traits:
  affluent:
    name: Affluent
    attribute: rep
    when: highest
    text: You buy the best. One of your things at a time is a step higher in quality, and it takes a day to change which.
    edges: [{upon: [check, attack], when: you use your best thing, quality: 1}]
    says: [rich, wealthy]
  alcoholic:
    name: Alcoholic
    attribute: wil
    when: lowest
    text: You are seldom sober, and feel very little. With drink in you, you have 2 more SOAK.
    state: {when: drunk, stats: {soak: 2}}
  alert:
    name: Alert
    attribute: int
    when: highest
    text: Take +1d6 on INT (perception) checks. A tie for Initiative always goes to you.
    edges: [{upon: [check], attributes: [int], skills: [perception], dice: 1}]
  ambidextrous:
    name: Ambidextrous
    attribute: agi
    when: highest
    text: Fighting with a second weapon, or both ends of a double one, doesn't cost you the usual −{fight.off_hand}d6.
    edges: [{upon: [attack], replaces: ["term:dual-wielding"]}]
    suits: [melee, pistols]
  athletic:
    name: Athletic
    attribute: str
    when: highest
    text: You plough through difficult terrain at full Speed.
  brave:
    name: Brave
    attribute: wil
    when: highest
    text: You are never Afraid.
    gain: {never: [afraid]}
    says: [courageous]
  brawny:
    name: Brawny
    attribute: str
    when: highest
    text: You are the one who gets asked to move the piano.
    gain: {stats: {carry: 40}}
  brilliant:
    name: Brilliant
    attribute: log
    when: highest
    text: Once a day, roll LOG for a check that calls for another attribute.
    uses: {per: day}
    edges: [{upon: [check, attack, initiative], when: you think it through, instead: log}]
  clumsy:
    name: Clumsy
    attribute: agi
    when: lowest
    text: You have had plenty of practice at falling. Every fall counts as 10 feet shorter, which is a die less of damage.
    edges: [{upon: [wound], types: [falling], dice: 1}]
  commanding:
    name: Commanding
    attribute: cha
    when: highest
    text: Spend an action giving an order, and an ally who hears it takes one extra action at once.
  coughing:
    name: Coughing
    attribute: end
    when: lowest
    text: Nobody likes to hit an invalid. Your Melee and Ranged Defense are 4 higher against anyone you haven't yet attacked.
    state: {when: against someone you haven't attacked, stats: {melee: 4, ranged: 4}}
    rulings: [plain-defense]
  deadeye:
    name: Deadeye
    suits: [pistols, rifles, heavy-weapons, bows, throwing]
    attribute: agi
    when: highest
    text: Once a day, a shot within two range increments hits with no roll. It can carry no other exploit, and trade no dice for damage.
    uses: {per: day}
    edges: [{upon: [ranged], when: a plain shot within two increments, automatic: true}]
  deductive:
    name: Deductive
    attribute: log
    when: highest
    text: Once a day, put a question to the GM, who must answer it with an honest yes or no.
    uses: {per: day}
  delicate:
    name: Delicate
    attribute: str
    when: lowest
    text: You bruise easily, so you have learned to be elsewhere.
    gain: {stats: {melee: 1, ranged: 1}}
  disfigured:
    name: Disfigured
    attribute: cha
    when: lowest
    text: Yours is a face that people remember. Take +1d6 to intimidate.
    edges: [{upon: [check], skills: [intimidation], dice: 1}]
    says: [scarred]
  distracted:
    name: Distracted
    attribute: int
    when: lowest
    text: Once a day, your stray remark is just what an ally needed, and gives +2d6 to the check that they are making.
    uses: {per: day}
  egotistical:
    name: Egotistical
    attribute: rep
    when: highest
    text: Don't they know who you are?
    gain: {stats: {mental: 4}}
  empathic:
    name: Empathic
    attribute: int
    when: highest
    text: Once a day, attack the Mental Defense of someone you can talk to, with CHA. A hit leaves them Manic or Angry, whichever you like.
    uses: {per: day}
    deed: {rolls: cha, against: mental}
  erudite:
    name: Erudite
    attribute: log
    when: highest
    text: You have a fact to fascinate everyone. Once with each person, roll LOG in place of CHA to deal with them.
    edges: [{upon: [check], attributes: [cha], when: you first fascinate them, instead: log}]
  feeble:
    name: Feeble
    attribute: str
    when: lowest
    text: You have learned about levers. Once a day, roll LOG for a check that calls for STR.
    uses: {per: day}
    edges: [{upon: [check], attributes: [str], when: you use your head, instead: log}]
  forgetful:
    name: Forgetful
    attribute: log
    when: lowest
    text: Once a day, find something on you that you forgot you had. It can be anything, worth up to as many dollars as you roll on LUC.
    uses: {per: day}
    deed: {rolls: luc}
  healthy:
    name: Healthy
    attribute: end
    when: highest
    text: You have never had a day off sick, and no ordinary disease can touch you.
  illiterate:
    name: Illiterate
    suits: [physical, outdoor, unarmed]
    attribute: log
    when: lowest
    text: You can't read, beyond a few words that you know by shape. Instead you remember everything, with no roll.
  impoverished:
    name: Impoverished
    attribute: rep
    when: lowest
    text: You own little, and look after it. One of your things at a time is a step higher in quality, and it takes a day to change which.
    edges: [{upon: [check, attack], when: you use your best thing, quality: 1}]
    says: [poor, broke]
  insightful:
    name: Insightful
    attribute: int
    when: highest
    text: You know a spoken lie when you hear one, though not what the truth is.
  inspiring:
    name: Inspiring
    attribute: cha
    when: highest
    text: Spend an action on a few good words, and an ally within 30 feet takes +1d6 on their next check.
  lame:
    name: Lame
    attribute: agi
    when: lowest
    text: You limp, perhaps on a cane, and people underrate you.
    gain: {stats: {initiative: 1}}
  learned:
    name: Learned
    attribute: log
    when: highest
    text: You get by in every language.
    says: [polyglot]
  massive:
    name: Massive
    attribute: str
    when: highest
    text: Nothing of your size or less can knock you down or back.
  mighty:
    name: Mighty
    attribute: str
    when: highest
    text: You have fists like hams.
    gain: {damage: {unarmed: 1}}
    suits: [unarmed]
  naive:
    name: Naive
    attribute: int
    when: lowest
    text: You don't know enough to be scared. Once a day, ignore an effect or a condition that works by fear.
    uses: {per: day}
  nimble:
    name: Nimble
    attribute: agi
    when: highest
    text: You scramble up anything.
    gain: {full_speed: [climb]}
  nondescript:
    name: Nondescript
    attribute: rep
    when: lowest
    text: Nobody remembers your face. At a second meeting you may pass for a stranger, but by the third they know you.
    says: [forgettable]
  obnoxious:
    name: Obnoxious
    attribute: cha
    when: lowest
    text: Spend an action on an insult, and roll your LOG against their WIL. If you win, they are Angry.
    deed: {rolls: log}
  observant:
    name: Observant
    attribute: int
    when: highest
    text: You keep track of everyone in a fight, so nobody can flank you.
  persuasive:
    name: Persuasive
    attribute: cha
    when: highest
    text: You get 3d6 per cent off anything that costs less than $1,000.
    deed: {dice: 3}
    rulings: [gifts-and-discounts]
  posh:
    name: Posh
    attribute: rep
    when: highest
    text: You know which fork to use. Take +1d6 on social checks with anyone whose REP is below yours.
    edges: [{upon: [check], attributes: [cha, rep], when: their REP is below yours, dice: 1}]
  quick:
    name: Quick
    attribute: agi
    when: highest
    text: You are moving while the others are still thinking.
    gain: {stats: {initiative: 1}}
  reckless:
    name: Reckless
    attribute: wil
    when: lowest
    text: While you scorn all cover and carry no shield, your attacks take +1d6.
    edges: [{upon: [attack], when: you scorn cover and shields, dice: 1}]
  rugged:
    name: Rugged
    attribute: end
    when: highest
    text: Once a day, spend two actions to bring your Health back up to half its maximum.
    uses: {per: day}
    deed: {heals_to: 50}
  asthmatic:
    name: Sickly
    attribute: end
    when: lowest
    text: Poor health has taught you to get your breath back. Once a day, regain 1d6 Health.
    uses: {per: day}
    deed: {heals: 1}
    says: [asthmatic, anemic, anaemic]
  slow:
    name: Slow
    attribute: agi
    when: lowest
    text: You take your time, and get it right. Once a day, roll a failed check again.
    uses: {per: day}
    edges: [{upon: [check, attack], when: you failed and roll again, reroll: 6}]
  spendthrift:
    name: Spendthrift
    attribute: wil
    when: lowest
    text: "Once a day, turn out your pockets for a thing that you bought and forgot. Pay for it now: it costs as many dollars as you roll on LUC."
    uses: {per: day}
    deed: {rolls: luc}
  stoic:
    name: Stoic
    attribute: wil
    when: highest
    text: Once a day, a blow that would take you to 0 Health leaves you on 1.
    uses: {per: day}
    edges: [{upon: [wound], when: it would drop you, leaves: 1}]
  stubborn:
    name: Stubborn
    attribute: wil
    when: highest
    text: You are never Charmed.
    gain: {never: [charmed]}
  suave:
    name: Suave
    attribute: cha
    when: highest
    text: Once a day, attack Mental Defense with CHA. A hit leaves them Charmed.
    uses: {per: day}
    deed: {rolls: cha, against: mental, inflicts: [charmed]}
  tireless:
    name: Tireless
    attribute: end
    when: highest
    text: You are never Fatigued.
    gain: {never: [fatigued]}
  tottering:
    name: Tottering
    suits: [academic, scientific, technical]
    attribute: str
    when: lowest
    text: You can barely stand, and use a wheelchair. Its extra Speed counts on ordinary ground.
    gain: {stats: {speed: 1}, items: [a wheelchair]}
  tough-as-nails:
    name: Tough-as-nails
    attribute: end
    when: highest
    text: You have been hit by experts.
    gain: {stats: {stacking_soak: 2}}
  unflappable:
    name: Unflappable
    attribute: wil
    when: highest
    text: Nothing startles you, and a [feint](exploit:feint) is wasted on you.
  unwashed:
    name: Unwashed
    attribute: cha
    when: lowest
    text: People would rather not see you. Roll INT in place of AGI to hide in plain sight.
    edges: [{upon: [check], attributes: [agi], skills: [stealth], when: you hide in plain sight, instead: int}]
  well-known:
    name: Well-known
    attribute: rep
    when: highest
    text: Your face opens doors. Once a day, roll REP for a check that calls for another attribute.
    uses: {per: day}
    edges: [{upon: [check, attack, initiative], when: you trade on your name, instead: rep}]
    says: [famous]
  flamboyant:
    name: Flamboyant
    attribute: rep
    when: highest
    text: All eyes go where you want them. Your [feint](exploit:feint) gives a further +1d6.
    edges: [{upon: [melee], when: you feinted first, dice: 1}]
    retired: true
