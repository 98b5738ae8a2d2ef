"""How much the generator likes each legal option. Nothing here is a rule of the game."""

from collections.abc import Iterator, Sequence

from rollbook.core.characters.steps import Choices
from rollbook.games.now.creation.life import Life
from rollbook.games.now.model import Career, Exploit, Heritage, NowRules, Trait
from rollbook.games.now.model.gains import Choice, Needs
from rollbook.games.now.model.ids import AttributeId
from rollbook.games.now.model.play import Weapon

URGENT = 400.0
# A career's appeal, by the years that a character is short of its usual age.
TOO_YOUNG = (1, 0.4, 0.1, 0.02, 0.004, 0.001, 0.0002, 0.00002)
# Ways of fighting that raise no eyebrows in a modern city.
COMMON_FIGHTING = ("pistols", "rifles", "knives", "clubs", "brawling", "boxing", "martial-arts")


def heritage(ambition: Career, one: Heritage) -> float:
    wasted = any(id in ambition.attributes for id in one.barred)
    return one.weight * (0.2 if wasted else 1)


class Taste:
    """Steers a life toward its ambition, by way of whatever that requires."""

    def __init__(self, rules: NowRules, choices: Choices) -> None:
        self.rules = rules
        self.life = life = Life(rules, choices)
        self.ambition = rules.careers[choices["ambition"]]
        # The exploits still to be taken for the one that is hoped for, earliest first.
        hope = choices.get("hope")  # A pack's career may have none.
        self.chain = list(self._leading_to(rules.exploits[hope])) if hope else []
        unmet = () if life.meets(self.ambition.requires) else self.ambition.requires
        self.lacks_careers = [
            id for needs in unmet for id in needs.careers if not life.grades_in(f"career:{id}")
        ]
        self.lacks_skills = rules.spelled_out(
            id for needs in unmet for id in needs.skills if life.ranks(id) < needs.ranks
        )

    def _leading_to(self, exploit: Exploit) -> Iterator[Exploit]:
        if exploit.id not in self.life.exploits:
            for needs in exploit.requires[:1] if exploit.of else ():
                for id in needs.exploits:
                    yield from self._leading_to(self.rules.exploits[id])
            yield exploit

    def _teaches_next(self, exploit: Exploit) -> bool:
        """Whether it is the next link of the chain, or has that among its picks."""
        if not self.chain:
            return False
        wanted, choice = self.chain[0], exploit.choice
        return exploit is wanted or bool(choice and wanted.style in choice.styles)

    def boost(self, id: AttributeId) -> float:
        return (6 if id in self.ambition.attributes else 1) * (0.3 if id in ("rep", "chi") else 1)

    def career(self, career: Career) -> float:
        life = self.life
        weight = 0.03 + 1.5 * _mixes(career, self.ambition)
        if self.lacks_skills and any(
            id in self.rules.taught[career.key] for id in self.lacks_skills
        ):
            weight = weight * 8 + 1
        if not life.grades:
            return weight + 0.15
        weight = self._in_turn(career, weight)
        spare = self.rules.creation.grade - len(life.grades) - len(self.chain)
        spare -= any(exploit.not_last for exploit in self.chain)
        if career.id in self.lacks_careers:
            weight += URGENT if spare <= 1 else 40
        elif any(map(self._teaches_next, self.rules.exploits_of(career.key))):
            weight += URGENT * 25 if spare <= 0 else 30 if spare == 1 else 3
        elif career is self.ambition:
            weight += URGENT if spare <= 1 else 4 if life.grades_in(career.key) < 2 else 0
        short = min(max(0, career.usual_age - life.age), len(TOO_YOUNG) - 1)
        return weight * TOO_YOUNG[short]

    def _in_turn(self, career: Career, weight: float) -> float:
        """The weight, given what came before."""
        life, last = self.life, self.life.grades[-1].career
        if career is last:
            own = [e for e in self.rules.exploits_of(career.key) if life.may_take(e)]
            follow_up = any(exploit.requires for exploit in own)
            return (weight + 1) * (3 if follow_up else 0.6 if own and not career.passing else 0.03)
        if life.grades_in(career.key):
            return weight * 0.1
        if "school" in career.circles:
            return 0.8 if len(life.grades) == 1 else 0.02
        if "jail" in career.circles:
            return 1.2 if "crime" in last.circles and len(life.grades) > 1 else 0.01
        weight += 0.8 * _mixes(career, last)
        if career.passing:
            return weight * (2 if life.age < self.rules.creation.young_below else 0.1)
        # There are many martial arts, and they would crowd out the rest of their circle.
        return weight * (0.35 if "dojo" in career.circles else 1)

    def skills(self, ids: Sequence[str], listed: Sequence[str]) -> list[float]:
        """A weight for each of `ids`, of which `listed` are the ones on offer by name or group."""
        rules, life = self.rules, self.life
        shares = dict.fromkeys(listed, 1.0)
        for group in (rules.skill_groups[id] for id in listed if id in rules.skill_groups):
            for id in group.skills:
                shares[id] = shares.get(id, 0) + self._fame(id) / len(group.skills)
        fighting = rules.skill_groups["combat"].skills
        unarmed = not life.ranks("combat")
        aimed_at = rules.taught[self.ambition.key]
        weights = []
        for id in ids:
            weight = shares.get(id, 0.12 if listed else self._fame(id) / 2)
            if ranks := life.skills.get(id, 0):
                next_die = rules.dice.for_score(ranks + 1) > rules.dice.for_score(ranks)
                weight *= 14 if next_die else 7 if ranks < 3 else 2
            if id in aimed_at:
                weight *= (3 if id in self.ambition.skills else 1.5) * (1 if listed else 3)
            if id in fighting:
                weight *= 10 if unarmed else 1.5 if ranks else 0.5
                weight *= 1 if id in COMMON_FIGHTING or id in listed or ranks else 0.08
            weights.append(weight * (60 if id in self.lacks_skills else 1))
        return weights

    def _fame(self, skill: str) -> float:
        return 0.7 + 0.4 * min(len(self.rules.naming.get(skill, ())), 8)

    def exploit(self, exploit: Exploit) -> float:
        if self._teaches_next(exploit):
            return URGENT * 5
        if exploit.of:
            pays = bool(exploit.gain and "money" in exploit.gain.stats)
            return (
                0.5
                if exploit.id in self.life.exploits
                else 40
                if exploit.requires
                else 12 + 8 * pays
            )
        # What is hard to qualify for is seldom on offer, so it is taken when it is.
        weight = 0.02 + 0.04 * max(map(_difficulty, exploit.requires), default=0)
        if exploit.suits:
            weight *= 3 if any(map(self.life.ranks, exploit.suits)) else 0.05
        return weight

    def free_exploit(self, exploit: Exploit) -> float:
        ranks = max(map(self.life.ranks, exploit.suits), default=0)
        return 0.1 + ranks * ranks

    def trait(self, trait: Trait) -> float:
        weight = 5 if trait.when == "highest" else 1
        return weight * (0.05 if trait.suits and not any(map(self.life.ranks, trait.suits)) else 1)

    def picks(self, choice: Choice, ids: Sequence[str]) -> list[float]:
        if choice.kind == "skill":
            usual = self.rules.spelled_out(choice.skills)
            weights = self.skills(ids, ())
            return [w * (30 if id in usual else 1) for id, w in zip(ids, weights, strict=True)]
        if choice.kind == "weapon":
            return [self.weapon(self.rules.weapons[id]) for id in ids]
        wanted = [exploit.id for exploit in self.chain]
        return [URGENT if id in wanted else 1 for id in ids]

    def weapon(self, weapon: Weapon) -> float:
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


def _mixes(one: Career, other: Career) -> float:
    """How far two careers move in the same circles. Each one's first circle matters most."""
    shared = [circle for circle in one.circles if circle in other.circles]
    if not shared:
        return 0
    return 0.3 + 0.6 * (one.circles[0] in shared) * (1 + (other.circles[0] == one.circles[0]))


def _difficulty(needs: Needs) -> int:
    over = sum(max(0, score - 5) for score in needs.attributes.values())
    return (1 + over * over) * (1 + 4 * len(needs.skills) + 12 * len(needs.exploits))
