page: tasks
source: reference

terms:
  extended-task:
    name: Extended task
    words: [extended task]
    rulings: [task-details]
    says: [long task, skill challenge, three successes, complexity]
    text: >-
      A job that takes several checks. In a simple one you roll against a benchmark until you have
      enough successes, usually three. In an opposed one, such as a [chase](term:chase), each side
      collects wins. Its complexity is the time that a check takes: quick, which is about a
      minute, then hourly, daily and on up.
  tailing:
    name: Tailing
    rulings: [task-details]
    says: [follow someone, shadow a suspect, surveillance, spot a tail, lose a tail]
    text: |
      Following someone unseen is an opposed extended task. The tail rolls AGI with stealth or
      bluffing, and the mark rolls INT with perception. That is for a mark who is taking care. With
      one who suspects nothing, plain checks of INT and perception are enough.

      A tail can also change their look, with disguise, or sink into a crowd, with stealth.
      Perception opposes both.
  following-a-trail:
    name: Following a trail
    rulings: [task-details]
    says: [tracking, track someone, hunt down, cover my tracks]
    text: |
      A chase at a walking pace, and so an opposed extended task. The tracker rolls INT with
      tracking, and the quarry AGI with stealth. Perception and local knowledge may come into it.
      If the quarry has no idea that they are followed, it is a simple task against Routine
      [{benchmarks.routine.target}].

      The quarry may try something else, which tracking still opposes: swimming to break the trail
      at a river, tracking to lay a false one, stealth to go to ground, or running to draw ahead.
  reading-tracks:
    name: Reading tracks
    says: [footprints, who was here, examine the scene]
    text: >-
      Spend a minute on the ground and make a Routine [{benchmarks.routine.target}] check of LOG and
      tracking. Success answers one narrow question about the place or who has been there, in a
      short sentence: how many, say, or whether one was limping. Ask as many as you like, at a
      minute each, and at a further −1d6 for each after the first.
  interrogations:
    name: Interrogations
    says: [question a prisoner, make them talk, lie detector, interrogation kit]
    text: |
      An opposed extended task with no set end. Ask a question that a short sentence can answer,
      and roll CHA against the subject's WIL. Both add interrogation, though a subtler questioner
      might use bluffing, intimidation, persuasion or seduction.

      - **Win,** and you get the truth, so far as they know it.
      - **Lose,** and you get a lie or silence. Each check from then on takes a step longer: quick
        becomes hourly, and hourly becomes daily.

      The GM rolls for the subject in secret, so you can't tell which it was. An interrogation kit
      shows up a lie, unless the subject's CHA and bluffing beat your INT, and may add dice. It does
      them 1d6 damage each time that it is used. Some drugs stop a subject lying, or spare you the
      whole business.
  hacking:
    name: Hacking
    says: [hack a computer, break into a system, computing, security cameras, password]
    text: |
      A simple extended task of three checks, with computers or cryptology, against the system's
      e-Defense. Each takes a minute on an everyday system, and an hour on a hardened or military
      one. Once in, you can read its files, watch through it or work whatever it controls.

      You can't hack your way to money, or take over a mechanical creature unless its own rules say so.

      - **A home computer:** Routine [{benchmarks.routine.target}]
      - **A company's system:** Challenging [{benchmarks.challenging.target}]
      - **Ordinary security:** Difficult [{benchmarks.difficult.target}]
      - **Military security:** Strenuous [{benchmarks.strenuous.target}]
      - **The tightest there is:** Herculean [{benchmarks.herculean.target}]
  engineering-tasks:
    name: Engineering a way through
    says: [do a science, repair, build a device, jury-rig, fix an engine]
    text: >-
      Say what you want to build, mend or get round. The GM sets a benchmark and how long a check
      takes, and you roll LOG with engineering, physics, explosives or mechanics until you have,
      usually, three successes. Anyone may try. Science can stand in for most other methods at the
      same benchmark, so a lock that is Difficult to pick is Difficult to engineer open.
  chemistry-tasks:
    name: Using chemistry
    says: [make acid, brew a poison, antidote, make a bomb, glue]
    text: |
      This goes as [engineering](term:engineering-tasks) does, with LOG and chemistry, and a check
      usually takes an hour. It can eat through a lock, burn metal or stone, make a glue, an
      explosive or an antidote, treat a disease or lift a permanent condition.

      A poison has to get into the victim's food or drink, and is rolled against their Vital
      Defense. It does 1d6 poison damage, and 1d6 more for each die that you give up from the pool.
  medical-tasks:
    name: Practising medicine
    says: [cure a disease, medical research, diagnose]
    text: >-
      Curing a disease, or any other long piece of doctoring, goes as
      [engineering](term:engineering-tasks) does. Roll LOG with medicine or, where they fit,
      chemistry, biology, zoology, psychology or genetics. In an emergency, give first aid.
  concoctions:
    name: Drugs and concoctions
    says: [truth serum, knockout gas, sleeping draught, drug someone]
    text: >-
      Chemistry or medicine can make something that inflicts a condition, as an hourly task. Get it
      into the target, and roll against their Vital Defense. Success gives them the condition, and a
      critical success makes it severe. Something to be swallowed, or a medic's injection, has no
      penalty. An ointment is at −1d6, and a gas or smoke at −2d6.

