"""The GM's side: initiative, and a foe's attack against a hero's Defense."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace
from typing import Any

from rollbook.core.chance.dice import Cup, Faces
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.referee import Initiative, Referee, Strike
from rollbook.core.characters.sheets import Box
from rollbook.core.documents.turn import Tap
from rollbook.core.events import Event
from rollbook.games.now.character import DAMAGE_TYPES, Hero, Setup
from rollbook.games.now.mechanic import HIGHEST_TARGET, Inputs
from rollbook.games.now.model import NowRules
from rollbook.games.now.model.ids import Damage
from rollbook.games.now.model.play import Foe, FoeRoll
from rollbook.games.now.play import health, modifiers, rolls, setup
from rollbook.games.now.play.current import Current

OWN_FOES_DAMAGE = Damage(roll="2d6")
UNTRAINED = 2  # Dice of initiative, for whoever has no numbers.


class Gm(Referee[NowRules, Hero]):
    initiative_rule = "term:initiative"
    rating = "Dice", 3

    @property
    def paces(self) -> Mapping[str, str]:
        return {id: id.capitalize() for id in self.rules.dice.countdowns}

    @property
    def conditions(self) -> list[str]:
        return list(health.conditions(self.rules).values())

    def presses(self, character: Hero) -> Iterator[Box]:
        yield Box("Hook", "", character.hook, "term:hook")

    def improvised(self, rating: int) -> Foe:
        own = {
            "melee": FoeRoll(name="Melee", pool=rating, against="melee", damage=OWN_FOES_DAMAGE),
            "ranged": FoeRoll(name="Ranged", pool=rating, against="ranged", damage=OWN_FOES_DAMAGE),
        }
        return Foe(
            id="", name="", page="", descriptor="", health=0, speed=0, defenses={}, rolls=own
        )

    def attacks(self, foe: Foe) -> Mapping[str, Event]:
        return {id: Event.of("foes_attack", it=it) for id, it in foe.rolls.items() if it.against}

    def against(self, foe: Foe, attack: str, character: Hero) -> Event:
        roll = foe.rolls[attack]
        return Event.of("their_defense", against=roll.against, defense=_defense(character, roll))

    def strike(
        self, foe: Foe, attack: str, character: Hero, chance: Chance, faces: Faces
    ) -> Strike:
        roll = foe.rolls[attack]
        dice, bonus = (roll.damage.dice, roll.damage.bonus) if roll.damage else (0, 0)
        target = _defense(character, roll)
        inputs = Inputs(
            pool=roll.pool, target=target, attack=True, damage_dice=dice, damage_bonus=bonus
        )
        result = self.game.rolls.resolve(inputs, Cup(source=chance))
        told = Event.of("foe_strikes", it=roll, inputs=inputs, result=result)
        if not result.dealt:
            return Strike(told, result.outcome)
        type = roll.type or DAMAGE_TYPES[0]
        wound = {"damage": result.dealt, "damage_type": type, "sixes": result.damage.sixes}
        harm = Tap("wound", {name: [str(it)] for name, it in wound.items()})
        label = Event.of("apply_damage", dealt=result.dealt, soak=Current(character).soak(type))
        return Strike(told, result.outcome, harm, label)

    def initiative(self, fighter: Any, chance: Chance) -> Initiative:
        inputs = _of_hero(fighter) if isinstance(fighter, Hero) else Inputs(pool=_of_foe(fighter))
        result = self.game.rolls.resolve(inputs, Cup(source=chance))
        agility = fighter.attributes.get("agi", 0) if fighter else 0
        ties = [agility, chance.die(self.rules.dice.sides)]
        return Initiative(result.total, ties, " ".join(map(str, result.dice)))


def _defense(hero: Hero, roll: FoeRoll) -> int:
    return max(1, min(Current(hero).defenses.get(roll.against or "", 0), HIGHEST_TARGET))


def _of_hero(hero: Hero) -> Inputs:
    """As their sheet would roll it, with nothing that the player had set up for another roll."""
    hero = copy(hero)
    hero.play = replace(hero.play, setup=Setup())
    roll = setup.for_any_roll(now := Current(hero), rolls.for_initiative(now))
    return modifiers.inputs_for(hero.rules, modifiers.with_edges(now, roll, None))


def _of_foe(foe: Foe | None) -> int:
    return foe.rolls["initiative"].pool if foe and "initiative" in foe.rolls else UNTRAINED
