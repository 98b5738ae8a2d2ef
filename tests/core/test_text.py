import re
from html import unescape

import markdown
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rollbook.core.characters.sheets import escape_markdown
from rollbook.core.errors import RulesError
from rollbook.core.rules.records import Term
from rollbook.core.rules.text import to_html
from rollbook.core.views.linking import Linker
from tests.support import HOSTILE

BOND = Term(id="bond", name="Bond", page="terms", words=("Bond",))
LINKER = Linker("game", {BOND.key: BOND})


@pytest.mark.parametrize(
    "text",
    [
        "<script>x</script>",
        "[a](javascript:alert(1))",
        "![a](data:image/png;base64,A)",
        "a\n{: onclick=x}",
    ],
)
def test_rules_text_has_no_html_scripts_or_images(text):
    assert "<" not in to_html(text)


def test_rules_text_has_emphasis_and_links():
    assert to_html("*a* [b](term:bond)") == '<em>a</em> <a href="term:bond">b</a>'


def test_a_rule_is_linked_once_a_section_and_never_in_a_heading_or_its_own_card():
    link = '<a href="term:bond">Bond</a>'
    card = '<article data-rule="term:bond"><h3>B</h3>Bond</article>'
    html = "<p>{} Bond Bonded</p><h2>Bond</h2><p>{}</p>" + card
    assert LINKER.mentions(html.format("Bond", "Bond")) == html.format(link, link)


def test_dice_become_clickable_unless_they_modify_a_pool():
    assert LINKER.mentions("2d6+3, +1d6") == "<rb-dice>2d6+3</rb-dice>, +1d6"


def test_a_link_resolves_from_the_page_or_fails():
    assert 'href="../game/terms/#bond"' in LINKER.resolve('<a href="term:bond">', "../")
    with pytest.raises(RulesError, match="term:gone"):
        LINKER.resolve('<a href="term:gone">', "")


@example(HOSTILE)
@example("1. a")
@example("---")
@given(st.text("ab1 .)-+*_`[]()<>#!&;:/\\~|=", min_size=1).filter(str.strip))
def test_a_players_text_stays_text_in_markdown(text):
    for render in (MarkdownIt().enable(["strikethrough", "table"]).render, markdown.markdown):
        inside = re.fullmatch(r"<p>([^<]*)</p>\s*", render(escape_markdown(text)))
        assert inside
        assert unescape(inside[1]) == " ".join(text.split())