tables:
  babble-verbs:
    name: Technobabble, first word
    says: [jargon, sound like a scientist]
    dice: d66
    rows:
      - {roll: 11, text: increase}
      - {roll: 12, text: decrease}
      - {roll: 13, text: focus}
      - {roll: 14, text: amplify}
      - {roll: 15, text: reverse}
      - {roll: 16, text: agitate}
      - {roll: 21, text: pacify}
      - {roll: 22, text: invert}
      - {roll: 23, text: boost}
      - {roll: 24, text: nullify}
      - {roll: 25, text: energise}
      - {roll: 26, text: intensify}
      - {roll: 31, text: electrify}
      - {roll: 32, text: eliminate}
      - {roll: 33, text: oscillate}
      - {roll: 34, text: modulate}
      - {roll: 35, text: monitor}
      - {roll: 36, text: restrict}
      - {roll: 41, text: connect}
      - {roll: 42, text: convert}
      - {roll: 43, text: modify}
      - {roll: 44, text: counteract}
      - {roll: 45, text: balance}
      - {roll: 46, text: harmonise}
      - {roll: 51, text: reset}
      - {roll: 52, text: recalibrate}
      - {roll: 53, text: reroute}
      - {roll: 54, text: overload}
      - {roll: 55, text: fluctuate}
      - {roll: 56, text: concentrate}
      - {roll: 61, text: extend}
      - {roll: 62, text: redirect}
      - {roll: 63, text: correlate}
      - {roll: 64, text: synchronise}
      - {roll: 65, text: pressurise}
      - {roll: 66, text: recollimate}
  babble-qualities:
    name: Technobabble, second word
    dice: d66
    rows:
      - {roll: 11, text: microscopic}
      - {roll: 12, text: photonic}
      - {roll: 13, text: linear}
      - {roll: 14, text: sonic}
      - {roll: 15, text: auxiliary}
      - {roll: 16, text: nucleonic}
      - {roll: 21, text: transwarp}
      - {roll: 22, text: reciprocating}
      - {roll: 23, text: magnatomic}
      - {roll: 24, text: quantum}
      - {roll: 25, text: verteron}
      - {roll: 26, text: ambient}
      - {roll: 31, text: anomalous}
      - {roll: 32, text: modulated}
      - {roll: 33, text: inverted}
      - {roll: 34, text: temporal}
      - {roll: 35, text: asymmetrical}
      - {roll: 36, text: atmospheric}
      - {roll: 41, text: magnetic}
      - {roll: 42, text: phased}
      - {roll: 43, text: rapid}
      - {roll: 44, text: ionic}
      - {roll: 45, text: astrophysical}
      - {roll: 46, text: nucleonic}
      - {roll: 51, text: accelerated}
      - {roll: 52, text: anterior}
      - {roll: 53, text: primary}
      - {roll: 54, text: secondary}
      - {roll: 55, text: tertiary}
      - {roll: 56, text: backup}
      - {roll: 61, text: master}
      - {roll: 62, text: emergency}
      - {roll: 63, text: warp}
      - {roll: 64, text: trifold}
      - {roll: 65, text: psitronic}
      - {roll: 66, text: thermal}
  babble-kinds:
    name: Technobabble, third word
    dice: d66
    rows:
      - {roll: 11, text: quantum}
      - {roll: 12, text: artificial}
      - {roll: 13, text: pulse}
      - {roll: 14, text: flux}
      - {roll: 15, text: gravimetric}
      - {roll: 16, text: particle}
      - {roll: 21, text: system}
      - {roll: 22, text: nadion}
      - {roll: 23, text: subspace}
      - {roll: 24, text: frequency}
      - {roll: 25, text: wavefront}
      - {roll: 26, text: spatial}
      - {roll: 31, text: alternating}
      - {roll: 32, text: baryon}
      - {roll: 33, text: space-time}
      - {roll: 34, text: dampening}
      - {roll: 35, text: tetryon}
      - {roll: 36, text: neutrino}
      - {roll: 41, text: plasma}
      - {roll: 42, text: interface}
      - {roll: 43, text: data}
      - {roll: 44, text: E-M}
      - {roll: 45, text: nano}
      - {roll: 46, text: polaron}
      - {roll: 51, text: positron}
      - {roll: 52, text: override}
      - {roll: 53, text: access}
      - {roll: 54, text: load}
      - {roll: 55, text: tachyon}
      - {roll: 56, text: charge}
      - {roll: 61, text: compression}
      - {roll: 62, text: diagnostic}
      - {roll: 63, text: mass}
      - {roll: 64, text: nanite}
      - {roll: 65, text: proton}
      - {roll: 66, text: radiation}
  babble-things:
    name: Technobabble, fourth word
    dice: d66
    rows:
      - {roll: 11, text: relay}
      - {roll: 12, text: inversion}
      - {roll: 13, text: interference}
      - {roll: 14, text: discriminator}
      - {roll: 15, text: signal}
      - {roll: 16, text: capacitor}
      - {roll: 21, text: configuration}
      - {roll: 22, text: effect}
      - {roll: 23, text: disturbance}
      - {roll: 24, text: field}
      - {roll: 25, text: phenomenon}
      - {roll: 26, text: array}
      - {roll: 31, text: emission}
      - {roll: 32, text: domain}
      - {roll: 33, text: coupling}
      - {roll: 34, text: stream}
      - {roll: 35, text: variance}
      - {roll: 36, text: distortion}
      - {roll: 41, text: controller}
      - {roll: 42, text: actuator}
      - {roll: 43, text: continuum}
      - {roll: 44, text: banks}
      - {roll: 45, text: harmonic}
      - {roll: 46, text: mutation}
      - {roll: 51, text: invariance}
      - {roll: 52, text: seal}
      - {roll: 53, text: container}
      - {roll: 54, text: generator}
      - {roll: 55, text: filter}
      - {roll: 56, text: safeguard}
      - {roll: 61, text: manifold}
      - {roll: 62, text: buffer}
      - {roll: 63, text: accelerator}
      - {roll: 64, text: booster}
      - {roll: 65, text: transponder}
      - {roll: 66, text: stabiliser}

rulings:
  task-details:
    name: How an extended task ends
    page: rulings
    source: ours
    gap: >-
      The reference builds several rules on extended tasks, and never defines one. It gives three
      successes for science, six wins for a chase, and no number for tailing or tracking.
    text: >-
      We drew the definition from those rules. A failed check in a simple task costs only its time.
      Tailing and tracking go to {chases.wins} wins, as a chase does.
