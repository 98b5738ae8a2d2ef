"""Derived numbers follow what they come from, unless the player has set their own.

A number is the player's own if it differs from what the formula gives, so nothing is stored to
say so, and putting the formula's number back releases it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, is_dataclass
from typing import Any

from rollbook.core.documents.values import Path, key_of
from rollbook.core.events import Refusal
from rollbook.games.now.character import EDITION, Hero
from rollbook.games.now.creation import attacks, derived
from rollbook.games.now.creation.life import Life
from rollbook.games.now.creation.life_from_sheet import LifeFromSheet
from rollbook.games.now.model import YOUNG
from rollbook.games.now.play import health
from rollbook.games.now.play.limits import NowTurn

# These can't be set by hand, so they are never the player's own.
ALWAYS = ("max_pool", "weapon_pools", "pool", "skill")
BY_KEY = ("soak_against", "speeds")  # Their keys come and go.


@dataclass(frozen=True)
class Derived:
    """One number of a sheet, as it is held and as the rules give it."""

    path: Path
    holder: dict[str, Any]
    held: Any
    due: Any

    @property
    def key(self) -> str:
        return key_of(self.path)

    @property
    def is_own(self) -> bool:
        return self.held != self.due and self.path[-1] not in ALWAYS

    def release(self) -> None:
        if self.due is None and self.path[0] in BY_KEY:
            self.holder.pop(self.path[-1], None)
        else:
            self.holder[self.path[-1]] = self.due


def numbers(hero: Hero, life: Life | None = None) -> list[Derived]:
    life = life or LifeFromSheet(hero)
    due = derived.statistics(life, hero.size, hero.armour, hero.attacks)
    for name in BY_KEY:
        due[name] = dict.fromkeys(getattr(hero, name)) | due[name]
    found = list(_walk((), vars(hero), due))
    for number, attack in enumerate(hero.attacks):
        path = ("attacks", str(number))
        found += _walk(path, vars(attack), attacks.numbers(life, hero.size, attack))
    return found


def own(hero: Hero, life: Life | None = None) -> list[Derived]:
    return [it for it in numbers(hero, life) if it.is_own]


@contextmanager
def following(turn: NowTurn) -> Iterator[None]:
    """Around any change to what a hero's numbers come from."""
    hero, before = turn.state, LifeFromSheet(turn.state)
    # By holder, as an attack's place in the list may change. The list keeps those alive.
    earlier = numbers(hero, before)
    was, luck = {(id(it.holder), it.path[-1]): it for it in earlier}, hero.luck
    yield
    _come_of_age(turn)
    after, moved = LifeFromSheet(hero), []
    for it in numbers(hero, after):
        old = was.get((id(it.holder), it.path[-1]))
        follows = not old or (old.held == old.due == it.held) or it.path[-1] in ALWAYS
        if follows and it.held != it.due and (old or it.held is None):
            moved += [it] * (it.path[-1] not in ALWAYS)
            it.release()
    hero.weapon_pools = attacks.weapon_pools(after, hero.size)
    if moved:
        turn.tell("followed", numbers=moved, hero=hero)
    if any(it.path == ("luck",) for it in moved):
        hero.play.luck = max(0, hero.play.luck + hero.luck - luck)
    gain_health(turn, derived.bonus(after, "health") - derived.bonus(before, "health"))


def gain_health(turn: NowTurn, points: int) -> None:
    """Full Health, and so what is left of it."""
    turn.state.health += points
    if points > 0 and turn.state.play.health > 0:
        health.heal(turn, points)
    elif points < 0:
        turn.state.play.health = min(turn.state.play.health, turn.state.health)


def release(turn: NowTurn, key: str) -> None:
    if not (found := [it for it in own(turn.state) if it.key == key]):
        raise Refusal("gone")
    _release(turn, found)


def rework(turn: NowTurn) -> None:
    """Take up the offer to a hero of earlier rules."""
    turn.state.edition = EDITION
    turn.tell("reworked")
    _release(turn, own(turn.state))


def keep_numbers(turn: NowTurn) -> None:
    turn.state.edition = EDITION
    turn.tell("numbers_kept")


def _release(turn: NowTurn, found: list[Derived]) -> None:
    for it in found:
        it.release()
    turn.tell("followed", numbers=found, hero=turn.state)


def _come_of_age(turn: NowTurn) -> None:
    hero, exploits = turn.state, turn.rules.exploits
    youthful = [id for id in hero.exploits if getattr(exploits.get(id), "of", "") == YOUNG]
    if youthful and LifeFromSheet(hero).age_band != YOUNG:
        for id in youthful:
            hero.exploits.remove(id)
            turn.tell("outgrown", exploit=id)


def _walk(path: Path, holder: dict[str, Any], due: dict[str, Any]) -> Iterator[Derived]:
    for name, value in due.items():
        held = holder.get(name)
        if not isinstance(value, dict):
            yield Derived((*path, name), holder, held, value)
        elif held is not None:
            yield from _walk((*path, name), vars(held) if is_dataclass(held) else held, value)
