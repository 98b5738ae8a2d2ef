"""How much the generator likes each legal option. Nothing here is a rule of the game."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate

from rollbook.core.chance.streams import Chance
from rollbook.core.characters.steps import Choices
from rollbook.games.now.creation.replaying import life_of
from rollbook.games.now.model import Career, Exploit, Heritage, NowRules, Trait
from rollbook.games.now.model.gains import Choice, Needs
from rollbook.games.now.model.ids import AttributeId
from rollbook.games.now.model.play import Weapon

URGENT = 400.0
FITTING = 3  # How much more a universal exploit appeals to someone whom it suits.
DRAWS = 30
RIFLE_RANGE = 12  # A long gun with less is a shotgun or the like, and no use to a sniper.
# A career's appeal, by the years that a character is short of its usual age.
TOO_YOUNG = (1, 0.4, 0.1, 0.02, 0.004, 0.001, 0.0002, 0.00002)
# How much more a career that teaches a weapon appeals to the unarmed, by their spare grades.
ARMING = (1e6, 2000, 40, 6, 3)
# Ways of fighting that raise no eyebrows in a modern city.
COMMON_FIGHTING = ("pistols", "rifles", "knives", "clubs", "brawling", "boxing", "martial-arts")


def heritage(ambition: Career, one: Heritage) -> float:
    wasted = any(id in ambition.attributes for id in one.barred)
    return one.weight * (0.2 if wasted else 1)


class Leanings:
    """What the weights need of the rules alone, worked out once."""

    def __init__(self, rules: NowRules) -> None:
        self.rules = rules
        careers = (*rules.origins.values(), *rules.careers.values())
        self.taught = {it.key: set(rules.taught[it.key]) for it in careers}
        self.fame = {id: 0.7 + 0.4 * min(len(rules.naming.get(id, ())), 8) for id in rules.skills}
        self.difficulty = {
            it.id: max(map(_difficulty, it.requires), default=0) for it in rules.open_to_all
        }
        # The most that each could weigh, as a running total.
        most = (FITTING * _usual(self.difficulty[it.id]) for it in rules.open_to_all)
        self.ceilings = list(accumulate(most))
        self.fighting = {*rules.weapon_skills, *rules.members["unarmed"]}
        self._curricula = [it for it in rules.exploits.values() if it.choice and it.choice.styles]
        self.affinities = cache(self._affinities)
        self.shares = cache(self._shares)
        self.teachers = cache(self._teachers)

    def _shares(self, listed: tuple[str, ...]) -> dict[str, float]:
        """A weight for each skill on offer. A group has one share between its skills."""
        if not listed:
            return {id: fame / 2 for id, fame in self.fame.items()}
        shares = dict.fromkeys(listed, 1.0)
        for group in (self.rules.skill_groups[id] for id in listed if id in self.rules.members):
            for id in group.skills:
                shares[id] = shares.get(id, 0) + self.fame[id] / len(group.skills)
        return shares

    def _teachers(self, id: str) -> set[str]:
        """The keys of the careers that have an exploit, or have it among their picks."""
        wanted = self.rules.exploits[id]
        return {it.of for it in (wanted, *self._curricula) if _teaches(it, wanted)}

    def _affinities(self, circles: tuple[str, ...]) -> dict[str, float]:
        """How far each origin and career moves in these circles, by key."""
        careers = (*self.rules.origins.values(), *self.rules.careers.values())
        return {it.key: _mixes(it.circles, circles) for it in careers}


_leanings: list[Leanings] = []


def _leanings_of(rules: NowRules) -> Leanings:
    if not _leanings or _leanings[0].rules is not rules:
        _leanings[:] = [Leanings(rules)]
    return _leanings[0]


class Taste:
    """Steers a life toward its ambition, by way of whatever that requires, and of a weapon."""

    def __init__(self, rules: NowRules, choices: Choices) -> None:
        self.rules, self.known = rules, _leanings_of(rules)
        self.life = life_of(rules, choices)
        self.ambition = rules.careers[choices["ambition"]]
        self._hope = choices.get("hope")  # A pack's career may have none.

    @cached_property
    def chain(self) -> list[Exploit]:
        """The exploits still to be taken for the one that is hoped for, earliest first."""
        return list(self._leading_to(self.rules.exploits[self._hope])) if self._hope else []

    @cached_property
    def _unmet(self) -> Sequence[Needs]:
        return () if self.life.meets(self.ambition.requires) else self.ambition.requires

    @cached_property
    def lacks_careers(self) -> list[str]:
        each = (id for needs in self._unmet for id in needs.careers)
        return [id for id in each if not self.life.grades_in(f"career:{id}")]

    @cached_property
    def lacks_skills(self) -> set[str]:
        ranks = self.life.ranks
        lacking = (id for needs in self._unmet for id in needs.skills if ranks(id) < needs.ranks)
        return set(self.rules.spelled_out(lacking))

    @cached_property
    def lacks_arms(self) -> set[str]:
        """The weapon skills of which they should still learn one."""
        if wanted := self.ambition.weapon:
            return set() if self.life.ranks(wanted) else {wanted}
        return set() if self.life.best_weapon_skill() else set(self.rules.weapon_skills)

    @cached_property
    def _arms_elsewhere(self) -> bool:
        """Whether they must learn a weapon in some other career than the one that they aim for."""
        taught = self.known.taught[self.ambition.key] - self.lacks_skills
        return bool(self.lacks_arms) and self.lacks_arms.isdisjoint(taught)

    @cached_property
    def _spare(self) -> int:
        """The grades left over, once their hopes have had theirs."""
        spare = self.rules.creation.grade - len(self.life.grades) - len(self.chain)
        return spare - any(exploit.not_last for exploit in self.chain)

    def _leading_to(self, exploit: Exploit) -> Iterator[Exploit]:
        if exploit.id not in self.life.exploits:
            for needs in exploit.requires[:1] if exploit.of else ():
                for id in needs.exploits:
                    yield from self._leading_to(self.rules.exploits[id])
            yield exploit

    def boost(self, id: AttributeId) -> float:
        return (6 if id in self.ambition.attributes else 1) * (0.3 if id in ("rep", "chi") else 1)

    def careers(self, careers: Sequence[Career]) -> list[float]:
        """A weight for each."""
        life, known, spare = self.life, self.known, self._spare
        near = known.affinities(self.ambition.circles)
        weights = [0.03 + 1.5 * near[it.key] for it in careers]
        if self.lacks_skills:
            for place in self._teaching(careers, self.lacks_skills):
                weights[place] = weights[place] * 8 + 1
        if life.grades:
            weights = list(self._in_turn(careers, weights))
        else:
            weights = [weight + 0.15 for weight in weights]
        if self._arms_elsewhere:
            arming = ARMING[max(0, min(spare - len(self.lacks_careers), len(ARMING) - 1))]
            for place in self._teaching(careers, self.lacks_arms):
                weights[place] *= arming
        return list(self._in_time(careers, weights)) if life.grades else weights

    def _teaching(self, careers: Sequence[Career], skills: set[str]) -> list[int]:
        """The places of those that teach any of `skills`."""
        taught = self.known.taught
        return [place for place, it in enumerate(careers) if not skills.isdisjoint(taught[it.key])]

    def _in_turn(self, careers: Sequence[Career], weights: list[float]) -> Iterator[float]:
        """The weights, given what came before."""
        life, last = self.life, self.life.grades[-1].career
        lived, near = {it.career.key for it in life.grades}, self.known.affinities(last.circles)
        for career, weight in zip(careers, weights, strict=True):
            if career is last:
                own = [e for e in self.rules.exploits_of(career.key) if life.may_take(e)]
                follow_up = any(exploit.requires for exploit in own)
                yield (weight + 1) * (3 if follow_up else 0.6 if own and not last.passing else 0.03)
            elif career.key in lived:
                yield weight * 0.1
            elif "school" in career.circles:
                yield 0.8 if len(life.grades) == 1 else 0.02
            elif "jail" in career.circles:
                yield 1.2 if "crime" in last.circles and len(life.grades) > 1 else 0.01
            elif career.passing:
                is_young = life.age < self.rules.creation.young_below
                yield (weight + 0.8 * near[career.key]) * (2 if is_young else 0.1)
            else:
                # There are many martial arts, and they would crowd out the rest of their circle.
                yield (weight + 0.8 * near[career.key]) * (0.35 if "dojo" in career.circles else 1)

    def _in_time(self, careers: Sequence[Career], weights: list[float]) -> Iterator[float]:
        """The weights, given their age and the grades that are left for their hopes."""
        life, spare, lacks = self.life, self._spare, self.lacks_careers
        teachers = self.known.teachers(self.chain[0].id) if self.chain else ()
        for career, weight in zip(careers, weights, strict=True):
            urge, short = 0.0, career.usual_age - life.age
            if career.id in lacks:
                urge = URGENT if spare <= 1 else 40
            elif career.key in teachers:
                urge = URGENT * 25 if spare <= 0 else 30 if spare == 1 else 3
            elif career is self.ambition:
                urge = URGENT if spare <= 1 else 4 if life.grades_in(career.key) < 2 else 0
            if short > 0:
                # Waiting for a job is no harm, but school is better.
                waited = life.wait_for(career)
                short = min(max(short - waited, waited > 1), len(TOO_YOUNG) - 1)
            yield (weight + urge) * TOO_YOUNG[short] if short > 0 else weight + urge

    def skills(self, ids: Sequence[str], listed: Sequence[str]) -> list[float]:
        """A weight for each of `ids`, of which `listed` are the ones on offer by name or group."""
        known, skills, dice = self.known, self.life.skills, self.rules.dice
        shares, wanted = known.shares(tuple(listed)), self.ambition.weapon
        weights = {id: shares.get(id, 0.12) for id in ids}
        for id in skills.keys() & weights:
            if ranks := skills[id]:
                next_die = dice.for_score(ranks + 1) > dice.for_score(ranks)
                weights[id] *= 14 if next_die else 7 if ranks < 3 else 2
        for id in known.taught[self.ambition.key] & weights.keys():
            weights[id] *= (3 if id in self.ambition.skills else 1.5) * (1 if listed else 3)
        for id in known.fighting & weights.keys():
            ranks = skills.get(id, 0)
            weights[id] *= 1.5 if ranks else 0.5
            weights[id] *= 1 if id in COMMON_FIGHTING or id in listed or ranks else 0.08
            weights[id] *= 1 if not wanted else 30 if id == wanted else 0.001
        for id in self.lacks_skills & weights.keys():
            weights[id] *= 60
        return list(weights.values())

    def draw_skills(
        self, ids: Sequence[str], listed: Sequence[str], count: int, chance: Chance
    ) -> list[str]:
        """The first is a weapon's, if they lack one and one is on offer."""
        weights = dict(zip(ids, self.skills(ids, listed), strict=True))
        arms = [id for id in ids if id in self.lacks_arms] if self.lacks_arms else []
        drawn = [chance.pick(arms, [weights[id] for id in arms])] if arms and count else []
        for id in drawn:
            del weights[id]
        drawn += chance.sample(list(weights), count - len(drawn), list(weights.values()))
        return sorted(drawn, key=ids.index)

    def exploit(self, exploit: Exploit) -> float:
        if self.chain and _teaches(exploit, self.chain[0]):
            return URGENT * 5
        if exploit.id not in self.known.difficulty:
            pays = bool(exploit.gain and "money" in exploit.gain.stats)
            if exploit.id in self.life.exploits:
                return 0.5
            return 40 if exploit.requires else 12 + 8 * pays
        weight = _usual(self.known.difficulty[exploit.id])
        if exploit.free:  # The one that suits them comes free, once their weapon is settled.
            return weight * 1e-6
        if exploit.suits:
            weight *= FITTING if any(map(self.life.ranks, exploit.suits)) else 0.05
        return weight

    def draw_exploit(
        self, own: Sequence[Exploit], allowed: Callable[[Exploit], bool], chance: Chance
    ) -> str:
        """By `exploit`'s weights, from `own` and those open to all, without weighing all of those.

        One is drawn by the most that it could weigh, and is then kept by what it does weigh.
        """
        universal, ceilings = self.rules.open_to_all, self.known.ceilings
        own = [*own, *(it for it in self.chain[:1] if it.id in self.known.difficulty)]
        own = list(filter(allowed, own))
        weights = list(map(self.exploit, own))
        for _ in range(DRAWS):
            if drawn := chance.pick([*own, None], [*weights, ceilings[-1]]):
                return drawn.id
            drawn = universal[bisect_right(ceilings, chance.random() * ceilings[-1])]
            ceiling = FITTING * _usual(self.known.difficulty[drawn.id])
            if allowed(drawn) and chance.random() * ceiling < self.exploit(drawn):
                return drawn.id
        legal = [*own, *filter(allowed, universal)]
        return chance.pick(legal, list(map(self.exploit, legal))).id

    def free_exploit(self, exploit: Exploit) -> float:
        """The one for the weapon that they will carry or, with none, for their fists."""
        best = self.life.best_weapon_skill() or "brawling"
        return 1 if best in self.rules.spelled_out(exploit.suits) else 1e-6

    def trait(self, trait: Trait) -> float:
        weight = 5 if trait.when == "highest" else 1
        return weight * (0.05 if trait.suits and not any(map(self.life.ranks, trait.suits)) else 1)

    def picks(self, choice: Choice, ids: Sequence[str]) -> list[float]:
        if choice.kind == "skill":
            usual = set(self.rules.spelled_out(choice.skills))
            weights = self.skills(ids, ())
            return [w * (30 if id in usual else 1) for id, w in zip(ids, weights, strict=True)]
        if choice.kind == "weapon":
            return [self.weapon(self.rules.weapons[id]) for id in ids]
        if choice.universal:
            return [self.exploit(self.rules.exploits[id]) for id in ids]
        wanted = [exploit.id for exploit in self.chain]
        return [URGENT if id in wanted else 1 for id in ids]

    def weapon(self, weapon: Weapon) -> float:
        if weapon.skill == self.ambition.weapon == "rifles" and weapon.range < RIFLE_RANGE:
            return 1e-9
        ranks = self.life.skills.get(weapon.skill, 0)
        plain = weapon.skill in COMMON_FIGHTING and weapon.group != "eastern"
        weight = 4.0 * ranks * ranks if ranks else 0.1 if plain else 0.0005
        if weapon.group == "firearm":
            weight *= 6 if ranks else 0.03
        elif weapon.group == "eastern" and not self.life.ranks("martial-arts"):
            weight *= 0.03
        elif weapon.skill == "martial-arts":
            weight *= 0.02
        return (
            weight
            * (0.3 if weapon.size in ("large", "enormous") else 1)
            * (1 if weapon.damage else 0.02)
        )


def _usual(difficulty: int) -> float:
    """What is hard to qualify for is seldom on offer, so it is taken when it is."""
    return 0.02 + 0.04 * difficulty


def _teaches(exploit: Exploit, wanted: Exploit) -> bool:
    return exploit is wanted or bool(exploit.choice and wanted.style in exploit.choice.styles)


def _mixes(one: tuple[str, ...], other: tuple[str, ...]) -> float:
    """How far two careers move in the same circles. Each one's first circle matters most."""
    if not (shared := [circle for circle in one if circle in other]):
        return 0
    return 0.3 + 0.6 * (one[0] in shared) * (1 + (other[0] == one[0]))


def _difficulty(needs: Needs) -> int:
    over = sum(max(0, score - 5) for score in needs.attributes.values())
    return (1 + over * over) * (1 + 4 * len(needs.skills) + 12 * len(needs.exploits))
