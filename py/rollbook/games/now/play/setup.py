"""A roll as the player has set it up. The sheet shows its chance before it is made."""

from dataclasses import replace
from functools import cached_property

from rollbook.games.now.character import Attack, Roll, held
from rollbook.games.now.mechanic import HIGHEST_TARGET, Inputs
from rollbook.games.now.play import following, modifiers, switches
from rollbook.games.now.play.current import Current


class OnShow(Current):
    """With what several parts of a sheet draw."""

    @cached_property
    def own(self) -> list[following.Derived]:
        return following.own(self.hero, self.life)

    @cached_property
    def strikes(self) -> list[tuple[Roll, Attack]]:
        return modifiers.strikes(self)

    @cached_property
    def to_set(self) -> switches.ToSet:
        return switches.to_set(self, self.strikes)


def for_a_check(now: Current, roll: Roll, target: int = 0) -> Roll:
    setup = now.hero.play.setup
    return replace(roll, target=target or setup.target, quality=setup.quality, hook=setup.hook)


def for_an_attack(now: Current, roll: Roll) -> Roll:
    setup = now.hero.play.setup
    soak = setup.soak * (roll.against != "mental")
    return replace(roll, target=setup.defense, soak=soak, bought=setup.bought)


def for_any_roll(now: Current, roll: Roll) -> Roll:
    setup = now.hero.play.setup
    return replace(roll, bonus=setup.bonus, luck=held(setup.luck))


def check(now: Current, attribute: str, skill: str = "") -> Inputs:
    return _inputs(now, for_a_check(now, modifiers.check(now, attribute, skill)))


def attack(now: Current, roll: Roll, weapon: Attack) -> Inputs:
    return _inputs(now, for_an_attack(now, roll), weapon)


def with_odds(inputs: Inputs) -> Inputs | None:
    """None if they would take too long to work out."""
    return inputs if inputs.target <= HIGHEST_TARGET // 3 else None


def _inputs(now: Current, roll: Roll, weapon: Attack | None = None) -> Inputs:
    roll = modifiers.with_edges(now, for_any_roll(now, roll), weapon)
    roll.edges |= {id: n for id, n in now.hero.play.setup.switches.items() if id in roll.edges}
    return modifiers.inputs_for(now.rules, roll)
