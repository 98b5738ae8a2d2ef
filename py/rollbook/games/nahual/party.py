"""Setting a party's Bonds, each archetype by its own procedure."""

from collections.abc import Sequence

from rollbook.core.chance.streams import Chance
from rollbook.core.characters.character import with_key_renamed
from rollbook.core.errors import InputError
from rollbook.games.nahual.character import Nahual
from rollbook.games.nahual.model import BondLine, BondProcedure, BondTurn


def bind(party: Sequence[Nahual], chance: Chance) -> None:
    """Each tells every other a number. The one who hears it adjusts it, and writes it down."""
    tells, hears = {}, {}
    for member in party:
        procedure, others = _procedure(member), [it.name for it in party if it.name != member.name]
        tells[member.name] = _assign(procedure.tell, others, chance)
        hears[member.name] = _assign(procedure.hear, others, chance)

    used: set[str] = set()
    for member in party:
        bonds = member.bonds = {}
        stories = member.bond_stories = {}
        for other, heard in hears[member.name].items():
            told = tells[other][member.name]
            bonds[other] = (told.to or 0) + heard.by if heard.to is None else heard.to
            # How this character treats people at large needs saying only once.
            said = any(heard.story in story for story in stories.values())
            lines = [told] if said else [told, heard]
            stories[other] = " ".join(_story(line, chance, used) for line in lines)
        closest = [name for name, bond in bonds.items() if bond == max(bonds.values())]
        member.highlighted_by = chance.pick(closest) if closest else None


def rename(character: Nahual, old: str, new: str) -> None:
    character.bonds = with_key_renamed(character.bonds, old, new)
    character.bond_stories = with_key_renamed(character.bond_stories, old, new)
    if character.highlighted_by == old:
        character.highlighted_by = new
    play = character.play
    if play.charge == old:
        play.charge = new
    if play.roll and play.roll.target == old:
        play.roll.target = new
    for blow in (play.blow, play.roll.blow if play.roll else None):
        if blow and blow.by == old:
            blow.by = new


def _procedure(member: Nahual) -> BondProcedure:
    archetype = member.rules.archetypes.get(member.archetype)
    if not archetype or not archetype.bonds:
        raise InputError(f"These rules have no Bond procedure for {member.name}'s archetype.")
    return archetype.bonds


def _assign(turn: BondTurn, others: list[str], chance: Chance) -> dict[str, BondLine]:
    """The line that applies to each of the others. No one gets two."""
    wanted = chance.die(len(turn.lines)) if turn.one_or_both else len(turn.lines)
    count = min(wanted, len(others))
    singled_out = dict(
        zip(chance.sample(others, count), chance.sample(turn.lines, count), strict=True)
    )
    return {other: singled_out.get(other, turn.rest) for other in others}


def _story(line: BondLine, chance: Chance, used: set[str]) -> str:
    fresh = [detail for detail in line.details if detail not in used]
    if not fresh:
        return line.story
    used.add(detail := chance.pick(fresh))
    return f"{line.story} {detail}"
