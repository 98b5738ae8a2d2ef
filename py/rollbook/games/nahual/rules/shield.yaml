page: shield

archetypes:
  shield:
    name: The Shield
    summary: stands between the weak and whatever is coming
    branches: [hunter]
    weapons: [crowbar, machete, shotgun]
    says: [protector, defender, tank, guardian, paladin]
    text: >-
      Your friends sleep better because you're around. You count your own safety last, you notice
      who is smallest in any room, and you are as gentle as bread until somebody starts pushing
      them around. Bullies make that mistake once.
    arrays:
      - {fury: 4, nerve: 3, wit: 2, passion: 5}
      - {fury: 4, nerve: 2, wit: 3, passion: 5}
      - {fury: 5, nerve: 3, wit: 2, passion: 4}
      - {fury: 5, nerve: 2, wit: 3, passion: 4}
    bonds:
      tell:
        one_or_both: true
        lines:
          - text: One of them has stood at your side in a fight.
            story: You have fought side by side with them.
            to: 2
            details:
              - The two of you held the gate of the vecindad against the landlord's thugs until dawn.
              - You fought back to back on a trajinera in Xochimilco, with an oar each.
              - When the inspectors came to smash the tianguis, only the two of you stayed.
              - You pinned one wing and they pinned the other, on a rooftop in Ecatepec.
              - A quinceañera in Neza turned into a riot, and together you got the cake out whole.
          - text: One of them is alive because of you.
            story: They once saved your life.
            to: 3
            details:
              - They dug you out with their hands after the earthquake.
              - They took a flaming sword across the back for you, outside the Basílica.
              - They hauled you out of a flooded underpass on the Viaducto.
              - They carried you six kilometres down the sierra with a scorpion sting in your neck.
              - They pawned their father's accordion to pay off the people who had you in a car boot.
        rest:
          text: You hide nothing.
          story: They hide nothing from you, or from anyone.
          to: 1
          details:
            - They told you their whole life story in the queue at the tortillería.
            - You have seen them cry at a Pedro Infante film, and not for the first time.
            - They always walk you to the bus, and wait until it pulls away.
            - Every stray in the colonia knows their door, and so do you.
      hear:
        lines:
          - text: Pick the one who seems weakest to you.
            story: You think they're the weakest, so you keep an eye on them.
            to: 3
            details:
              - You promised their grandmother, at her bedside, that nothing would happen to them.
              - They fainted at their first butchering, and you told everyone it was the heat.
              - They forget to eat, so you always turn up with one tamal too many.
              - You have seen them apologise to the man who was stealing their phone.
              - You follow them home from the last Metro, half a block behind.
        rest:
          text: You look out for everybody.
          story: You look out for them, as you do for everybody.
          by: 1

instincts:
  mind-weak: {archetype: shield, name: Whoever is weakest is in my care.}
  distrust-rich: {archetype: shield, name: The rich get no trust from me.}
  friends-first: {archetype: shield, name: My friends' safety comes before mine.}
  stop-abuse: {archetype: shield, name: Nobody gets mistreated while I'm there.}
  lend-hand: {archetype: shield, name: "If someone needs help, I give it."}

moves:
  angel-hands:
    name: Angel Hands
    group: archetype
    archetype: shield
    trade: angelero
    says: [shield angelero, heal more, healer, medic]
    text: You know which cut of angel is good for what.
    effects: [{healing: 1, when: when you treat others with angelic products or a nahual power}]

  guardian-devil:
    name: Guardian Devil
    group: archetype
    archetype: shield
    trade: diablero
    says: [shield diablero, devil takes the hit, demon bodyguard]
    text: You have taught a thing from hell to take a bullet for your friends.
    effects:
      - {grants: martyr, through_devil: true, needs: [pact], when: "through your devil, even if you don't have that move"}

  earth-skin:
    name: Earth Skin
    group: archetype
    archetype: shield
    trade: shaman
    says: [shield shaman, thick hide, armour when transformed]
    text: Your animal's hide is as hard as a baked field.
    effects: [{resistance: 1, when: "while transformed, on top of your stage's modifiers", during: transformed}]

  bodyguard:
    name: Bodyguard
    group: archetype
    archetype: shield
    words: []
    rulings: [bodyguards-charge]
    says: [escort, protect my friend, highest bond, ward]
    text: Once the Bonds are set, see who your highest is with. That character is your charge.
    effects: [{ongoing: 2, when: when you act to protect or aid your charge, for_charge: true}]

  martyr:
    name: Martyr
    group: archetype
    archetype: shield
    says: [take a bullet, take the hit for someone, human shield, jump in front, intercept]
    when: harm is about to land on an ally and you step in the way
    text: It lands on you instead.
    effects:
      - {resistance: 2, when: against harm that you take for an ally}
      - {hits: 1, moves: [suck-it-up], when: against harm that you take for an ally}

  protective-instinct:
    name: Protective Instinct
    group: archetype
    archetype: shield
    says: [protect under fire, passion instead of nerve, rescue]
    text: You have no time to be afraid when it's someone else in danger.
    effects: [{instead: passion, moves: [act-under-fire], when: while you protect someone}]

  resilient:
    name: Resilient
    group: archetype
    archetype: shield
    words: []
    says: [tough, armour when protecting, hard to hurt]
    text: With someone behind you, you don't go down.
    effects: [{resistance: 1, when: while you protect others}]

  take-it-easy:
    name: Take it easy!
    group: archetype
    archetype: shield
    says: [calm down, disarm, break up a fight, de-escalate, talk down]
    when: you [harass](move:harass) someone to make them give up on violence
    effects:
      - {instead: passion, moves: [harass], when: to stop someone's violence}
      - {harm_at_most: 1, moves: [harass], when: to stop someone's violence}
      - {stand_down: 1, outcome: epic, moves: [harass], when: to stop someone's violence}
    after: >-
      On an epic success you also take their weapon, if they have one, and wreck it in spectacular
      style. That is what impresses the others.

  eye-for-an-eye:
    name: Eye for an eye
    group: archetype
    archetype: shield
    says: [bully, punish a bully, damage against bullies]
    text: You save your worst for those who pick on the weak.
    effects: [{harm: 2, when: to someone you know to be a bully}]
