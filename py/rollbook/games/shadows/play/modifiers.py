"""What a life brings to a D13 roll."""

from collections.abc import Iterator
from dataclasses import replace

from rollbook.core.chance.cards import Card, cards_of
from rollbook.games.shadows.character import LUCK, Life, Roll
from rollbook.games.shadows.mechanic import Inputs
from rollbook.games.shadows.model import skills


def planned(life: Life, skill: str) -> Roll:
    """The roll that a tap on this skill would make."""
    plan, known = life.play.plan, life.rules.skills.get(skill)
    using = plan.attribute or (known.attribute if known else next(iter(life.attributes), ""))
    return Roll(
        attribute=using,
        score=life.attributes.get(using, 0),
        difficulty=life.next_luck if skill == LUCK else plan.difficulty,
        skill=skill,
        rating=life.skills.get(skill, 0),
    )


def attribute_alone(life: Life, attribute: str) -> Roll:
    """The roll that a tap on an attribute would make."""
    score = life.attributes[attribute]
    return Roll(attribute=attribute, score=score, difficulty=life.play.plan.difficulty)


def as_planned(life: Life, roll: Roll) -> Inputs | None:
    """With the cards that are down for it."""
    held = {card.code for card in life.held}
    cards = {way: code for way, code in life.play.plan.cards.items() if code in held}
    return inputs_for(life, replace(roll, cards=cards))


def trained(life: Life) -> Iterator[Roll]:
    """A roll for each skill that they have, best first, and one outside each specialty."""
    for id, held in sorted(life.skills.items(), key=lambda item: -item[1]):
        if held and id != LUCK:
            yield (roll := planned(life, id))
            outside = replace(roll, outside_specialty=True)
            if life.specialties.get(id) and rating(outside) != held:
                yield outside


def untrained(life: Life) -> Iterator[Roll]:
    for id in life.rules.skills:
        if not life.skills.get(id) and id not in (LUCK, *life.unknown_in_this_era):
            yield planned(life, id)


def rating(roll: Roll) -> int:
    return skills.outside_specialty(roll.rating) if roll.outside_specialty else roll.rating


def inputs_for(life: Life, roll: Roll) -> Inputs | None:
    if not (difficulty := life.rules.difficulties.get(roll.difficulty)):
        return None
    cards = {way: it for way, code in roll.cards.items() for it in cards_of([code])}
    played, as_roll = cards.get("target") or cards.get("boost"), cards.get("roll")
    return Inputs(
        attribute=roll.score,
        skill=rating(roll),
        difficulty=roll.difficulty,
        keep=roll.chosen if roll.chosen in roll.faces.get("d9s", [])[: difficulty.d9s] else None,
        uncertain=roll.uncertain,
        card=played.rank if played else 0,
        roll_card=as_roll.rank if as_roll and not as_roll.is_face else 0,
    )


def ways(card: Card, played: dict[str, str]) -> list[str]:
    """How a card could still change a roll. A card as the target leaves nothing to boost."""
    if card.is_face:
        return [] if "boost" in played or "target" in played else ["boost"]
    return [way for way in ("target", "roll") if way not in played]
