"""When Shadows Rise, played from a saved sheet."""

from collections.abc import Iterator
from typing import Any

from rollbook.core.chance.streams import Chance
from rollbook.core.characters import making
from rollbook.core.characters.play import Offer, Play, Stranger
from rollbook.core.characters.sheets import Box
from rollbook.core.documents.values import Value
from rollbook.core.events import Event
from rollbook.core.inputs.forms import Form
from rollbook.games.shadows import sheet
from rollbook.games.shadows.character import DEAD, LUCK, Life, Roll
from rollbook.games.shadows.mechanic import LIMIT, Inputs, psychic
from rollbook.games.shadows.model import ShadowsRules, skills
from rollbook.games.shadows.play import modifiers, powers, reincarnation, rolls, upkeep
from rollbook.games.shadows.play.referee import Referee
from rollbook.games.shadows.play.upkeep import ShadowsTurn

STRANGERS_SKILLS = 3


class ShadowsPlay(Play[ShadowsRules, Life]):
    modules = (modifiers, powers, psychic)
    referee = Referee
    rolling = {
        "attribute": rolls.attribute,
        "skill": rolls.skill,
        "outside": rolls.outside,
        "power": powers.begin,
    }
    amending = {
        "count": rolls.count,
        "show-d4": rolls.show,
        "keep": rolls.keep,
        "card": rolls.play,
        "difficulty": rolls.change_difficulty,
        "using": rolls.change_attribute,
        "specialty": rolls.change_specialty,
        "count-d99": powers.count,
        "turn": powers.turn_one,
        "turn-all": powers.turn_all,
        "lay": powers.lay,
    }
    bookkeeping = {
        "plan": rolls.plan_difficulty,
        "plan-card": rolls.plan_card,
        "damage": upkeep.damage,
        "drain": upkeep.drain,
        "heal": upkeep.heal,
        "sleep": upkeep.sleep,
        "reincarnate": reincarnation.reincarnate,
        "forget": reincarnation.forget,
    }

    def inputs(self, character: Life, roll: Roll) -> Inputs | None:
        return modifiers.inputs_for(character, roll)

    def edited(self, turn: ShadowsTurn, value: Value, was: Any) -> None:
        """A skill or power gained by hand gets its label, as one from creation has."""
        super().edited(turn, value, was)
        life = turn.state
        keys = [*(f"skill:{id}" for id in life.skills), *(f"power:{id}" for id in life.psychic)]
        life.remember(*(key for key in keys if key.partition(":")[2] not in life.labels))

    def warnings(self, character: Life) -> Iterator[Event]:
        if (spent := skills.spent(character.skills)) > character.skill_points:
            yield Event.of("overspent", spent=spent, points=character.skill_points)
        for id in character.unknown_in_this_era:
            if character.skills.get(id):
                yield Event.of("not_in_this_era", skill=id)
        for id in character.needing_a_specialty:
            if not character.specialties.get(id):
                yield Event.of("needs_a_specialty", skill=id)
        if not character.psychic_allowed and any(character.psychic.values()):
            yield Event.of("no_powers_here")

    def summary(self, character: Life) -> list[Box]:
        meters = super().summary(character)
        return [*sheet.score_boxes(character), *meters, *sheet.state_boxes(character)]

    def is_down(self, character: Life) -> bool:
        return bool(character.condition)

    def is_dead(self, character: Life) -> bool:
        return character.condition == DEAD

    def offers(self, character: Life, widget: str, form: Form) -> Iterator[Offer]:
        for about, fields in self._offers(character, widget, form):
            yield Offer(Event.of("own_numbers", about=about, id=character.condition), fields)

    def _offers(self, character: Life, widget: str, form: Form) -> Iterator[Offer]:
        if widget == "psychic":
            yield from self._powers(character)
        elif widget == "luck":
            used = min(max(character.full_luck - character.luck_rolls, 0), character.full_luck)
            yield _offer(modifiers.planned(character, LUCK), luck_used=used)
        elif not form.flag("foe"):  # A foe rolls against its own target.
            yield from map(_offer, (*modifiers.trained(character), *modifiers.untrained(character)))

    def _powers(self, life: Life) -> Iterator[Offer]:
        numbers = self.rules.numbers
        age = min(max(life.age, numbers.age_lowest), numbers.life_force_from - 1)
        fields: dict[str, object] = {"age": age, "life_force": _within(life.life_force, 999)}
        fields["held"] = " ".join(card.code for card in life.held)
        levels = {id: n for id, n in life.psychic.items() if id in self.rules.powers and n > 0}
        for id, level in levels.items():
            own = {"power": id, "level": min(level, numbers.level_highest)}
            yield Offer(Event.of("own_power", **own), fields | own)
        if not levels:
            yield Offer(Event.of("no_power"), fields)

    def stranger(self, chance: Chance) -> Stranger:
        life = self.open(making.generate(self.game, chance.seed()))
        best = [it for it in modifiers.trained(life) if not it.outside_specialty][:STRANGERS_SKILLS]
        return Stranger(life.name, life.hit_points, Event.of("stranger", life=life, best=best))


def _offer(roll: Roll, **more: int) -> Offer:
    fields = {"attribute": _within(roll.score), "skill": _within(modifiers.rating(roll))}
    return Offer(Event.of("sources", roll=roll, rating=fields["skill"]), fields | more)


def _within(number: int, highest: int = LIMIT) -> int:
    return min(max(number, 0), highest)


PLAY = ShadowsPlay
