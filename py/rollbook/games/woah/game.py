"""Woah!, as the engine sees it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rollbook.core.cards import PACK, RANK_NAMES
from rollbook.core.chance import Chance
from rollbook.core.forms import Dial, Form, Report
from rollbook.core.game import Character, Game
from rollbook.core.sheets import Sheet
from rollbook.core.steps import Choices, Step
from rollbook.games.woah import card_table, connections, creation, outlines, rolling, sheet, wording
from rollbook.games.woah.model import WoahRules


def ranks() -> list[tuple[int, str]]:
    return list(enumerate(RANK_NAMES, 1))


class Woah(Game[WoahRules]):
    """Woah!: a card from your hand against the top of the deck."""

    shape = WoahRules
    flags = rolling.FLAGS
    examples = (
        "--card QC --test intellect",
        "--card 10S --test agility --modifier -1",
        "--card JH --test spirit --seen KS,KD,4C --jokers",
    )
    widgets = {
        "card-table": card_table.widget,
        "display": rolling.display_widget,
        "contest": rolling.contest_widget,
        "outline": outlines.widget,
    }
    essential = {
        "table": (
            "classes qualities situations connections codes motivations contacts origins "
            "resources flaws vows goals given-names surnames "
        ),
        "move": "help",
    }
    helpers = (
        ranks,
        wording.asides,
        wording.number,
        wording.picks,
        wording.reason,
        wording.sessions,
        wording.verdict,
    )

    def roll(self, form: Form, chance: Chance) -> Report:
        return rolling.report(self.rules, form, chance)

    def odds(self, form: Form) -> dict[str, Fraction]:
        return rolling.odds(self.rules, form)

    @property
    def dials(self) -> Sequence[Dial]:
        return (
            Dial("card", "Card", [card.code for card in PACK[:13]], "7C", charted=True),
            Dial("test", "Test", list(self.rules.attributes), "toughness"),
            Dial(
                "modifier", "Attribute and tags", [str(n) for n in range(-5, 6)], "0", charted=True
            ),
            Dial("jokers", "The Jokers are in"),
        )

    def creation(self) -> Iterator[Step]:
        return creation.steps(self.rules)

    def finish(self, choices: Choices) -> Character:
        return creation.finish(self.rules, choices)

    def sheet(self, character: Character) -> Sheet:
        return sheet.sheet(self.rules, character)

    def fits(self, character: Character, others: Sequence[Character]) -> bool:
        return all(connections.strangers(character, other) for other in others)

    def bind(self, party: Sequence[Character], chance: Chance) -> list[Character]:
        return connections.bind(self.rules, party, chance)

    def rename(self, character: Character, old: str, new: str) -> Character:
        return connections.rename(character, old, new)


GAME = Woah
