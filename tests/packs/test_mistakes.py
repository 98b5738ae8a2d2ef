import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook import games
from rollbook.core.errors import RulesError
from rollbook.core.packs.reading import read_pack
from tests.packs.making import LUCHA, header, pack, plain, playing, refused
from tests.support import tries


def table(rows, more=""):
    return f"tables: {{house/t: {{name: T, {more} rows: [{rows}]}}}}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("move: {a: b}", "line 2: move: this game has no such section. Did you mean moves?"),
        ("moves: {act-under-fier: {name: a}}", "Did you mean act-under-fire?"),
        ("moves: {lucha: {name: a}}", "To add it, write house/lucha"),
        ("moves: {other/lucha: {name: a}}", "To add it, write house/lucha"),
        ("terms: {house/Niño: A}", "an id is lower case"),
        ("terms: {house/a: {name: A, txet: b}}", "house/a.txet: there is no such key. Did you"),
        ("terms: {house/a: {text: b}}", "house/a.name: required field missing"),
        ("terms: {house/a: {name: ''}}", "house/a.name: a name has 1 to 200 characters"),
        ("terms: {house/a: {name: [a]}}", "house/a.name: expected text"),
        ("terms: [a]", "terms: expected records"),
        ("terms: {house/a: {name: A, text: '[x](move:act-under)'}}", "mean move:act-under-fire?"),
        ("instincts: {house/a: {name: A, archetype: hrad}}", "Did you mean archetype:hard?"),
        ("moves: {act-under-fire: {roll: furry}}", "Did you mean fury?"),
        ("moves: {act-under-fire: {roll: null}}", "both a roll and a weak outcome"),
        ("moves: {act-under-fire: {name: {add: [a]}}}", "are for lists"),
        ("numbers: {starting_moves: two}", "numbers.starting_moves: expected a whole number"),
        ("numbers: {starting_moves: 30}", "it needs 30 moves to choose from"),
        ("numbers: {highlights: 9}", "It stops at the step “Highlights”"),
        ("dice: {sides: 999999999}", "dice.sides: this is past the limit of 1,000"),
        ("```", "Take out the lines of backticks"),
        ("numbers: 3", "numbers: expected keys"),
        ("about: {author: Me}", "a pack can't change this"),
        ("attributes: {house/luck: Luck}", "not add one"),
        ("remove: [move:act-under-fier]", "Did you mean move:act-under-fire?"),
        ("remove: [act-under-fire]", "Did you mean move:act-under-fire?"),
        ("remove: [table:surnames]", "need table:surnames"),
        ("tables: {surnames: {rows: {remove: [Hernandez]}}}", "Did you mean Hernández?"),
        ("tables: {surnames: {rows: nmes.txt}}", "there is no “nmes.txt”"),
        ("terms:\n  house/a: A\n  house/a: B", "line 4: “house/a” is given twice, first on line 3"),
        ("terms:\n\thouse/a: A", "Indent with spaces"),
        ("terms:\n  house/a: One: two", "Put quotes round"),
        ("terms:\n  house/a: *loud*", "Put quotes round"),
        ("terms: {house/a: !!python/name:os.system ''}", "a pack is only data"),
        ("terms: {house/a: '\x07'}", "line 2: this line holds a control character"),
        ("---\nterms: {}", "a second document"),
        ("terms: " + "[" * 500, "nests deeper than the limit"),
        (table("{roll: 1-2, text: a}, {roll: 5-6, text: b}"), "a gap: a roll of 3–4 is in 0 rows"),
        (table("{roll: 1-4, text: a}, {roll: 4-6, text: b}"), "overlap: a roll of 4 is in 2 rows"),
        (table("{roll: 1-5, text: a}", "dice: d6,"), "a gap: a roll of 6"),
        (table("{roll: 1-6, text: a}, {roll: 7, text: b}", "dice: d6,"), "d6 never rolls 7"),
        (table("{roll: 6-1, text: a}", "dice: d6,"), "“6-1” is not a roll"),
        (table("{roll: 1-6, text: a}, b", "dice: d6,"), "rows.1: this row has no roll"),
        (table("{roll: 4-9, text: a}"), "Name the dice"),
        (table("{roll: 1-99, text: a}", "dice: 'd6!',"), "Exploding dice"),
        (table("{weight: -1, text: a}"), "can't be below 0"),
        (table("{weight: 0, text: a}"), "every row has a weight of 0"),
        (table(""), "the table has no rows"),
        (table("'[[2d0]]'"), "[[2d0]] can't be rolled"),
        (table("'[[table:surname]]'"), "Did you mean table:surnames?"),
        (table("'[[t]]'"), "tables.house/t: it never ends"),
    ],
)
def test_a_mistake_is_named_with_its_file(text, message):
    found = [problem for problem in refused(pack(text)) if message in problem]
    assert found
    assert found[0].startswith(
        ("house/pack.yaml: line ", "house: the generator", "house: this breaks")
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("terms: {}", "a pack needs “pack:”"),
        ("pack: {name: A, game: nahual, licence: CC0}", "pack.author: required field missing"),
        ("pack: {name: A, game: nahual, author: B}", "pack.licence: required field missing"),
        (header(game="nahaul"), "Did you mean nahual?"),
        (header(id="My Pack"), "pack.id: an id is"),
        (header(game="''") + LUCHA, "Add “game:”"),
        ("- a\n- b", "expected keys"),
    ],
)
def test_a_pack_says_what_it_is(text, message):
    assert message in "".join(refused(read_pack("p.yaml", {"p.yaml": text.encode()}, games.ids())))


