"""The GM's screen: what it remembers of an evening, and the actions on it."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from rollbook.core import saves
from rollbook.core.chance import Chance
from rollbook.core.characters import FORMAT
from rollbook.core.errors import InputError, LimitError, RulesError
from rollbook.core.forms import Form
from rollbook.core.game import Game
from rollbook.core.play.changes import Document
from rollbook.core.play.play import Foe
from rollbook.core.play.values import Value
from rollbook.core.structure import structure

MOST_ROWS = 100


@dataclass
class Countdown:
    name: str
    left: int = 0


@dataclass
class Screen:
    """Rows are keyed by ids of their own, so that an action still finds its row in another tab."""

    foes: dict[str, Foe] = field(default_factory=dict)
    order: dict[str, str] = field(default_factory=dict)  # Names, in turn order.
    places: list[str] = field(default_factory=list)  # The keys of `order`, in order.
    acting: str = ""
    countdowns: dict[str, Countdown] = field(default_factory=dict)
    notes: str = ""


def blank(game: Game[Any]) -> Document:
    return {"format": FORMAT, "game": game.id, "kind": "screen", **asdict(Screen())}


def read(game: Game[Any], document: Any) -> Screen:
    if saves.game_of(document) != game.id:
        raise InputError(f"This screen is not for {game.rules.about.name}.")
    try:
        screen = structure(document, Screen, strict=False)
    except RulesError as error:
        raise InputError(f"This screen is damaged. {error.problems[0]}.") from None
    screen.places = [
        id for id in dict.fromkeys([*screen.places, *screen.order]) if id in screen.order
    ]
    return screen


def values(game: Game[Any], screen: Screen) -> dict[str, Value]:
    def each() -> Iterator[Value]:
        yield Value(("notes",), "Notes", "notes")
        for id, foe in screen.foes.items():
            yield Value(("foes", id, "name"), f"Name of {foe.name}", "text")
            yield Value(("foes", id, "health"), f"{game.play.health_name} of {foe.name}")
            yield Value(("foes", id, "attacks"), f"Attacks of {foe.name}", "text")
        for id, countdown in screen.countdowns.items():
            yield Value(("countdowns", id, "left"), countdown.name)

    return {value.key: value for value in each()}


def act(
    game: Game[Any], document: Document, action: str, form: Form, seed: str
) -> tuple[Document, str]:
    screen, chance = read(game, document), Chance(seed, "screen")
    verb, _, argument = action.partition(":")
    if verb in ("set", "raise", "lower"):
        if not (value := values(game, screen).get(argument)):
            raise InputError("That is no longer on the screen.")
        changed = document | asdict(screen)
        new = value.read(form, changed) if verb == "set" else value.stepped(verb, changed)
        value.put(changed, new)
        shown = "changed" if value.kind == "notes" else value.shown(changed)
        return changed, f"{value.label}: {shown}."
    if verb.startswith("add-"):
        text = _add(game, screen, verb, form, chance)
    else:
        text = _on_row(game, screen, verb, argument, chance)
    if max(len(screen.foes), len(screen.order), len(screen.countdowns)) > MOST_ROWS:
        raise LimitError(f"Each list on the screen holds up to {MOST_ROWS}.")
    return document | asdict(screen), text


def _add(game: Game[Any], screen: Screen, verb: str, form: Form, chance: Chance) -> str:
    if verb == "add-countdown":
        countdown = Countdown(_name(form.text("countdown")), form.number("start", 0, 99))
        screen.countdowns[chance.seed()] = countdown
        return f"Countdown: {countdown.name}, from {countdown.left}."
    if verb in ("add-turn", "add-party"):
        names = [_name(form.text("turn"))] if verb == "add-turn" else form.all("member")
        for name in names:
            if name not in screen.order.values():
                _join(screen, chance.seed(), name)
        return f"In the turn order: {', '.join(names)}."
    known = {foe.key: foe for foe in game.play.foes()}
    foe = (
        game.play.stranger(chance)
        if verb == "add-stranger"
        else known.get(form.text("foe"), Foe("Foe"))
    )
    taken, name = [other.name for other in screen.foes.values()], foe.name
    for number in range(2, len(taken) + 2):
        if foe.name in taken:
            foe.name = f"{name} {number}"
    screen.foes[id := chance.seed()] = foe
    _join(screen, id, "")
    return f"{foe.name} enters. {foe.attacks}"


def _on_row(game: Game[Any], screen: Screen, verb: str, id: str, chance: Chance) -> str:
    places = screen.places
    if verb == "next" and places:
        after = places.index(screen.acting) + 1 if screen.acting in places else 0
        screen.acting = places[after % len(places)]
        return f"{name_at(screen, screen.acting)} acts."
    if verb == "earlier" and id in places:
        place = places.index(id)
        places.insert(place - 1 if place else len(places), places.pop(place))
        return f"{name_at(screen, id)} is now number {places.index(id) + 1}."
    if verb == "tick" and (countdown := screen.countdowns.get(id)):
        countdown.left, how = game.play.count_down(countdown.left, chance)
        return f"{countdown.name}: {countdown.left or 'time is up'}. {how}".strip()
    if verb == "remove" and id in screen.countdowns:
        return f"{screen.countdowns.pop(id).name} is over."
    if verb == "remove" and (id in places or id in screen.foes):
        name = name_at(screen, id)
        if screen.acting == id and id in places:
            screen.acting = places[places.index(id) - 1]
        screen.foes.pop(id, None)
        screen.order.pop(id, None)
        screen.places = [place for place in places if place != id]
        return f"{name} leaves."
    raise InputError("That is no longer on the screen.")


def name_at(screen: Screen, id: str) -> str:
    return screen.foes[id].name if id in screen.foes else screen.order[id]


def _join(screen: Screen, id: str, name: str) -> None:
    screen.order[id] = name
    screen.places.append(id)


def _name(typed: str) -> str:
    if not (name := " ".join(typed.split())):
        raise InputError("Give it a name.")
    return name[:200]
