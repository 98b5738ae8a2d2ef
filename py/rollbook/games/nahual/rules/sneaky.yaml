page: sneaky

archetypes:
  sneaky:
    name: The Sneaky
    summary: waits, watches and strikes once
    branches: [dreamer]
    weapons: [switchblade, revolver]
    says: [assassin, rogue, spy, ninja, quiet one]
    text: >-
      You say little, you stand where the light doesn't reach, and nobody can tell what you're
      working on. Patience is your sharpest tool. Those who cross you get no warning and no date,
      and by the time they understand, it's over.
    arrays:
      - {fury: 3, nerve: 4, wit: 5, passion: 2}
      - {fury: 2, nerve: 4, wit: 5, passion: 3}
      - {fury: 3, nerve: 5, wit: 4, passion: 2}
      - {fury: 2, nerve: 5, wit: 4, passion: 3}
    bonds:
      tell:
        rest:
          text: You give nothing away.
          story: They give nothing away.
          to: -1
          details:
            - You have dropped them at home four times, in four different colonias.
            - They were at your cousin's wedding all night, and they aren't in a single photo.
            - The woman who sells them atole calls them by another name.
            - You shared a bus to Oaxaca, seven hours, and learned that they like the window.
      hear:
        one_or_both: true
        lines:
          - text: You have had one of them under secret watch for some time.
            story: You have been watching them for some time, in secret.
            to: 3
            details:
              - You know whose grave they visit in the Panteón de Dolores, and what they say there.
              - You rented the roof room across from theirs, behind the water tanks.
              - Somebody paid you to follow them for a week, and that was last Lent.
              - You pay the boy who washes windscreens on their corner to note when they come and go.
              - You know about the danzón classes on Saturdays, which they have told nobody.
          - text: One of them makes no secret of disliking and distrusting you.
            story: They make no secret of disliking and distrusting you.
            to: 3
            details:
              - They cross themselves whenever you come into the fonda.
              - They had a limpia done on their house the day after your visit.
              - They won't touch a mezcal that you have poured.
              - They blame you, loudly, for the job that went wrong in Puebla.
              - They change seats so as never to have you behind them.
        rest:
          text: You take the others as they come.
          story: You know what they have let you see.

instincts:
  payback: {archetype: sneaky, name: Whoever wrongs me gets the bill.}
  never-head-on: {archetype: sneaky, name: "I come at things sideways, and with a plan."}
  cold-judgement: {archetype: sneaky, name: My feelings get no vote.}
  trust-nobody: {archetype: sneaky, name: The only person I rely on is me.}
  keep-secrets: {archetype: sneaky, name: I always know more than I tell.}

moves:
  frequent-client:
    name: Frequent Client
    group: archetype
    archetype: sneaky
    trade: angelero
    says: [sneaky angelero, bonus against angels, ambush an angel]
    text: You know the habits of angels better than they do. This stacks with Sneak Attack's own bonus.
    effects:
      - {hits: 1, moves: [a-la-brava-ese], when: when you use Sneak Attack on an angel}
      - {hits: 1, moves: [eyes-of-hunter], when: when you study an angel}

  haste-is-of-devil:
    name: Haste is of the Devil
    group: archetype
    archetype: sneaky
    trade: diablero
    rulings: [haste-rolls-wit]
    says: [sneaky diablero, patient tamer, devil's work with wit]
    text: It has all eternity, and you can still outwait it.
    effects: [{instead: wit, moves: [pact-with-devil, devils-work]}]

  lord-of-night:
    name: Lord of the Night
    group: archetype
    archetype: sneaky
    trade: shaman
    says: [sneaky shaman, stealth when transformed, shadow animal]
    text: In your animal's skin you are one more shadow.
    effects:
      - {grants: under-nights-veil, when: "while transformed, even if you don't have that move", during: transformed}
      - hits: 1
        when: when you use Under the Night's Veil while transformed, if you do have it
        needs: [transformed]
        owning: under-nights-veil

  sneak-attack:
    name: Sneak Attack
    group: archetype
    archetype: sneaky
    says: [ambush, backstab, surprise attack, snipe, from behind]
    text: The first they know of the fight is that they're losing it.
    effects: [{hits: 1, moves: [a-la-brava-ese], when: when you strike unseen from a vantage point}]

  calculating:
    name: Calculating
    group: archetype
    archetype: sneaky
    words: []
    says: [observant, count the exits, extra die to read a sitch]
    text: You had counted the exits before you sat down.
    effects: [{ongoing: 1, moves: [read-a-sitch]}]

  perfect-plan:
    name: Perfect plan
    group: archetype
    archetype: sneaky
    says: [planning, heist, mastermind]
    text: Give you the facts, and the rest is clockwork.
    effects: [{ongoing: 2, when: when you act on the answers, replaces: read-a-sitch}]

  ice-in-veins:
    name: Ice in the Veins
    group: archetype
    archetype: sneaky
    says: [attack with nerve, nerve instead of fury, cold killer]
    text: You don't need to be angry to hurt someone.
    effects: [{instead: nerve, moves: [a-la-brava-ese]}]

  under-nights-veil:
    name: Under the Night's Veil
    group: archetype
    archetype: sneaky
    says: [stealth, hide, go unnoticed, invisible, blend in]
    text: Eyes slide off you.
    effects: [{ongoing: 2, when: "to go unseen or unheeded, until someone spots you"}]

  eyes-of-hunter:
    name: Eyes of the Hunter
    group: archetype
    archetype: sneaky
    says: [weak spot, find a weakness, study an enemy, stalk, mark a target]
    when: you spend a few minutes watching an enemy for weaknesses
    roll: wit
    outcomes:
      epic:
        text: You will never forget how they move.
        effects: [{ongoing: 2, when: "against that enemy, for life"}]
      strong:
        text: You see their habits and their tactics clearly.
        effects: [{ongoing: 1, when: for the rest of this encounter}]
      weak:
        text: You glimpse something, and it won't last.
        effects: [{forward: 1}]
