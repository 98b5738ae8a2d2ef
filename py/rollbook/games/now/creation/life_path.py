"""The life path, as a list of steps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from rollbook.core.chance.streams import Chance
from rollbook.core.characters.steps import (
    Choices,
    Closed,
    Number,
    Option,
    Pick,
    Spread,
    Step,
    Write,
    options_of,
)
from rollbook.games.now.creation import closed_options, derived, shopping, starting_grade
from rollbook.games.now.creation.birth import Birth
from rollbook.games.now.creation.generator_weights import Taste
from rollbook.games.now.creation.life import GRADE_PARTS, Life
from rollbook.games.now.creation.picking import picks_step, skills_step
from rollbook.games.now.creation.replaying import life_of
from rollbook.games.now.model import Exploit, NowRules
from rollbook.games.now.model.gains import Choice
from rollbook.games.now.wording import careers_to_describe, exploit_name

# A roll's label, how many dice it has, and what is added to them.
Throws = dict[str, tuple[str, int, int]]


def steps(rules: NowRules) -> Iterator[Step]:
    path = LifePath(rules)
    yield Write(id="name", label="Name", rule="hook", suggest=path.name)
    yield from path.aims()
    life: tuple[str, ...] = ()
    for step in Birth(rules).steps():
        life += (step.id,)
        yield replace(step, follows=("ambition", *step.follows))
    yield Write(id="hook", label="Hook: who…", rule="hook", suggest=path.hook)
    for number in starting_grade.every_grade(rules):
        for step in starting_grade.if_reached(rules, number, path.grade(number, life)):
            life += (step.id,)
            yield step
    # What is legal from here on depends on the whole life so far.
    for step in path.coming_of_age():
        yield replace(step, needs=life, follows=life)
        life += () if step.id in ("described-as", "health") else (step.id,)
    yield from shopping.steps(rules, life)


class LifePath:
    def __init__(self, rules: NowRules) -> None:
        self.rules = rules
        self._free = [it for it in rules.open_to_all if it.free]

    def name(self, _: Choices, chance: Chance) -> str:
        given = self.rules.draw("given-names", chance)
        # Most surnames come from the same part of the world as the given name.
        tags = given.tags if chance.die(6) > 1 else ()
        return f"{given.text} {self.rules.draw('surnames', chance, *tags).text}"

    def hook(self, _: Choices, chance: Chance) -> str:
        return self.rules.draw("hooks", chance).text

    def aims(self) -> Iterator[Step]:
        """Our own two steps, which only steer the generator."""
        rules = self.rules
        ambitions = [
            Option(c.id, c.name, len(rules.exploits_of(c.key)) + usual, c.key)
            for c in rules.careers_by_id
            if not c.passing
            for usual in [1 if "dojo" in c.circles else 4]
        ]
        yield Pick(id="ambition", label="Aims to be", rule="careers", options=lambda _: ambitions)
        yield Pick(
            id="hope",
            label="Hopes to learn",
            rule="careers",
            options=lambda c: [
                Option(exploit.id, exploit.name, 2 if exploit.requires else 1, exploit.key)
                for exploit in rules.exploits_of(f"career:{c['ambition']}")
            ],
            needs=("ambition",),
            applies=lambda c: bool(rules.exploits_of(f"career:{c['ambition']}")),
        )

    def grade(self, number: int, life: tuple[str, ...]) -> Iterator[Step]:
        """The steps of one career grade, given the ids of all those that shaped the life so far."""
        rules = self.rules
        career, skills, exploit, picks, dice = (f"{part}-{number}" for part in GRADE_PARTS)
        title = f"Grade {number}" if number > 1 else "Origin"
        earlier = tuple(id for id in life if id.startswith("career-"))

        def choice(choices: Choices) -> Choice | None:
            return rules.exploits[choices[exploit]].choice

        def listed(choices: Choices) -> tuple[str, ...]:
            return (rules.careers if earlier else rules.origins)[choices[career]].skills

        yield Pick(
            id=career,
            label=f"{title} career" if earlier else title,
            rule="careers",
            options=self._careers,
            dice=self._draw_career,
            topic="career" if earlier else "origin",
            closed=lambda c: closed_options.careers(life_of(rules, c)),
            needs=life if earlier else (),
            follows=("ambition", "hope") if earlier else ("ambition",),
        )
        count = rules.creation.career_skills
        step = skills_step(
            rules, skills, f"{title} skills", "careers", count, listed, rules.defensive
        )
        yield replace(step, topic="skills", needs=(career,), follows=("ambition", career))
        life += (career, skills)
        yield Pick(
            id=exploit,
            label=f"{title} exploit",
            rule="careers",
            options=self._grade_exploits,
            dice=self._draw_exploit,
            topic="exploit",
            closed=self._closed_for_a_grade,
            needs=life,
            follows=("hope", career),
        )
        step = picks_step(rules, picks, f"{title} exploit's choice", "careers", choice)
        yield replace(step, needs=(*life, exploit), follows=(exploit,))
        step = self._dice(dice, f"{title} dice", "careers", self.grade_throws)
        yield replace(step, topic="dice", needs=(*life, exploit, picks), follows=(career,))

    def _careers(self, choices: Choices) -> list[Option]:
        return options_of(life_of(self.rules, choices).open_careers())

    def _draw_career(self, choices: Choices, chance: Chance) -> str:
        liking = Taste(self.rules, choices)
        careers = liking.life.open_careers()
        return chance.pick(careers, liking.careers(careers)).id

    def _for_a_grade(self, life: Life) -> tuple[list[Exploit], Callable[[Exploit], bool]]:
        """Its career's own exploits, and whether one of those or a universal one is allowed."""
        # One of the free exploits must be left to be had for free.
        spare = sum(it.id not in life.exploits for it in self._free) > 1
        own = self.rules.exploits_of(life.grades[-1].career.key)
        return own, lambda it: (spare or not it.free) and life.may_take(it)

    def _grade_exploits(self, choices: Choices) -> list[Option]:
        own, allowed = self._for_a_grade(life_of(self.rules, choices))
        exploits = filter(allowed, (*own, *self.rules.open_to_all))
        return [Option(it.id, exploit_name(it), 1, it.key) for it in exploits]

    def _closed_for_a_grade(self, choices: Choices) -> list[Closed]:
        own, allowed = self._for_a_grade(life := life_of(self.rules, choices))
        barred = (it for it in (*own, *self.rules.open_to_all) if not allowed(it))
        return closed_options.exploits(life, barred)

    def _closed_among(self, exploits: Sequence[Exploit], choices: Choices) -> list[Closed]:
        life = life_of(self.rules, choices)
        return closed_options.exploits(life, (it for it in exploits if not life.may_take(it)))

    def _draw_exploit(self, choices: Choices, chance: Chance) -> str:
        liking = Taste(self.rules, choices)
        return liking.draw_exploit(*self._for_a_grade(liking.life), chance)

    @staticmethod
    def grade_throws(life: Life) -> Throws:
        grade = life.grades[-1]
        years = grade.career.years
        throws = {"years": ("Years", years.dice, years.plus)} if years.dice else {}
        for id, roll in grade.rolls.items():
            throws[id] = (f"{roll.name} roll", life.pool(roll), 0)
            if roll.prizes:
                throws["prize"] = ("Which, if won", 1, 0)
        return throws

    def _dice(self, id: str, label: str, rule: str, throws: Callable[[Life], Throws]) -> Step:
        """Rolls that the generator makes fairly, or that a player makes and types in."""
        rules, sides = self.rules, self.rules.dice.sides
        return Spread(
            id=id,
            label=label,
            rule=rule,
            numbers=lambda c: [
                Number(key, name, dice + plus, dice * sides + plus)
                for key, (name, dice, plus) in throws(life_of(rules, c)).items()
            ],
            suggest=lambda c, chance: {
                key: plus + sum(chance.die(sides) for _ in range(dice))
                for key, (_, dice, plus) in throws(life_of(rules, c)).items()
            },
            applies=lambda c: bool(throws(life_of(rules, c))),
        )

    def coming_of_age(self) -> Iterator[Step]:
        pick = partial(Pick, rule="universal-exploits")
        yield pick(
            id="free-exploit",
            label="Free exploit",
            options=self._free_exploits,
            closed=partial(self._closed_among, self._free),
        )
        yield pick(
            id="universal-exploit",
            label="Universal exploit",
            options=self._universal,
            dice=self._draw_universal,
            closed=partial(self._closed_among, self.rules.open_to_all),
        )
        yield self._picks_for("universal-exploit", "Universal", "universal-exploits")
        yield Pick(
            id="age-exploit",
            label="Age exploit",
            rule="age",
            options=self._of_age,
            applies=lambda c: bool(self._of_age(c)),
        )
        yield self._picks_for("age-exploit", "Age", "age")
        yield Pick(
            id="trait",
            label="Trait",
            rule="trait",
            options=self._traits,
            closed=lambda c: closed_options.traits(life_of(self.rules, c)),
        )
        yield Pick(id="described-as", label="Described as", rule="age", options=self._described)
        yield self._dice(
            "health",
            "Health dice",
            "derived-statistics",
            lambda life: {"roll": ("Total", derived.health_dice(life), 0)},
        )
        yield self._dice(
            "money",
            "Money dice",
            "equip",
            lambda life: {"roll": ("Total", derived.money_dice(life), 0)},
        )

    def _free_exploits(self, choices: Choices) -> list[Option]:
        liking = Taste(self.rules, choices)
        exploits = filter(liking.life.may_take, self._free)
        return [Option(it.id, it.name, liking.free_exploit(it), it.key) for it in exploits]

    def _universal(self, choices: Choices) -> list[Option]:
        life = life_of(self.rules, choices)
        return options_of([it for it in self.rules.open_to_all if life.may_take(it)])

    def _draw_universal(self, choices: Choices, chance: Chance) -> str:
        liking = Taste(self.rules, choices)
        return liking.draw_exploit((), liking.life.may_take, chance)

    def _picks_for(self, step: str, which: str, rule: str) -> Step:
        def choice(choices: Choices) -> Choice | None:
            return self.rules.exploits[choices[step]].choice if step in choices else None

        return picks_step(self.rules, f"{step}-picks", f"{which} exploit's choice", rule, choice)

    def _of_age(self, choices: Choices) -> list[Option]:
        life = life_of(self.rules, choices)
        exploits = self.rules.exploits_of(life.age_band) if life.age_band else []
        return options_of([it for it in exploits if life.may_take(it)])

    def _traits(self, choices: Choices) -> list[Option]:
        liking = Taste(self.rules, choices)
        return [
            Option(it.id, it.name, liking.trait(it), it.key) for it in liking.life.open_traits()
        ]

    def _described(self, choices: Choices) -> list[Option]:
        life = life_of(self.rules, choices)
        options = []
        for id, noun in careers_to_describe(life).items():
            career = self.rules.careers[id]
            weight = 0.02 if career.passing else 8 if career is life.grades[-1].career else 1
            options.append(Option(id, noun, weight * (8 if id == choices["ambition"] else 1)))
        return options
