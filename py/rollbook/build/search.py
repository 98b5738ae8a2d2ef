"""The search index: MkDocs' sections, joined with what people call each rule."""

import json
from pathlib import Path

import yaml
from markupsafe import Markup

from rollbook import games
from rollbook.build import packs
from rollbook.build.assets import folder, write_json
from rollbook.core.rules.adventures import Adventure
from rollbook.core.rules.text import to_plain
from rollbook.core.views.linking import address

SECTION_SAYS = Path(__file__).with_name("search.yaml")


def write(site: Path, build: str) -> None:
    index = json.loads((site / "search/search_index.json").read_text(encoding="utf-8"))
    sections = {section["location"]: section for section in index["docs"]}
    books = {game.id: game for game in games.every()}
    records = {
        address(game.id, record): record
        for game in books.values()
        for record in game.rules.records.values()
    }
    hosts = {id: game for id, game in packs.hosts().items() if game.rules.packs[id].game}
    anchors = {
        (game.id, anchor)
        for game in books.values()
        for record in game.rules.records.values()
        for anchor in (record.anchor, f"{record.kind}-{record.id}")
    }
    secret = {
        address(game.id, it).partition("#")[0]
        for game in books.values()
        for it in game.rules.adventures.values()
        if not it.owner  # A pack's keeps its secrets out of the index.
    }
    section_says = yaml.safe_load(SECTION_SAYS.read_bytes())

    entries = []
    for url in sections | records:
        book, (page, _, anchor) = url.split("/")[0], url.partition("#")
        if book == packs.FOLDER and (host := hosts.get(url.split("/")[1])):
            book = host.id
        record, section = records.get(url), sections.get(url)
        if not record and (book, anchor) in anchors:
            continue  # A card shown again, away from its own page.
        text = _plain(section["text"]) if section else to_plain(records[url].text)
        place = [books[book].rules.about.name] if book in books else []
        place += [_plain(sections[page]["title"])] if anchor and page in sections else []
        is_secret = page in secret and not isinstance(record, Adventure)
        entries.append(
            {
                "id": url,
                "title": record.name if record else _plain(sections[url]["title"]),
                "text": text,
                "says": list(record.says) if record else section_says.get(url, []),
                "game": book if book in books else "",
                "place": " › ".join(dict.fromkeys(place)),
                "weight": record.search_weight if record else 1,
                **({"secret": True} if is_secret else {}),
            }
        )
    write_json(folder(site, build) / "search.json", entries)


def _plain(html: str) -> str:
    return Markup(html.replace("</p>", " ").replace("</li>", " ")).striptags()
