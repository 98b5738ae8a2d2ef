"""Links: their format as the manual gives it, their size, and those that were released."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256
from math import ceil
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rollbook.core.characters import making
from rollbook.core.documents import link_dictionaries, saves
from rollbook.core.errors import InputError, LimitError
from tests.mashing import hurried
from tests.support import HOSTILE, ROOT, ask, tries

RELEASED = json.loads((ROOT / "tests/saved/links.json").read_bytes())
# Add a line for a new dictionary. Changing or removing one breaks every link that was made with it.
FROZEN = {
    ("nahual", 1): "1a27207d1dbca630",
    ("now", 1): "9e69b12d2621e97e",
    ("shadows", 1): "5f6848bf697a0e23",
    ("woah", 1): "aca226e403c4e99d",
}
# What a saved character's link has beside the character.
KEPT = {"id": "k3j9x2mq7w5hd8rt", "updated": "2027-03-14T19:26:53.589Z", "party": "Friday"}
INNER = saves.to_plain_link({"notes": [sha256(bytes([n])).hexdigest() for n in range(5)]})


def dictionary(game, number=1):
    text = (ROOT / f"py/rollbook/games/{game}/links/{number}.txt").read_bytes()
    return text.replace(b"\r", b"").replace(b"\n", b"")


def packed(content, words):
    stream = zlib.compressobj(zdict=words)
    return "2." + urlsafe_b64encode(stream.compress(content) + stream.flush()).decode()


def test_no_released_dictionary_has_changed():
    found = {
        (game, number): sha256(text).hexdigest()[:16]
        for game, each in link_dictionaries.every().items()
        for number, text in enumerate(each, 1)
    }
    assert found == FROZEN
    assert len({zlib.adler32(dictionary(*it)) for it in FROZEN}) == len(FROZEN)


def test_a_characters_link_is_its_json_deflated_with_its_games_dictionary(game):
    character = making.generate(game, HOSTILE)
    for data in (character, {"characters": [character]}):
        version, text = saves.to_link(data).split(".")
        stream = zlib.decompressobj(zdict=dictionary(game.id))
        assert version == "2"
        assert json.loads(stream.decompress(urlsafe_b64decode(text + "=="))) == data


@pytest.mark.parametrize("links", RELEASED["characters"], ids=lambda it: it["format 2"][:10])
def test_a_released_link_holds_the_character_that_it_held(links):
    character = json.loads(zlib.decompress(urlsafe_b64decode(links["format 1"][2:] + "==")))
    for link in links.values():
        assert saves.from_link(link) == character
        reply = ask(character["game"], "generator", "open", link=link)
        assert reply["say"].startswith(character["name"])


@pytest.mark.parametrize(
    ("name", "game", "widget"), [("story", "woah", "outline"), ("dice", "", "notation-lab")]
)
def test_another_released_link_shows_what_it_showed(name, game, widget):
    link = RELEASED[name]["address"].partition("=")[2]
    assert ask(game, widget, "open", link=link, outline=name)["say"] == RELEASED[name]["says"]


@given(st.text())
@example(INNER)
@example(f'"{INNER}')
@example(INNER[:-9])
@example(f"\x01{'a' * 300}\x02")
@example("1." + urlsafe_b64encode(zlib.compress(bytes(range(256)), 9)).decode().rstrip("="))
@example("1." + urlsafe_b64encode(zlib.compress(INNER.encode(), 1)).decode().rstrip("="))
@example("\ud83c")
def test_any_text_comes_back_as_it_was(text):
    data = {"game": "woah", "notes": text, "more": [text]}
    assert saves.from_link(saves.to_link(data)) == data


def test_inner_links_too_big_to_unfold_stay_as_they_are():
    data = {"game": "woah", "more": [saves.to_plain_link({"notes": "a" * 2_000_000})] * 4}
    assert saves.from_link(saves.to_link(data)) == data


def test_a_link_cut_or_changed_anywhere_never_opens_as_another_character(some_game):
    link = saves.to_link(made := making.generate(some_game, "cut"))
    for at in range(len(link)):
        changed = link[:at] + ("B" if link[at] == "A" else "A") + link[at + 1 :]
        with pytest.raises(InputError, match="damaged"):
            saves.from_link(link[:at])
        # A letter may hold spare bits, or point at the same words elsewhere in the dictionary.
        opened = opened_or_refused(changed)
        assert opened == made or opened.startswith("This link is damaged")


def opened_or_refused(link):
    try:
        return saves.from_link(link)
    except InputError as error:
        return str(error)


def test_a_link_with_a_dictionary_keeps_to_the_limit_and_names_one_that_we_have():
    with pytest.raises(LimitError, match="5 MB"):
        saves.from_link(packed(b" " * 6_000_000, dictionary("woah")))
    with pytest.raises(InputError, match="newer Rollbook or another site"):
        saves.from_link(packed(b"{}", b"some other game's words"))


def percentile_95(characters):
    sizes = sorted(
        len(f"{it['game']}/generator/#c={saves.to_link(it | KEPT)}") for it in characters
    )
    print(f"{characters[0]['game']}: median {sizes[len(sizes) // 2]}, most {sizes[-1]}, ", end="")
    print("95th percentile", found := sizes[ceil(len(sizes) * 0.95) - 1])
    return found


def test_a_new_characters_link_fits_a_chat_message(game):
    assert (
        percentile_95([making.generate(game, f"size {n}") for n in range(tries(40, 500))]) <= 1200
    )


def test_so_does_one_after_a_hundred_taps(game):
    new = (making.generate(game, f"size {n}") for n in range(tries(1, 500)))
    assert percentile_95([hurried(it, Random(it["seed"]), 100) for it in new]) <= 1900


def test_a_party_too_long_for_a_chat_message_says_so_and_offers_each_members_link():
    small, large = (ask("now", "party", "new", size=size) for size in (2, 5))
    assert len(small["address"]) < 1900 < len(large["address"])
    assert not small["slots"]["sharing"]
    assert "too long for a chat message" in large["slots"]["sharing"]
    offered = map(saves.from_link, re.findall(r'#c=([^"]+)', large["slots"]["sharing"]))
    assert list(offered) == json.loads(large["files"]["json"])["characters"]
