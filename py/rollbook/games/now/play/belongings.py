"""A hero's weapons, armour, gear and cash: buying, finding, selling and losing them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Annotated, Literal

from rollbook.core.documents.values import LARGEST
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import OneOf
from rollbook.core.words import plain_signs
from rollbook.games.now.character import Armour, Hero
from rollbook.games.now.creation import attacks, derived
from rollbook.games.now.creation.life_from_sheet import LifeFromSheet
from rollbook.games.now.model.play import Item
from rollbook.games.now.play import shop
from rollbook.games.now.play.current import Current
from rollbook.games.now.play.limits import NowTurn

SUM = r"\$?((?:[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?:\.[0-9]{1,2})?|\.[0-9]{1,2})"
CASH = re.compile(f"(?:{SUM})?(?:([-+]){SUM})?")


@dataclass(frozen=True)
class Owned:
    place: Literal["attacks", "armour", "spare_armour", "gear"]
    at: int  # Its place in that list.
    id: str
    name: str
    item: Item | None  # None if no shop has it.
    quality: str = shop.STANDARD
    count: int = 1
    lent: bool = False
    soak: int = 0
    customisations: list[str] = field(default_factory=list)  # The sheet's own list.

    @property
    def key(self) -> str:
        """It tells apart two of one thing, and means nothing once another tab has moved it."""
        return f"{self.place}:{self.at}:{self.id}"


def owned(hero: Hero) -> Iterator[Owned]:
    rules = hero.rules
    for at, it in enumerate(hero.attacks):
        if id := it.weapon:
            weapon = rules.weapons.get(id)
            thing = Owned("attacks", at, id, hero.label(id), weapon, it.quality, lent=it.lent)
            yield replace(thing, customisations=it.customisations)
    if worn := hero.armour:
        yield _suit(hero, "armour", 0, worn)
    yield from (_suit(hero, "spare_armour", at, it) for at, it in enumerate(hero.spare_armour))
    for id, count in hero.gear.items():
        if count > 0:
            yield Owned("gear", 0, id, hero.label(id), rules.gear.get(id), count=count)


def buy(
    turn: NowTurn,
    key: str,
    *,
    quality: Annotated[str, OneOf("qualities")] = shop.STANDARD,
    found: bool,
) -> None:
    hero = turn.state
    if not (item := shop.stock(turn.rules).get(key)):
        raise Refusal("gone")
    quality = shop.quality_of(item, quality)
    cents = 0 if found else shop.price(Current(hero), item, quality)
    spend(hero, key, cents)
    if item.kind == "weapon":
        _take_up(hero, item.id, quality)
    elif item.kind == "armour":
        _change_into(hero, replace(derived.worn(turn.rules.armour[item.id]), quality=quality))
    else:
        hero.gear[item.id] = max(0, hero.gear.get(item.id, 0)) + 1
    hero.remember(key)
    turn.tell("acquired", key=key, quality=quality, cents=cents, cash=hero.money)


def spend(hero: Hero, key: str, cents: int) -> None:
    if cents > max(0, _cents(hero)):
        raise Refusal("too_dear", key=key, cents=cents, cash=hero.money)
    _pay(hero, -cents)


def sell(turn: NowTurn, key: str) -> None:
    hero, thing = turn.state, found_at(turn.state, key)
    if not thing.item:
        raise Refusal("gone")
    if thing.lent:
        turn.object_to("only_lent", it=thing)
    _pay(hero, cents := shop.resale(Current(hero), thing.item, thing.quality, thing.customisations))
    _part_with(hero, thing)
    turn.tell("sold", it=thing, cents=cents, cash=hero.money)


def discard(turn: NowTurn, key: str) -> None:
    _part_with(turn.state, thing := found_at(turn.state, key))
    turn.tell("discarded", it=thing)


def put_on(turn: NowTurn, key: str) -> None:
    if (thing := found_at(turn.state, key)).place != "spare_armour":
        raise Refusal("gone")
    _change_into(turn.state, turn.state.spare_armour.pop(thing.at))
    turn.tell("put_on", it=thing)


def cash(turn: NowTurn, *, cash: str) -> None:
    """A sum, a change with its sign, or the one and then the other."""
    hero, found = turn.state, CASH.fullmatch("".join(plain_signs(cash).split()))
    if not found or not found[0]:
        raise Refusal("not_money", typed=cash)
    was, start = hero.money, _in_cents(found[1]) if found[1] else _cents(hero)
    change = _in_cents(found[2] + found[3]) if found[2] else 0
    if change < 0 and start + change < 0:
        raise Refusal("too_little_cash", cents=-change, cash=start / 100)
    if difference := start + change - _cents(hero):
        _pay(hero, difference)
        turn.tell("cash", was=was, now=hero.money)


def arm(turn: NowTurn, *, weapon: Annotated[str, OneOf("weapons")]) -> None:
    _take_up(turn.state, weapon, shop.STANDARD)
    turn.tell("armed", weapon=weapon)


def disarm(turn: NowTurn, id: str) -> None:
    if not (attack := next((it for it in turn.state.attacks if it.weapon == id), None)):
        raise Refusal("gone")
    turn.state.attacks.remove(attack)
    turn.tell("disarmed", weapon=id)


def wear(turn: NowTurn, *, armour: Annotated[str, OneOf("armour")] = "") -> None:
    """With none, it takes off what is worn."""
    suit = turn.rules.armour.get(armour)
    _change_into(turn.state, derived.worn(suit) if suit else None)
    turn.tell("dressed", armour=armour)


def _suit(hero: Hero, place: Literal["armour", "spare_armour"], at: int, it: Armour) -> Owned:
    id = it.id or ""
    thing = Owned(place, at, id, it.name, hero.rules.armour.get(id), it.quality, soak=it.soak)
    return replace(thing, customisations=it.customisations)


def found_at(hero: Hero, key: str) -> Owned:
    if not (thing := next((it for it in owned(hero) if it.key == key), None)):
        raise Refusal("gone")
    return thing


def _take_up(hero: Hero, weapon: str, quality: str) -> None:
    hero.attacks.insert(0, attacks.armed(LifeFromSheet(hero), hero.size, weapon, quality=quality))
    hero.remember(f"weapon:{weapon}")


def _change_into(hero: Hero, suit: Armour | None) -> None:
    hero.spare_armour += [hero.armour] if hero.armour else []
    hero.armour = suit


def _part_with(hero: Hero, thing: Owned) -> None:
    if thing.place == "armour":
        hero.armour = None
    elif thing.place != "gear":
        del getattr(hero, thing.place)[thing.at]
    elif thing.count > 1:
        hero.gear[thing.id] -= 1
    else:
        del hero.gear[thing.id]


def _in_cents(typed: str) -> int:
    return int(Decimal(typed.replace(",", "")) * 100)


def _cents(hero: Hero) -> int:
    return round(max(-LARGEST, min(LARGEST, hero.money)) * 100)


def _pay(hero: Hero, cents: int) -> None:
    dollars, rest = divmod(total := _cents(hero) + cents, 100)
    hero.money = total / 100 if rest else dollars
