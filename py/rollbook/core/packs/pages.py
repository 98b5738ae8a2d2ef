"""A pack's Markdown pages. They never meet MkDocs' Markdown or Jinja, which can run things."""

import re
from html import escape
from itertools import groupby
from typing import Any

from rollbook.core.errors import InputError
from rollbook.core.packs.files import IMAGES, stem_of
from rollbook.core.packs.images import Images
from rollbook.core.rules.pack_contents import PLACED, Page, Section
from rollbook.core.rules.places import Place
from rollbook.core.rules.text import RULE_KEY, RULE_LINK, page_markdown
from rollbook.core.rules.yaml_files import parse

FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)??---[ \t]*(?:\n|\Z)", re.DOTALL)
# Each of these has a line to itself.
EMBED = re.compile(rf"!\[\[(?:(?P<key>{RULE_KEY})|(?P<word>[a-z]+))\]\]")
_FILE = rf"(?![a-z]+:)[^\[\]()|]+(?:{'|'.join(map(re.escape, IMAGES))})"
IMAGE = re.compile(rf"!\[([^\[\]]*)\]\(<?({_FILE})>?\)|!\[\[({_FILE})(?:\|([^\[\]]*))?\]\]", re.I)


def read_page(
    name: str, id: str, text: str, images: Images, problems: list[str], lacking: list[str]
) -> Page:
    """`lacking` is told of any image that can't be shown."""
    title, body = "", text
    if front := FRONT_MATTER.match(text):
        given = parse(name, f"\n{front[1] or ''}", problems).get("title")
        title, body = str(given) if isinstance(given, str) else "", text[front.end() :]
    tokens = page_markdown().parse(body)
    for at, token in enumerate(tokens):
        lines = [it.strip() for it in token.content.split("\n")]
        if token.type == "inline" and token.level == 1 and tokens[at - 1].type == "paragraph_open":
            line = (token.map or [0])[0] + text.count("\n", 0, len(text) - len(body)) + 1
            _place(tokens[at - 1 : at + 2], lines, Place(name, line), images, lacking)
    sections = _sections(tokens)
    if not sections[0].html and sections[1:] and sections[1].level == 1:
        title, sections[:2] = title or sections[1].heading, [Section(1, "", sections[1].html)]
    below_title = [it._replace(level=min(max(it.level, 2), 4)) for it in sections]
    return Page(id, " ".join((title or stem_of(name)).split()), below_title)


def links_in(name: str, text: str) -> list[tuple[Place, str]]:
    """The keys of the rules that a page links to."""
    lines = list(enumerate(text.split("\n"), 1))
    found = [(n, it["key"]) for n, line in lines for it in RULE_LINK.finditer(line)]
    found += [(n, it["key"]) for n, line in lines if (it := EMBED.fullmatch(line.strip()))]
    return [(Place(name, n), key) for n, key in found if key]


def _place(
    paragraph: list[Any], lines: list[str], at: Place, images: Images, lacking: list[str]
) -> None:
    """Rewrite a paragraph, if any of its lines places something."""

    def placed(line: str, number: int) -> str:
        if embed := EMBED.fullmatch(line):
            return PLACED.format(embed["key"] or embed["word"])
        try:
            if image := IMAGE.fullmatch(line):
                source, alt = images.address(image[2] or image[3]), image[1] or image[4] or ""
                return f'<p><img src="{source}" alt="{escape(alt)}"></p>'
        except InputError as error:
            lacking.append(f"{at._replace(line=number)}: {error}")
        return ""

    html = [placed(line, number) for number, line in enumerate(lines, at.line)]
    if any(html):
        runs = groupby(zip(html, lines, strict=True), key=lambda it: it[0])
        paragraph[0].hidden = paragraph[2].hidden = True
        paragraph[1].type = "html_block"
        paragraph[1].content = "".join(
            it or page_markdown().render("\n".join(line for _, line in run)) for it, run in runs
        )


def _sections(tokens: list[Any]) -> list[Section]:
    markdown = page_markdown()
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
