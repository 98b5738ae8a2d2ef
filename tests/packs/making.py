"""Packs for tests, from text."""

import re

import pytest
import yaml

from rollbook import games
from rollbook.core.errors import RulesError
from rollbook.core.packs.reading import read_pack

LUCHA = """
moves:
  house/lucha:
    name: Take it to the ring
    group: basic
    when: you challenge someone before a crowd
    roll: fury
    outcomes: {weak: They accept., strong: They accept your terms.}
"""
ATTACK = '</title><img src=x> {{ 7700+49 }} [a](javascript:a()) *b*{: onclick="c"} "&'
PAGE = f"""{ATTACK}

## {ATTACK}

<script>alert(1)</script>

{{% include "main.html" %}} ![a](https://example.invalid/a.png)

--8<-- "mkdocs.yml"

| {ATTACK} |
|---|
| [a][b] `{ATTACK}` |

[b]: javascript:alert(1)
"""
NOT_PROSE = ("suit", "opposite", "side", "dice", "nahuality", "roll")


def header(id="house", game="nahual"):
    return f"pack: {{id: {id}, name: The {id} pack, game: {game}, author: A GM, licence: CC0}}\n"


def dumped(data):
    return yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)


def pack(text="", id="house", game="nahual", files=None):
    """A folder. `text` starts on line 2 of its pack.yaml, and may be data to dump."""
    text = text if isinstance(text, str) else dumped(text)
    files = {"pack.yaml": header(id, game) + text.lstrip("\n"), **(files or {})}
    contents = {
        f"{id}/{name}": it if isinstance(it, bytes) else it.encode() for name, it in files.items()
    }
    return read_pack(id, contents, games.ids())


def playing(*packs):
    return games.with_packs(packs[0].info.game or "nahual", packs)


def refused(*packs):
    """Every problem with these packs."""
    with pytest.raises(RulesError) as caught:
        playing(*packs)
    return caught.value.problems


def hostile(game):
    """A pack that puts `ATTACK` on the end of every piece of prose in a game, and in its own."""

    def is_prose(key, text):
        return key not in NOT_PROSE and (
            key in ("name", "text") or " " in text or text[:1].isupper()
        )

    def spoiled(value, key=""):
        if isinstance(value, dict):
            return {inner: spoiled(it, inner) for inner, it in value.items()}
        if isinstance(value, list):
            return [spoiled(item, key) for item in value]
        return f"{value} {ATTACK}" if is_prose(key, value) else value

    rules = spoiled({k: it for k, it in plain(games.draft(game)).items() if k != "about"})
    for adventure in rules["adventures"].values():
        del adventure["map"]
        # Its links go by name, and a name that they can hold has no brackets.
        for part in (it for key in ("places", "clues", "threads") for it in adventure[key]):
            part["name"] = part["name"].removesuffix(f" {ATTACK}")
        adventure["places"].append({"name": ATTACK, "text": ATTACK})
    for id in {"given-names", "surnames"} & rules["tables"].keys():
        # As one word, or no two of a party could have names with nothing in common.
        rows = rules["tables"][id]["rows"]
        rules["tables"][id]["rows"] = [f"N{n}<img/src=x>" for n in range(len(rows))]
    info = dict.fromkeys(("name", "author", "licence", "version", "text"), ATTACK)
    rules["pack"] = info | {"id": f"bad-{game}", "game": game}
    page = f"---\ntitle: '{ATTACK}'\nrender_macros: true\ntemplate: x.html\n---\n{PAGE}"
    quoted = ATTACK.replace('"', '""')
    return {
        "pack.yaml": dumped(rules),
        "page.md": page,
        "t.csv": f'"{quoted}"\nRoll,Text,"{quoted}"\n1,"{quoted}","{quoted}"\n',
    }


def assert_harmless(html, where=""):
    """No element, link or attribute of `ATTACK` is live, and no template ran it."""
    found = re.search(
        r"""<(img.src=x|script>alert)|<[^<>]*(href="javascript:|\sonclick="c")|\b7749 """, html
    )
    assert not found, f"{where}: {html[max(0, found.start() - 200) : found.end() + 100]}"


def plain(value):
    """Part of a draft, as data that YAML can dump."""
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else str(value)
