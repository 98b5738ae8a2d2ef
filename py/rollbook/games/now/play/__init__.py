"""N.O.W., played from a saved sheet."""

from collections.abc import Iterator
from typing import Any

from rollbook.core.chance.dice import Cup
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.play import Offer, Play, Stranger
from rollbook.core.characters.sheets import Box
from rollbook.core.documents.values import Value
from rollbook.core.events import Event
from rollbook.core.inputs.forms import Form
from rollbook.games.now import sheet
from rollbook.games.now.character import DAMAGE, Hero, Roll, held
from rollbook.games.now.creation.life_path import LifePath
from rollbook.games.now.mechanic import HIGHEST_TARGET, MOST_DICE, Inputs, Result
from rollbook.games.now.model import NowRules
from rollbook.games.now.play import grades, health, modifiers, outcome, rolls, upkeep
from rollbook.games.now.play.health import NowTurn

MOST_LISTED = 10  # Dice, in the check widget's menus.
STRANGERS_GRADES = (3, 3, 4, 5)


class NowPlay(Play[NowRules, Hero]):
    modules = (grades, health, modifiers, outcome, rolls, sheet)
    rolling = {
        "check": rolls.check,
        "skill": rolls.skill,
        "attack": rolls.attack,
        "initiative": rolls.initiative,
        "wound": rolls.wound,
        "dying": rolls.dying,
        "first-aid": rolls.first_aid,
        "sleep": rolls.sleep,
        "shake-off": rolls.shake_off,
        "grade": rolls.grade,
    }
    amending = {
        "count": rolls.count,
        "add": rolls.add,
        "its-target": rolls.change_target,
        "its-soak": rolls.change_soak,
        "its-quality": rolls.change_quality,
        "its-attribute": rolls.change_attribute,
        "its-skill": rolls.change_skill,
        "absorb": rolls.absorb,
    }
    bookkeeping = {
        "refill": upkeep.refill,
        "award": upkeep.award,
        "suffer": upkeep.suffer,
        "recover": upkeep.recover,
        "learn": upkeep.learn,
        "arm": upkeep.arm,
        "disarm": upkeep.disarm,
        "plan": grades.choose,
    }

    def inputs(self, character: Hero, roll: Roll) -> Inputs:
        return modifiers.inputs_for(roll)

    def follow(self, turn: NowTurn, roll: Roll, result: Result, cup: Cup) -> None:
        outcome.follow(turn, roll, result, cup)

    def edited(self, turn: NowTurn, value: Value, was: Any) -> None:
        """A change by hand moves the pools, and can start or stop the dying countdown."""
        super().edited(turn, value, was)
        modifiers.reckon_pools(turn.state)
        if value.path == ("play", "health"):
            health.check_dying(turn, was)

    def warnings(self, character: Hero) -> Iterator[Event]:
        for id in getattr(self.rules.heritages.get(character.heritage), "barred", ()):
            if character.attributes.get(id):
                yield Event.of("barred", attribute=id)
        for attack in character.attacks:
            if attack.damage and not DAMAGE.fullmatch(attack.damage):
                yield Event.of("not_damage", typed=attack.damage)

    def summary(self, character: Hero) -> list[Box]:
        return [
            *super().summary(character),
            *sheet.fight_boxes(character),
            *sheet.state_boxes(character),
        ]

    def offers(self, character: Hero, widget: str, form: Form) -> Iterator[Offer]:
        if foe := self.rules.foes.get(form.text("foe")):
            yield from _defense(
                character, getattr(foe.rolls.get(form.text("foe_roll")), "against", None)
            )
        elif form.flag("damage_dice"):
            yield from _attacks(character)
        elif widget == "roll":
            yield from _checks(character)

    def stranger(self, chance: Chance) -> Stranger:
        rules, path = self.rules, LifePath(self.rules)
        grade = chance.pick(STRANGERS_GRADES)
        job = chance.pick([it for it in rules.careers.values() if not it.passing])
        rolled = sum(chance.die(rules.dice.sides) for _ in range(grade))
        about = Event.of("stranger", career=job.id, hook=path.hook({}, chance), grade=grade)
        return Stranger(path.name({}, chance), max(rolled, rules.derived.least_health), about)


def _checks(hero: Hero) -> Iterator[Offer]:
    """Each attribute alone, then each skill with the attribute that the sheet is set to."""
    usual, grade = hero.play.setup.attribute, max(1, min(hero.grade, hero.rules.dice.highest_grade))
    alone = [(id, "") for id in sorted(hero.attributes, key=lambda id: id != usual)]
    for attribute, skill in (*alone, *((usual, id) for id in hero.skills)):
        roll = modifiers.check(hero, attribute, skill)
        dice = {
            "attribute": min(roll.base, MOST_LISTED),
            "skill": min(roll.skill_dice, MOST_LISTED),
        }
        yield Offer(Event.of("title", roll=roll), dice | {"grade": grade})


def _attacks(hero: Hero) -> Iterator[Offer]:
    for roll in (modifiers.strike(hero, attack) for attack in hero.attacks):
        fields = {"pool": modifiers.size(hero, roll), "damage_dice": held(roll.damage_dice)}
        yield Offer(
            Event.of("title", roll=roll), fields | {"damage_bonus": min(roll.damage, MOST_DICE)}
        )


def _defense(hero: Hero, against: str | None) -> Iterator[Offer]:
    """A foe's attack is made against the hero."""
    if against in hero.defenses:
        defense = max(1, min(hero.defenses[against], HIGHEST_TARGET))
        yield Offer(Event.of("defense", against=against, defense=defense), {"target": defense})
    else:
        yield Offer(Event.of("no_defense"), {})


PLAY = NowPlay
