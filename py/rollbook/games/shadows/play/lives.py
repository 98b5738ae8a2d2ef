"""Ending one life, and waking in the next."""

from rollbook.core import characters, creation
from rollbook.core.errors import LimitError
from rollbook.core.play.values import LONGEST, Value
from rollbook.games.shadows import sheet
from rollbook.games.shadows.play import standing
from rollbook.games.shadows.play.state import PastLife, ShadowsTurn, State


def reincarnate(turn: ShadowsTurn, _: str) -> str:
    game, state, saved = turn.game, turn.state, standing.life(turn)
    if len(fate := " ".join(turn.form.text("fate").split())) > LONGEST:
        raise LimitError(f"How a life ended can hold {LONGEST:,} characters.")
    gear = Value(("belongings",), "Gear", "notes").get(turn.character)
    ended = PastLife(saved.name, sheet.station(game.rules, saved), saved.age, fate, gear)

    # The referee may have set the era and the powers. Whatever is blank or unknown is rolled.
    kept = {"essence": saved.essence, "essence-name": saved.essence_name}
    kept |= {id: turn.form.text(id) for id in ("era", "powers")}
    seed = turn.chance.seed()
    new = characters.assemble(game, seed, creation.renew(game.steps, seed, kept, list(kept)))
    # The essence lasts even if the rules have since lost it.
    new["labels"][saved.essence] = standing.name(turn, "essence", saved.essence)
    new["labels"] |= {id: name for id, name in saved.labels.items() if id.startswith("pack:")}
    new |= {"essence": saved.essence, "essence_name": saved.essence_name, "belongings": ""}
    turn.character |= {key: value for key, value in new.items() if key != "packs"}
    turn.state = State(real_dice=state.real_dice, past_lives=[*state.past_lives, ended])
    about = sheet.station(game.rules, standing.life(turn))
    return f"The life of {saved.name} ends. You wake as {new['name']}. {about}."
