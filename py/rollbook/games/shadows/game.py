"""When Shadows Rise, as the engine sees it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rollbook.core.cards import RANK_NAMES, SIGNS, SUITS
from rollbook.core.chance import Chance
from rollbook.core.forms import Dial, Form, Report
from rollbook.core.game import Character, Game, Preset
from rollbook.core.sheets import Sheet
from rollbook.core.steps import Choices, Step
from rollbook.games.shadows import creation, life, psychic, rolling, seance, sheet, skills
from rollbook.games.shadows.model import ShadowsRules


def suit_name(suit: str) -> str:
    return f"{SIGNS[suit]}\ufe0e\u00a0{SUITS[suit]}"  # As text: phones would draw an emoji.


def ranks() -> list[tuple[int, str]]:
    return list(enumerate(RANK_NAMES, 1))


class Shadows(Game[ShadowsRules]):
    """When Shadows Rise: d4 + d9, at or under attribute + skill."""

    shape = ShadowsRules
    flags = rolling.FLAGS
    examples = ("--target 7", "--target 5 --difficulty easy")
    widgets = {"d13": rolling.d13_widget, "psychic": seance.psychic_widget}
    essential = {
        "table": "essences roles animals essence-names memories dreads bearings features",
        "difficulty": "average",
        "move": "use-a-power",
        "skill": "luck",
    }
    helpers = (psychic.suits, ranks, skills.cost, skills.outside_specialty, suit_name)
    presets = {"reincarnate": Preset("Reincarnate", creation.ESSENCE)}

    def roll(self, form: Form, chance: Chance) -> Report:
        return rolling.report(self.rules, form, chance)

    def odds(self, form: Form) -> dict[str, Fraction]:
        return rolling.odds(self.rules, form)

    @property
    def dials(self) -> Sequence[Dial]:
        highest = self.rules.d4.faces[-1] + self.rules.d9.faces[-1]
        targets = [str(target) for target in range(1, highest + 1)]
        return (
            Dial("target", "Target", targets, "7", charted=True),
            Dial(
                "difficulty",
                "Difficulty",
                list(self.rules.difficulties),
                rolling.USUAL,
                charted=True,
            ),
        )

    def chance_of(self, target: int, difficulty: str) -> Fraction:
        return self.odds(Form.of(target=target, difficulty=difficulty))["success"]

    def creation(self) -> Iterator[Step]:
        return creation.steps(self.rules)

    def finish(self, choices: Choices) -> Character:
        return life.finish(self.rules, choices)

    def sheet(self, character: Character) -> Sheet:
        return sheet.sheet(self.rules, character)

    def fits(self, character: Character, others: Sequence[Character]) -> bool:
        """One adventure has one era, one answer on powers and one deck. No role comes twice."""
        if others and others[0].get("era") in self.rules.eras:
            first = others[0]
            allowed = bool(first.get("psychic_allowed", True))
            if (character["era"], character["psychic_allowed"]) != (first["era"], allowed):
                return False
        soul, cards = character["essence_name"].split()[0], life.drawn(character["choices"])
        return not any(
            other["role"] == character["role"]
            or other.get("essence_name", "").startswith(soul)
            or any(card.code in str(other.get("choices", {}).get("cards")) for card in cards)
            for other in others
        )


GAME = Shadows
