"""What `reading` leaves of a card, as Markdown."""

import re
from collections.abc import Callable, Iterator
from urllib.parse import quote

from rollbook.core.characters.sheets import escape_markdown
from rollbook.export.reading import Element

EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}


def escaped(text: str) -> str:
    """A piece of a line, with the spaces at its ends."""
    if not text.strip():
        return " " * bool(text)
    # Prices are common, and Obsidian's editor would show the entity. "![" would be an image.
    words = re.sub(r"!$", r"\\!", escape_markdown(str(text)).replace("&#36;", r"\$"))
    return " " * text[0].isspace() + words + " " * text[-1].isspace()


def table(lines: list[list[str]]) -> str:
    head, *body = lines
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *body))


class Writer:
    def __init__(self, link: Callable[[str, str], str]) -> None:
        """`link` writes a link, given its words and a record's key."""
        self._link = link

    def write(self, holder: Element) -> str:
        return "\n\n".join(filter(None, self._blocks(holder)))

    def _blocks(self, holder: Element) -> Iterator[str]:
        line = [escaped(holder.text or "")]
        for child in holder:
            if child.tag in ("div", "p", "ul", "ol", "table"):
                yield _tidied("".join(line))
                yield self._block(child)
                line = []
            else:
                line.append(self._inline(child))
            line.append(escaped(child.tail or ""))
        yield _tidied("".join(line))

    def _block(self, block: Element) -> str:
        if block.tag == "table":
            captions = [self.write(caption) for caption in block.iter("caption")]
            cells = [[_tidied(self._inline(cell)) for cell in row] for row in block.iter("tr")]
            return "\n\n".join([*captions, table(cells)])
        if block.tag in ("div", "p"):
            return self.write(block)
        items = []
        for number, item in enumerate(filter(None, map(self.write, block)), 1):
            bullet = f"{number}. " if block.tag == "ol" else "- "
            items.append(bullet + re.sub(r"\n(?=.)", "\n" + " " * len(bullet), item))
        return "\n".join(items)

    def _inline(self, element: Element) -> str:
        rest = (self._inline(child) + escaped(child.tail or "") for child in element)
        text = escaped(element.text or "") + "".join(rest)
        if not (words := text.strip()):
            return " "
        if mark := EMPHASIS.get(element.tag):
            return text.replace(words, f"{mark}{words}{mark}")
        if (href := element.get("href")) is None:
            return text
        if "://" not in href:
            return text.replace(words, self._link(words, href))
        return text.replace(words, f"[{words}]({quote(href, safe=':/?#&=%+,;@~')})")


def _tidied(line: str) -> str:
    # After a link, "2." starts no list.
    return re.sub(r"(\) [0-9]+)\\\.", r"\1.", " ".join(line.split()))
