page: fight
source: ours

terms:
  conditions:
    name: Conditions
    rulings: [conditions]
    says: [status effects]
    text: >-
      Labels for what ails you. Write one on your sheet, and keep it until you shake it off or its
      cause ends. Suffer the same one twice and it is severe.
  shake-off:
    name: Shaking it off
    words: [shake it off, shakes it off, shake off, shaken off]
    rulings: [conditions]
    says: [get rid of a condition, shake off, recover from a condition]
    text: >-
      Once a turn, spend an action and roll a d6. On {fight.shake_off} or more, a condition ends. A
      severe one needs a {dice.sides}.
  status-track:
    name: Status tracks
    words: [status track, Anger track, Charm track, Fear track, Fire track, Nausea track, Pain track, Tiredness track]
    rulings: [conditions]
    says: [anger, charm, fear, fire, nausea, pain, tiredness, stage]
    text: >-
      A track is one condition getting worse: the first stage is the condition, and the second is
      its severe form. Anger makes you Vexed, Charm makes you Charmed, Fear makes you Frightened,
      Fire sets you Burning, Nausea and Pain leave you Sickened, and Tiredness makes you Weary.
      To be immune to a track is to be immune to its condition from that cause.
  blind:
    name: Blind
    says: [can't see, blinded]
    words: [Blind]
    rulings: [conditions]
    text: You can't see. Attack at −2d6 up close and not at all from afar, and move at half Speed.
  burning:
    name: Burning
    words: [Burning]
    rulings: [conditions]
    says: [on fire]
    text: Take 1d6 heat damage as each of your turns begins.
  charmed:
    name: Charmed
    words: [Charmed, charmed]
    rulings: [conditions]
    says: [beguiled]
    text: You are beguiled, and can't attack whoever did it.
  dazed:
    name: Dazed
    words: [Dazed, dazed]
    rulings: [conditions]
    text: Your head rings. You have one action a turn.
  downed:
    name: Downed
    words: [Downed, downed]
    rulings: [conditions]
    text: You are prone, and can't get up.
  drunk:
    name: Drunk
    words: [Drunk]
    rulings: [conditions]
    says: [intoxicated, drink too much]
    text: Take −1d6 on every check of AGI, INT or LOG.
  frightened:
    name: Frightened
    words: [Frightened, frightened]
    rulings: [conditions]
    says: [nervous, afraid]
    text: Take −1d6 on anything to do with what scares you, and go no closer to it.
  immobilised:
    name: Immobilised
    words: [Immobilised, immobilised]
    rulings: [conditions]
    says: [immobilized]
    text: You can act, but can't leave your square.
  restrained:
    name: Restrained
    says: [tied up, handcuffed, break free]
    words: [Restrained, restrained]
    rulings: [conditions]
    text: You are held. You can't move, and attack at −1d6. If it is severe, you can only try to escape.
  sickened:
    name: Sickened
    says: [poisoned, nausea]
    words: [Sickened, sickened]
    rulings: [conditions]
    text: Take −1d6 on every check.
  slowed:
    name: Slowed
    words: [Slowed, slowed]
    rulings: [conditions]
    text: Your Speed is halved.
  stunned:
    name: Stunned
    says: [paralysed]
    words: [Stunned, stunned]
    rulings: [conditions]
    text: You can do nothing but try to shake it off.
  vexed:
    name: Vexed
    words: [Vexed, vexed]
    rulings: [conditions]
    says: [angry, enraged]
    text: You see red. Take −1d6 on anything but attacking whoever provoked you.
  weary:
    name: Weary
    words: [Weary, weary]
    rulings: [conditions]
    says: [tired, exhausted]
    text: Take −1d6 on checks of STR, AGI and END, and lose 1 Speed.