def test_every_problem_is_told_at_once_each_with_its_line():
    text = """
numbers: {highlights: two}
moves:
  house/a: {name: A, group: basic, txet: b, archetype: hrad}
  house/b: {name: B, group: basik}
  rgae: {name: C}
remove: [move:nothing]
"""
    files = {"t.csv": "d6,Text\n1-2,a\n4-6,b\n", "p.md": "Hi\n\n[a](move:gone)\n", "x.yaml": "["}
    found = refused(pack(text, files=files | {"x.yaml": "terms: {house/x: {}}"}))
    assert sorted(": ".join(problem.split(": ")[:2]) for problem in found) == [
        "house/p.md: line 3",
        *(f"house/pack.yaml: line {line}" for line in (2, 4, 4, 5, 6, 7)),
        "house/t.csv: line 3",
        "house/x.yaml: line 1",
    ]


def test_tables_that_call_each_other_for_ever_are_caught_and_one_way_out_is_enough():
    files = {"a.txt": "[[b]]\n", "b.txt": "x [[c]]\n", "c.txt": "[[a]]\n[[b]] [[surnames]]\n"}
    assert sorted(it.split(":")[0] for it in refused(pack(files=files))) == [
        f"house/{name}" for name in files
    ]
    assert playing(pack(files=files | {"c.txt": "[[a]]\nend\n"}))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("numbers: {starting_moves: 3}", "numbers: {starting_moves: 1}"),
        ("moves: {act-under-fire: {name: A}}", "moves: {act-under-fire: B}"),
        ("tables: {surnames: {rows: [A]}}", "tables: {surnames: {rows: {add: [B]}}}"),
        ("tables: {surnames: {rows: {add: [B]}}}", "tables: {surnames: {rows: [A]}}"),
        ("terms: {front: {text: A}}", "remove: [term:front]"),
        ("remove: [term:front]", "terms: {front: {text: A}}"),
        ("remove: [term:front]", "remove: [term:front]"),
        ("remove: [sin:wrath]", "foes: {LIKE_A_FOE}"),
    ],
)
def test_packs_that_clash_are_both_named(first, second):
    foe = "two/f: {name: F, wants: x, wounds: 1, harm: 1, weapon: w, sin: wrath"
    foe += ", moves: [], rolls: []}"
    found = refused(pack(first, "one"), pack(second.replace("LIKE_A_FOE", foe), "two"))
    assert any("one/pack.yaml: line 2" in it and "two/pack.yaml: line 2" in it for it in found)


def test_a_key_given_in_two_files_of_one_pack_is_an_error():
    (found,) = refused(pack(LUCHA, files={"more.yaml": LUCHA}))
    assert "given twice" in found
    assert "house/more.yaml" in found
    assert "house/pack.yaml" in found


def test_two_packs_with_one_id_are_refused():
    assert "has the id “house” too" in refused(pack(), pack())[0]


@pytest.mark.parametrize(
    ("game_id", "key", "needer"),
    [
        ("nahual", "branch:hunter", "archetypes.hard"),
        ("nahual", None, "archetypes.hard"),
        ("now", "skill:computers", "skill_groups.technical"),
    ],
)
def test_removing_what_another_record_needs_names_both(game_id, key, needer):
    key = key or games.plain("nahual").rules.moves_of("hard", "shaman")[0].key
    found = refused(pack(f"remove: [{key}]", game=game_id))
    assert any(it.startswith("house/pack.yaml: line 2") and needer in it for it in found)


@pytest.mark.parametrize(
    ("game_id", "text", "message"),
    [
        ("now", "careers: {actor: {years: {dice: 999999999}}}", "past the limit of 1,000"),
        ("now", "weapons: {derringer: {cost: nan}}", "expected a number"),
        ("now", "weapons: {derringer: {cost: $1200}}", "expected a number"),
        ("woah", "numbers: {attribute_highest: 900}", "at most 12 above the lowest"),
    ],
)
def test_a_number_out_of_all_reason_is_refused(game_id, text, message):
    assert message in refused(pack(text, game=game_id))[0]


def test_aliases_count_towards_the_size_limit():
    levels = [f"  k{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 12)]
    (found,) = refused(pack("\n".join(["terms:", "  k0: &a0 [lol]", *levels])))
    assert "with its aliases written out, this file is larger than the limit of 5 MB" in found


def test_aliases_within_the_limit_work():
    text = "terms:\n  house/a: &a {name: A, text: Same}\n  house/b: {<<: *a, name: B}"
    term = playing(pack(text)).rules.terms["house/b"]
    assert (term.name, term.text) == ("B", "Same")


def paths_in(value, path=()):
    yield path
    for key, item in value.items() if isinstance(value, dict) else ():
        yield from paths_in(item, (*path, key))


ODD = [None, "", "0", "-1", "x", [], ["x"], {"x": "y"}, {"add": ["x"]}, {"remove": "x"}, [[]]]


@settings(max_examples=tries(10, 25))
@given(data=st.data())
def test_any_change_is_either_played_or_refused_in_words(some_game, data):
    draft = plain(games.draft(some_game.id))
    section = data.draw(st.sampled_from(list(draft)))
    path = data.draw(st.sampled_from(list(paths_in(draft[section], (section,)))))
    change = data.draw(st.sampled_from(ODD))
    for key in reversed(path):
        change = {key: change}
    try:
        outcome = [playing(pack(change, game=some_game.id)).rules.packs["house"].id]
    except RulesError as error:
        outcome = error.problems
    assert all(it.startswith("house") for it in outcome)
