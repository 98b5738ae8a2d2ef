about:
  name: Woah!
  order: 2
  tagline: Any world, any hero, one pack of playing cards.
  author: Jay McCarthy
  terms: >-
    *Woah!* is by Jay McCarthy. Its text states no licence, so these pages restate its mechanics in
    our own words, keeping only its names and numbers. Rollbook is not affiliated with the author
    or endorsed by him.

numbers:
  hand: 5
  refill_below: 2
  face: 11
  test_suit: +1
  opposed_suit: −1
  tag: {easier: +1, harder: −1}
  adjacent: −1
  attribute_lowest: −2
  attribute_highest: +2
  hit_boxes_fewest: 2
  hit_boxes_most: 4
  hit_boxes_ordinary: 1
  tags_fewest: 1
  tags_most: 2
  level: low-power

page: leads

attributes:
  toughness:
    name: Toughness
    suit: C
    opposed: intellect
    says: [strength, constitution, clubs, lift, throw, climb, swim, smash, endure]
    text: >-
      Muscle and staying power. Test it to lift, shove, throw or smash something, to swing a heavy
      blade, to climb, swim, leap or sprint, and to outlast poison, weather or a drinking match.
  agility:
    name: Agility
    suit: S
    opposed: spirit
    says: [dexterity, sneak, hide, notice, spades, balance, pick a lock, aim]
    text: >-
      Quick hands, light feet and sharp eyes. Test it to shoot or fence, to duck, tumble or keep
      your footing, to pick a lock or slip a rope, to go unseen and to spot what is coming.
  intellect:
    name: Intellect
    suit: D
    opposed: toughness
    says: [intelligence, investigate, diamonds, search, decode, argue]
    text: >-
      What you know and can work out. Test it to search, remember or decode, to invent, to cast a
      spell or treat a wound, and to win someone over with an argument or a well-built lie.
  spirit:
    name: Spirit
    suit: H
    opposed: agility
    says: [charisma, wisdom, willpower, persuade, hearts, intimidate, haggle, sense feelings]
    text: >-
      Heart, nerve and presence. Test it to lead, charm, haggle, taunt or frighten, to read a
      feeling or follow a hunch, to pray or channel a power, and to stay sane.
