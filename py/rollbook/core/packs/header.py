"""What a pack says of itself under `pack:` and, if it is a whole game, under `game:`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rollbook.core.errors import InputError, RulesError
from rollbook.core.inputs.structure import structure
from rollbook.core.packs.files import IMAGES, suffix_of
from rollbook.core.packs.images import Images
from rollbook.core.rules.loading import WORD, copied
from rollbook.core.rules.places import place_of, written
from rollbook.core.rules.records import NO_TEXT, PackInfo, Text
from rollbook.core.words import did_you_mean, listed

LONGEST_ID = 60
LARGEST_EMBLEM = 30_000  # It is in every sheet.
# A game's id names a folder of the site, and a part of its engine.
TAKEN = re.compile(
    "api|assets|asyncio|campaigns|cattrs|characters|credits|downloads|every-game|game|icepool|"
    "index|libraries|manual|my-game|odds|packs|rollbook|search|stdlib|table"
)

Sections = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class GameInfo:
    """This section makes a pack a whole game, whose id is the pack's."""

    name: str = ""  # By default, the pack's.
    tagline: str = ""  # One line, for its cover.
    terms: Text = NO_TEXT  # Its credit and licence, in full. By default, from `pack`.
    colour: str = ""  # Such as "#1b6b73", in quotes.
    gleam: str = ""  # A light colour, for its emblem and trim.
    emblem: str = ""  # An image in its folder, or one or two letters or signs.


def taken_from(changes: list[Sections], key: str, problems: list[str]) -> Sections:
    """A section that only one file may have, under its key."""
    each = [{it: file.pop(it) for it in list(file) if it == key} for file in changes]
    first, *more = [it for it in each if it] or [{}]
    for again in more:
        problems.append(f"{place_of(again, key)}: {key}: already given in {place_of(first, key)}")
    return first


def pack_info(
    header: Sections, usual: PackInfo, games: list[str], problems: list[str], *, is_a_game: bool
) -> PackInfo:
    """Whatever is right in it is used, so that the rest of the pack can be checked."""
    given = copied(header["pack"]) if isinstance(header["pack"], dict) else {}
    if "license" in given:
        given.setdefault("licence", given.pop("license"))
    plain = {key: str(it) for key, it in given.items() if isinstance(it, str)}
    known = {key: it for key, it in plain.items() if key in PackInfo.__dataclass_fields__}
    info = structure(vars(usual) | known | {"game": known.get("game", "").lower()}, PackInfo)
    if is_a_game:
        info = replace(info, id=info.game or info.id, game=info.game or info.id)
    found = [*_shape_problems({"id": usual.id} | given, PackInfo), *_problems(given)]
    if cause := id_problem(info.id, games if is_a_game else None):
        found.append(("id", cause))
    if not is_a_game and info.game and info.game not in games:
        hint = did_you_mean(info.game, games) or f". Choose {listed(games, 'or')}"
        hint += (
            "" if hint.endswith("?") else ". To define a game of your own, add a section “game:”"
        )
        found.append(("game", f"there is no game called “{info.game[:40]}”{hint}"))
    problems += (f"{place_of(header, f'pack.{key}')}: pack.{key}: {cause}" for key, cause in found)
    return info


def id_problem(id: str, games: list[str] | None) -> str:
    """With `games`, it is to be the id of another."""
    if not re.fullmatch(WORD, id) or len(id) > LONGEST_ID:
        return "an id is short and lower case, with hyphens and no accents"
    is_taken = games is not None and (id in games or TAKEN.fullmatch(id))
    return f"“{id}” is taken. Give your game another id" if is_taken else ""


def game_sections(
    header: Sections, pack: PackInfo, images: Images, problems: list[str]
) -> Sections:
    """The game's `about` and `look`."""
    given = copied(header["game"]) if isinstance(header["game"], dict) else {}
    if "color" in given:
        given.setdefault("colour", given.pop("color"))
    found = list(_shape_problems(given, GameInfo))
    given = {key: it for key, it in given.items() if isinstance(it, str)}
    look = {key: given[key] for key in ("colour", "gleam", "emblem") if key in given}
    for key in look.keys() - {"emblem"}:
        if not re.fullmatch("#([0-9a-fA-F]{3}){1,2}", look[key]):
            found.append((key, 'give a colour such as "#1b6b73", with the quotes'))
    try:
        if suffix_of(emblem := look.get("emblem", "")) in IMAGES:
            look["emblem"] = images.address(emblem, LARGEST_EMBLEM)
        elif len(emblem) > 4:
            raise InputError("give an image in this pack's folder, or one or two letters or signs")
    except InputError as error:
        found.append(("emblem", str(error)))
    problems += (f"{place_of(header, f'game.{key}')}: game.{key}: {cause}" for key, cause in found)
    name = given.get("name", "").strip()[:200] or pack.name
    credit = re.sub(
        r"[*_\[\]\\]", r"\\\g<0>", f"{name} is by {pack.author}. Licence: {pack.licence}."
    )
    about = {"name": name, "tagline": given.get("tagline", ""), "author": pack.author, "order": "9"}
    about["terms"] = given.get("terms") or written(credit, next(iter(header)).place)  # type: ignore[attr-defined]
    whole = about | {"licences": {"text": pack.licence}}
    return {"about": whole, "look": {} if found else look, "introduction": str(pack.text)}


def _shape_problems(given: Sections, shape: type) -> Iterator[tuple[str, str]]:
    try:
        structure(given, shape)
    except RulesError as error:
        for path, _, cause in (problem.partition(": ") for problem in error.problems):
            yield path, cause


def _problems(given: Sections) -> Iterator[tuple[str, str]]:
    for key in ("name", "author", "licence"):
        if isinstance(it := given.get(key), str) and not 0 < len(it.strip()) <= 200:
            yield key, "give 1 to 200 characters"
