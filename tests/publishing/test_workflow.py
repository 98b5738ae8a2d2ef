"""What the Pages workflow decides and reports."""

import pytest
from markdown_it import MarkdownIt

from rollbook.cli import summary
from tests.packs.making import ATTACK, header
from tests.publishing.running import commit, succeed, write
from tests.support import ROOT


def already_tested(folder, *passed):
    lines = "".join(f"{it}\n" for it in passed)
    said = succeed("bash", ROOT / ".github/already-tested.sh", cwd=folder, input=lines)
    return {"true": True, "false": False}[said.strip()]


def test_a_change_to_packs_alone_needs_no_tests(tmp_path):
    passed = commit(write(tmp_path, {"py/a.py": "1", "packs/site.yaml": ""}))
    commit(write(tmp_path, {"packs/house/año.csv": "a"}))
    assert already_tested(tmp_path, "f" * 40, passed)
    assert not already_tested(tmp_path, "f" * 40, "", '{"message": "Not Found"}')
    assert not already_tested(tmp_path)


@pytest.mark.parametrize("code", ["py/a.py", "py/packs/b.py", "packs.py", ".github/a.yml"])
def test_untested_code_cannot_ride_in_behind_a_change_to_packs(tmp_path, code):
    passed = commit(write(tmp_path, {"py/a.py": "1"}))
    commit(write(tmp_path, {code: "2"}))
    commit(write(tmp_path, {"packs/house.yaml": ""}))
    assert not already_tested(tmp_path, passed)


def test_mistakes_reach_the_summary_as_text(run, tmp_path):
    key = "\\n\\n```\\r# Big\\u2028</pre><img src=x>\\n[a](https://example.invalid)"
    files = {"house.yaml": f"{header()}\"{key}\": 1\nremove: ['{ATTACK}']", "fine.txt": "a\nb"}
    page = write(tmp_path, files) / "summary.md"
    for name, status in (("house.yaml", 2), ("fine.txt", 0)):
        assert run("check", str(tmp_path / name), "--summary", str(page)).exit_code == status
    blocks = [it for it in MarkdownIt().parse(page.read_text("utf-8")) if it.content]
    assert [(it.type, it.content) for it in blocks[::2]] == [
        ("inline", "`rollbook check` found mistakes"),
        ("inline", "`rollbook check` found no mistakes."),
    ]
    assert [it.type for it in blocks[1::2]] == ["code_block"]
    for words in ("house.yaml: line 2", "# Big", "</title><img src=x>"):
        assert words in blocks[1].content


def test_a_summary_stays_under_githubs_limit():
    assert len(summary.markdown("check", "🎲\n" * 10**6).encode()) < 2**20
