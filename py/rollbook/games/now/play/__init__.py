"""N.O.W., played from a saved sheet."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from rollbook.core.chance.dice import Cup
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.play import Offer, Play, Stranger
from rollbook.core.characters.sheets import Box
from rollbook.core.documents.values import Path, Value
from rollbook.core.events import Event
from rollbook.core.inputs.actions import Action
from rollbook.core.inputs.forms import Form
from rollbook.core.rules.by_hand import ByHand
from rollbook.games.now import sheet
from rollbook.games.now.character import DAMAGE, Hero, Roll
from rollbook.games.now.creation.life_path import LifePath
from rollbook.games.now.mechanic import HIGHEST_TARGET, MOST_DICE, Inputs, Result
from rollbook.games.now.model import NowRules
from rollbook.games.now.play import (
    advances,
    amending,
    belongings,
    customising,
    following,
    grades,
    health,
    modifiers,
    outcome,
    rolls,
    setup,
    shop,
    switches,
    upkeep,
)
from rollbook.games.now.play.current import Current
from rollbook.games.now.play.limits import NowTurn
from rollbook.games.now.play.referee import Gm

MOST_LISTED = 10  # Dice, in the check widget's menus.
STRANGERS_GRADES = (3, 3, 4, 5)


class NowPlay(Play[NowRules, Hero]):
    viewer = shop.Shopper
    modules = (advances, following, grades, health, modifiers, outcome, setup, switches, upkeep)
    referee = Gm
    rolling = {
        "check": rolls.check,
        "skill": rolls.skill,
        "attack": rolls.attack,
        "initiative": rolls.initiative,
        "deed": rolls.deed,
        "wound": rolls.wound,
        "linger": rolls.linger,
        "dying": rolls.dying,
        "first-aid": rolls.first_aid,
        "heal": rolls.heal,
        "sleep": rolls.sleep,
        "shake-off": rolls.shake_off,
        "grade": rolls.grade,
        "advance": rolls.advance,
    }
    amending = {
        "count": amending.count,
        "add": amending.add,
        "switch": amending.switch,
        "its-target": amending.change_target,
        "its-soak": amending.change_soak,
        "its-quality": amending.change_quality,
        "its-attribute": amending.change_attribute,
        "its-skill": amending.change_skill,
    }
    bookkeeping = {
        "ready": upkeep.ready,
        "state": upkeep.state,
        "use": upkeep.use,
        "box": upkeep.box,
        "begin": upkeep.begin,
        "refill": upkeep.refill,
        "meditate": upkeep.meditate,
        "award": upkeep.award,
        "suffer": upkeep.suffer,
        "recover": upkeep.recover,
        "learn": upkeep.learn,
        "buy": belongings.buy,
        "fit": customising.fit,
        "sell": belongings.sell,
        "discard": belongings.discard,
        "put-on": belongings.put_on,
        "cash": belongings.cash,
        "arm": belongings.arm,
        "disarm": belongings.disarm,
        "wear": belongings.wear,
        "plan": grades.choose,
        "release": following.release,
        "rework": following.rework,
        "keep-numbers": following.keep_numbers,
    }

    def apply(self, turn: NowTurn, action: Action) -> None:
        is_a_roll = action.verb in self.rolling or action.verb in self.amending
        with nullcontext() if is_a_roll else following.following(turn):
            super().apply(turn, action)

    def current(self, character: Hero) -> setup.OnShow:
        return setup.OnShow(character)

    def inputs(self, character: Hero, roll: Roll) -> Inputs:
        return modifiers.inputs_for(self.rules, roll)

    def follow(self, turn: NowTurn, roll: Roll, result: Result, cup: Cup) -> None:
        outcome.follow(turn, roll, result, cup)

    def edited(self, turn: NowTurn, value: Value, was: Any) -> None:
        super().edited(turn, value, was)
        if value.path == ("play", "health"):
            health.check_dying(turn, was)

    def marks(self, state: Hero) -> Mapping[Path, ByHand]:
        """Health alone goes below 0."""
        marks, path = dict(super().marks(state)), ("play", "health")
        return marks | {path: replace(marks[path], lowest=None)} if path in marks else marks

    def warnings(self, character: Hero) -> Iterator[Event]:
        for id in getattr(self.rules.heritages.get(character.heritage), "barred", ()):
            if character.attributes.get(id):
                yield Event.of("barred", attribute=id)
        for attack in character.attacks:
            if attack.damage and not DAMAGE.fullmatch(attack.damage):
                yield Event.of("not_damage", typed=attack.damage)
        yield from customising.overfull(character)

    def summary(self, character: Hero) -> list[Box]:
        return [
            *super().summary(character),
            *self.fight_boxes(Current(character)),
            *self.state_boxes(character),
        ]

    def is_down(self, character: Hero) -> bool:
        return character.play.dead or character.play.health <= 0

    def is_dead(self, character: Hero) -> bool:
        return character.play.dead

    def state_boxes(self, character: Hero) -> list[Box]:
        return list(sheet.state_boxes(character))

    def fight_boxes(self, now: Current, own: Iterable[following.Derived] = ()) -> list[Box]:
        """With a mark on each that the player has set."""
        initiative = now.value("initiative", now.hero.initiative)
        boxes = sheet.fight_boxes(now.defenses, now.soak(), now.speed, initiative)
        marked = {it.path for it in own}
        paths = [*(("defenses", id) for id in now.defenses), ("soak",), ("speed",), ("initiative",)]
        return [
            replace(box, note="by hand") if path in marked else box
            for box, path in zip(boxes, paths, strict=True)
        ]

    def offers(self, character: Hero, widget: str, form: Form) -> Iterator[Offer]:
        now = Current(character)
        if foe := self.rules.foes.get(form.text("foe")):
            yield from _defense(now, getattr(foe.rolls.get(form.text("foe_roll")), "against", None))
        elif form.flag("damage_dice"):
            yield from _attacks(now)
        elif widget == "roll":
            yield from _checks(now)

    def stranger(self, chance: Chance) -> Stranger:
        rules, path = self.rules, LifePath(self.rules)
        grade = chance.pick(STRANGERS_GRADES)
        job = chance.pick([it for it in rules.careers.values() if not it.passing])
        rolled = sum(chance.die(rules.dice.sides) for _ in range(grade))
        about = Event.of("stranger", career=job.id, hook=path.hook({}, chance), grade=grade)
        return Stranger(
            path.name({}, chance), max(rolled, rules.derived.least_health), about, grade
        )


def _checks(now: Current) -> Iterator[Offer]:
    """Each attribute alone, then each skill with the attribute that the sheet is set to."""
    hero = now.hero
    usual, grade = hero.play.setup.attribute, max(1, min(hero.grade, hero.rules.dice.highest_grade))
    alone = [(id, "") for id in sorted(hero.attributes, key=lambda id: id != usual)]
    for attribute, skill in (*alone, *((usual, id) for id in hero.skills)):
        roll = modifiers.check(now, attribute, skill)
        dice = {
            "attribute": min(roll.base, MOST_LISTED),
            "skill": min(roll.skill_dice, MOST_LISTED),
        }
        yield Offer(Event.of("title", roll=roll), dice | {"grade": grade})


def _attacks(now: Current) -> Iterator[Offer]:
    for attack in now.hero.attacks:
        roll = modifiers.with_edges(now, modifiers.strike(now, attack), attack)
        inputs = modifiers.inputs_for(now.rules, roll)
        fields = {
            "pool": modifiers.size(now, roll, attack),
            "damage_dice": inputs.damage_dice,
            "damage_bonus": min(inputs.damage_bonus, MOST_DICE),
        }
        yield Offer(Event.of("title", roll=roll), fields)


def _defense(now: Current, against: str | None) -> Iterator[Offer]:
    """A foe's attack is made against the hero."""
    if against in now.defenses:
        defense = max(1, min(now.defenses[against], HIGHEST_TARGET))
        yield Offer(Event.of("defense", against=against, defense=defense), {"target": defense})
    else:
        yield Offer(Event.of("no_defense"), {})


PLAY = NowPlay
