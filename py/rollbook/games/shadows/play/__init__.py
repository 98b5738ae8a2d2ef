"""When Shadows Rise, played from a saved sheet."""

from collections.abc import Iterator

from rollbook.core import characters
from rollbook.core.chance import Chance
from rollbook.core.forms import Form
from rollbook.core.play.changes import Document
from rollbook.core.play.play import Foe, Numbers, Play
from rollbook.core.play.values import Value
from rollbook.core.sheets import Box
from rollbook.core.words import capitalized
from rollbook.games.shadows import d13
from rollbook.games.shadows.model import ShadowsRules
from rollbook.games.shadows.play import body, by_hand, lives, powers, rolls, standing, view
from rollbook.games.shadows.play.state import ShadowsTurn, State
from rollbook.games.shadows.rolling import LIMIT

STRANGERS_SKILLS = 3


class ShadowsPlay(Play[ShadowsRules, State]):
    shape = State
    health_name = "Hit points"
    modules = (d13, powers, rolls, standing, view)
    unedited = (
        ("attribute_method",),
        *(("play", key) for key in ("plan", "roll", "use", "discards")),
    )
    roll_actions = {
        "attribute": rolls.attribute,
        "skill": rolls.skill,
        "outside": rolls.outside,
        "count": rolls.count,
        "show-d4": rolls.show,
        "keep": rolls.keep,
        "card": rolls.play,
        "difficulty": rolls.change_difficulty,
        "using": rolls.change_attribute,
        "specialty": rolls.change_specialty,
        "power": powers.begin,
        "count-d99": powers.count,
        "turn": powers.turn_one,
        "turn-all": powers.turn_all,
        "lay": powers.lay,
    }
    actions = {
        "plan": rolls.plan_difficulty,
        "plan-card": rolls.plan_card,
        "damage": body.damage,
        "drain": body.drain,
        "heal": body.heal,
        "sleep": body.sleep,
        "reincarnate": lives.reincarnate,
    }

    def values(self, turn: ShadowsTurn) -> Iterator[Value]:
        return by_hand.values(turn)

    def warnings(self, turn: ShadowsTurn) -> Iterator[str]:
        return by_hand.warnings(turn)

    def act(self, character: Document, action: str, form: Form, seed: str) -> tuple[Document, str]:
        """A skill or power gained by hand gets its label, as one from creation has."""
        new, text = super().act(character, action, form, seed)
        rules = self.game.rules
        labels = rules.labels(
            skill=[id for id in new["skills"] if id in rules.skills],
            power=[id for id in new["psychic"] if id in rules.powers],
        )
        return new | {"labels": labels | new.get("labels", {})}, text

    def vitals(self, turn: ShadowsTurn) -> list[Box]:
        saved, full = standing.life(turn), standing.full_hit_points(turn)
        down, dead = ", down" * (saved.hit_points <= 0), "dead" * (saved.life_force <= 0)
        hand = " ".join(map(str, standing.hand(turn)))
        return [
            *(
                Box(standing.name(turn, "attribute", id), str(score), key=f"attribute:{id}")
                for id, score in saved.attributes.items()
            ),
            Box("Hit points", str(saved.hit_points), f"of {full}{down}", "term:hit-points"),
            Box("Life force", str(saved.life_force), dead, "term:life-force"),
            Box("Luck rolls", str(saved.luck_rolls), key="move:luck-roll"),
            *(Box("Power", "", label, key) for _, label, _, key in view.powers(turn)),
            *([Box("In hand", "", hand, "term:number-card")] if hand else []),
        ]

    def numbers(self, turn: ShadowsTurn, widget: str) -> Numbers | None:
        """The D13 card names no skill, so it starts from the character's best."""
        saved = standing.life(turn)
        known = [id for id in saved.skills if id in self.game.rules.skills and id != standing.LUCK]
        if widget != "d13" or turn.form.flag("foe") or turn.form.flag("luck") or not known:
            return None
        skill = self.game.rules.skills[max(known, key=saved.skills.__getitem__)]
        score, rating = (
            min(max(number, 0), LIMIT)
            for number in (saved.attributes.get(skill.attribute, 0), saved.skills[skill.id])
        )
        using = standing.name(turn, "attribute", skill.attribute)
        note = f"{using} {score} + {skill.name} {rating}, your best skill"
        return Numbers({"attribute": score, "skill": rating}, note)

    def foes(self) -> list[Foe]:
        rules = self.game.rules
        return [
            Foe(
                foe.name,
                rules.numbers.hit_points(foe.attributes),
                " ".join(f"{it.name}, target {rules.target_of(foe, it)}." for it in foe.rolls)
                + (f" Life force {foe.life_force}." if foe.life_force else ""),
                foe.key,
            )
            for foe in rules.foes.values()
        ]

    def stranger(self, chance: Chance) -> Foe:
        rules = self.game.rules
        saved = standing.life(self.turn(characters.generate(self.game, chance.seed())))
        best = sorted(saved.skills.items(), key=lambda item: -item[1])[:STRANGERS_SKILLS]
        targets = " ".join(
            f"{saved.label(id)}, target {saved.attributes[rules.skills[id].attribute] + rating}."
            for id, rating in best
        )
        work = capitalized(saved.occupation or saved.label(saved.animal or saved.role))
        about = f"{work}, {saved.age}. {saved.look} {targets} Life force {saved.life_force}."
        return Foe(saved.name, saved.hit_points, about)


PLAY = ShadowsPlay
