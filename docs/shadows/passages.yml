# This game's own words for the pages in `docs/every-game/`.

generator: |
  **Reincarnate** keeps the essence and its name, and rolls a new life. Choose an era, a way to get
  attributes or whether powers are allowed, and that stays locked for the lives that follow.

rulings: |
  Lester Smith's early notes run to two pages, and he already knew how to play. Here is each gap and
  what we decided, which your table is free to overrule.

screen-tools: |
  ## Tables

  {{ table("omens") }}

  {{ table("backlashes") }}

tables: |
  Roll on these when you need a horror, an omen or a face in a hurry. They are ours, and none changes a
  rule. The game's own tables are with [the essences](essences.md) and [the roles](roles.md).

  {{ cards("table", level=2, page="tables") }}
