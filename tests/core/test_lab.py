"""The odds lab's comparisons, in the address and as Markdown."""

import pytest

from rollbook.core.documents import saves
from tests.support import ask

DICE = {"notation:0": "2d6", "notation:1": "1d4*2"}


def test_a_comparison_of_dice_opens_from_its_link_and_is_written_as_tables():
    made = ask("", "notation-lab", "chart", **DICE)
    opened = ask("", "notation-lab", "open", link=made["state"])
    assert opened["slots"] == made["slots"]
    assert opened["fields"] == {name: [it] for name, it in DICE.items()}
    lines = made["files"]["markdown"].splitlines()
    assert lines[:4] == [
        "2d6 averages 7.",
        "",
        "| Total | Chance | Or more |",
        "| --- | --- | --- |",
    ]
    assert {"| 7 | 16.67% | 58.33% |", r"1d4\*2 averages 5.", "| 8 | 25.00% | 25.00% |"} <= set(
        lines
    )


def test_a_games_link_sets_every_control_of_both_setups(game):
    turned = {f"{it.field}:1": it.values[-1] for it in game.rolls.dials[:2] if it.values}
    made = ask(game.id, "lab", "change", **turned)
    opened = ask(game.id, "lab", "open", link=made["state"])
    assert made["address"].startswith(f"{game.id}=")
    assert made["slots"]["chart:0"] != made["slots"]["chart:1"]
    assert opened["slots"] == made["slots"]
    assert {name: it[0] for name, it in opened["fields"].items() if it} == turned
    assert len(opened["fields"]) == 2 * (len(game.rolls.dials) + 1)


@pytest.mark.parametrize("held", [{"notation:0": 6}, {"notation:0": "2d6"}, {}])
def test_a_link_that_holds_something_else_is_refused(held):
    assert ask("", "notation-lab", "open", link=saves.to_link(held))["error"]
