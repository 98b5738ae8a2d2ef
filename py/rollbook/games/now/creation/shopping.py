"""Spending the starting money. Sums are in cents."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from rollbook.core.chance.streams import Chance
from rollbook.core.characters.settings import Setting
from rollbook.core.characters.steps import (
    Budget,
    Choices,
    Closed,
    Number,
    Option,
    Pick,
    Spread,
    Step,
)
from rollbook.core.events import Event
from rollbook.core.rules.records import in_force
from rollbook.games.now.creation import derived
from rollbook.games.now.creation.generator_weights import Taste
from rollbook.games.now.creation.life import Life
from rollbook.games.now.creation.replaying import life_of
from rollbook.games.now.model import NowRules
from rollbook.games.now.model.play import Item, Weapon
from rollbook.games.now.wording import dollars

ISSUED_KIT = Setting("issued-kit", "Issued kit: lend a weapon to those who can't afford one", True)
NOTHING = "none"
WEAPON_STEPS = ("weapon", "second-weapon")
MOST_OF_ONE = 9
USUAL_ITEMS = 6
POCKETABLE = 20  # Tenths of a pound.


class Purse:
    """What is left after the purchases among `choices`."""

    def __init__(self, life: Life, choices: Choices) -> None:
        rules = life.rules
        self.percent = 100 - derived.bonus(life, "discount")
        rolled = choices["money"]["roll"] * rules.derived.money_per_point
        self.dollars = max(rolled, rules.derived.least_money) + derived.bonus(life, "money")
        self.weapons = [
            rules.weapons[id] for step in WEAPON_STEPS if (id := choices.get(step)) in rules.weapons
        ]
        self.armour = rules.armour.get(choices.get("armour", NOTHING))
        self.bought: list[Item] = [*self.weapons, *filter(None, [self.armour])]
        for id, count in choices.get("gear", {}).items():
            self.bought += [rules.gear[id]] * count
        self.left: int = self.dollars * 100 - sum(map(self.price, self.bought))

    def price(self, item: Item) -> int:
        return item.cents * self.percent // 100

    def affords(self, item: Item) -> bool:
        return self.price(item) <= self.left

    def label(self, item: Item) -> str:
        return f"{item.name} ({in_dollars(self.price(item))})"


def in_dollars(cents: int) -> str:
    return dollars(cents / 100)


def lent(life: Life, purse: Purse, choices: Choices) -> list[Weapon]:
    """The cheapest weapon for their best skill, if they have none and can afford none."""
    if not ISSUED_KIT.is_on(choices) or not (skill := life.best_weapon_skill()):
        return []
    cheapest = life.rules.weapon_skills[skill][0]
    given = any(how.weapons and life.rules.weapons[id].skill == skill for id, how in life.gifts)
    return [] if given or purse.price(cheapest) <= purse.dollars * 100 else [cheapest]


def steps(rules: NowRules, life: tuple[str, ...]) -> Iterator[Step]:
    """`life` is the steps that decide how much money there is."""
    shop, before, causes = Shop(rules), life, (*life, ISSUED_KIT.id)
    arms = in_force(rules.weapons)
    for id, label, options, draw, stock in (
        ("weapon", "Weapon", shop.weapons, shop.draw_weapon, arms),
        ("second-weapon", "Second weapon", shop.weapons, shop.draw_weapon, arms),
        ("armour", "Armour", shop.armour, None, rules.armour.values()),
    ):
        yield Pick(
            id=id,
            label=label,
            rule="equip",
            options=options,
            dice=draw,
            budget=partial(shop.budget, id),
            closed=partial(shop.too_dear, stock),
            needs=before,
            follows=causes,
        )
        before += (id,)
    yield Spread(
        id="gear",
        label="Gear",
        rule="equip",
        numbers=shop.shelves,
        suggest=shop.pack,
        check=shop.overspent,
        worded=lambda it, count: rules.gear[it.id].name + f" ×{count}" * (count > 1),
        budget=partial(shop.budget, "gear"),
        closed=partial(shop.too_dear, rules.gear.values()),
        needs=before,
        follows=life,
    )


class Shop:
    def __init__(self, rules: NowRules) -> None:
        self.rules, self._weapons = rules, in_force(rules.weapons)
        self._oddities = [it.id for it in in_force(rules.gear) if it.tenths <= POCKETABLE]

    def _purse(self, choices: Choices) -> Purse:
        return Purse(life_of(self.rules, choices), choices)

    def budget(self, step: str, choices: Choices, bought: Any) -> Budget:
        purse = self._purse({**choices, step: bought})
        return Budget(purse.dollars * 100 - purse.left, purse.dollars * 100, in_dollars)

    def too_dear(self, stock: Iterable[Item], choices: Choices) -> list[Closed]:
        purse = self._purse(choices)
        return [
            Closed(purse.label(it), it.key, Event.of("too_dear", short=in_dollars(short)))
            for it in stock
            if (short := purse.price(it) - purse.left) > 0
        ]

    def weapons(self, choices: Choices) -> list[Option]:
        purse = self._purse(choices)
        weapons = filter(purse.affords, self._weapons)
        return [
            Option(NOTHING, "None"),
            *(Option(it.id, purse.label(it), 1, it.key) for it in weapons),
        ]

    def draw_weapon(self, choices: Choices, chance: Chance) -> str:
        """One for their best skill, if they still lack it."""
        taste = Taste(self.rules, choices)
        life, purse = taste.life, Purse(taste.life, choices)
        gifts = [self.rules.weapons[id] for id, how in life.gifts if how.kind == "weapon"]
        owned = [it.skill for it in (*gifts, *purse.weapons, *lent(life, purse, choices))]
        best = life.best_weapon_skill()
        needed = self.rules.weapon_skills.get(best, []) if best not in owned else []
        if weapons := list(filter(purse.affords, needed)):
            return chance.pick(weapons, list(map(taste.weapon, weapons))).id
        weapons = [it for it in self._weapons if it.skill not in owned and purse.affords(it)]
        nothing = 2 if owned or "weapon" in choices else 0.03
        drawn = chance.pick([None, *weapons], [nothing, *map(taste.weapon, weapons)])
        return drawn.id if drawn else NOTHING

    def armour(self, choices: Choices) -> list[Option]:
        life = life_of(self.rules, choices)
        purse, fighter = Purse(life, choices), life.best_weapon_skill()
        given = max((outfit.soak for outfit in derived.outfits(life)), default=0)
        options = [Option(NOTHING, "None", 30 if given else 0.2 if fighter else 1)]
        for suit in filter(purse.affords, self.rules.armour.values()):
            weight = 0.05 if suit.defense else suit.soak if fighter else 10 / suit.weight
            weight *= 0.2 if purse.price(suit) * 2 > purse.left else 1
            options.append(
                Option(suit.id, purse.label(suit), weight if suit.soak > given else 1e-4, suit.key)
            )
        return options

    def shelves(self, choices: Choices) -> list[Number]:
        purse = self._purse(choices)
        gear = filter(purse.affords, self.rules.gear.values())
        return [Number(item.id, purse.label(item), 0, MOST_OF_ONE, item.key) for item in gear]

    def overspent(self, choices: Choices, gear: dict[str, int]) -> str | None:
        left = self._purse({**choices, "gear": gear}).left
        return f"that is {in_dollars(-left)} more than there is to spend" if left < 0 else None

    def pack(self, choices: Choices, chance: Chance) -> dict[str, int]:
        """Tools for the best skills, a few everyday things, and an oddity."""
        rules, life = self.rules, life_of(self.rules, choices)
        purse = Purse(life, choices)
        phone, *everyday = rules.creation.everyday_kit
        wishes = {phone: 6, chance.pick(everyday): 0.6}
        armed_with = [weapon.skill for weapon in purse.weapons]
        for skill, ranks in life.skills.items():
            if skill in armed_with or skill not in rules.weapon_skills:
                for id in rules.skills[skill].kit:
                    wishes[id] = wishes.get(id, 0) + ranks * ranks
        wishes.setdefault(chance.pick(self._oddities), 0.4)
        room = derived.carry(life, choices.get("size", "medium")) * 10
        room -= sum(item.tenths for item in purse.bought)
        packed: list[str] = []
        for id in chance.sample(list(wishes), len(wishes), list(wishes.values())):
            item = rules.gear[id]
            if len(packed) < USUAL_ITEMS and purse.affords(item) and item.tenths < room:
                packed.append(id)
                purse.left -= purse.price(item)
                room -= item.tenths
        return dict.fromkeys(sorted(packed), 1)
