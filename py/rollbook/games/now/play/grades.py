"""Choosing the next career grade, and taking it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from rollbook.core.chance.dice import Cup
from rollbook.core.events import Refusal
from rollbook.core.inputs.forms import Form
from rollbook.games.now.character import Hero, Plan, Stretch, held
from rollbook.games.now.creation.finishing import stretch
from rollbook.games.now.creation.life_from_sheet import LifeFromSheet
from rollbook.games.now.creation.life_path import LifePath
from rollbook.games.now.play import growth
from rollbook.games.now.play.following import following, gain_health
from rollbook.games.now.play.limits import NowTurn
from rollbook.games.now.wording import exploit_name, pick_name


class Menu(NamedTuple):
    part: str  # A field of `Plan`.
    label: str
    options: dict[str, str]
    places: int
    chosen: list[str]  # Only what is legal.

    @property
    def settled(self) -> bool:
        return len(self.chosen) == self.places


def cost(hero: Hero) -> int:
    return hero.rules.advancement.cost(max(1, hero.grade + 1))


def menus(hero: Hero) -> list[Menu]:
    """As far as the first that is still to be settled."""
    rules, plan = hero.rules, hero.play.plan
    careers = _life(hero).open_careers()
    found = [_menu("career", "Career", {it.id: it.name for it in careers}, 1, [plan.career])]
    if not found[-1].settled:
        return found
    career = rules.careers[plan.career]
    ids = rules.spelled_out([*career.skills, *rules.defensive]) if career.skills else rules.skills
    skills = {id: rules.skills[id].name for id in ids}
    found.append(_menu("skills", "Skill", skills, rules.creation.career_skills, plan.skills))
    if not found[-1].settled:
        return found
    # This grade's attributes and skills count towards its exploit.
    life = _life(hero, career=plan.career, skills=found[1].chosen)
    exploits = {
        it.id: exploit_name(it)
        for it in (*rules.exploits_of(career.key), *rules.open_to_all)
        if life.may_take(it)
    }
    found.append(_menu("exploit", "Exploit", exploits, 1, [plan.exploit]))
    if found[-1].settled and (choice := rules.exploits[plan.exploit].choice):
        picks = {id: pick_name(rules, choice, id) for id in life.offers(choice)}
        found.append(_menu("picks", "Its choice", picks, min(choice.count, len(picks)), plan.picks))
    return found


def choose(turn: NowTurn, part: str, place: str, *, form: Form) -> None:
    id, plan = form.text(f"plan:{part}:{place}"), turn.state.play.plan
    menu = next((it for it in menus(turn.state) if it.part == part), None)
    if not menu or (id and id not in menu.options):
        raise Refusal("not_an_option")
    places = {str(index): it for index, it in enumerate(menu.chosen)} | {place: id}
    chosen = [it for it in places.values() if it]
    if chosen.count(id) > 1:
        raise Refusal("chosen_twice")
    if part == "career":
        turn.state.play.plan = Plan(id)
    elif part == "exploit":
        plan.exploit, plan.picks = id, []
    else:
        setattr(plan, part, chosen)
    turn.tell("planned", option=menu.options.get(id))


def take(turn: NowTurn, paid: str, cup: Cup) -> None:
    """Nothing changes while real dice are still to be typed."""
    rules, hero, state, found = turn.rules, turn.state, turn.state.play, menus(turn.state)
    if not found[-1].settled:
        raise Refusal("unplanned")
    price = cost(hero) * (paid == "xp")
    if price > max(0, state.xp):
        raise Refusal("too_little_xp", price=price, held=state.xp)
    parts: dict[str, Any] = {menu.part: menu.chosen for menu in found}
    parts |= {"career": state.plan.career, "exploit": state.plan.exploit}
    dice = cup.row("grade")

    def total(count: int) -> int:
        return sum(dice.die(rules.dice.sides) for _ in range(held(count)))

    throws = LifePath.grade_throws(_life(hero, **parts))
    throws |= {"years": ("Years", 0, 0)} if price else {}
    rolled = {id: plus + total(count) for id, (_, count, plus) in throws.items()}
    before, after = _life(hero), _life(hero, **parts, dice=rolled)
    health = growth.roll_health(before, after, dice)
    if cup.missing:
        return
    state.xp, state.plan = state.xp - price, Plan()
    grade = after.grades[-1]
    facts = {"career": grade.career.id, "xp": price, "years": grade.years, "events": grade.events}
    turn.tell("graded", grade=after.grade, **facts)
    with following(turn):
        hero.life.append(Stretch(**stretch(grade)))
        hero.careers = [it.career for it in hero.life]
        hero.grade, hero.age, hero.next_career = after.grade, after.age, after.next_career
        hero.remember(grade.career.key, *(f"career:{id}" for id in [after.next_career] if id))
        growth.grow(turn, before, after)
        gain_health(turn, health)


def _life(hero: Hero, **parts: Any) -> LifeFromSheet:
    life = LifeFromSheet(hero)
    life.live(parts)
    return life


def _menu(part: str, label: str, options: dict[str, str], places: int, ids: Iterable[str]) -> Menu:
    legal = [id for id in dict.fromkeys(ids) if id in options]
    return Menu(part, label, options, places, legal[:places])
