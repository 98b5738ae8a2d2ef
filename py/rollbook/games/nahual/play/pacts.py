"""A pact's outcome: a new devil, or a new Bond with one that broke free."""

from rollbook.core.chance.streams import Chance
from rollbook.games.nahual.character import Attributes, LaterDevil, Nahual
from rollbook.games.nahual.play.effects import NahualTurn

ANOTHER = "another"  # A pact's target: not the devil at hand, though that one is loose.


def is_broken(character: Nahual) -> bool:
    return bool((devil := character.devil_at_hand) and devil.bond <= 0)


def make(turn: NahualTurn, strength: int, target: str) -> None:
    character = turn.state
    if target == ANOTHER or not is_broken(character):
        _catch(turn)
    devil = character.devils[character.devil_key]
    devil.bond = strength
    turn.tell("pact", devil=devil)


def _catch(turn: NahualTurn) -> None:
    rules, character, play = turn.rules, turn.state, turn.state.play
    chance = Chance(play.roll_id, "devil")  # So that amending the roll meets the same one.
    first = next((it.devil.attributes for it in rules.trades.values() if it.devil), {})
    sin = chance.pick(list(rules.sins.values()))
    name, look = (rules.draw(id, chance).text for id in ("devil-names", "devil-looks"))
    devil = LaterDevil(
        name=name,
        look=look,
        sin=sin.id,
        virtue=sin.virtue,
        attributes=Attributes(first.items()),
        bond=0,
    )
    character.remember(sin.key)
    if sin.objects and not character.desire:
        turn.tell("needs_an_object", sin=sin.id)
    if character.devil:
        play.at_hand = chance.seed()
        play.later_devils[play.at_hand] = devil
    else:
        character.devil, play.at_hand = devil, ""
