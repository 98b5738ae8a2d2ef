"""A game's mistakes are named by file and line, and nothing that a pack says breaks the engine."""

import base64
import random
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from rollbook import games
from rollbook.core.errors import RollbookError, RulesError
from rollbook.core.pack_games import formulas, look
from rollbook.core.pack_games.model import Look
from rollbook.core.packs.reading import read_pack
from rollbook.export import formats, game_schema
from tests.pack_games.shelf import PLACES, files_of, game_of
from tests.packs.making import dumped, header
from tests.support import tries

PIXEL = base64.b64decode("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==")


def problems(files):
    given = {f"own/{name}": it.encode() for name, it in files.items()}
    pack = read_pack("own", given, games.built_in())
    with pytest.raises(RulesError) as caught:
        games.with_packs(pack.info.game or "shadows", [pack])
    return caught.value.problems


@pytest.mark.parametrize(
    ("id", "old", "new", "cause"),
    [
        (
            "doors",
            "dice: 2d6 + score",
            "dice: 2d6 + scor",
            "no value called “scor”. Did you mean score?",
        ),
        ("doors", "dice: 2d6 + score + sips", "dice: 2d6 +", "can't be worked out"),
        ("doors", "when: 10+", "when: ten", "is no condition"),
        ("doors", "score: nerve", "score: grit", "no value called “grit”"),
        (
            "doors",
            "      mixed: Ask one.",
            "      partial: Ask one.",
            "no outcome called “partial”",
        ),
        ("doors", "gain: {tea: 1,", "gain: {tee: 1,", "no meter or attribute called “tee”"),
        ("doors", "spends: tea", "spends: wits", "no meter called “wits”"),
        ("doors", "assign: [1, 0, -1]", "assign: [1, 0]", "each of the 3 attributes"),
        ("doors", "gear: [biscuits]", "gear: [biscuit]", "Did you mean gear:biscuits?"),
        ("doors", '"#1b6b73"', "#1b6b73", "with the quotes"),
        ("doors", "emblem: door.svg", "emblem: doors.svg", "no image “doors.svg”"),
        ("doors", "  tea: {name: Tea", "  wits: {name: Tea", "attributes has this id too"),
        ("under", "formula: 0", "formula: armour + 1", "no value called “armour”"),
        ("under", "formula: 0", "formula: 1d6", "takes no dice"),
        ("under", "group: kit, count", "group: kits, count", "Did you mean kit?"),
        ("pool", "(score)d6>=5", "(1d4)d6", "say how many dice"),
        ("pool", "spend: 4", "spend: 7", "7 points don't fit"),
        ("tokens", "[Ash, Burr, Clover, Dock, Elder, Fern, Gorse]", "[Ash]", "at least 6"),
    ],
)
def test_a_mistake_is_named_with_its_line(id, old, new, cause):
    files = files_of(id)
    text = files["pack.yaml"]
    line = text.count("\n", 0, text.index("name: {write" if cause == "at least 6" else old)) + 1
    (problem,) = problems(files | {"pack.yaml": text.replace(old, new, 1)})
    assert problem.startswith(f"own/pack.yaml: line {line}: ")
    assert cause in problem


def test_a_gap_between_outcomes_is_found():
    files = files_of("doors")
    (problem,) = problems(files | {"pack.yaml": files["pack.yaml"].replace("7-9", "8-9")})
    assert "rolls.test: no outcome holds for total 7" in problem


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (header("x", "doors") + "attributes: {grit: Grit}", "add a section “game:”"),
        (header("x", "nahual") + "game: {}", "“nahual” is taken"),
        (header("x", "x") + "game:", "a game needs one"),
    ],
)
def test_a_first_try_is_told_what_it_lacks(text, cause):
    assert cause in problems({"pack.yaml": text})[0]


@pytest.mark.parametrize(
    ("formula", "notation"),
    [
        ("2d6+grit", "2d6-1"),
        ("2D6 – Grit + hit-points", "2d6+9"),
        ("(hit-points / 3)d6 + 1d(hit-points)", "2d6+1d8"),
        ("grit d6kh1 + 2", "2"),
        ("max(grit, 1, min(hit-points, 3)) x 2", "3x2"),
        ("(1d6 + grit) * 2", "(1d6+-1)*2"),
        ("3d10>=(hit-points)", "3d10>=8"),
        ("999999 * 999999 * (999999 * 999999)", "999999*999999*1000000"),
    ],
)
def test_a_formula_becomes_plain_notation(formula, notation):
    assert formulas.written_out(formula, {"grit": -1, "hit-points": 8, "hit": 5}) == notation


