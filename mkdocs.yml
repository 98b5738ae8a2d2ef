site_name: Rollbook
site_description: Rulebooks that roll. Read the rules, roll the moves, and get a character in one tap.

theme:
  name: material
  custom_dir: site-overrides
  favicon: assets/rollbook/icon.svg
  font: false # Or every page calls a font service.
  features:
    - navigation.instant # Keeps the engine alive from page to page.
    - navigation.footer

# The games go in after the first entry, each from its docs/GAME/nav.yml.
nav:
  - Home: index.md
  - Characters:
      - My characters: characters/index.md
      - My campaigns: campaigns/index.md
      - Odds lab: odds.md
  - House rules:
      - Packs: packs/index.md
  - Manual:
      - manual/index.md
      - manual/campaigns.md
      - manual/live-table.md
      - manual/browsers.md
      - manual/notation.md
      - manual/command-line.md
      - manual/house-rules.md
      - manual/tables.md
      - manual/games.md
      - manual/hosting.md
      - manual/data.md
      - manual/python.md
      - manual/formats.md
      - manual/performance.md
      - manual/architecture.md
      - manual/games-in-python.md
      - credits.md

not_in_nav: |
  characters/sheet.md
  my-game/
  table/index.md

exclude_docs: |
  *.yml

plugins:
  - search
  - macros:
      module_name: macros
      on_undefined: strict
      on_error_fail: true

hooks:
  - macros/hooks.py

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - fenced_code
  - toc:
      toc_depth: 3

validation:
  omitted_files: warn
  anchors: warn
