import re
from pathlib import PurePosixPath

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rollbook import games
from tests.campaigns.gm import Gm
from tests.support import HOSTILE, SMALLEST, tries

GAME = games.load(SMALLEST)


def broken_links(vault):
    """As Obsidian follows them: by a file's name alone, whatever its case."""
    names = [PurePosixPath(path).name.removesuffix(".md").casefold() for path in vault]
    assert len(set(names)) == len(names)
    links = [it for text in vault.values() for it in re.findall(r"(?<!\\)\[\[(.*?)\]\]", text)]
    assert links
    return [it for it in links if it.partition("|")[0].casefold() not in names]


def two_evenings(game):
    gm = Gm.running(game)
    gm.begin()
    gm.do("jot", line="They met the baker.")
    gm.do("jot", line="The baker is a spy.", secret="on")
    gm.do(f"tick:{next(iter(gm.campaign['countdowns']))}")
    gm.do(f"tick-note:{next(iter(gm.notes('clue')))}")
    gm.do("end")
    gm.begin()
    return gm


def test_the_next_evening_begins_with_a_recap_of_the_last_alone(game):
    gm = two_evenings(game)
    ((id, recap),) = gm.notes("recap").items()
    clue = next(iter(gm.notes("clue").values()))["name"]
    first, second, clock, found = recap["text"].splitlines()
    assert (first, second, found) == (
        "They met the baker.",
        "Secret: The baker is a spy.",
        f"Found: [[{clue}]].",
    )
    assert clock.startswith("Secret: ")
    assert (gm.campaign["aloud"], gm.campaign["evening"]) == (id, 2)
    gm.do("jot", line="They fled.")
    gm.do("end")
    gm.begin()
    assert [it["text"] for it in gm.notes("recap").values()][1] == "They fled."


def test_the_players_recap_has_no_secret(game):
    gm = two_evenings(game)
    ((id, recap),) = gm.notes("recap").items()
    gm.set(f"notebook/{id}/text", recap["text"] + "\n - SECRET: the dog did it\nIt rained.")
    gm.do("jot", line="They paid.")
    gm.log[1]["secret"] = True  # After the recap had taken it.
    shown = MarkdownIt().render(gm.export("players"))
    found, *hidden = gm.notes("clue").values()
    clock = next(iter(gm.campaign["countdowns"].values()))["name"]
    secrets = ["baker", "the dog", f"{clock}:", found["answers"]["Where"][:40]]
    secrets += [f">{it['name']}<" for it in (*hidden, *gm.notes("thread").values())]
    assert [it for it in secrets if it in shown] == []
    assert all(
        it in shown for it in ("It rained.", "They paid.", "Evening 2", f">{found['name']}<")
    )


def test_players_never_read_what_was_typed_as_secret_taken_back_or_only_prepared(game):
    gm = Gm.running(game)
    gm.begin()
    stranger, (clue, hidden) = gm.note("Stranger"), next(iter(gm.notes("clue").items()))
    gm.do("jot", line="[[Stranger]] is the killer.")
    marked_later = gm.log[-1]
    gm.do("jot", line="secret: the mayor is the jaguar.")
    for _ in range(2):
        gm.do(f"tick-note:{clue}")
    foe = game.rules.foes[next(iter(game.rules.adventures.values())).foes[-1]]
    gm.add(foe.id)
    gm.do("put-by", encounter="Ambush")
    gm.do("jot", line="It rained.")
    gm.do("end")
    gm.begin()
    (recap,) = gm.notes("recap").values()
    assert recap["text"].splitlines()[1:] == ["Secret: the mayor is the jaguar.", "It rained."]
    marked_later["secret"] = True
    gm.set(f"notebook/{stranger}/name", "Mayor Bell")
    shown = gm.export("players")
    assert [it for it in ("killer", "jaguar", hidden["name"], foe.name) if it in shown] == []
    assert (shown.count("It rained."), shown.count("What happened")) == (2, 0)


def test_the_vault_has_a_page_for_everything_and_no_broken_link(game):
    gm = two_evenings(game)
    vault = gm.export("gm")
    assert broken_links(vault) == []
    folders = [PurePosixPath(path).parent.name for path in vault]
    kinds = {"People": "person", "Places": "place", "Clues": "clue", "Threads": "thread"}
    assert {it: folders.count(it) for it in kinds} == {
        it: len(gm.notes(kind)) for it, kind in kinds.items()
    }
    assert (folders.count("Party"), folders.count("Evenings")) == (4, 2)
    assert "**Secret:** The baker is a spy." in "".join(vault.values())


NAMES = st.sampled_from(
    ["a/b", "A\\b", "..", "CON", "a|b", "a#b", "x]]y", "Evening 1", "é", "E", HOSTILE]
)


@settings(max_examples=tries(15, 200))
@given(
    names=st.lists(
        NAMES | st.text(min_size=1, max_size=80).filter(str.split), min_size=1, max_size=4
    )
)
def test_any_names_give_safe_files_and_whole_links(names):
    gm = Gm.of(GAME)
    gm.set("name", names[0])
    gm.begin()
    for name in names:
        gm.note(name, " !".join(f"[[{it}]] {it}" for it in (*names, "Life force", "Nobody")))
        gm.do("jot", line=f"[[{name}]]")
    vault = gm.export("gm")
    assert broken_links(vault) == []
    for path, text in vault.items():
        assert len(path.split("/")) in (2, 3)
        assert not re.search(r'[\\:*?"<>|]|(^|/)\.|/(?i:con)\.md', path)
        assert not re.search(r"<img|<a href=.http://c|<em>a", MarkdownIt().render(text))
        assert "![[" not in text
