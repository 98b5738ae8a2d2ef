# This game's own words for the pages in `docs/every-game/`.

generator: |
  A rolled lead is [low-power](level:low-power). For a bigger story, choose another power level under
  “Make it yours”, and lock it. The generator suits a table with children until you switch on
  [grown-up themes](ruling:grown-up-themes).

rulings: |
  Woah! is short on purpose, and leaves a good deal to the table. Here is each gap that we had to fill
  and what we decided, which your table is free to overrule.

screen-tools: |
  ## Tables

  {{ table("consequences") }}

  {{ table("places") }}

tables: |
  Roll or choose. The game's own lists come first, and ours carry a badge. There are more for
  [settings](settings.md), [campaigns](table:campaign-shapes) and [failures](table:consequences).

  ## From the game

  {{ cards("table", page="tables", source="text") }}

  ## Of our own

  {{ cards("table", page="tables", source="ours") }}
