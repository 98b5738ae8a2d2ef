"""Buying a customisation for a weapon or a suit of armour, which has only so many slots."""

from collections.abc import Iterator

from rollbook.core.events import Event, Refusal
from rollbook.games.now.character import Hero
from rollbook.games.now.model import NowRules
from rollbook.games.now.model.play import Customisation, Weapon
from rollbook.games.now.play import belongings, shop
from rollbook.games.now.play.belongings import Owned
from rollbook.games.now.play.current import Current
from rollbook.games.now.play.limits import NowTurn


def customisable(hero: Hero) -> list[Owned]:
    return [it for it in belongings.owned(hero) if it.place != "gear"]


def obstacle(extra: Customisation, thing: Owned) -> Event | None:
    if (extra.fits == "weapon") != (thing.place == "attacks"):
        return Event.of("only_fits", fits=extra.fits)
    # Ammunition runs out, so more can always be bought.
    is_fitted = extra.id in thing.customisations and not extra.ammunition
    return Event.of("fitted_already") if is_fitted else None


def misfit(extra: Customisation, thing: Owned) -> Event | None:
    """Why it doesn't suit this sort of weapon. A table may overrule that."""
    if not isinstance(thing.item, Weapon):
        return None
    sorts = _sorts(thing.item)
    if extra.needs and extra.needs not in sorts:
        return Event.of("only_fits", fits=extra.needs)
    return next((Event.of("not_for", sort=it) for it in extra.not_for if it in sorts), None)


def _sorts(weapon: Weapon) -> set[str]:
    shoots = weapon.range and "thrown" not in weapon.traits
    words = f"{weapon.name} {weapon.detail}".lower()  # No table has a column for these.
    kinds = [it for it in ("shotgun", "revolver") if it in words]
    return {*weapon.types, *weapon.traits, *kinds, "ranged" if shoots else "melee"}


def fit(turn: NowTurn, id: str, key: str, *, found: bool) -> None:
    hero, thing = turn.state, belongings.found_at(turn.state, key)
    if not (extra := turn.rules.customisations.get(id)) or thing.place == "gear":
        raise Refusal("gone")
    if reason := obstacle(extra, thing):
        raise Refusal(reason.kind, **reason.facts)
    if reason := misfit(extra, thing):
        turn.object_to(reason.kind, **reason.facts)
    cents = 0 if found else shop.price(Current(hero), extra, thing.quality)
    belongings.spend(hero, extra.key, cents)
    if id not in thing.customisations:
        thing.customisations.append(id)
    if extra.slots and slots_used(turn.rules, thing) > (slots := slots_of(turn.rules, thing)):
        turn.object_to("too_customised", thing=thing.name, slots=slots)
    hero.remember(extra.key)
    turn.tell("fitted", key=extra.key, it=thing, cents=cents, cash=hero.money)


def overfull(hero: Hero) -> Iterator[Event]:
    for thing in customisable(hero):
        is_known = thing.item or thing.place != "attacks"
        if is_known and slots_used(hero.rules, thing) > (slots := slots_of(hero.rules, thing)):
            yield Event.of("too_customised", thing=thing.name, slots=slots)


def slots_used(rules: NowRules, thing: Owned) -> int:
    return sum(getattr(rules.customisations.get(id), "slots", 1) for id in thing.customisations)


def slots_of(rules: NowRules, thing: Owned) -> int:
    item = thing.item
    size = item.size if isinstance(item, Weapon) else getattr(item, "bulk", "light")
    return rules.slots.get(size, 0) + getattr(rules.qualities.get(thing.quality), "slots", 0)
