import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.core.characters import making
from rollbook.core.documents import saves
from rollbook.core.errors import InputError, LimitError
from tests.support import ask

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)


def link_to(content):
    return "1." + urlsafe_b64encode(zlib.compress(content)).decode()


@given(st.dictionaries(st.text(), JSON))
def test_a_link_is_deflated_json_in_base64url(data):
    link = saves.to_link(data)
    assert json.loads(zlib.decompress(urlsafe_b64decode(link[2:] + "=="))) == data
    assert saves.from_link(link) == data


@pytest.mark.parametrize(
    ("link", "error", "cause"),
    [
        (link_to(b'{"a": "long enough to cut"}')[:-8], InputError, "cut short"),
        ("1.ñ!", InputError, "damaged"),
        ("", InputError, "damaged"),
        ("3.abcd", InputError, "newer"),
        (link_to(b" " * 6_000_000), LimitError, "5 MB"),
        (link_to(b"[" * 100_000), LimitError, "nests"),
        (link_to(b"[" * 100 + b"]" * 100), LimitError, "nests"),
    ],
    ids=range(7),
)
def test_a_bad_link_is_refused_by_its_cause(link, error, cause):
    with pytest.raises(error, match=cause):
        saves.from_link(link)


@given(data=st.data())
def test_a_character_with_any_value_anywhere_opens_or_is_refused_in_words(game, data):
    character = holder = json.loads(json.dumps(making.generate(game, data.draw(st.text("abc")))))
    key = data.draw(st.sampled_from(sorted(holder)))
    while isinstance(holder[key], dict) and holder[key] and data.draw(st.booleans()):
        holder = holder[key]
        key = data.draw(st.sampled_from(sorted(holder)))
    holder[key] = data.draw(JSON)
    reply = ask(game.id, "generator", "open", link=saves.to_link(character))
    assert reply.get("error") or "data-character" in reply["slots"]["sheet"]


def test_brackets_in_text_are_not_nesting():
    document = {"notes": '[{"\\' * 100, "deep": json.loads("[" * 31 + "]" * 31)}
    assert saves.from_json(json.dumps(document).encode()) == [document]


OWN_PACK = {"id": "a", "name": "A", "label": "a.txt", "on": True, "files": {"a.txt": "UmFpbg=="}}


@given(st.sampled_from([None, *OWN_PACK]), JSON)
def test_a_backups_pack_with_any_value_is_offered_or_refused_in_words(key, value):
    backup = {"characters": [], "own_packs": [OWN_PACK | {key: value}] if key else value}
    reply = ask("", "library", "read", text=json.dumps(backup))
    assert "error" in reply or [it["kind"] for it in reply["state"]] == ["pack"]


def test_a_backups_pack_that_is_not_base64_is_refused():
    backup = {"characters": [], "own_packs": [OWN_PACK | {"files": {"a.txt": "Rain!"}}]}
    assert "is damaged" in ask("", "library", "read", text=json.dumps(backup))["error"]
