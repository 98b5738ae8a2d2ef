"""A hero as they stand this moment, with their states, conditions and load."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil

from rollbook.games.now.character import Hero, held
from rollbook.games.now.creation import derived
from rollbook.games.now.creation.life_from_sheet import LifeFromSheet
from rollbook.games.now.model.effects import Barred, Effects, Stage, State
from rollbook.games.now.model.gains import Stat

LEVELLED = ("melee", "ranged", "mental")


class Current:
    """It reads the sheet once, so make another after a change."""

    def __init__(self, hero: Hero) -> None:
        self.hero, self.rules, self.life = hero, hero.rules, LifeFromSheet(hero)

    @cached_property
    def effects(self) -> dict[str, Effects]:
        """Of all that they are and wear, by key."""
        fitted = self.hero.armour.customisations if self.hero.armour else ()
        worn = filter(None, map(self.rules.customisations.get, fitted))
        return self.life.effects | {it.key: it for it in worn}

    @cached_property
    def stages(self) -> dict[str, Stage]:
        """Of each condition, by key."""
        each = ((self.rules.terms.get(id), at) for id, at in self.hero.play.conditions.items())
        return {
            term.key: term.stages[max(1, min(at, len(term.stages))) - 1]
            for term, at in each
            if term and term.stages
        }

    @cached_property
    def states(self) -> dict[str, State]:
        """All that hold, by key."""
        switched = self.hero.play.states
        own = {key: it.state for key, it in self.effects.items() if it.state and key in switched}
        replaced: set[str] = set()
        for key, state in own.items():
            replaced.update(() if key in replaced else state.replaces)
        return {key: it for key, it in own.items() if key not in replaced} | self.stages

    def dice(self, attribute: str) -> int:
        if attribute not in self.life.scores:
            return self.hero.dice(self.hero.attributes.get(attribute, 0))
        return held(self.life.dice(attribute))

    def skill_dice(self, skill: str) -> int:
        return 0 if self.barring("skills") else self.hero.dice(self.hero.skills.get(skill, 0))

    def barring(self, *what: Barred) -> str:
        """The key of a state or a condition that forbids any of these."""
        return next((key for key, it in self.states.items() if {*what} & {*it.bars}), "")

    def value(self, stat: Stat, usual: int) -> int:
        """A number of the sheet, under every state and condition."""
        states, scores = self.states.values(), self.hero.attributes
        usual += sum(it.stats.get(stat, 0) for it in states)
        usual += sum(scores.get(it.scores[stat], 0) for it in states if stat in it.scores)
        usual *= 2 if any(stat in it.doubles for it in states) else 1
        usual = ceil(usual / 2) if any(stat in it.halves for it in states) else usual
        return max(0, min([usual, *(it.at_most[stat] for it in states if stat in it.at_most)]))

    @cached_property
    def defenses(self) -> dict[str, int]:
        usual = dict(self.hero.defenses)
        if any(it.levels_defenses for it in self.states.values()):
            usual |= dict.fromkeys(LEVELLED, max(usual.get(id, 0) for id in LEVELLED))
        least = self.rules.derived.least_defense
        return {id: max(min(it, least), self.value(id, it)) for id, it in usual.items()}  # type: ignore[arg-type]

    def soak(self, type: str = "") -> int:
        hero, life = self.hero, self.life
        by_hand = hero.soak - derived.soak(life, hero.armour)
        by_hand *= type not in self.rules.fight.soak_stops_none
        usual = derived.soak(life, hero.armour, type, hero.soak_against.get(type, 0))
        return self.value("soak", usual + by_hand)

    def is_immune(self, type: str) -> bool:
        return type in self.hero.immune or any(type in it.immune for it in self.states.values())

    def vulnerability(self, type: str) -> int:
        """In dice of damage."""
        return sum(n for it in self.life.gains for id, n in it.vulnerable.items() if id == type)

    def resisting(self, condition: str) -> str:
        """The key of a record that keeps a condition off them."""
        each = self.effects.items()
        return next((key for key, it in each if it.gain and condition in it.gain.never), "")

    @property
    def full_health(self) -> int:
        return self.value("health", self.hero.health)

    @property
    def speed(self) -> int:
        return self.value("speed", self.hero.speed - self.load)

    @property
    def actions(self) -> int:
        usual = self.rules.fight.actions + derived.bonus(self.life, "actions")
        return 0 if self.barring("actions") else self.value("actions", usual)

    @property
    def carry(self) -> int:
        return self.value("carry", self.hero.carry)

    @cached_property
    def pounds(self) -> float:
        return sum(self._tenths()) / 10

    @cached_property
    def load(self) -> int:
        """How many times over they carry their Carry."""
        return held(int(self.pounds // self.carry)) if self.carry else 0

    def _tenths(self) -> Iterator[int]:
        hero, rules = self.hero, self.rules
        things = [(rules.weapons.get(it.weapon or ""), 1) for it in hero.attacks]
        gear = [(rules.gear.get(id), max(0, count)) for id, count in hero.gear.items()]
        suits = [
            (rules.armour.get(it.id or ""), 1) for it in (hero.armour, *hero.spare_armour) if it
        ]
        return (it.tenths * count for it, count in (*things, *gear, *suits) if it)

    def boxes_left(self, key: str) -> int | None:
        """None if it has no limit."""
        uses = getattr(self.effects.get(key), "uses", None)
        return uses and max(0, uses.times - self.hero.play.used.get(key, 0))

    @property
    def chi_left(self) -> int:
        return max(0, self.dice("chi") - self.hero.play.chi_spent)
