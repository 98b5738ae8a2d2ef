import pytest

from rollbook import packs, relays

OWN = "wss://relay.example.org/mqtt"


@pytest.mark.parametrize(
    ("text", "urls"),
    [
        ("hide: []", ["wss://test.mosquitto.org:8081/mqtt"]),
        (f"relays: {OWN}", [OWN]),
        (f"relays: [{OWN}, ws://127.0.0.1:9001, {OWN}]", [OWN, "ws://127.0.0.1:9001"]),
        ("relays: none", []),
        ("relays: []", []),
    ],
)
def test_the_sites_settings_choose_its_relays(tmp_path, text, urls):
    (file := tmp_path / "site.yaml").write_text(text, "utf-8")
    shelf = packs.read([file])
    assert (shelf.problems, relays.chosen(shelf.relays)) == ([], urls)


@pytest.mark.parametrize(
    "given", ["relay.example.org", "mqtt://a.example", f"[none, {OWN}]", "off"]
)
def test_what_is_no_relay_is_refused_with_its_line(tmp_path, given):
    (file := tmp_path / "site.yaml").write_text(f"hide: []\nrelays: {given}", "utf-8")
    (problem,) = packs.read([file]).problems
    assert "line 2: relays: " in problem
    assert "is not a relay's address" in problem


def test_a_page_names_a_relay_without_its_password():
    assert relays.hosts(["wss://gm:hush@relay.example.org:8084/mqtt"]) == ["relay.example.org"]
