"""Every text field of every record holds markup, a template and a script, and all stay text."""

import json
import re

from rollbook import games
from rollbook.build import cards
from tests.packs.making import assert_harmless, hostile, pack
from tests.support import Seat, ask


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
    seat = Seat(json.loads(ask(game.id, "generator", "new")["records"][0]["data"]))
    html = seat.html
    for action in sorted(set(re.findall(r'<button[^>]* value="([^"]+)"', html)))[::3]:
        seat.attempt(action, **first_fields(html))
        assert_harmless(seat.html, action)
