"""A life read back from a played sheet, so that the life path can go on from it."""

from collections import Counter
from dataclasses import replace

from rollbook.games.now.character import Hero
from rollbook.games.now.creation.life import Grade, Life
from rollbook.games.now.model import Career, Exploit, Graft, Trait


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

        records: list[Exploit | Trait | Graft | None] = [rules.traits.get(hero.trait)]
        records += [rules.grafts.get(id) for id in hero.grafts]
        records += [rules.exploits[id] for id in self.exploits.elements()]
        self.gains = [record.gain for record in records if record and record.gain]
        self.grades = [Grade(self._career(""), 0, self.scores)] * (not hero.life)
        for stretch in hero.life:
            self.grades.append(Grade(self._career(stretch.career), 0, self.scores))
            exploit = rules.exploits.get(stretch.exploit)
            if exploit and (choice := exploit.choice):
                self.subjects += stretch.picks if choice.subject else []
                perks = [it for id, it in choice.perks.items() if id in stretch.perks]
                self.gains += [perk.gain for perk in perks if perk.gain]
        for gain in self.gains:
            self.closed.update(f"career:{id}" for id in gain.closes_careers)
            self.closed.update(f"exploit:{id}" for id in gain.closes_exploits)
        self._unlisted = hero.grade - len(self.grades)

    @property
    def grade(self) -> int:
        return len(self.grades) + self._unlisted

    def may_take(self, exploit: Exploit) -> bool:
        # A first degree added by hand has no subject to go on with.
        aimless = exploit.per and len(self.subjects) <= self.exploits[exploit.id]
        return not aimless and super().may_take(exploit)

    def _career(self, id: str) -> Career:
        found = (self.rules.careers if self.grades else self.rules.origins).get(id)
        return found or replace(next(iter(self.rules.origins.values())), id=id)
