"""A character made and played with a pack, and then opened without it."""

import json
import re
from copy import deepcopy

import pytest
import yaml
from lxml import html

from rollbook import games
from rollbook.core.characters import checking, making
from rollbook.core.documents import saves
from rollbook.core.packs.merging import FIXED_KINDS
from rollbook.core.rules.loading import record_sections
from tests.packs.making import LUCHA, pack, plain
from tests.support import Seat, ask

# By game, the sections whose new record the generator must reach, and its sheet then name.
GENERATED = {
    "nahual": ("archetypes", "sins"),
    "woah": (),
    "now": ("heritages", "origins", "careers"),
    "shadows": ("essences", "roles", "eras"),
}
# By game, actions that take up more of the pack, each with its fields.
PLAYED = {
    "nahual": {
        "move:house/lucha": {},
        "boost:house/mask": {},
        "set:play/stage": {"value:play/stage": "house/first"},
    },
    "woah": {"set:level": {"value:level": "house/low-power"}, "move:house/buy-stuff": {}},
    "now": {
        "set:trait": {"value:trait": "house/affluent"},
        "set:grafts": {"value:grafts": "house/artificial-arm"},
        "arm": {"weapon": "house/ak-47"},
        "learn": {"new_skill": "Twin Accounting"},
        "skill:house/accounting": {},
    },
    "shadows": {
        "reincarnate": {"era": "house/ancient"},
        "raise:psychic/house%2Fteleportation": {},
        "plan:house/easy": {},
        "skill:house/arts": {},
    },
}


def twins(game):
    """A pack with a copy, under a new id, of one record of every kind, and of what it needs."""
    draft, made = plain(games.draft(game.id)), {}
    for section, kind in record_sections(game.shape).items():
        if kind.kind not in FIXED_KINDS and kind.kind != "trade" and draft.get(section):
            id, record = next(iter(draft[section].items()))
            made[section] = {f"house/{id}": record | {"name": f"Twin {record['name']}"}}
    for adventure in made["adventures"].values():
        del adventure["map"]
    if game.id == "nahual":
        made["archetypes"] = {"house/hard": draft["archetypes"]["hard"]}
        made["moves"], made["instincts"] = (
            {
                f"house/{id}": it | {"archetype": "house/hard"}
                for id, it in draft[section].items()
                if it.get("archetype") == "hard"
            }
            for section in ("moves", "instincts")
        )
        # Anyone's move, so that no character starts with its label.
        lasting = {"text": "You see it.", "effects": [{"gain": {"holds": 1}}, {"forward": 1}]}
        made["moves"] |= yaml.safe_load(LUCHA)["moves"]
        made["moves"]["house/lucha"]["outcomes"] = {
            outcome: deepcopy(lasting) for outcome in ("fail", "weak", "strong")
        }
    return pack(made, game=game.id)


def shown(character):
    """The words of each view of a character, with its labels for a screen reader."""
    game, member = character["game"], {"id": "a", "name": "A", "when": ""}
    opened = ask(game, "generator", "open", link=saves.to_link(character))
    screen = ask(game, "screen", "show", {"party": [member | {"data": json.dumps(character)}]})
    pages = {
        "live": Seat(character).html,
        "generator": opened["slots"]["sheet"],
        "screen": screen["slots"]["party"],
    }
    # An option is offered, and not shown, until it is chosen.
    seen = ".//text()[not(parent::option[not(@selected)])] | .//@aria-label"
    seen += " | .//input[not(@type) or @type='text']/@value"
    return {"markdown": opened["files"]["markdown"]} | {
        view: " ".join(html.fragment_fromstring(page, create_parent=True).xpath(seen))
        for view, page in pages.items()
    }


def assert_no_raw_id(views):
    for view, words in views.items():
        assert re.findall(r"(?i)\bhouse(?:/|%2F)\S*|Made with\s+house", words) == [], view
    for view in ("live", "generator"):
        assert "The house pack, a pack that isn't switched on" in views[view]


@pytest.mark.parametrize("game_id", [id for id, sections in GENERATED.items() if sections])
def test_new_records_are_generated_and_keep_their_names_without_the_pack(use, game_id):
    use(twins(games.plain(game_id)))
    game = games.load(game_id)
    sections = (getattr(game.rules, it).values() for it in GENERATED[game_id])
    wanted = {it.id: it.name for records in sections for it in records if it.owner}
    found = {}
    for seed in range(2000):
        made = making.generate(game, str(seed))
        found |= dict.fromkeys((wanted.keys() & made["labels"].keys()) - found.keys(), made)
        if len(found) == len(wanted):
            break
    assert len(found) == len(GENERATED[game_id])
    for made in found.values():
        assert list(checking.problems(game, made)) == []
        assert 'data-pack="house"' in Seat(made).html
    use()
    for id, made in found.items():
        views, seat = shown(made), Seat(made)
        assert_no_raw_id(views)
        assert wanted[id] in views["live"]
        assert "data-pack-missing" in seat.html
        seat.set("notes", "Still mine")
        assert seat.character["packs"] == made["packs"]
        assert "--pack" in next(checking.problems(games.load(game_id), made))


def test_what_was_taken_up_in_play_keeps_its_name_without_the_pack(use, game):
    use(twins(game))
    packed = games.load(game.id)
    seat, records = Seat(making.generate(packed, "a")), packed.rules.records.values()
    for action, fields in PLAYED[game.id].items():
        seat.do(action, **fields)
    use()
    held = json.dumps(seat.character | {"labels": {}, "choices": {}})
    names = {it.id: it.name for it in records if it.owner and f'"{it.id}"' in held}
    assert len(names) >= 2
    assert names.items() <= seat.character["labels"].items()
    assert_no_raw_id(shown(seat.character))
