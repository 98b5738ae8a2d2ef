"""Woah!, played from a saved sheet."""

from collections.abc import Iterator

from rollbook.core.cards import RANKS
from rollbook.core.chance import Chance
from rollbook.core.play.play import Foe, Numbers, Play
from rollbook.core.play.values import Value
from rollbook.core.sheets import Box
from rollbook.core.words import capitalized, listed, signed
from rollbook.games.woah.model import WoahRules
from rollbook.games.woah.play import outcome, rolls, seat, tags
from rollbook.games.woah.play.state import State, WoahTurn, lead
from rollbook.games.woah.rolling import LIMIT


class WoahPlay(Play[WoahRules, State]):
    shape = State
    health_name = "Hit boxes left"
    modules = (outcome, seat, tags)
    unedited = (("class",),)  # The sheet shows the first background tag in its place.
    roll_actions = {
        "test": rolls.test,
        "move": rolls.move,
        "contest": rolls.contest,
        "initiative": rolls.initiative,
        "play": rolls.play,
        "real": rolls.real,
        "switch": rolls.switch,
        "tick": rolls.tick,
        "add": rolls.add,
        "compare": rolls.compare,
        "choose": rolls.choose,
        "pay": rolls.pay,
    }
    actions = {
        "deal": seat.deal,
        "end-fight": rolls.end_fight,
        "add-tag": tags.add,
        "remove-tag": tags.remove,
        "suffer": tags.suffer,
        "recover": tags.recover,
    }

    def values(self, turn: WoahTurn) -> Iterator[Value]:
        rules, numbers, saved = self.game.rules, self.game.rules.numbers, lead(turn)
        limits = numbers.attribute_lowest, numbers.attribute_highest
        for id, attribute in rules.attributes.items():
            yield Value(("attributes", id), attribute.name, "number", *limits)
        boxes = numbers.hit_boxes_fewest, numbers.hit_boxes_most
        yield Value(("hit_boxes",), "Hit boxes", "number", *boxes)
        levels = {id: level.name for id, level in rules.levels.items()}
        yield Value(("level",), "Power level", "one", options=levels)
        kinds = {kind: capitalized(kind) for kind in tags.KINDS}
        for at in range(len(saved.tags)):
            yield Value(("tags", str(at), "text"), f"Tag {at + 1}", "text")
            yield Value(("tags", str(at), "kind"), f"Kind of tag {at + 1}", "one", options=kinds)
        for at in range(len(turn.state.adversity)):
            yield Value(("play", "adversity", str(at)), f"Hit box {at + 1}", "text")
        yield Value(("play", "hand"), "Hand", "text")
        yield Value(("play", "discards"), "Discards", "text")
        yield Value(("play", "initiative"), "Initiative card", "number", 0, len(RANKS))
        yield Value(("play", "real_cards"), "I play real cards", "flag")
        yield Value(("play", "jokers"), "Leave the Jokers in", "flag")
        yield Value(("play", "preparation"), "Preparation in fights", "flag")

    def warnings(self, turn: WoahTurn) -> Iterator[str]:
        saved = lead(turn)
        level, total = self.game.rules.levels.get(saved.level), sum(saved.attributes.values())
        if level and total != level.total:
            yield f"Attributes total {signed(total)}. {level.name} starts at {signed(level.total)}."
        if len(tags.filled(turn)) > max(0, saved.hit_boxes):
            yield "You have more adversity than hit boxes to hold it."
        yield from seat.warnings(turn)

    def vitals(self, turn: WoahTurn) -> list[Box]:
        filled, down = tags.filled(turn), tags.is_down(turn)
        count, note = f"{len(filled)}/{lead(turn).hit_boxes}", "Down: " * down + listed(filled)
        return [
            *self.game.sheet(turn.character).boxes,
            Box("Hit boxes full", count, note, "term:hit-box", down),
        ]

    def numbers(self, turn: WoahTurn, widget: str) -> Numbers | None:
        if widget != "display":
            return None
        # All four, since the player may go on to test another attribute.
        fields, notes, ready = {}, [], 0
        for id, it in self.game.rules.attributes.items():
            attribute, ready = outcome.standing(turn, id)
            fields[f"own_{id}"] = max(-LIMIT, min(LIMIT, attribute + ready))
            notes.append(f"{it.name} {signed(attribute)}")
        notes += [f"Preparation {signed(ready)}"] if ready else []
        return Numbers(fields, f"Already counted: {listed(notes)}")

    def foes(self) -> list[Foe]:
        return [
            Foe(it.name, it.hit_boxes, f"{'. '.join(it.tags)}.", it.key)
            for it in self.game.rules.foes.values()
        ]

    def stranger(self, chance: Chance) -> Foe:
        rules = self.game.rules
        given, surname, calling, flaw = (
            rules.draw(id, chance).text for id in ("given-names", "surnames", "classes", "flaws")
        )
        return Foe(f"{given} {surname}", rules.numbers.hit_boxes_ordinary, f"{calling}. {flaw}.")


PLAY = WoahPlay
