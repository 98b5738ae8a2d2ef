"""What holds for every game's generator."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import escape

from rollbook.core.characters import checking, choosing, making
from rollbook.core.documents import saves
from tests.support import HOSTILE, ask, tries


def character_in(reply):
    return json.loads(reply["files"]["json"])


def test_a_character_has_the_keys_that_every_game_promises(game):
    character = making.generate(game, "keys")
    assert (character["format"], character["game"], character["seed"]) == (1, game.id, "keys")
    assert character["name"]
    assert character["labels"]
    assert character["packs"] == []
    assert "id" not in character
    assert json.loads(json.dumps(character)) == character


def test_twenty_in_a_row_have_different_names(game):
    assert len({making.generate(game, str(seed))["name"] for seed in range(20)}) >= 19


@settings(max_examples=tries(6, 30))
@given(data=st.data())
def test_any_run_of_locks_and_rerolls_stays_legal_and_keeps_what_is_locked(game, data):
    choices = choosing.generate(game.steps, data.draw(st.text("abcdef")))
    for turn in range(3):
        locks = data.draw(st.sets(st.sampled_from(sorted(choices)), max_size=3))
        renewed = choosing.renew(game.steps, f"new {turn}", choices, locks)
        assert {id: renewed.get(id) for id in locks} == {id: choices[id] for id in locks}
        id = data.draw(st.sampled_from(sorted(renewed)))
        choices = choosing.reroll(game.steps, f"again {turn}", renewed, locks - {id}, id)
        earlier = list(renewed)[: list(renewed).index(id)]
        assert [choices[step] for step in earlier] == [renewed[step] for step in earlier]
        character = making.assemble(game, "", choices)
        assert list(checking.problems(game, character)) == []
        assert game.sheet(character).name == choices["name"]


def test_a_link_opens_the_same_character(game):
    for seed in range(tries(3, 50)):
        made = ask(game.id, "generator", "new", seed=str(seed))
        made["slots"] |= ask(game.id, "generator", "parts", made["state"])["slots"]
        opened = ask(game.id, "generator", "open", link=made["state"])
        assert opened | {"used": [], "fields": {}} == made | {"used": []}
        assert character_in(made) == making.generate(game, str(seed))


def test_a_players_text_stays_text(game):
    state = saves.to_link(making.generate(game, HOSTILE))
    for step in game.steps:
        if step.control == "write" and step.id in saves.from_link(state)["choices"]:
            reply = ask(
                game.id, "generator", f"choose:{step.id}", state, **{f"part:{step.id}": HOSTILE}
            )
            state = reply["state"]
    assert character_in(reply)["name"] == character_in(reply)["seed"] == HOSTILE
    assert f"<h2>{escape(HOSTILE)}</h2>" in reply["slots"]["sheet"]
    for output in (*reply["slots"].values(), reply["files"]["markdown"]):
        assert "<img" not in output


def test_a_character_whose_rules_are_gone_still_opens(game):
    character = making.generate(game, "old")
    text = json.dumps(character)
    for id in character["labels"]:
        text = text.replace(f'"{id}"', f'"gone-{id}"')
    reply = ask(game.id, "generator", "open", link=saves.to_link(json.loads(text)))
    assert str(escape(character["name"])) in reply["slots"]["sheet"]
    assert "gone-" not in reply["slots"]["sheet"].lower()


def test_each_member_of_a_party_is_made_again_by_its_own_seed(game):
    for size in game.party_sizes:
        party = making.party(game, "friday", size)
        assert len({member["name"] for member in party}) == size
        for member in party:
            assert member["choices"] == making.generate(game, member["seed"])["choices"]


def test_renaming_a_member_leaves_no_trace_of_the_old_name(game):
    party = ask(game.id, "party", "new", size=3)
    first, second, _ = (member["name"] for member in character_in(party)["characters"])
    renamed = ask(game.id, "party", "rename:0", party["state"], **{"name:0": HOSTILE})
    assert first not in renamed["files"]["json"]
    assert "<img" not in renamed["slots"]["sheets"] + renamed["slots"]["roster"]
    taken = ask(game.id, "party", "rename:0", party["state"], **{"name:0": second})
    assert "already has" in taken["error"]


def test_replacing_a_member_keeps_the_others_and_drops_their_ties_to_it(game):
    party = ask(game.id, "party", "new", size=3)
    reply = ask(game.id, "party", "replace:1", party["state"], seed="other")
    before, after = (character_in(it)["characters"] for it in (party, reply))
    assert [a["seed"] == b["seed"] for a, b in zip(before, after, strict=True)] == [
        True,
        False,
        True,
    ]
    assert before[1]["name"] not in reply["files"]["json"]
