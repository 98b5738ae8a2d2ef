"""The sheet of one life."""

from collections.abc import Iterator

from rollbook.core.chance.cards import PACK, SUITS
from rollbook.core.characters.sheets import Box, Entry, Section, Sheet
from rollbook.core.words import capitalized, counted, listed
from rollbook.games.shadows.character import DEAD, Life
from rollbook.games.shadows.mechanic import psychic
from rollbook.games.shadows.model import ShadowsRules, skills


def layout(saved: Life) -> Sheet:
    rules, years = saved.rules, f"{saved.psychic_years} psychic" if saved.psychic_years else ""
    return Sheet(
        name=saved.name,
        concept=concept(saved),
        boxes=[
            *score_boxes(saved),
            Box("Age", str(saved.age), years, "step:roll-age"),
            Box("Life force", str(saved.life_force), key="term:life-force"),
            Box("Hit points", str(saved.hit_points), key="term:hit-points"),
        ],
        sections=[
            Section("Skills", list(_skills(rules, saved))),
            Section("Powers and cards", list(_powers(rules, saved))),
            Section("This life", list(_this_life(saved))),
            Section("Every life", list(_every_life(rules, saved))),
        ],
    )


def score_boxes(saved: Life) -> Iterator[Box]:
    for id, score in saved.attributes.items():
        yield Box(saved.label(id), str(score), key=f"attribute:{id}")


def state_boxes(saved: Life) -> Iterator[Box]:
    if saved.condition:
        state = "Dead" if saved.condition == DEAD else "Down"
        yield Box("Condition", "", state, f"term:{saved.condition}", marked=True)
    for id, level in saved.psychic.items():
        if level > 0:
            yield Box("Power", "", f"{saved.name_of(f'power:{id}')} {level}", f"power:{id}")
    if saved.held:
        yield Box("In hand", "", " ".join(map(str, saved.held)), "term:number-card")


def station(saved: Life) -> str:
    """What a life did, and when."""
    work = saved.occupation or saved.label(saved.animal or saved.role)
    when = f", {era.when}" if (era := saved.rules.eras.get(saved.era)) else ""
    return capitalized(work) + when


def concept(saved: Life) -> str:
    soul = saved.essence_name or f"the {saved.label(saved.essence)}"
    return f"{station(saved)}. {'The latest' if saved.fate is None else 'A past'} life of {soul}."


def _skills(rules: ShadowsRules, saved: Life) -> Iterator[Entry]:
    for id, rating in sorted(saved.skills.items(), key=lambda item: -item[1]):
        if not rating:
            continue
        skill, specialty = rules.skills.get(id), saved.specialties.get(id)
        pieces = [f"({specialty})"] if specialty else []
        if skill and (score := saved.attributes.get(skill.attribute)) is not None:
            target = f"{saved.label(skill.attribute)}, target {score + rating}"
            if specialty and (half := skills.outside_specialty(rating)) != rating:
                target += f", otherwise {score + half}"
            pieces.append(target)
        yield Entry(f"{saved.label(id)} {rating}", pieces, f"skill:{id}")
    if (left := saved.skill_points - skills.spent(saved.skills)) > 0:
        yield Entry("Still to spend", counted(left, "point"), "step:choose-skills")


def _powers(rules: ShadowsRules, saved: Life) -> Iterator[Entry]:
    levels = {id: level for id, level in saved.psychic.items() if level}
    for id, level in levels.items():
        text = f"Roll above {saved.age} on d99."
        if power := rules.powers.get(id):
            counting = psychic.suits(power, max(1, level))
            text += f" Count {listed(SUITS[suit].lower() for suit in counting)}."
        yield Entry(f"{saved.label(id)} {level}", text, f"power:{id}")
    if not levels:
        why = "None in this life." if saved.psychic_allowed else "Not in this adventure."
        yield Entry("Psychic powers", why, "step:draw-for-powers")
    if hand := [card.name for card in PACK if card.code in saved.hand]:
        yield Entry("In hand", f"{listed(hand)}.", "term:number-card")


def _this_life(saved: Life) -> Iterator[Entry]:
    yield Entry("Role", saved.label(saved.role), f"role:{saved.role}")
    gender = capitalized(saved.gender)
    told = {"Gender": gender, "Look": saved.look, "Dread": saved.dread, "How it ended": saved.fate}
    for label, text in told.items():
        if text:
            yield Entry(label, text)


def _every_life(rules: ShadowsRules, saved: Life) -> Iterator[Entry]:
    essence = rules.essences.get(saved.essence)
    yield Entry(
        saved.label(saved.essence), essence.text if essence else "", f"essence:{saved.essence}"
    )
    if essence:
        yield Entry("Angel", essence.angel + (essence.colour and f", in {essence.colour}"))
    if saved.memory:
        yield Entry("From an earlier life", saved.memory)
    for past in saved.play.past_lives:
        yield Entry(f"{past.name}, {past.age}", f"{past.about}. {past.fate}".strip())
