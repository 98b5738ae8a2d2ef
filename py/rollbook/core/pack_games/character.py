"""What a character of a game in a pack stores, and the numbers that follow from it."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from rollbook.core.characters import character as core
from rollbook.core.characters import gear
from rollbook.core.pack_games import formulas
from rollbook.core.pack_games.model import LOAD, Gear, Move, PackRules, Playbook
from rollbook.core.rules.by_hand import FIXED, ByHand


@dataclass(kw_only=True)
class Roll(core.Roll):
    roll: str
    move: str = ""
    tested: str = ""  # The formula that gave its score.
    values: dict[str, int] = field(default_factory=dict)  # Its inputs, as the sheet then stood.


@dataclass(kw_only=True)
class InPlay(core.InPlay):
    roll: Roll | None = None
    plan: dict[str, int] = field(
        default_factory=dict
    )  # The next roll's options, less their starts.
    real_dice: Annotated[bool, ByHand("I roll real dice")] = False


def _questions(hero: Any) -> dict[str, str]:
    return {id: it.name for id, it in hero.rules.steps.items() if it.write and id != "name"}


@dataclass(kw_only=True)
class Hero(core.Character[PackRules]):
    playbooks: Annotated[list[str], ByHand("Playbooks", among="playbooks")] = field(
        default_factory=list
    )
    attributes: Annotated[dict[str, int], ByHand(keys="attributes", every=True)] = field(
        default_factory=dict
    )
    # For whoever reads the file. Rollbook works them out afresh.
    derived: Annotated[dict[str, int], FIXED] = field(default_factory=dict)
    moves: Annotated[list[str], ByHand("Moves", among="moves")] = field(default_factory=list)
    gear: Annotated[dict[str, int], FIXED] = field(default_factory=dict)
    details: Annotated[dict[str, str], ByHand(keys=_questions, every=True)] = field(
        default_factory=dict
    )
    play: InPlay = field(default_factory=InPlay)

    @property
    def own_playbooks(self) -> list[Playbook]:
        return [self.rules.playbooks[id] for id in self.playbooks if id in self.rules.playbooks]

    @property
    def own_moves(self) -> list[Move]:
        return [self.rules.moves[id] for id in self.moves if id in self.rules.moves]

    @property
    def carried(self) -> list[Gear]:
        return [self.rules.gear[id] for id in self.gear if id in self.rules.gear]

    @property
    def values(self) -> dict[str, int]:
        """All that a formula may use. What a playbook adds to an attribute is in it already."""
        rules, things = self.rules, self.carried
        lasting = [*(it.adds for it in self.own_moves), *(it.adds for it in things)]
        every = [*lasting, *(it.adds for it in self.own_playbooks)]
        found = dict.fromkeys(rules.value_names, 0) | {
            id: it for id, it in self.play.meters.items() if id in rules.meters
        }
        found[LOAD] = sum(it.slots * self.gear[it.id] for it in things)
        found[LOAD] += sum(it.count for it in gear.things(self))
        for id, it in rules.attributes.items():
            found[id] = self.attributes.get(id, it.start) + sum(adds.get(id, 0) for adds in lasting)
        for id, derived in rules.derived.items():
            found[id] = formulas.value_or_0(derived.formula, found) + sum(
                adds.get(id, 0) for adds in every
            )
        return found

    def worked_out(self, formula: str) -> int:
        return formulas.value_or_0(formula, self.values)

    def settle(self) -> None:
        values = self.values
        self.derived = {id: values[id] for id in self.rules.derived}
