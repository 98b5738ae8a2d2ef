"""What is for sale in play, and at what price. Sums are in cents."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, get_args

from rollbook.core.characters.live_sheet import Viewer
from rollbook.core.inputs.fields import OneOf
from rollbook.core.rules.records import in_force
from rollbook.core.words import slug
from rollbook.games.now.creation import derived
from rollbook.games.now.model import NowRules
from rollbook.games.now.model.play import Gear, Item, Weapon
from rollbook.games.now.play.current import Current

STANDARD = "standard"
GROUPS = [get_args(it.__annotations__["group"]) for it in (Weapon, Gear)]
SHELVES = (*GROUPS[0], "armour", "customisation", *GROUPS[1])


@dataclass
class Shopper(Viewer):
    shelf: Annotated[str, OneOf(lambda _: SHELVES)] = SHELVES[0]
    looking_for: str = ""  # On any shelf.
    quality: Annotated[str, OneOf("qualities")] = STANDARD
    customised: str = ""  # The key of the thing that a customisation is for.
    found: bool = False  # It is taken, and not paid for.


def stock(rules: NowRules) -> dict[str, Item]:
    shelves = (in_force(rules.weapons), in_force(rules.armour), in_force(rules.gear))
    return {it.key: it for shelf in shelves for it in shelf}


def on_show(rules: NowRules, shopper: Shopper) -> list[Item]:
    """The cheapest first."""
    words = slug(shopper.looking_for).split("-")

    def is_wanted(it: Item) -> bool:
        if not shopper.looking_for.strip():
            return getattr(it, "group", it.kind) == shopper.shelf
        known_as = slug(" ".join([it.name, it.detail, getattr(it, "skill", it.kind), *it.says]))
        return all(word in known_as for word in words)

    everything = [*stock(rules).values(), *in_force(rules.customisations)]
    return sorted(filter(is_wanted, everything), key=lambda it: it.cents)


def quality_of(item: Item, wanted: str) -> str:
    """The sheet keeps no quality for gear: a check is told it."""
    return STANDARD if isinstance(item, Gear) else wanted


def listed_price(rules: NowRules, item: Item, quality: str) -> int:
    made = rules.qualities.get(quality)
    return item.cents * made.times + made.plus * 100 if made else item.cents


def price(now: Current, item: Item, quality: str) -> int:
    percent = max(0, 100 - derived.bonus(now.life, "discount"))
    return listed_price(now.rules, item, quality_of(item, quality)) * percent // 100


def resale(now: Current, item: Item, quality: str, customisations: Iterable[str] = ()) -> int:
    """With whatever is built into it, but not what it is loaded with."""
    fitted = (now.rules.customisations.get(id) for id in customisations)
    parts = [item, *(it for it in fitted if it and not it.ammunition)]
    percent = now.rules.derived.resale_percent + derived.bonus(now.life, "resale")
    return sum(listed_price(now.rules, it, quality) for it in parts) * percent // 100
