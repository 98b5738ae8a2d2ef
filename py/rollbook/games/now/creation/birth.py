"""The steps that a heritage brings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rollbook.core.characters.steps import Choices, Option, Pick, Step, closed
from rollbook.core.rules.records import in_force
from rollbook.games.now.creation import generator_weights
from rollbook.games.now.creation.generator_weights import Taste
from rollbook.games.now.creation.picking import picks_step, skills_step
from rollbook.games.now.model import Heritage, NowRules
from rollbook.games.now.model.gains import Choice


class Birth:
    def __init__(self, rules: NowRules) -> None:
        self.rules = rules

    def steps(self) -> Iterator[Step]:
        rules = self.rules
        yield Pick(
            id="heritage",
            label="Heritage",
            rule="heritage",
            options=lambda c: [
                Option(it.id, it.name, generator_weights.heritage(ambition, it), it.key)
                for ambition in [rules.careers[c["ambition"]]]
                for it in rules.heritages.values()
            ],
        )
        for step in self._inborn():
            yield replace(
                step, needs=("heritage", *step.needs), follows=("heritage", *step.follows)
            )

    def _heritage(self, choices: Choices) -> Heritage:
        return self.rules.heritages[choices["heritage"]]

    def _inborn(self) -> Iterator[Step]:
        rules, heritage = self.rules, self._heritage
        pick = partial(Pick, rule="heritage")
        yield pick(
            id="size",
            label="Size",
            options=lambda c: [
                Option(size, size.capitalize(), 3 if size == "medium" else 1)
                for size in heritage(c).sizes
            ],
            applies=lambda c: len(heritage(c).sizes) > 1,
        )
        for index in range(max(len(one.boosts) for one in rules.heritages.values())):
            yield self._boost(index)
        count = rules.creation.heritage_skills
        yield skills_step(
            rules,
            "heritage-skills",
            "Heritage skills",
            "heritage",
            count,
            lambda c: heritage(c).skills,
        )
        talents = picks_step(rules, "talents", "Talents", "heritage", self._inborn_choice)
        yield replace(talents, topic="talents", needs=("heritage-skills",))
        yield pick(
            id="graft",
            label="Mutation or alteration",
            options=partial(self._grafts, ("major", "minor")),
            applies=lambda c: bool(heritage(c).grafts),
        )
        yield self._picks_for("graft", "Its choice")
        yield pick(
            id="second-graft",
            label="Second minor one",
            options=partial(self._grafts, ("minor",)),
            applies=lambda c: "graft" in c and rules.grafts[c["graft"]].rank == "minor",
            needs=("graft",),
        )
        yield self._picks_for("second-graft", "The second one's choice")
        yield pick(
            id="cosmetic",
            label="Cosmetic mutation",
            options=partial(self._grafts, ("cosmetic",)),
            applies=lambda c: bool(self._grafts(("cosmetic",), c)),
        )

    def _picks_for(self, step: str, label: str) -> Step:
        def choice(choices: Choices) -> Choice | None:
            return self.rules.grafts[choices[step]].choice if step in choices else None

        picks = picks_step(self.rules, f"{step}-picks", label, "heritage", choice)
        return replace(picks, needs=(step,), follows=(step,))

    def _boost(self, index: int) -> Step:
        earlier = tuple(f"boost-{number}" for number in range(1, index + 1))

        def options(choices: Choices) -> list[Option]:
            liking, boost = Taste(self.rules, choices), self._heritage(choices).boosts[index]
            return [
                Option(id, f"{attribute.name} +{boost}", liking.boost(id), attribute.key)
                for id, attribute in self.rules.attributes.items()
                if id not in [choices[step] for step in earlier]
            ]

        return Pick(
            id=f"boost-{index + 1}",
            label="Another attribute" if index else "Best attribute",
            rule="heritage",
            options=options,
            applies=lambda c: index < len(self._heritage(c).boosts),
            needs=earlier,
            topic="boost",
            closed=lambda c: closed((self.rules.attributes[c[it]] for it in earlier), "boosted"),
        )

    def _inborn_choice(self, choices: Choices) -> Choice | None:
        exploits = self.rules.exploits_of(self._heritage(choices).key)
        return next((exploit.choice for exploit in exploits if exploit.choice), None)

    def _grafts(self, ranks: Sequence[str], choices: Choices) -> list[Option]:
        type, taken = self._heritage(choices).grafts, choices.get("graft")
        return [
            Option(graft.id, f"{graft.name} ({graft.rank})", graft.weight, graft.key)
            for graft in (in_force(self.rules.grafts) if type else ())
            if graft.type == type and graft.rank in ranks and graft.id != taken
        ]
