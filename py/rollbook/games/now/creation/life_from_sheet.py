"""A life read back from a played sheet, so that the life path can go on from it."""

from collections import Counter
from dataclasses import replace

from rollbook.games.now.character import Hero
from rollbook.games.now.creation.life import Grade, Life
from rollbook.games.now.model import Career, Exploit
from rollbook.games.now.model.effects import Effects
from rollbook.games.now.model.gains import Choice


class LifeFromSheet(Life):
    """The sheet wins over the choices that made it, as it may have been changed by hand."""

    def __init__(self, hero: Hero) -> None:
        rules = hero.rules
        super().__init__(
            rules, {"heritage": hero.heritage if hero.heritage in rules.heritages else "human"}
        )
        self.scores = {id: hero.attributes.get(id, 0) for id in rules.attributes}
        self.skills = Counter(hero.skills)
        self.exploits = Counter(id for id in hero.exploits if id in rules.exploits)
        self.age = hero.age
        self.next_career = hero.next_career if hero.next_career in rules.careers else None

        self.grafts = [id for id in hero.grafts if id in rules.grafts]
        self.gains, self.extra_dice, self.closed = [], {}, set()

        # Each record's effects, by its key.
        self.effects: dict[str, Effects] = {
            f"exploit:{id}": rules.exploits[id] for id in self.exploits
        }
        self.effects |= {it.key: it for it in [rules.traits.get(hero.trait)] if it}
        for id, times in Counter(self.grafts).items():
            self.effects[f"graft:{id}"] = rules.grafts[id].taken(times)
        # A second mutation is an upgrade, but a second alteration is one more part.
        parts = (it for it in map(rules.grafts.__getitem__, self.grafts) if it.type == "alteration")
        copies = Counter([*(f"exploit:{id}" for id in hero.exploits), *(it.key for it in parts)])
        gains = [it.gain for key, it in self.effects.items() for _ in range(copies[key] or 1)]
        perks = [(key, ids) for key, ids in hero.picks.items() if key in self.effects]
        self.grades = [Grade(self._career(""), 0, self.scores)] * (not hero.life)
        for stretch in hero.life:
            self.grades.append(Grade(self._career(stretch.career), 0, self.scores))
            perks.append((key := f"exploit:{stretch.exploit}", stretch.perks))
            self.subjects += stretch.picks if self._choice(key).subject else []
        for key, ids in perks:
            gains += [perk.gain for id, perk in self._choice(key).perks.items() if id in ids]
        for gain in filter(None, gains):
            self._hold(gain)
        self._unlisted = hero.grade - len(self.grades)

    @property
    def grade(self) -> int:
        return len(self.grades) + self._unlisted

    def may_take(self, exploit: Exploit) -> bool:
        # A first degree added by hand has no subject to go on with.
        aimless = exploit.per and len(self.subjects) <= self.exploits[exploit.id]
        return not aimless and super().may_take(exploit)

    def _choice(self, key: str) -> Choice:
        return getattr(self.rules.records.get(key), "choice", None) or Choice()

    def _career(self, id: str) -> Career:
        found = (self.rules.careers if self.grades else self.rules.origins).get(id)
        return found or replace(next(iter(self.rules.origins.values())), id=id)
