"""A life as far as it has been chosen, and what the rules allow next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from rollbook.core.characters.steps import Choices
from rollbook.core.rules.records import in_force
from rollbook.games.now.creation import starting_grade
from rollbook.games.now.model import OLD, STANCES, YOUNG, Career, Exploit, Heritage, NowRules, Trait
from rollbook.games.now.model.gains import Choice, Gain, Needs, Roll
from rollbook.games.now.model.ids import AttributeId
from rollbook.games.now.model.play import Weapon

GRADE_PARTS = ("career", "skills", "exploit", "picks", "dice")


@dataclass
class Grade:
    """One stretch of a life."""

    career: Career
    began: int
    before: dict[AttributeId, int]  # The scores that its checks are rolled with.
    years: int = 0
    skills: Sequence[str] = ()
    exploit: Exploit | None = None
    picks: Sequence[str] = ()
    subject: str = ""
    events: list[str] = field(default_factory=list)

    @property
    def rolls(self) -> dict[str, Roll]:
        both = {"career": self.career.roll, "exploit": self.exploit and self.exploit.roll}
        return {id: roll for id, roll in both.items() if roll}


def is_among(weapon: Weapon, names: Iterable[str]) -> bool:
    """Whether `names` has it, its skill, its group or a trait of it. Eastern weapons are melee."""
    melee = "melee" if weapon.group != "firearm" else ""
    return not {weapon.id, weapon.skill, weapon.group, melee, *weapon.traits}.isdisjoint(names)


class Life:
    """A new one is just born. `replaying.life_of` takes it through the choices made so far."""

    def __init__(self, rules: NowRules, choices: Choices) -> None:
        self.rules = rules
        self.heritage: Heritage = rules.heritages[choices["heritage"]]
        self.starting_grade = starting_grade.of(rules, choices)
        self.scores = dict(rules.creation.scores)
        self.skills: Counter[str] = Counter()
        self.exploits: Counter[str] = Counter()
        self.gains: list[Gain] = []
        self.extra_dice: dict[AttributeId, int] = {}  # Beyond what the scores give.
        self.picks: dict[str, list[str]] = {}  # For records outside any grade, by key.
        self.grades: list[Grade] = []
        self.subjects: list[str] = []
        self.gifts: list[tuple[str, Choice]] = []  # Weapons and gadgets, by id.
        self.closed: set[str] = set()  # Keys of careers and exploits.
        self.next_career: str | None = None
        self.age = 0
        self.health_rolled = 0  # By exploits.
        self.grafts: list[str] = []

        self._be_born(choices)

    @property
    def grade(self) -> int:
        return len(self.grades)

    @property
    def pool_grade(self) -> int:
        """The grade whose largest pool is theirs."""
        return max(self.grade, self.rules.dice.least_hero_grade)

    def dice(self, *attributes: AttributeId) -> int:
        """The dice of the best of some attributes."""
        for_score, extra = self.rules.dice.for_score, self.extra_dice
        return max(0, *(for_score(self.scores[id]) + extra.get(id, 0) for id in attributes))

    @property
    def age_band(self) -> str:
        """The key of the term whose exploits go with this age, if there is one."""
        numbers = self.rules.creation
        percent = 100 + sum(gain.stats.get("lifespan", 0) for gain in self.gains)
        age = self.age * 100 // max(1, percent)
        return YOUNG if age < numbers.young_below else OLD * (age >= numbers.old_from)

    def sized(self, usual: str) -> str:
        """Their size, unless something has changed it."""
        return next((gain.size for gain in reversed(self.gains) if gain.size), usual)

    def can_raise(self, id: str) -> bool:
        """By a grade, or with XP."""
        too_old = self.age_band == OLD and id in self.rules.creation.physical
        return not too_old and id not in self.heritage.barred

    def skill_dice(self, *skills: str) -> int:
        return self.rules.dice.for_score(max([0, *(self.skills.get(id, 0) for id in skills)]))

    def ranks(self, id: str) -> int:
        """In a skill, or in the best skill of a group."""
        if members := self.rules.members.get(id):
            known = members.keys() & self.skills
            return max(map(self.skills.__getitem__, known)) if known else 0
        return self.skills.get(id, 0)

    def best_weapon_skill(self) -> str:
        """Empty if they have none. Of two that are equal, the one whose weapons cost more."""
        weapons = self.rules.weapon_skills
        known = (id for id in self.skills if id in weapons and self.skills[id])
        return max(known, key=lambda id: (self.skills[id], weapons[id][0].cents, id), default="")

    def grades_in(self, key: str) -> int:
        return sum(grade.career.key == key for grade in self.grades)

    def meets(self, requires: Sequence[Needs]) -> bool:
        # Plain loops, since the generator asks this some 400 times a character.
        for needs in requires:
            if self._has(needs):
                return True
        return not requires

    def _has(self, needs: Needs) -> bool:
        for attribute, score in needs.attributes.items():
            if self.scores[attribute] < score:
                return False
        for id in needs.exploits:
            if id not in self.exploits:
                return False
        for id in needs.skills:
            if self.ranks(id) < needs.ranks:
                return False
        for id in needs.careers:
            if not self.grades_in(f"career:{id}"):
                return False
        return needs.oldest is None or self.age <= needs.oldest

    def open_careers(self) -> list[Career]:
        if not self.grades:
            return sorted(in_force(self.rules.origins), key=lambda it: it.id)
        if self.next_career:
            return [self.rules.careers[self.next_career]]
        careers = [it for it in self.rules.careers_by_id if it.key not in self.closed]
        return [it for it in careers if not it.requires or self.meets(it.requires)]

    def may_take(self, exploit: Exploit) -> bool:
        return not self.bar_to(exploit)

    def bar_to(self, exploit: Exploit) -> str:
        """Which rule keeps an exploit from them, if one does."""
        if exploit.requires and not self.meets(exploit.requires):
            return "needs"
        most = self.exploits.get(exploit.per, 0) if exploit.per else exploit.most
        if exploit.most and self.exploits.get(exploit.id, 0) >= most:
            return "had"
        if exploit.key in self.closed:
            return "for_good"
        if exploit.of == STANCES and self._stances() >= self.dice("chi"):
            return "stances"
        if exploit.not_last and len(self.grades) == self.starting_grade:
            return "last_grade"
        return "exhausted" if exploit.choice and not self.offers(exploit.choice) else ""

    def _stances(self) -> int:
        return sum(self.rules.exploits[id].of == STANCES for id in self.exploits)

    def offers(self, choice: Choice) -> list[str]:
        """The ids that a choice can still be spent on."""
        rules = self.rules
        if choice.table:
            return [rules.worded(row) for row in rules.tables[choice.table].rows]
        if choice.kind == "skill":
            ids = rules.skills if choice.any_skill else rules.spelled_out(choice.skills)
            if choice.subject:
                return [id for id in ids if id not in self.subjects]
            below = 1 if choice.unknown else choice.at_least * (not choice.ranks)
            return [id for id in ids if not below or self.skills.get(id, 0) < below]
        if choice.universal:
            return [e.id for e in rules.exploits_of("") if not e.choice and self.may_take(e)]
        if choice.kind == "exploit":
            taught = [e.id for e in rules.exploits_of("") if e.style in choice.styles]
            return [id for id in (*choice.exploits, *taught) if id not in self.exploits]
        if choice.kind == "weapon":
            return [w.id for w in rules.weapons.values() if is_among(w, choice.weapons)]
        if choice.kind == "gear":
            return [gear.id for gear in rules.gear.values() if gear.group == "gadgets"]
        return list(choice.perks)

    def open_traits(self) -> list[Trait]:
        numbers = self.rules.creation
        ends = {
            "highest": max(n for id, n in self.scores.items() if id not in numbers.never_highest),
            "lowest": min(n for id, n in self.scores.items() if id not in numbers.never_lowest),
        }
        traits = in_force(self.rules.traits)
        return [t for t in traits if self.scores[t.attribute] == ends[t.when]]

    def pool(self, roll: Roll) -> int:
        """The dice for a roll of the latest grade."""
        if not roll.check:
            return roll.dice
        grade, dice = self.grades[-1], self.rules.dice
        formed = dice.for_score(grade.before[roll.check]) + self.skill_dice(grade.subject)
        return min(formed, dice.largest_pool(max(self.pool_grade, self.starting_grade)))

    def _be_born(self, choices: Choices) -> None:
        self._raise(self.heritage.attributes)
        for number, boost in enumerate(self.heritage.boosts, 1):
            if id := choices.get(f"boost-{number}"):
                self._raise({id: boost})
        self.skills.update(choices.get("heritage-skills", ()))
        for exploit in self.rules.exploits_of(self.heritage.key):
            self.take(exploit, choices.get("talents", ()))
        for step in ("graft", "second-graft", "cosmetic"):
            if graft := self.rules.grafts.get(choices.get(step, "")):
                self.grafts.append(graft.id)
                self.gain(graft.gain)
                for id in (picks := choices.get(f"{step}-picks", ())) if graft.choice else ():
                    self._pick(graft.choice or Choice(), id)
                    self.picks[graft.key] = list(picks)

    def take(self, exploit: Exploit, picks: Sequence[str] = ()) -> None:
        """Outside any grade."""
        self._take(exploit)
        self.pick(exploit, picks)

    def pick(self, exploit: Exploit, picks: Sequence[str]) -> None:
        """For an exploit taken outside any grade."""
        self._pick_for(exploit, picks)
        if exploit.choice and picks:
            self.picks[exploit.key] = list(picks)

    def live(self, parts: Choices) -> None:
        """One more grade, or as much of it as has been chosen."""
        for part in GRADE_PARTS:
            if part in parts:
                self.choose(part, parts[part])

    def choose(self, part: str, value: Any) -> None:
        """One part of a grade."""
        if part == "career":
            self._begin((self.rules.careers if self.grades else self.rules.origins)[value])
            return
        grade = self.grades[-1]
        if part == "skills":
            grade.skills = value
            for skill in value:
                self.skills[skill] += 1
        elif part == "exploit" and value:
            grade.exploit = self.rules.exploits[value]
            self._take(grade.exploit)
        elif part == "picks" and grade.exploit:
            grade.picks = value
            self._pick_for(grade.exploit, value)
        elif part == "dice":
            self._serve(value.get("years", grade.years))
            for id, roll in grade.rolls.items():
                if id in value:
                    self._settle(roll, value[id], value.get("prize", 1))

    def wait(self, years: int) -> None:
        """They are added to the latest grade."""
        if years:
            self.grades[-1].years += years
            self.age += years

    def _begin(self, career: Career) -> None:
        self.grades.append(Grade(career, self.age, dict(self.scores)))
        self.next_career = None
        stiff = self.rules.creation.physical if self.age_band == OLD else ()
        self._raise({id: n for id, n in career.attributes.items() if id not in stiff})
        self._serve(career.years.plus)

    def _serve(self, years: int) -> None:
        grade = self.grades[-1]
        grade.years = max(years, self.rules.creation.origin_ends - grade.began)
        self.age = grade.began + grade.years

    def wait_for(self, career: Career) -> int:
        """The years until one is old enough for it."""
        is_a_job = self.grades and not career.for_children
        return max(0, self.rules.creation.adult_jobs_from - self.age) if is_a_job else 0

    def _settle(self, roll: Roll, total: int, prize: int) -> None:
        events = self.grades[-1].events
        benchmark = self.rules.benchmarks.get(roll.benchmark)
        if roll.stat:
            amount = total * roll.times
            self.gain(Gain(stats={roll.stat: amount}))
            self.health_rolled += amount * (roll.stat == "health")
            events.append(f"{roll.name}: {'$' * (roll.stat == 'money')}{amount:,}")
        elif total in roll.faces or (benchmark and total >= benchmark.target):
            self.gain(roll.gain)
            events.append(f"{roll.note}: {roll.prizes[prize - 1]}" if roll.prizes else roll.note)

    def _take(self, exploit: Exploit) -> None:
        earlier = self.exploits.get(exploit.id, 0)
        self.exploits[exploit.id] += 1
        self.gain(gain := exploit.gain)
        if gain and (gain.subject_ranks or gain.subject_at_least):
            # Higher degrees follow the first ones in order.
            subject = self.grades[-1].subject = self.subjects[earlier]
            self._learn(subject, gain.subject_ranks, gain.subject_at_least)

    def _pick_for(self, exploit: Exploit, picks: Sequence[str]) -> None:
        if choice := exploit.choice:
            for id in picks:
                self._pick(choice, id)

    def _pick(self, choice: Choice, id: str) -> None:
        if choice.kind == "skill":
            self._learn(id, choice.ranks, choice.at_least)
        elif choice.kind == "exploit":
            self._take(self.rules.exploits[id])
        elif choice.kind == "perk":
            self.gain(choice.perks[id].gain)
        elif choice.kind != "name":
            self.gifts.append((id, choice))
        if choice.subject:
            self.subjects.append(id)
            self.grades[-1].subject = id

    def gain(self, gain: Gain | None) -> None:
        if not gain:
            return
        self._hold(gain)
        self._raise(gain.attributes)
        for id in (*gain.ranks, *gain.at_least):
            self._learn(id, gain.ranks.get(id, 0), gain.at_least.get(id, 0))
        self.next_career = gain.next_career or self.next_career
        for id in gain.closes_exploits:
            self.exploits.pop(id, None)

    def _hold(self, gain: Gain) -> None:
        """The part of a gain that a sheet doesn't write down."""
        self.gains.append(gain)
        for attribute, dice in gain.attribute_dice.items():
            self.extra_dice[attribute] = self.extra_dice.get(attribute, 0) + dice
        if gain.erodes and sum(it.erodes == gain.erodes for it in self.gains) % 2 == 0:
            self.extra_dice[gain.erodes] = self.extra_dice.get(gain.erodes, 0) - 1
        self.closed.update(f"career:{id}" for id in gain.closes_careers)
        self.closed.update(f"exploit:{id}" for id in gain.closes_exploits)

    def _learn(self, id: str, ranks: int, at_least: int) -> None:
        if ranks or at_least:
            self.skills[id] = max(self.skills[id] + ranks, at_least)

    def _raise(self, attributes: dict[AttributeId, int]) -> None:
        for id, points in attributes.items():
            if id not in self.heritage.barred:
                self.scores[id] += points
