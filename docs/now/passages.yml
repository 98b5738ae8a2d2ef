# This game's own words for the pages in `docs/every-game/`.

rulings: |
  Our copy of the book ends early in its first chapter, so most rules come from the publisher's
  reference. Here is each place where the two are silent or at odds, and what we decided. The full book overrules us, and so does your table.

screen: |
  A foe of your own, or a quick NPC, has rough numbers. {{ badge("own-foes") }}

screen-tools: |
  ## A bomb, or a name

  {{ part("countdown", size=5, pace="medium", keep="screen") }}

  {{ table("given-names") }}

  {{ table("surnames") }}

tables: |
  Roll on these when a hero needs a hook, or a passer-by suddenly needs a name, a want and a manner.
  They are ours, and none changes a rule. {{ badge("generator-taste") }}

  {{ cards("table", level=2, page="tables") }}
