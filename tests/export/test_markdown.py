"""Exports are read back with a CommonMark parser that allows HTML, as Obsidian does."""

import json
import re
from functools import cache
from urllib.parse import unquote

import pytest
from lxml import html
from markdown_it import MarkdownIt

from rollbook import games
from rollbook.core.characters import making, markdown_notes
from rollbook.core.characters.sheets import escape_markdown
from rollbook.core.rules.records import Text
from rollbook.core.rules.text import to_html
from rollbook.export import rulebook
from tests.support import ROOT

TAGS = {"html", "body", "h1", "h2", "h3", "p", "a", "em", "strong", "ul", "ol", "li", "hr"}
TAGS |= {"table", "thead", "tbody", "tr", "th", "td"}
OBSIDIAN = re.compile(r"%%|==|(?<!\\)\$|\[\[|(?<!\S)#\w")  # Comments, marks, maths, links, tags.

note_of = cache(rulebook.to_markdown)


@cache
def shown(markdown):
    assert not OBSIDIAN.search(markdown)
    page = html.document_fromstring(MarkdownIt().enable("table").render(markdown))
    assert {it.tag for it in page.iter()} <= TAGS
    return page


def words(element):
    return " ".join(element.text_content().split())


def under(game, heading):
    return re.search(rf"^### {re.escape(heading)}\n(.*?)^##", note_of(game), re.M | re.S)[1]


def assert_links_resolve(markdown):
    def bare(heading):
        return " ".join(re.findall(r"[^\W_]+", heading.lower()))

    headings = [bare(it) for it in re.findall("^#+ (.*)", markdown, re.M)]
    assert len(set(headings)) == len(headings)
    links = [it for it in shown(markdown).xpath("//a/@href") if not it.startswith("http")]
    assert links
    assert all(it.startswith("#") for it in links)
    assert {bare(unquote(it)) for it in links} <= set(headings)


def test_every_record_is_there_with_its_text_and_every_link_resolves(game):
    page = shown(note_of(game))
    assert len(page.findall(".//h3")) == len(game.rules.records)
    whole = words(page)
    for text in (game.rules.about.terms, *(it.text for it in game.rules.records.values())):
        assert words(html.fromstring(f"<div>{to_html(text)}</div>")) in whole
    assert "*" not in whole
    assert "Use real" not in whole
    assert_links_resolve(note_of(game))


@pytest.mark.parametrize(
    ("id", "heading", "line"),
    [
        ("nahual", "Harass", "**roll [Fury](#Fury)**"),
        ("nahual", "Harass", "- **Strong success (2–3 hits)**: They decide."),
        ("nahual", "Harass", "- They clear out of your path."),
        ("nahual", "Tablajeria", "(+4 barter, −1 Tonal)"),
        ("nahual", "Tablajeria", "*Ruling: [Trade rolls at creation](#Trade%20rolls%20at%20"),
        ("nahual", "The Hard", "| 5 | 3 | 2 | 4 |"),
        ("nahual", "Surnames", "*Ours, not the game's*"),
        ("woah", "Kick Butt", "- You deal damage."),
        ("now", "Acrobat", "- **Takes**: 2d6+6 years"),
        ("now", "Barrett Light Fifty", r"\$3,500"),
        ("shadows", "Roll a role", "| 1 | [Ruler](#Ruler) |"),
    ],
)
def test_a_rule_reads_as_its_card_does(id, heading, line):
    assert line in under(games.plain(id), heading)


def test_a_pack_is_marked_and_credited(house):
    assert "Changed by the pack House rules (Ana, CC0-1.0)" in under(house, "Harass")
    assert "From the pack House rules (Ana, CC0-1.0)" in under(house, "Harass (move)")
    assert "[harassing](#Harass)" in under(house, "Harass (move)")
    assert "| 2–6 | 2d6! pesos | 1-3 |" in under(house, "Loot").replace("\\!", "!")
    assert "| 7 | A letter for (roll on [Surnames](#Surnames)) |" in under(house, "Loot")
    assert "With the pack House rules, version 2, by Ana. Its licence: CC0-1.0" in note_of(house)
    assert_links_resolve(note_of(house))


def test_a_packs_text_stays_text(house, worse):
    page = shown(note_of(house))
    assert [words(it) for it in page.iter("td")].count(worse) == 2
    assert worse in map(words, page.iter("h3"))


def test_a_packs_text_on_a_sheet_keeps_only_its_emphasis_and_links(worse):
    markdown = escape_markdown(Text(worse))
    assert words(shown(markdown)) == words(html.fromstring(f"<p>{to_html(worse)}</p>"))
    assert shown(markdown).xpath("//a/@href") == ["http://c.example", "http://c.example/i.png"]


def played(id):
    backup = json.loads((ROOT / f"tests/saved/format-1-{id}.json").read_bytes())
    return next(it for it in backup["characters"] if "play" in it)


@pytest.mark.parametrize(
    ("id", "lines"),
    [
        ("nahual", ["**XP**: 4", "**Shape**: (Third Stage, out of control)"]),
        ("now", ["**XP**: 30", "**Health**: 20 (of 20)"]),
        ("shadows", ["**Hit points**: 13 (of 14)"]),
        ("woah", ["**Hand**: 9S 10H JC JD", "**Hit boxes full**: 1 (of 3)"]),
    ],
)
def test_a_played_character_shows_where_it_stands(id, lines):
    note = markdown_notes.note(games.plain(id), [played(id)])
    assert all(line in note for line in [*lines, "- Owes the baker.\n- A lot."])
    assert "☐" not in note


def test_a_players_text_stays_text_and_the_game_is_credited(game, worse):
    character = making.generate(game, "a") | dict.fromkeys(("name", "notes"), worse)
    page = shown(markdown_notes.note(game, [character]))
    assert words(page.find(".//h1")) == words(page.findall(".//li")[-1]) == worse
    assert words(html.fromstring(f"<p>{to_html(game.rules.about.terms)}</p>")) in words(page)
