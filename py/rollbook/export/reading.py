"""A card with its controls taken out: the rule as it is read, in the card's own words.

lxml and not Beautiful Soup, which added seconds to every build.
"""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree
from markupsafe import Markup

from rollbook.core.game import Game
from rollbook.core.rules.records import Record

Element = etree._Element

# Whatever rolls; the chances, which are for a pool that can't be changed here; and the badges.
LIVE = {"rb-live", "rb-result", "rb-caption", "rb-chance", "rb-error", "rb-badges"}
CONTROLS = ("button", "input", "select", "svg")
KEPT = {"a", "b", "caption", "div", "em", "i", "li", "ol", "p", "strong", "ul"}
KEPT |= {"table", "tbody", "td", "th", "thead", "tr"}
TITLES = {"summary", "legend", "h3"}
SOURCES = {"ours": "Ours, not the game's", "reference": "From the game's reference"}
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def card(game: Game[Any, Any], record: Record) -> Element:
    return plain(game, game.card(record, at_home=False), record)


def plain(game: Game[Any, Any], html: str, record: Record | None = None) -> Element:
    """Only `KEPT` tags, with no attribute but `href`: a record's key, or an http(s) address."""
    own = record.key if record else ""
    linked = game.linker.mentions(f'<article data-rule="{own}">{html}</article>')
    marks = Markup(" · ").join(_marks(game, record)) if record else ""
    whole = f"<div>{linked}{f'<p><em>{marks}</em></p>' if marks else ''}</div>"
    root = etree.HTML(NOT_XML.sub(" ", whole))[0][0]
    for element in root.iter():
        if _is_live(element):
            element.tag = CONTROLS[0]
    etree.strip_elements(root, *CONTROLS, with_tail=False)
    for element in list(root.iter()):
        _restyle(element)
    for element in root.iter():
        href = element.get("href", "")
        element.attrib.clear()
        if href in game.rules.records or href.startswith(("http://", "https://")):
            element.set("href", href)
        elif element.tag == "a" or element.tag not in KEPT:
            element.tag = "span"
    etree.strip_tags(root, "span")
    return root


def _marks(game: Game[Any, Any], record: Record) -> Iterator[str]:
    """What a card's badges say, with each pack's terms, as the record may travel alone."""
    if record.source in SOURCES and record.kind != "ruling":
        yield SOURCES[record.source]
    for id in record.rulings:
        if ruling := game.rules.rulings.get(id):
            yield Markup('Ruling: <a href="{}">{}</a>').format(ruling.key, ruling.name)
    for pack in (game.rules.packs[id] for id in record.packs):
        verb = "From" if pack.id == record.owner else "Changed by"
        yield f"{verb} the pack {pack.name} ({pack.author}, {pack.licence})"


def _is_live(element: Element) -> bool:
    if element.tag == "details" and element.find(".//rb-widget") is not None:
        return True
    return not LIVE.isdisjoint(element.get("class", "").split())


def _restyle(element: Element) -> None:
    """Say in plain tags and punctuation what the site says with its styles."""
    tag, classes = element.tag, element.get("class", "").split()
    if "rb-effect" in classes or "rb-badge" in classes or tag == "small":
        _around(element, "(", ")")
    elif tag in TITLES or "rb-menu-name" in classes:
        _wrap_content(element, "p", "strong")
    elif tag == "br":
        element.text = " "
    elif tag == "fieldset":
        menu = etree.SubElement(element, "ul")
        for option in element.findall("label"):
            option.tag = "li"
            menu.append(option)
    elif tag == "dl":
        _listed(element)
    elif element.get("data-row") is not None:
        # An outcome is one line: its name, a colon, and what happens.
        for part in element:
            if part.tag == "b":
                part.tail = ": "
            elif part.tag == "div":
                part.tag = "span"
                _around(part, " ", "")


def _listed(terms: Element) -> None:
    terms.tag = "ul"
    for pair in terms.findall("div"):
        pair.tag = "span"
    for term, meaning in list(zip(terms.iter("dt"), terms.iter("dd"), strict=True)):
        _wrap_content(term, "li", "strong").tail = ": "
        term.append(meaning)


def _around(element: Element, before: str, after: str) -> None:
    element.text = before + (element.text or "")
    etree.SubElement(element, "span").text = after


def _wrap_content(element: Element, outer: str, inner: str) -> Element:
    children = list(element)
    wrapper = etree.SubElement(element, inner)
    element.tag, element.text, wrapper.text = outer, None, element.text
    wrapper.extend(children)
    return wrapper
