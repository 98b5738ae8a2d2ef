import json

import pytest

from rollbook import games, packs
from tests.support import HOSTILE

# What Obsidian, Foundry and spreadsheets would act on, beyond HTML and Markdown.
WORSE = f"{HOSTILE} | %%x%% ==y== $z$ @UUID[Macro.a] ![i](http://c.example/i.png) ;=1+1"
HOUSE = f"""
pack: {{name: House rules, game: nahual, author: Ana, licence: CC0-1.0, version: 2}}
remove: [term:hold]
moves:
  harass:
    outcomes:
      epic: They beg.
  house/glare:
    name: Harass
    group: basic
    when: you stare someone down, short of [harassing](move:harass) them
    roll: nerve
    outcomes:
      weak: {{text: They blink., effects: [{{forward: +1}}]}}
  house/hostile:
    name: &bad {json.dumps(WORSE, ensure_ascii=False)}
    group: basic
    when: *bad
    text: *bad
    menus: {{one: {{name: *bad, choices: [*bad]}}}}
  battle-hardened: {{text: *bad}}
tables:
  surnames:
    rows: {{add: [Zúñiga], remove: [Acosta]}}
  house/loot:
    name: Loot
    dice: 2d6
    rows:
      - {{roll: 2-6, text: "[[2d6!]] pesos", note: 1-3, tags: [cheap, cash]}}
      - {{roll: 7, text: "A letter for [[table:surnames]]"}}
      - {{roll: 8-12, text: no}}
  house/hostile:
    name: *bad
    text: *bad
    rows:
      - {{text: *bad, note: *bad, weight: 3}}
      - {{text: Never, weight: 0}}
      - "=HYPERLINK(1)"
      - "-1 Tonal"
      - "@SUM(1)"
"""


@pytest.fixture(scope="session")
def worse():
    return WORSE


@pytest.fixture(scope="session")
def house_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("pack") / "house.yaml"
    path.write_text(HOUSE, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def house(house_file):
    """Nahual, with a pack that adds, changes and removes."""
    return games.with_packs("nahual", packs.read([house_file]).packs)
