"""The small Markdown of rules text: emphasis, lists, and links to rules or to http(s)."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

RULE_KEY = r"(?!(?:mailto|javascript|data|tel|file):)[a-z-]+:[a-z0-9-]+(?:/[a-z0-9-]+)?"
RULE_LINK = re.compile(rf"\[(?P<words>[^\[\]]*)\]\((?P<key>{RULE_KEY})\)")
_ALLOWED_LINK = re.compile(rf"{RULE_KEY}|https?://.+")


def to_html(text: str) -> str:
    """A lone paragraph comes without its `<p>`, so that it can run on in a line."""
    html: str = _markdown().render(text).strip()
    lone = html.startswith("<p>") and html.endswith("</p>") and html.count("<p>") == 1
    return html[3:-4] if lone else html


def without_rule_links(text: str) -> str:
    """The text as Markdown that stands alone, away from the site."""
    return RULE_LINK.sub(r"\g<words>", text)


def to_plain(text: str) -> str:
    return re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", text).replace("*", "").strip()


def page_markdown() -> "MarkdownIt":
    """The same, with what a page of a pack needs besides."""
    return _markdown(
        "heading", "lheading", "table", "blockquote", "hr", "fence", "backticks", "entity"
    )


@cache
def _markdown(*more: str) -> "MarkdownIt":
    # On demand: the browser gets the built-in text already rendered.
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("zero").enable(["emphasis", "list", "link", "escape", "newline", *more])
    markdown.validateLink = lambda url: bool(_ALLOWED_LINK.fullmatch(url))  # type: ignore[method-assign]
    return markdown
