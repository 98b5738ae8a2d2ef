"""A pack's Markdown pages. They never meet MkDocs' Markdown or Jinja, which can run things."""

import re

from rollbook.core.rules.pack_contents import Page, Section
from rollbook.core.rules.places import Place
from rollbook.core.rules.text import RULE_LINK, page_markdown
from rollbook.core.rules.yaml_files import parse
from rollbook.core.words import slug

FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\Z)", re.DOTALL)


def read_page(name: str, stem: str, text: str, problems: list[str]) -> Page:
    title, body = "", text
    if front := FRONT_MATTER.match(text):
        given = parse(name, f"\n{front[1] or ''}", problems).get("title")
        title, body = str(given) if isinstance(given, str) else "", text[front.end() :]
    sections = _sections(body)
    if not sections[0].html and sections[1:] and sections[1].level == 1:
        title, sections[:2] = title or sections[1].heading, [Section(1, "", sections[1].html)]
    below_title = [it._replace(level=min(max(it.level, 2), 4)) for it in sections]
    return Page(slug(stem), " ".join((title or stem).split()), below_title)


def links_in(name: str, text: str) -> list[tuple[Place, str]]:
    """The keys of the rules that a page links to."""
    lines = enumerate(text.split("\n"), 1)
    return [(Place(name, n), link["key"]) for n, line in lines for link in RULE_LINK.finditer(line)]


def _sections(body: str) -> list[Section]:
    markdown = page_markdown()
    tokens = markdown.parse(body)
    starts = [i for i, it in enumerate(tokens) if it.type == "heading_open" and not it.level]

    def html(start: int, stop: int) -> str:
        return str(markdown.renderer.render(tokens[start:stop], markdown.options, {})).strip()

    stops = [*starts, len(tokens)]
    sections = [Section(1, "", html(0, stops[0]))]
    for start, stop in zip(starts, stops[1:], strict=True):
        words = "".join(
            it.content or " " * ("break" in it.type) for it in tokens[start + 1].children or ()
        )
        sections.append(Section(int(tokens[start].tag[1]), words, html(start + 3, stop)))
    return sections
