"""Writing on the sheet what a life has gained."""

from rollbook.core.chance.dice import Dice
from rollbook.games.now.character import Hero, held
from rollbook.games.now.creation import derived, finishing
from rollbook.games.now.creation.life import Life
from rollbook.games.now.play.following import gain_health
from rollbook.games.now.play.limits import NowTurn


def roll_health(before: Life, after: Life, dice: Dice) -> int:
    """The dice that Health has gained."""
    count = held(derived.health_dice(after) - derived.health_dice(before))
    return sum(dice.die(after.rules.dice.sides) for _ in range(count))


def grow(turn: NowTurn, before: Life, after: Life) -> None:
    """Call it inside `following`."""
    rules, hero = turn.rules, turn.state
    risen = {id: n - before.scores[id] for id, n in after.scores.items() if n != before.scores[id]}
    turn.tell("risen", attributes=risen)
    gone = [id for id in hero.exploits if id not in rules.exploits]
    hero.exploits = [*after.exploits.elements(), *gone]
    hero.attributes.update(after.scores.items())
    hero.skills = dict(sorted(after.skills.items()))
    hero.picks |= after.picks
    hero.labels |= rules.labels(
        skill=[id for id in after.skills if id in rules.skills], exploit=list(after.exploits)
    )
    _belongings(hero, before, after)
    money = derived.bonus(after, "money") - derived.bonus(before, "money")
    hero.money = round(hero.money + money, 2)
    gain_health(turn, after.health_rolled)  # No sheet keeps that roll, so it can't follow.


def _belongings(hero: Hero, before: Life, after: Life) -> None:
    hero.attacks[:0] = finishing.gifts(after, hero.size)
    for id, how in after.gifts:
        if how.gadget:
            hero.gear[id] = hero.gear.get(id, 0) + 1
        hero.remember(f"{how.kind}:{id}")
    hero.possessions += [it for new in after.gains[len(before.gains) :] for it in new.items]
    for outfit in list(derived.outfits(after))[len(list(derived.outfits(before))) :]:
        if hero.armour and hero.armour.name == outfit.name and outfit.quality != "standard":
            hero.armour.quality = outfit.quality
            continue
        suits = list(filter(None, [hero.armour, outfit]))
        suits.sort(key=lambda it: -derived.protection(after, it))
        hero.armour = suits[0]
        hero.spare_armour += suits[1:]
