import pytest

from rollbook.core.errors import RulesError
from rollbook.core.rules.loading import drafted, settled
from rollbook.core.rules.rulebook import Rules

ABOUT = "about: {name: Test, order: 7, tagline: t, author: a, terms: t}"


def load(text):
    files = {"about.yaml": ABOUT, "more.yaml": f"page: index\n{text}"}
    return settled(Rules, drafted(Rules, files))


def test_scalars_stay_text_until_the_model_types_them():
    rules = load("tables: {t: {name: 1-3, rows: [no, {text: 010, weight: +2}]}}")
    table = rules.tables["t"]
    assert (table.name, [(r.text, r.weight) for r in table.rows]) == (
        "1-3",
        [("no", 1), ("010", 2)],
    )


def test_text_takes_numbers_from_the_rules():
    assert load("terms: {a: {name: A, text: 'Number {about.order}'}}").terms["a"].text == "Number 7"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("terms: {a: {name: A, rulings: [gone]}}", "terms.a.rulings.0: there is no ruling:gone"),
        ("terms: {rage: {name: A, text: '[x](term:rag)'}}", "Did you mean term:rage?"),
        (
            "terms: {a: {name: A, txet: b}}",
            "line 2: terms.a.txet: there is no such key. Did you mean text?",
        ),
        ("terms: {a: {text: b}}", "terms.a.name: required field missing"),
        ("terms: {a: {name: A, says: shoot}}", "terms.a.says: expected a list"),
        ("terms: {a: {name: A, text: '{about.no}'}}", "no value at {about.no}"),
        ("terms: {Á: {name: A}}", "an id is lower case"),
        ("terms:\n  a: {name: A}\n  a: {name: B}", "line 4: “a” is given twice"),
        ("terms: [", "line"),
        (ABOUT, "already given in about.yaml"),
        ("tables: {t: {name: T, dice: d4, rows: [{roll: 1–3, text: a}]}}", "4 is in 0 rows"),
    ],
)
def test_a_mistake_names_its_file_and_key(text, message):
    with pytest.raises(RulesError) as caught:
        load(text)
    assert str(caught.value).startswith("more.yaml: ")
    assert message in str(caught.value)
