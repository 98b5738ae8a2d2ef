"""The guided builder: the generator's steps, one at a time, each beside its rule."""

from typing import Any

from rollbook.core import characters, creation, saves
from rollbook.core.errors import InputError
from rollbook.core.forms import Event, Reply
from rollbook.core.game import Game
from rollbook.core.play import records


def builder(game: Game[Any], event: Event) -> Reply:
    """The state is a whole legal draft, and how many of its steps the player has settled."""
    verb, _, id = event.action.partition(":")
    draft, done = _resume(game, event.state if verb != "start" else None, event.seed)
    settled = list(draft)[:done]
    current = list(draft)[min(done, len(draft) - 1)]
    if verb == "reroll":
        draft = creation.reroll(game.steps, event.seed, draft, settled, current)
        event.form.discard(f"part:{current}")
    elif verb in ("choose", "next", "rest") and (typed := event.form.all(f"part:{id or current}")):
        draft = creation.choose(game.steps, event.seed, draft, settled, id or current, typed)
    done = max(0, done + {"next": 1, "back": -1, "rest": len(draft)}.get(verb, 0))
    done = min(done, len(draft))

    # One seed for a draft's whole life, as that is how a character is known before it has an id.
    kept = event.state.get("seed") if verb != "start" and isinstance(event.state, dict) else None
    seed = kept if isinstance(kept, str) else event.seed
    state = {"draft": draft, "done": done, "seed": seed}
    if done < len(draft):
        step, before = list(creation.taken(game.steps, draft))[done]
        html = game.views.macro("builder.html", "asking", step, before, draft, done)
        say = f"Step {done + 1} of {len(draft)}: {step.label}."
        return Reply(slots={"step": html}, state=state, say=say if verb != "restore" else "")
    character = characters.assemble(game, seed, draft, edited=True)
    sheet = game.sheet(character)
    html = game.views.macro("builder.html", "finished", sheet, character, saves.to_link(character))
    return Reply(
        slots={"step": html},
        state=state,
        say=f"{sheet.name}. {sheet.concept}",
        records=[records.of_character(game, character)],
    )


def _resume(game: Game[Any], state: Any, seed: str) -> tuple[dict[str, Any], int]:
    try:
        steps = creation.taken(game.steps, state["draft"])
        return {step.id: state["draft"][step.id] for step, _ in steps}, max(0, int(state["done"]))
    except (InputError, AttributeError, KeyError, TypeError, ValueError):
        return creation.generate(game.steps, seed), 0  # None was kept, or the rules have changed.
