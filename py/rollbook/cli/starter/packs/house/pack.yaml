# yaml-language-server: $schema=../../site/api/v1/nahual.pack.schema.json
# After one `rollbook build`, that line lets an editor suggest keys as you type.

pack:
  name: Our house rules
  game: nahual
  author: Our table
  licence: CC BY-NC-SA 3.0 # Nahual's own, which whatever builds on it must share.

# To change a rule, give only what differs. The book asks 5 XP for an advance.
numbers:
  xp_per_advance: 4

moves:
  # A new id starts with the name of this folder. Indent with spaces, not tabs.
  house/work-the-market:
    name: Work the market
    group: basic
    when: you comb a street market for something that isn't on show
    roll: wit # Or fury, nerve or passion.
    outcomes:
      epic:
        text: You find it, and the seller throws in [something odd](table:house/market-finds).
        effects: [{forward: 1}] # One more die on your next roll.
      strong: You find it at a fair price.
      weak: You find it, but someone notices who was asking.

# market-finds.csv, beside this file, is a random table. Any spreadsheet opens it.
