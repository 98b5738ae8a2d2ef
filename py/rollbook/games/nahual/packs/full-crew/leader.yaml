archetypes:
  leader:
    weapons: [revolver, machete]
    arrays:
      - {fury: 5, nerve: 3, wit: 3, passion: 3}
      - {fury: 3, nerve: 5, wit: 3, passion: 3}
      - {fury: 3, nerve: 3, wit: 5, passion: 3}
      - {fury: 3, nerve: 3, wit: 3, passion: 5}
    bonds:
      tell:
        lines:
          - text: One of them was there when your plan went wrong.
            story: You were there when their plan went wrong.
            to: 3
            details:
              - They counted one cherub in the dome of La Profesa, and there were forty.
              - The getaway was timed to the second, for the day that the teachers marched on Reforma.
              - You waited in the car while they told a mother in Tláhuac that her son wasn't coming home.
              - The tunnel came up two metres short, in a police canteen.
              - You spent a night together in the deep drains, and they said sorry exactly once.
          - text: One of them is your latest recruit.
            story: You are their latest recruit, and so far you have had only orders.
            to: -1
            details:
              - They watched you argue with a tow-truck driver, and said that you'd start on Monday.
              - They paid your fine at El Torito before they had asked your name.
              - Your interview was one plate of chilaquiles long, and you didn't get to speak.
              - Your aunt asked them to make something of you.
              - They still call you by the name of whoever had the job before.
        rest:
          text: You make sure that everyone knows what you want.
          story: You always know what they want from you.
          to: 1
          details:
            - They gave a speech before a game of lotería, and you would have died for that card.
            - You can pick out their whistle across the whole Central de Abasto.
            - They had your street's water back on in a day, with six neighbours and a megaphone.
            - You went to their birthday as a guest, and were put in charge of the ice.
            - When the quake alarm sounds, the whole building looks at their door.
            - They got a jammed carriage at Metro Hidalgo to let people off first.
            - Their voice notes come numbered, and there are questions afterwards.
      hear:
        lines:
          - text: Pick the one you would leave in charge.
            story: If you don't come back, they're the one you want in charge.
            to: 3
            details:
              - They told you to your face that the Texcoco job was stupid, and it was.
              - You were three days in the Xoco hospital, and came out to find the rent paid and nobody dead.
              - There is an envelope with their name on it behind your Virgin of Guadalupe.
              - They are the only one who has ever asked what happens after step three.
              - You have been giving them the worst jobs for a year, and haven't told them why.
        rest:
          text: You know what each of them is good for.
          story: You know what they're good for, and haven't asked about the rest.

instincts:
  full-crew/take-charge: {archetype: leader, name: "When nobody decides, I do."}
  full-crew/last-word: {archetype: leader, name: Every argument ends with me speaking.}
  full-crew/finish-the-job: {archetype: leader, name: "Once I've said that we'll do it, we don't turn back."}
  full-crew/hide-doubts: {archetype: leader, name: My people never see me doubt.}
  full-crew/mine-to-scold: {archetype: leader, name: Nobody scolds my crew but me.}

moves:
  full-crew/everybody-eats:
    name: Everybody eats
    group: archetype
    archetype: leader
    trade: angelero
    says: [leader angelero, feed the crew, taquiza, share the barter]
    when: you set out tacos for the whole crew from your own stock, and serve yourself last
    text: Each of the others who sits down gets up a new person. It works once a session.
    effects:
      - {gain: {barter: -3}}
      - {gain: {frustration: -1}, forward: 1, who: them}

  full-crew/chain-of-command:
    name: Chain of command
    group: archetype
    archetype: leader
    trade: diablero
    says: [leader diablero, order my devil, devil follows orders]
    text: Your devil was a soldier before it fell, and it has missed having a proper officer.
    effects: [{ongoing: 1, when: when your devil acts on an order that you have just given, needs: [pact]}]

  full-crew/head-of-pack:
    name: Head of the pack
    group: archetype
    archetype: leader
    trade: shaman
    says: [leader shaman, help others transform, calm a nahual]
    when: you are transformed and in control, and a companion changes at your side
    text: Their animal knows yours. Even out of control, it won't attack you unless you strike first.
    effects: [{hits: -1, moves: [unleashing-nahual], who: them}]

  full-crew/back-of-napkin:
    name: On the back of a napkin
    group: archetype
    archetype: leader
    says: [make a plan, briefing, strategy, give everyone a job]
    when: you lay out a plan before a job, and give everyone a part
    text: Your [holds](term:hold) last until the job is over, and are for the others' rolls, one to a roll.
    roll: wit
    outcomes:
      epic:
        text: You have thought of everything. Name one thing that you left in place beforehand.
        effects: [{gain: {holds: 3}}]
      strong:
        text: Even the salsa stain stands for something.
        effects: [{gain: {holds: 2}}]
      weak:
        text: It has a hole in it, and the Marakame will show you where.
        effects: [{gain: {holds: 1}}]
      fail: It's a beautiful plan, and one of the facts under it is false.
    effects: [{hits: 1, who: them, when: when you spend a hold on someone who is playing their part}]
    after: You may spend a hold after seeing their dice, and you needn't be there.

  full-crew/si-se-puede:
    name: ¡Sí se puede!
    group: archetype
    archetype: leader
    says: [rally, inspire, pep talk, speech, morale]
    when: the crew is getting the worst of it, and you stand up where all can see you and rally them
    text: It works once a scene.
    roll: passion
    outcomes:
      epic: {text: Take all 3., choose: 3, menu: heart}
      strong: {text: Choose 2., choose: 2, menu: heart}
      weak: {text: "Choose 1, and the enemy now knows who is in charge.", choose: 1, menu: heart}
    menus:
      heart:
        name: What it does for them
        choices:
          - text: Everyone who hears you finds a second wind.
            effects: [{forward: 1, who: them}]
          - text: Everyone who hears you gets a grip.
            effects: [{gain: {frustration: -1}, who: them}]
          - One who was pinned, stunned or panicking gets back on their feet.

  full-crew/my-chicharrones:
    name: Only my chicharrones crackle
    group: archetype
    archetype: leader
    says: [pull rank, impose my will, give an order, intimidate with the crew]
    text: >-
      There is room for one boss here. You can [harass](move:harass) an NPC with your voice alone,
      and leave the violence to their imagination.
    effects: [{ongoing: 2, moves: [harass], when: against an NPC who can see your crew behind you}]

  full-crew/viene-viene:
    name: Viene, viene
    group: archetype
    archetype: leader
    says: [talk someone through it, call directions, help from a distance, nerve instead of bond]
    text: >-
      You could wave a bus into a parking space with a red rag. If you can see someone and they can
      hear you, you're near enough to help.
    effects:
      - {instead: nerve, moves: [help-interfere], when: when you help by calling directions}

  full-crew/i-answer-for-them:
    name: I answer for them
    group: archetype
    archetype: leader
    says: [take the blame, take responsibility, cover for a friend]
    when: another player's character has made a mess, and you tell the injured party that it was on your orders
    text: The debt or the grudge is now yours alone, and the Marakame will collect. It works once a session.
    effects:
      - {gain: {xp: 1, frustration: 1}}
      - {gain: {bond: 1}, who: them, when: with you}

  full-crew/plan-b:
    name: Plan B
    group: archetype
    archetype: leader
    words: []
    says: [backup plan, contingency, fallback, leader reroll]
    text: That was only the diversion. Say what you were really up to.
    effects:
      - {reroll: keep-second, when: "on a basic move, once a session", groups: [basic]}
      - {forward: 1, when: on that second roll}
