"""The referee's side. A round's one roll is both a fighter's place in it and their attack."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import Any

from rollbook.core.chance.dice import Cup, Faces
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import referee as core
from rollbook.core.characters.referee import Initiative, Strike
from rollbook.core.characters.sheets import Box
from rollbook.core.documents.turn import Tap
from rollbook.core.events import Event
from rollbook.core.rules.records import NO_TEXT
from rollbook.games.shadows.character import Life
from rollbook.games.shadows.mechanic import Inputs
from rollbook.games.shadows.model import Foe, FoeRoll, ShadowsRules


class Referee(core.Referee[ShadowsRules, Life]):
    initiative_rule = "term:round"
    rolls_each_round = True
    rating = "Target", 6

    def presses(self, character: Life) -> Iterator[Box]:
        yield Box("Dread", "", character.dread)

    def improvised(self, rating: int) -> Foe:
        skill, scores = next(iter(self.rules.skills)), dict.fromkeys(self.rules.attributes, 0)
        roll = FoeRoll(name="Attack", skill=skill, rating=rating, text=NO_TEXT, harm="effect")
        return Foe(id="", name="", page="", attributes=scores, rolls=(roll,))

    def attacks(self, foe: Foe) -> Mapping[str, Event]:
        return {
            str(at): Event.of("foes_attack", it=it, target=self.rules.target_of(foe, it))
            for at, it in enumerate(foe.rolls)
        }

    def strike(
        self, foe: Foe, attack: str, character: Life, chance: Chance, faces: Faces
    ) -> Strike:
        roll = foe.rolls[int(attack)]
        inputs = Inputs(target=self.rules.target_of(foe, roll))
        result = self.game.rolls.resolve(inputs, Cup(faces, chance))
        told = Event.of("foe_strikes", it=roll, inputs=inputs, result=result)
        if result.outcome != "success" or not roll.harm:
            return Strike(told, result.outcome)
        amounts = {
            "half": ceil(result.total / 2),
            "deadly": result.total + self.rules.numbers.deadly,
        }
        amount, feeds = amounts.get(roll.harm, result.total), roll.harm == "feeds"
        harm = Tap("drain" if feeds else "damage", {"amount": [str(amount)]})
        return Strike(
            told, result.outcome, harm, Event.of("apply_harm", amount=amount, feeds=feeds)
        )

    def initiative(self, fighter: Any, chance: Chance) -> Initiative:
        """At Average difficulty the total is the same whatever they try."""
        result = self.game.rolls.resolve(Inputs(), cup := Cup(source=chance))
        return Initiative(result.total, shown=f"d4 {result.d4}, d9 {result.kept}", faces=cup.faces)
