page: tables
source: ours

tables:
  builds:
    name: Builds
    text: A character's age, body and bearing.
    says: [build, body, age, appearance]
    rows:
      - Short and square, with a boxer's shoulders
      - Barely twenty, all elbows and momentum
      - Past seventy, and straight as a church candle
      - Tall and stooped from a life of low doorways
      - Broad, fortyish and planted like a ceiba
      - Small and wiry, like a jockey between races
      - Big and soft-footed, with a dancer's turn
      - In the middle thirties, with a night worker's slouch
      - Lean as a fence post, and about as weathered
      - Round and brisk, parting crowds like a ferry
      - Nineteen, and trying hard to stand like thirty
      - Sixty or so, with a roll in the walk from years on shrimp boats
      - Long-legged and loose, built for mountain trails
      - Heavy-set and unhurried, somewhere past fifty
      - Slight, upright and private-school polished
      - Thick in the neck and bad in the knees, like any retired wrestler
      - Compact, with a back made by hauling crates at dawn
      - Thirtyish and bow-legged, as if the horse had just left
      - Tiny, ancient and always given the best chair
      - Gym-built, in the late twenties, and careful to stand near mirrors
      - Of middling height and middling age, and easily taken for staff
      - Rangy, with a limp that forecasts rain
      - Stout and stately, with a mayor's way of entering a room
      - Young and enormous, forever minding the furniture
      - Spare and fiftyish, with a parade-ground spine
      - Sturdy, and quick on a steel leg covered in stickers
      - Twenty-five, with a cyclist's calves and a courier's hurry
      - Barrel-chested from a childhood at three thousand metres
      - Willowy and languid, leaning on whatever is nearest
      - Forty-five, and bent to the shape of a taxi seat
      - Light and springy, like a flyweight between rounds
      - Well into the sixties, with a baker's mighty forearms
      - Plump, youthful and poised as a newsreader
      - Angular, with one shoulder lowered by years of book bags
      - Solid and sun-baked, with a cane cutter's swing to the arms
      - Long in the back, with a cliff diver's balance

  features:
    name: Features
    text: The face, hair, hands or voice that people remember.
    says: [feature, face, hair, voice]
    rows:
      - a gold tooth that shows only when lying
      - a braid thick enough to tow a car
      - one eyebrow split by an old scar
      - a voice like gravel in a cement mixer
      - fingertips stained with cochineal
      - a white streak in the hair, left by a single bad night
      - a nose broken twice, in opposite directions
      - a laugh that sets off car alarms
      - one brown eye and one the colour of honey
      - knuckles tattooed with the phases of the moon
      - freckles scattered like sesame on mole
      - a shaved head with a map of small scars
      - a radio announcer's velvet voice
      - nine fingers, and several stories about the tenth
      - deep dimples, quite unearned
      - hair dyed the pink of a bougainvillea
      - a feather-shaped burn across one palm
      - eyelashes singed short and never grown back
      - a gap in the teeth that makes for a mighty whistle
      - a sing-song Yucatecan accent that softens any threat
      - a quiff held up by lime juice and faith
      - a profile straight off a carving at Palenque
      - knuckles lined with engine grease that no soap can shift
      - heavy eyelids that make everything look like old news
      - a cloud of black curls with a pencil lost in it
      - a hearing aid that sometimes picks up choirs
      - a beauty spot that three aunts have called lucky
      - ten immaculate nails, each painted with a different saint
      - a northern bark that makes good morning sound like an order
      - pale patches on the face and hands, like clouds on a map
      - a smile that starts on the left and seldom gets across
      - a chipped tooth from opening other people's bottles
      - hands that smell of copal however often they are washed
      - shadows under the eyes as dark as coffee grounds
      - a haircut done at home, with confidence
      - a glass eye slightly handsomer than the real one
      - a hoarse voice that turns pure in song
      - a guitarist's calluses and one long thumbnail
      - a tattoo on the neck, of a name amended twice
      - cheeks reddened for good by mountain wind
      - eyebrows that meet to confer
      - a stammer that vanishes in the presence of angels
      - waist-length hair, uncut since a vow
      - an ear notched by something with a sword
      - a face that everyone takes for a cousin's
      - a Chicago drawl that slips out between Spanish words
      - rope burns across both hands, long healed
      - a steady gaze that makes dogs sit

  clothes:
    name: Clothes
    text: What a character wears.
    says: [clothing, outfit, dress]
    rows:
      - a Cruz Azul shirt that has seen every defeat
      - a butcher's apron over Sunday best
      - a guayabera ironed sharp enough to slice limes
      - ostrich boots worth more than the family truck
      - a T-shirt for a candidate who lost three elections ago
      - a studded jacket bartered for at a punk market
      - a wool gabán that smells of woodsmoke
      - hospital scrubs and somebody else's name badge
      - a mariachi jacket with half its silver pawned
      - oil company overalls with the logo unpicked
      - a funeral suit, to save time
      - tyre-soled huaraches and a very good watch
      - a tracksuit by a designer whose name is nearly spelt right
      - a shirt embroidered by a grandmother, with warnings hidden in the pattern
      - a palm hat with a scorched hole through the brim
      - a tiger-print blanket cut down into a coat
      - a street sweeper's orange jacket, which gets in anywhere
      - a wrestling cape, for warmth only
      - black from collar to boots, even in Mexicali in August
      - a hand-knitted cardigan with ammunition in the pockets
      - a pachuco's chalk-stripe suit and a long chain
      - a delivery rider's jacket from a firm that went bust
      - so many saints' medals that they count as armour
      - a university hoodie, four terms short of a degree
      - white rubber boots from the fish market
      - a fringed leather jacket from Tamaulipas
      - office clothes and a lanyard, long after the office
      - a rain poncho made from a banner for a dance
      - a heavy metal T-shirt washed to a gentle grey
      - a denim jacket with a patch from every town on the way north
      - spotless trainers and a baseball jersey from Culiacán
      - crumpled linen from the days when the family had money
      - a security guard's uniform, two sizes hopeful
      - a fishing waistcoat with a different herb in every pocket
      - a rodeo buckle the size of a tortilla
      - a beaded Wixárika bracelet and plain work denim
      - a beach shirt that says Acapulco, in all weathers
      - a quilted coat that leaks suspiciously long feathers
      - a checked market apron with the day's takings in it
      - dance shoes, polished nightly, and whatever else is clean
      - a welder's leathers, freckled with sparks
      - a red bandanna and a shirt with pearl snaps
      - a corduroy jacket with chalk in the seams
      - mirrored sunglasses and a bus driver's tie
      - a cycling cap and trousers stiff with mural paint
      - an army surplus coat lined with lottery tickets
      - undyed cotton and a woven sash from the highlands
      - a sequinned jacket from a cumbia band that split up on stage

  manners:
    name: Manners
    text: A personality in one line.
    says: [manner, personality, quirk, habit]
    rows:
      - {text: Takes off any rings before answering a stupid question., tags: [hard]}
      - {text: "Counts to ten when angry, and has never got past four.", tags: [hard]}
      - {text: Treats every locked door as a personal remark., tags: [hard]}
      - {text: Eats the hottest salsa on the table without breaking eye contact., tags: [hard]}
      - {text: "Apologises by fixing whatever got broken, never in words.", tags: [hard]}
      - {text: "Gives exactly one warning, very politely.", tags: [hard]}
      - {text: Weeps at rancheras and dares anyone to notice., tags: [hard]}
      - {text: Grows cheerful only when badly outnumbered., tags: [hard]}
      - {text: "Asks whether you have eaten, and does not believe the answer.", tags: [shield]}
      - {text: Walks on the traffic side of everybody., tags: [shield]}
      - {text: "Counts heads at every corner, under the breath.", tags: [shield]}
      - {text: Cannot sleep until everyone has sent word that they are home., tags: [shield]}
      - {text: "Calls every wound a scratch, unless it is someone else's.", tags: [shield]}
      - {text: "Collects strays, on four legs or two.", tags: [shield]}
      - {text: Scolds without pause while bandaging you., tags: [shield]}
      - {text: "Takes the blame by reflex, sometimes before hearing the charge.", tags: [shield]}
      - {text: "Haggles over everything, even compliments.", tags: [opportunist]}
      - {text: Has a cousin who can get it cheaper., tags: [opportunist]}
      - {text: Is always in the toilet when the bill arrives., tags: [opportunist]}
      - {text: Prices the furniture on entering any room., tags: [opportunist]}
      - {text: "Supports whichever team is ahead, with lifelong passion.", tags: [opportunist]}
      - {text: Leaves every funeral with a new customer and the flowers., tags: [opportunist]}
      - {text: Calls everyone “partner” until it is time to divide the money., tags: [opportunist]}
      - {text: "Does small favours unasked, and writes them down.", tags: [opportunist]}
      - {text: Answers every question with a smaller question., tags: [sneaky]}
      - {text: "Leaves parties without a goodbye, and arrives the same way.", tags: [sneaky]}
      - {text: Gives a different name at every taco stand., tags: [sneaky]}
      - {text: Lets a silence run until somebody confesses., tags: [sneaky]}
      - {text: "Remembers each slight, with the date and the weather.", tags: [sneaky]}
      - {text: "Seems to be dozing, and can repeat every word.", tags: [sneaky]}
      - {text: Never goes home by the same streets twice., tags: [sneaky]}
      - {text: "Knows your birthday, though you never mentioned it.", tags: [sneaky]}
      - {text: Corrects the Latin of angels in the middle of a fight., tags: [nerd]}
      - {text: "Takes things apart to think, and has screws left over.", tags: [nerd]}
      - {text: Begins every explanation with the Olmecs., tags: [nerd]}
      - {text: "Keeps a spreadsheet of miracles, sorted by postcode.", tags: [nerd]}
      - {text: Says “how interesting” when others would say “run”., tags: [nerd]}
      - {text: Names every gadget and thanks it for its work., tags: [nerd]}
      - {text: Cites sources during family quarrels., tags: [nerd]}
      - {text: "Reads the whole label on anything, including curses.", tags: [nerd]}
      - Has a proverb for every occasion, and gets each one slightly wrong.
      - Greets every dog in the street by rank.
      - Hums boleros when things are about to go badly.
      - Says “ahorita”, meaning anything from now to never.
      - Follows three telenovelas and takes their advice.
      - Addresses everyone as “usted”, even while hitting them.
      - Judges a town entirely by its tortillas.
      - Makes the sign of the cross at every church, then checks the roof for prey.
      - Tells the dead all the gossip, aloud, on the bus.
      - Laughs at bad news and is suspicious of good.

  wants:
    name: Wants
    text: What somebody is after. Each row completes “Wants …”.
    says: [motive, npc motive, what do they want]
    rows:
      - to be paid before the tianguis packs up.
      - a kilo of real angel for a dying father, on credit.
      - to get a nephew out of the cells before Monday.
      - the corner pitch by the Metro, whoever has it now.
      - to be rid of a guardian angel that reports everything.
      - news of a sister who went north and stopped calling.
      - a godparent rich enough to pay for the band.
      - to win back the family taxi at the palenque.
      - one stamp on one form, after three years of queuing.
      - to see somebody change shape, just once.
      - a night's sleep without the thing in the water tank singing.
      - to keep a vow to the Virgin without walking all the way.
      - somebody else to take the blame for Saturday.
      - to be taken on as an apprentice, starting now.
      - a cut of whatever is going on here.
      - to get a grandmother's mask out of the pawnshop.
      - a lawyer who will read a contract that is still smoking.
      - to be named in a corrido, and live to hear it.
      - the water turned back on in the barrio.
      - to apologise to someone who died in March.

  beliefs:
    name: Beliefs
    text: Convictions for the Marakame to put to the test.
    says: [random belief, conviction, dicho, proverb]
    rows:
      - Nobody gets left behind, not even the dead.
      - A debt is sacred, whoever it is owed to.
      - Family comes first, especially when they are wrong.
      - No one who asks me for food goes away hungry.
      - Anyone in a uniform is for sale.
      - The barrio looks after its own, and needs no outside help.
      - A clean kill is the only apology worth making.
      - Children must be kept out of this trade.
      - Somewhere there is one good angel.
      - Even a devil deserves a fair wage.
      - A promise to the dying outranks any law.
      - The old ways work, and shortcuts kill.
      - Tradition is just a mistake with grandchildren.
      - Everything has an explanation, and I can find it.
      - Some doors were shut for good reason.
      - The land is not for sale.
      - Money is the only miracle that I have seen work.
      - Never take the first offer.
      - What is taken from the rich is only being returned.
      - A guest is safe under my roof, whoever comes knocking.
      - The animal is the real me.
      - The animal must never be the one who decides.
      - The dead are watching, and I will not shame them.
      - Dreams are orders.
      - Luck is a loan, and mine is falling due.
      - Everyone deserves a second chance, and nobody a third.
      - A kind lie beats a cruel truth.
      - The truth must be told, even at a wedding.
      - Whoever runs once will run for ever.
      - No job is worth dying for.
      - Waste nothing that you kill.
      - Heaven owes us five centuries of back rent.
      - The Virgin is on our side, whatever her staff may do.
      - We split it evenly or we don't do it.
      - If I want it done right, I do it alone.
      - Never work for someone who won't eat with you.
      - A secret shared is a secret sold.
      - Knowledge belongs to everybody.
      - Elders are to be obeyed, even the foolish ones.
      - Nothing that breathes belongs in a cage.
      - Any quarrel can be settled over a meal.
      - An insult left unanswered becomes your name.
      - Revenge only makes work for the gravedigger.
      - I was spared for a reason.
      - I will be the last of my family to do this work.
      - The fiesta goes ahead, no matter what.
      - Never cross a picket line.
      - Whoever gives the order should carry the knife.
      - A gift is a hook with a ribbon on it.
      - The missing are alive until I see otherwise.
      - Better to be cheated than to trust nobody.
      - Never strike the first blow.
      - Fear is a sign that I am going the right way.
      - A life without a corrido is a life wasted.
      - Those who leave must always be welcomed back.
      - No stranger should die alone.
      - Rules are all that separate us from the prey.
      - A friend's mess is my mess.
      - Power rots whoever keeps it overnight.
      - The customer must get what was promised.
      - Mercy always comes back to you.
      - I kneel to nobody, in this world or above it.
      - "El que nada debe, nada teme: owe nothing, fear nothing."
      - "Más vale solo que mal acompañado: better alone than in bad company."
      - "Hoy por ti, mañana por mí: I help you today, and you help me tomorrow."
      - "Perro que ladra no muerde: those who make threats never bite."
      - "Al mal paso, darle prisa: get the worst over with quickly."
      - "Donde comen dos, comen tres: there is always room for one more at the table."
      - "La ropa sucia se lava en casa: dirty laundry is washed at home."
      - "Cuando te toca, aunque te quites: when your time comes, dodging won't help."
      - "El que es perico, dondequiera es verde: real talent shows anywhere."
      - "Lo barato sale caro: the cheap way always costs more."

  desires:
    name: Objects of desire
    text: Who makes a fool of someone whose sin is Lust. All of them are adults.
    rulings: [object-of-lust]
    says: [object of lust, crush, my type, attracted to]
    rows:
      - Anyone who can really dance danzón.
      - Musicians, and the worse the band the better.
      - Whoever has just beaten you in an argument.
      - The ex who still has your good jacket.
      - Masked wrestlers, so long as the mask stays on.
      - The voice that reads the traffic report after midnight.
      - Strangers who are leaving town in the morning.
      - People with flour or engine oil up to the elbows.
      - Your rival in the trade, who knows it.
      - Anyone in uniform, which is awkward in your line of work.
      - Grey hair and a low laugh.
      - Good liars in good shoes.
      - The pharmacist on the night shift.
      - Anyone your mother has warned you about.
      - Poets who owe you money.
      - Whoever is holding the microphone at the cantina.
      - Lawyers, when they are winning.
      - Long-haul drivers with a saint on the dashboard.
      - The owner of the fonda, who calls everybody “my love”.
      - Anyone who isn't afraid of you.
