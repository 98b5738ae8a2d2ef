"""Every text field of every record holds markup, a template and a script, and all stay text."""

import json
import re

from rollbook import games
from rollbook.build import cards
from rollbook.core.errors import RulesError
from rollbook.core.rules.records import walk
from rollbook.core.views.pack_cards import whole_card
from tests.packs.making import ATTACK, assert_harmless, hostile, pack, plain, playing
from tests.support import Seat, ask, tries


def first_fields(form):
    fields = {}
    for tag in re.findall(r"<input[^>]*>", form):
        name, value = (re.search(f' {it}="([^"]*)"', tag) for it in ("name", "value"))
        if name and value and ("checked" in tag or not re.search("checkbox|radio", tag)):
            fields.setdefault(name[1], value[1])
    for name, value in re.findall(r'<select[^>]* name="([^"]*)".*?value="([^"]*)"', form, re.S):
        fields.setdefault(name, value)
    return fields


def test_cards_widgets_generators_and_sheets_show_it_as_text(use, game):
    use(pack(game=game.id, files=hostile(game.id)))
    definitions = cards.definitions(games.load(game.id))
    answered = 0
    for key, card in definitions.items():
        assert "&lt;img src=x" in card
        assert_harmless(card, key)
        for widget, form in re.findall(r'data-widget="([^"]+)"(.*?)</form>', card, re.S):
            for action in set(re.findall(r'<button[^>]* value="([^"]+)"', form)):
                reply = ask(game.id, widget, action, **first_fields(form))
                answered += "slots" in reply
                assert_harmless("".join(reply.get("slots", {}).values()), f"{key} {action}")
    assert answered >= 10

    for widget, action in (("generator", "new"), ("party", "new"), ("builder", "start")):
        reply = ask(game.id, widget, action)
        assert "error" not in reply, reply
        assert_harmless("".join(reply["slots"].values()), widget)
    builder = Seat(json.loads(reply["state"]["data"]), "builder")
    for id in builder.character["draft"]:
        assert_harmless("".join(builder.attempt(f"jump:{id}")["slots"].values()), id)
    seat = Seat(json.loads(ask(game.id, "generator", "new")["records"][0]["data"]))
    html = seat.html
    for action in sorted(set(re.findall(r'<button[^>]* value="([^"]+)"', html)))[:: tries(20, 3)]:
        seat.attempt(action, **first_fields(html))
        assert_harmless(seat.html, action)


def spared_fields(game):
    """By section and key, the text that `hostile` leaves alone, as it may have to be an id."""
    found = {True: set(), False: set()}
    for path, value, refers in walk(playing(pack(game=game.id, files=hostile(game.id))).rules):
        section, *keys = (it for it in path.split(".")[1:] if not it.isdecimal())
        if isinstance(value, str) and value and not refers and section not in ("about", "packs"):
            found["<img" in value].add((section, [section, *keys][-1]))
    ours = ("id", "page", "source", "packs")
    return sorted(it for it in found[False] - found[True] if it[1] not in ours)


def spoiled(value, wanted, key):
    if isinstance(value, dict):
        return {k: spoiled(it, wanted, key if k.isdecimal() else k) for k, it in value.items()}
    if isinstance(value, list):
        return [spoiled(item, wanted, key) for item in value]
    return f"{value} {ATTACK}" if key == wanted else value


def test_a_field_of_one_word_refuses_it_or_shows_it_as_text(use, some_game):
    draft, taken = plain(games.draft(some_game.id)), 0
    for section, key in spared_fields(some_game):
        changed = spoiled(draft[section], key, section)
        if changed == draft[section]:
            continue  # Only a default, which no file gives.
        try:
            use(pack({section: changed}, game=some_game.id))
            made = games.load(some_game.id)
        except RulesError:
            continue
        taken += 1
        for record in (it for it in made.rules.records.values() if it.packs):
            assert_harmless(whole_card(made, record), f"{section} {key}")
        reply = ask(some_game.id, "generator", "seed")
        seat = Seat(json.loads(reply["records"][0]["data"]))
        assert_harmless("".join([*reply["slots"].values(), seat.html]), f"{section} {key}")
    assert taken
