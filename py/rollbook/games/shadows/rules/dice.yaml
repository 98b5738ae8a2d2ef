page: dice

moves:
  d13-roll:
    name: The D13 roll
    says: [skill check, test, make a roll, roll under, attack roll, failed roll, do I succeed]
    rulings: [roll-under, higher-is-better, late-changes]
    when: you try something that could go badly, **roll D13 against attribute + skill**
    roll: d13
    outcomes:
      success: {text: Success, note: "At or under the target. The higher your total, the sooner you act and the more you achieve."}
      failure: {text: Failure, note: Over the target. The referee tells you what goes wrong.}
  luck-roll:
    name: A Luck roll
    says: [get lucky, fortune, coincidence, how many luck rolls]
    rulings: [three-luck-rolls, what-luck-does]
    when: only chance can help you, **roll Luck**
    text: Luck usually adds to Will, and it wears thin. Your first roll of an adventure is Easy, your second Average and your last Difficult.
    roll: luck
    outcomes:
      success: {text: Success, note: "The door was never locked, or the pistol misfires. A higher total is a bigger stroke of luck."}
      failure: {text: Failure, note: "Things are as bad as they looked, and the roll is spent."}

difficulties:
  easy:
    name: Easy
    says: [advantage, best of two, bonus]
    rulings: [which-d9]
    d9s: 2
    text: Throw {difficulties.easy.d9s} d9s with your d4, and add whichever suits you better.
  average:
    name: Average
    says: [normal difficulty, standard]
    d9s: 1
    text: Throw a single d9 with your d4, and live with the sum.
  difficult:
    name: Difficult
    says: [disadvantage, hard, penalty, worst of two]
    rulings: [which-d9]
    d9s: 2
    keeps: worst
    text: Throw {difficulties.difficult.d9s} d9s with your d4. The referee picks the one that counts.

terms:
  uncertain:
    name: Uncertain
    says: [secret roll, hidden roll, blind roll, behind the screen]
    words: [Uncertain]
    rulings: [showing-the-d4]
    text: >-
      A roll of any difficulty can also be Uncertain. You throw only the d9s, and the referee throws
      your d4 where you can't see it. You have a fair idea of how you did, and no more.
  number-card:
    name: Number card
    says: [play a card, replace a roll, what an ace is worth, spend a card, use a card from my hand]
    words: [number card, number cards]
    rulings: [aces, playing-cards]
    text: >-
      Spend one from your hand, and its number stands in for either a target or a roll. Tell the
      table what twist of the story made it so.
  face-card:
    name: Face card
    says: [play a jack, play a queen, play a king, court card, past life insight, boost, use a card from my hand]
    words: [face card, face cards]
    rulings: [face-card-boost, playing-cards]
    text: >-
      Spend one from your hand, and something you knew in an earlier life comes back. For one roll
      your skill rises by {numbers.face_cards.jack} for a Jack, {numbers.face_cards.queen} for a
      Queen or {numbers.face_cards.king} for a King, even past {numbers.skill_highest}.
  initiative:
    name: Initiative
    says: [who goes first, turn order, speed, order of actions]
    words: [initiative]
    rulings: [higher-is-better]
    text: The roll that says whether you succeed also says when. Among those who succeed, the highest total acts first.
  effect:
    name: Effect
    says: [how well, degree of success, margin, opposed roll, contest]
    rulings: [higher-is-better]
    text: >-
      How much a success achieves. For a D13 roll it is the total itself, so an expert can reach
      heights that a novice can't. For a power, it comes from the suited cards.