def test_a_page_places_cards_and_images_and_runs_nothing():
    page = "# Doors\n\nSee:\n![[move:closing-time]]\n![A map](art/map.gif)"
    page += "\n\n    ![[odds]]\n\n`![[gear]]` {{ 7*7 }}"
    game = game_of(files_of("doors") | {"more.md": page, "art/map.gif": PIXEL})
    game.linker.is_unbuilt = True
    html = game.own_widget("page")(game, type("Request", (), {"action": "index"})).slots["page"]
    own = html[html.index('id="page-more"') : html.index('id="page-rules"')]
    assert re.findall(r'data-rule="([^"]*)"|alt="(A map)"|(data-address)', own) == [
        ("move:closing-time", "", ""),
        ("", "A map", ""),
        ("", "", "data-address"),
    ]
    assert "<code>![[gear]]</code> {{ 7*7 }}" in own
    assert html.count('id="move-closing-time"') == 1


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        ("<svg><script>alert(1)</script></svg>", "holds a script"),
        ('<svg onload ="a()"/>', "holds a script"),
        ('<svg><a href="JavaScript:a()"/></svg>', "holds a script"),
        ("<svg>" + " " * 10**6, "larger than the limit of 1,000 KB"),
        ("A map", "is not a PNG"),
    ],
    ids=len,
)
def test_an_image_is_refused_with_the_line_that_shows_it(image, cause):
    (problem,) = problems(files_of("doors") | {"more.md": "# A\n\n![[m.svg]]", "m.svg": image})
    assert (problem.startswith("own/more.md: line 3: "), cause in problem) == (True, True)


@pytest.mark.parametrize("colour", ["#fff", "#000", "#ff0", "#00f", "#808080"])
def test_any_colour_is_made_readable(colour):
    def contrast(*pair):
        low, high = sorted(look.luminance([it / 255 for it in bytes.fromhex(one)]) for one in pair)
        return (high + 0.05) / (low + 0.05)

    day, night, deep, gleam = re.findall(
        r"#(\w{6})", look.css("a", Look(colour=colour, gleam=colour))
    )
    assert min(contrast(day, "f8f2e4"), contrast(night, "221c2a"), contrast(deep, gleam)) >= 4.5


@pytest.mark.parametrize("id", PLACES)
def test_the_schema_takes_each_game_and_its_exports_are_whole(own, id):
    given, check = (
        yaml.safe_load(files_of(id)["pack.yaml"]),
        Draft202012Validator(game_schema.schema()),
    )
    assert list(check.iter_errors(given)) == []
    assert not check.is_valid(given | {"roles": {}})
    made = {name: write(own[id]) for name, write in formats.OF_GAME.items()}
    Draft202012Validator(yaml.safe_load(made["schema"])).validate(yaml.safe_load(made["json"]))
    assert all(
        f"### {it.name}" in made["markdown"].decode() for it in own[id].rules.records.values()
    )


def test_the_starter_is_short():
    assert files_of("doors")["pack.yaml"].count("\n") < 150


def test_house_rules_can_be_laid_over_it(run, tmp_path):
    extra = header("extra", "tokens") + "rolls: {try: {dice: 1d8 + spent}}\nterms: {extra/a: A}"
    (tmp_path / "extra.yaml").write_text(extra, "utf-8")
    given = ("--pack", str(tmp_path / "extra.yaml"), "--pack", str(PLACES["tokens"]))
    assert '"yes": "1/2"' in run("odds tokens --json", *given).stdout


ODD = [
    "",
    "0",
    "-1",
    "999",
    "x",
    "score",
    "1d0",
    "score / 0",
    "((",
    "100d100",
    None,
    [],
    {},
    ["a"],
    {"a": "b"},
]


@pytest.mark.parametrize("seed", range(tries(4, 60)))
def test_a_changed_value_gives_a_game_or_a_message(seed):
    chance = random.Random(seed)
    for _ in range(12):
        files = files_of(chance.choice(list(PLACES)))
        holder = data = yaml.load(files["pack.yaml"], yaml.BaseLoader)
        while True:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if isinstance(holder[key], str) or not holder[key] or chance.random() < 0.15:
                break
            holder = holder[key]
        holder[key] = chance.choice(ODD)
        try:
            told = formats.OF_GAME["markdown"](
                game_of(files | {"pack.yaml": dumped(data)})
            ).decode()
        except RollbookError as error:
            told = str(error)
        assert told.startswith(("# ", "own", "There is no game"))
