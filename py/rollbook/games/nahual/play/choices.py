"""What an outcome asks the table to choose."""

from collections.abc import Iterator
from dataclasses import dataclass

from rollbook.games.nahual.model.moves import Choice, Effect, Move, Outcome


@dataclass(frozen=True)
class Ask:
    """So many from one menu. Its keys are those that `Roll.chosen` holds."""

    name: str
    choices: dict[str, Choice]
    count: int
    taken: list[str]
    optional: bool = False
    doubling: bool = False  # What is chosen counts a second time.

    @property
    def takes_all(self) -> bool:
        return self.count >= len(self.choices)

    @property
    def left(self) -> int:
        return 0 if self.optional else max(0, self.count - len(self.taken))

    @property
    def holds_up_play(self) -> bool:
        """Whether the sheet's numbers wait on it. Benefits that are left over hold up nothing."""
        each = self.choices.values()
        untouched = not self.taken and any(it.effects for it in each)
        return bool(self.left) and (untouched or any(it.otherwise for it in each))

    def effects(self) -> Iterator[Effect]:
        for key, choice in self.choices.items():
            if key in self.taken:
                yield from choice.effects
            elif len(self.taken) >= self.count and not self.doubling:
                yield from choice.otherwise


def asks(move: Move, outcome: Outcome, chosen: list[str]) -> list[Ask]:
    """Its own choice, which one of those to double, and any further choice that they bring."""

    def ask(menu: str, count: int, *, optional: bool = False, doubling: bool = False) -> Ask:
        each = enumerate(move.menus[menu].choices)
        choices = {f"{menu}.{index}{'*2' * doubling}": choice for index, choice in each}
        taken = [key for key in chosen if key in choices][-count:]
        taken = list(choices) if count >= len(choices) else taken
        return Ask(move.menus[menu].name, choices, count, taken, optional, doubling)

    if not outcome.choose:
        return []
    first = ask(outcome.menu, outcome.choose, optional=outcome.optional)
    doubled = [ask(outcome.menu, 1, doubling=True)] if outcome.doubles else []
    further = (first.choices[key] for key in first.taken)
    return [first, *doubled, *(ask(it.menu, it.choose) for it in further if it.choose)]


def offers(outcome: Outcome) -> dict[str, Effect]:
    """Its gains that hang on the table's judgement."""
    each = enumerate(outcome.effects)
    return {f"if.{index}": it for index, it in each if it.judged and it.gain and it.who == "you"}


def still_open(move: Move, outcome: Outcome, chosen: list[str]) -> list[str]:
    """Those of `chosen` that this outcome allows."""
    taken = (key for ask in asks(move, outcome, chosen) if not ask.takes_all for key in ask.taken)
    allowed = {*taken, *offers(outcome)}
    return [key for key in chosen if key in allowed]


def effects(move: Move, outcome: Outcome, chosen: list[str]) -> Iterator[Effect]:
    waiting = [effect for key, effect in offers(outcome).items() if key not in chosen]
    yield from (effect for effect in outcome.effects if effect not in waiting)
    for ask in asks(move, outcome, chosen):
        yield from ask.effects()
