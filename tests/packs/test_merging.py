from fractions import Fraction

from rollbook import games
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import making
from tests.packs.making import LUCHA, pack, playing
from tests.support import ask, assert_fits


def test_a_new_move_rolls_has_odds_and_names_its_pack(use):
    use(pack(LUCHA))
    reply = ask("nahual", "roll", "roll", move="house/lucha", pool=3)
    assert "data-outcome" in reply["slots"]["result"]
    game = games.load("nahual")
    card = game.card(game.rules.moves["house/lucha"])
    assert "From <span>The house pack</span>" in card
    assert "%" in card


def test_a_change_leaves_the_rest_of_the_record_and_the_plain_game_alone():
    before = games.plain("nahual").rules.moves["act-under-fire"]
    game = playing(pack("moves: {act-under-fire: {outcomes: {weak: You slip.}}}"))
    after = game.rules.moves["act-under-fire"]
    assert after.outcomes["weak"].text == "You slip."
    assert (after.outcomes["strong"], after.name) == (before.outcomes["strong"], before.name)
    assert "Changed by <span>The house pack" in game.card(after)
    assert games.plain("nahual").rules.moves["act-under-fire"].packs == ()


def test_a_changed_number_reaches_the_generator_and_the_text_that_quotes_it():
    game = playing(pack("numbers: {starting_moves: 3, xp_per_advance: 17}"))
    made = making.generate(game, "a")
    assert len(made["moves"]) == 3
    assert made["packs"] == [{"id": "house", "version": "1"}]
    assert any("17" in record.text for record in game.rules.records.values())


def test_a_ruling_can_be_overruled():
    game = playing(pack("rulings: {unfinished-archetypes: {text: Ask the table.}}"))
    card = game.card(game.rules.rulings["unfinished-archetypes"])
    assert "Ask the table." in card
    assert "Overruled by" in card
    assert "Our ruling" not in card


def test_two_packs_may_both_edit_a_list_and_do_so_in_order():
    first = pack("tables: {surnames: {rows: {add: [Uno, Dos]}}}", "one")
    second = pack("tables: {surnames: {rows: {add: [Tres], remove: [Uno]}}}", "two")
    rows = playing(first, second).rules.tables["surnames"].rows
    assert [row.text for row in rows[-2:]] == ["Dos", "Tres"]
    assert len(rows) == len(games.plain("nahual").rules.tables["surnames"].rows) + 2


def test_a_later_pack_may_change_what_an_earlier_one_added():
    move = playing(pack(LUCHA), pack("moves: {house/lucha: {roll: wit}}", "two")).rules.moves[
        "house/lucha"
    ]
    assert (move.roll, move.packs) == ("wit", ("house", "two"))


def test_null_takes_a_key_away():
    text = "moves: {house/lucha: {roll: null, outcomes: null}}"
    assert playing(pack(LUCHA), pack(text, "two")).rules.moves["house/lucha"].roll is None


def test_a_removed_move_is_never_generated_and_links_to_it_become_words():
    gone = games.plain("nahual").rules.moves_of("hard")[0].id
    game = playing(pack(f"remove: [move:{gone}]"))
    assert all(gone not in making.generate(game, str(n))["moves"] for n in range(100))
    assert game.linker.resolve(f'<a href="move:{gone}">it</a>', "") == "<a>it</a>"


def test_names_from_a_file_reach_the_generator_with_their_dice_rolled():
    files = {"names.txt": "Unit [[1d1+6]] of [[squads]]\n", "squads.txt": "Norte\n"}
    game = playing(pack("tables: {surnames: {rows: names.txt}}", files=files))
    assert making.generate(game, "a")["name"].endswith(" Unit 7 of Norte")


def test_a_pack_with_no_game_gives_every_game_its_tables_and_changes_no_character(game):
    loose = pack(game="", files={"weather.txt": "Rain\nSun\n"})
    packed = games.with_packs(game.id, [loose])
    assert "house/weather" in packed.rules.tables
    assert making.generate(packed, "a") == making.generate(game, "a")


def test_rows_come_up_as_often_as_their_weights_and_ranges_say():
    files = {"w.csv": "Weight,Text\n3,a\n1,b\n0,c\n", "r.csv": "2d6,Text\n2-6,a\n7,b\n8–12,c\n"}
    rules, chance = playing(pack(files=files)).rules, Chance("fits")
    for id, expected in (
        ("house/w", {"a": Fraction(3, 4), "b": Fraction(1, 4), "c": 0}),
        ("house/r", {"a": Fraction(15, 36), "b": Fraction(6, 36), "c": Fraction(15, 36)}),
    ):
        assert rules.tables[id].chances() == list(expected.values())
        assert_fits([rules.draw(id, chance).text for _ in range(2000)], expected)


def test_a_table_that_rolls_itself_more_than_once_still_ends():
    files = {"t.csv": "Weight,Text\n1,x\n50,[[t]] [[t]] [[t]]\n"}
    rules = playing(pack(files=files)).rules
    assert len(rules.draw("house/t", Chance("a")).text) < 10_000


def test_woahs_attributes_can_have_a_wider_range():
    game = playing(pack("numbers: {attribute_lowest: -4, attribute_highest: 4}", game="woah"))
    made = [making.generate(game, str(seed))["attributes"].values() for seed in range(100)]
    assert {value for values in made for value in values} == set(range(-4, 5))


def test_a_pack_may_name_a_record_by_its_earlier_id(use):
    use(pack({"terms": {"weary": {"name": "Worn out"}}}, game="now"))
    assert games.load("now").rules.terms["fatigued"].name == "Worn out"
