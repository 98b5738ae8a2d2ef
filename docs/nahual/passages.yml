# This game's own words for the pages in `docs/every-game/`.

rulings: |
  The book is a beta, with missing chapters and a few rules that disagree. Here is each gap and what we
  decided, which your table is free to overrule.

screen-tools: |
  ## Tables

  {{ table("troubles") }}

  {{ table("places") }}

tables: |
  Roll on these when you need a name, a face, a motive or some trouble in a hurry. They are ours, and none changes
  a rule. {{ badge("generator-tables") }}

  {{ cards("table", level=2, page="tables") }}
