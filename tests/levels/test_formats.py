import io
import json
import zlib
from base64 import b32encode
from contextlib import suppress
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from enclose_tui import LevelError, load_level, solve
from enclose_tui.levels.formats.code import write_code
from enclose_tui.levels.formats.questions import MissingBudgetError
from enclose_tui.levels.formats.reader import MAX_BYTES, read_puzzle, read_stream
from enclose_tui.levels.formats.text import write_text
from enclose_tui.levels.puzzle import Series
from enclose_tui.levels.source import parse_pasted
from enclose_tui.rules import MODES
from tests.boards import POND, level, levels
from tests.site import page

ROWS = POND.split()
MAP = "\n".join(ROWS)
CLEAN = f"name: Pond\nbudget: 4\n\n{MAP}\n"
AS_JSON = json.dumps({"name": "Pond", "budget": 4, "map": MAP})
EXPECTED = level(POND, 4, name="Pond")
any_level = st.sampled_from(list(MODES)).flatmap(levels)


def read(data, **overrides):
    return read_stream(io.BytesIO(data.encode() if isinstance(data, str) else data), **overrides)


SAVED_FORMS = {
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac lines": CLEAN.replace("\n", "\r"),
    "utf-16": CLEAN.encode("utf-16"),
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n\n"),
    "indented": "    " + CLEAN.replace("\n", "  \n    "),
    "spaces": "name: Pond\nbudget: 4\n" + "\n".join(map(" ".join, ROWS)),
    "tabs": "name: Pond\nbudget: 4\n" + "\n".join(map("\t".join, ROWS)),
    "title": f"# Pond\nbudget: 4\n{MAP}",
    "underlined title": f"Pond\n====\nbudget: 4\n{MAP}",
    "json under a comment": f"// from a friend\n{AS_JSON}",
    "fence": f"```text\n{CLEAN}```\n",
    "chat": f"Try this one!\n```\n{CLEAN}```\nGood luck",
    "keys after": f"{MAP}\n\nBUDGET = 4\nName=Pond\nMode: Classic",
    "other keys": f"difficulty: hard\n{CLEAN}",
    "json": AS_JSON,
    "json with bom": "\ufeff" + AS_JSON,
    "json in a fence": f"```json\n{AS_JSON}\n```",
    "json rows": json.dumps({"name": "Pond", "budget": "4", "map": ROWS, "creatorName": None}),
    "archive day": json.dumps({"date": "2026-03-01", "level": json.loads(AS_JSON)}),
    "page": page(json.loads(AS_JSON)),
    "code": write_code(EXPECTED),
    "quoted": "> " + CLEAN.replace("\n", "\n> "),
    "code in a message": f"hi... try {write_code(EXPECTED)} and tell me (29 to beat)!",
    "rules in words": f"Pond\ngrid 7 6\nmax walls 4\nmode classic\nmap\n{MAP}\nwall cost 0",
    "emoji": "Pond\nbudget: 4\n" + MAP.translate(str.maketrans(".~HCG", "🟩🟦🐴🍒🍎")),
    "json in a list": f"[{AS_JSON}]",
    "json wrapped": json.dumps(
        {"ok": True, "data": {"type": "level", "level": json.loads(AS_JSON)}}
    ),
    "json quoted twice": json.dumps(AS_JSON),
    "json from a console": repr(AS_JSON),
    "sheet with margins": "Pond,,\nbudget,4,\n,,\n" + "\n".join(f",{','.join(r)},," for r in ROWS),
    "sheet quoted": "name: Pond\nbudget: 4\n"
    + "\n".join(",".join(f'"{c}"' for c in r) for r in ROWS),
    **{
        f"sheet with empty grass {mark!r}": f"name{mark}Pond\nbudget{mark}4\n"
        + "\n".join(map(mark.join, ROWS)).replace(".", "")
        for mark in ",;\t"
    },
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_file_as_people_save_it_reads_as_the_clean_one(form):
    assert read(SAVED_FORMS[form]).level == EXPECTED


REFUSALS = {
    "line 5, column 3: unknown tile '#'": CLEAN.replace("~.....~", "~.#...~"),
    "line 5 has 6 tiles, but other rows have 7": CLEAN.replace("~.....~", "~....~"),
    "more than one horse: at B2 and C3": CLEAN.replace("~.....~", "~H....~"),
    "needs a horse": CLEAN.replace("H", "."),
    "unknown mode 'lava'.*classic": "mode: lava\n" + CLEAN,
    "lava gates": CLEAN.replace("C", "K"),
    "did you mean 'mode'": "mdoe: costlywalls\n" + CLEAN,
    "unknown key 'type'": "type: Costly Walls\n" + CLEAN,
    "line 10, column 1: unknown tile 'X'": CLEAN + "XXXXXXX",
    "line 2, column 1: unknown tile '🌵'": f"budget: 4\n{'🌵' * 7}\n{MAP}",
    "line 5, column 2: unknown tile ':'": CLEAN.replace("~.....~", "C:....~"),
    "line 5, column 1: unknown tile '-'": CLEAN.replace("~.....~", "-------"),
    "line 6, column 6: 'c' would be a portal to nowhere; write 'C'": CLEAN.replace("C", "c"),
    "'s' would be portals; write 'S' for the bees": CLEAN.replace("~.....~", "~s...s~"),
    "no grass.*classic maps use": CLEAN.replace(".", "0").replace("~", "1"),
    "the map has no grass": "budget: 4\nwwgww\nwgHgw\nwwwww",
    "line 10: 'wall cost 6' looks like a rule": CLEAN + "wall cost 6",
    "line 1: 'cherry = 5' looks like a rule": "cherry = 5\n" + CLEAN,
    "'Each wall costs 3 points.' looks like": CLEAN + "Each wall costs 3 points.",
    "'Costly Walls' looks like a rule": f"Costly Walls\nbudget: 4\n{MAP}",
    "bonus round needs its mode.*--mode": AS_JSON.replace("Pond", "Bonus Round"),
    "needs its mode": json.dumps({"bonus": json.loads(AS_JSON)}),
    "unknown mode 'lavagates'": json.dumps({"type": "lavagates", "level": json.loads(AS_JSON)}),
    "holds 2 levels": f"[{AS_JSON}, {AS_JSON}]",
    "several levels": f"{AS_JSON}\n{AS_JSON}",
    "2 level codes": f"{write_code(EXPECTED)} or {write_code(EXPECTED)}",
    "names 2 levels": "enclose-tui Day 3\nenclose-tui Day 4",
    "line 2 is empty, and could be grass or a gap": "budget: 4\n,,\n,H,\n~,~,~",
    "which portals pair up": "budget: 4\n🟩🌀🌀\n🟩🐴🟩\n🟩🌀🌀",
    "line 2 has a row of the map among words": f"budget: 4\nHere it is: {MAP}",
    "line 3 has a row of the map": f"budget: 4\n\nmap: {MAP}",
    "line 1 has a row of the map": "look 🟦🟦🟦\n🟩🐴🟩\n🟦🟩🟦",
    "line 2 could be a row or a ruler": f"Pond\n~~~~~~~\nbudget: 4\n\n{MAP}",
    "line 1 could be a row or a ruler": f"1234567\n{MAP}\nbudget: 4",
    "words or numbers beside it": CLEAN.replace("~~.~~.~", "~~.~~.~ ok"),
    "unknown mode 'lava'": json.dumps(json.loads(AS_JSON) | {"Mode": "lava"}),
    "a second budget": CLEAN + "budget: 5",
    "whole number": CLEAN.replace("4", "-4"),
    "no budget": MAP,
    "no map": "",
    "line 1, column .*broken JSON": AS_JSON[:-1],
    "binary": b"GIF89a" + bytes(range(256)),
    "nested too deeply": "[" * 100_000,
    "limit of 1 MB": " " * (MAX_BYTES + 1),
    "limit of 100,000 lines": "\n" * 200_000,
    "limit is 40,000": "budget: 4\n" + ("." * 201 + "\n") * 200,
    "has no level": page(None),
    "damaged or incomplete": write_code(EXPECTED)[:-9],
    "newer enclose-tui": write_code(EXPECTED).replace("pen1", "pen2"),
    "more than the limit": "pen1-"
    + b32encode(b"1234" + zlib.compress(b"." * 10**7, 9, -15)).decode(),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(LevelError, match=cause):
        read(REFUSALS[cause])


def test_a_missing_budget_can_be_supplied():
    with pytest.raises(MissingBudgetError) as lacking:
        read(MAP)
    assert lacking.value.answer(4).level == read(MAP, budget=4).level == level(POND, 4)


def test_a_double_spaced_map_keeps_an_edge_row_that_looks_like_words():
    assert read(f"{CLEAN}ab.CCab".replace("\n", "\n\n")).level.rows == (*ROWS, "ab.CCab")


def test_walls_in_a_map_are_removable_grass():
    opened = read(CLEAN.replace("~.....~", "~W....~")).level
    assert (opened.rows, opened.start_walls) == (EXPECTED.rows, {(1, 1)})


def test_bonus_type_is_the_mode_only_on_a_bonus_level():
    data = json.loads(AS_JSON) | {"bonusType": "costlywalls", "dailyDate": "2026-03-01"}
    daily, bonus = read(json.dumps(data | {"hasBonus": True})), read(json.dumps(data))
    assert (daily.level.mode.name, daily.series) == ("classic", Series.OFFICIAL)
    assert (bonus.level.mode.name, bonus.series) == ("costlywalls", Series.OFFICIAL_BONUS)
    assert daily.day == bonus.day == date(2026, 3, 1)


def test_names_lose_control_codes_and_excess_length():
    name = "\x1b[2J[/]\u202e" + "x" * 10_000
    kept = read(json.dumps(json.loads(AS_JSON) | {"name": name})).level.name
    assert kept == "[/]" + "x" * 76 + "…"


@given(any_level, st.text(), st.text())
def test_text_and_codes_give_the_level_back(puzzle, name, author):
    puzzle = replace(puzzle, name=name, author=author)
    if "." in "".join(puzzle.rows):
        assert read(write_text(puzzle)).level == puzzle
    assert read(write_code(puzzle)).level == puzzle


@given(any_level, st.integers(6, 60), st.sampled_from(["\n", "\r\n  ", " "]))
def test_a_code_survives_wrapping(puzzle, width, gap):
    code = write_code(puzzle)
    wrapped = gap.join(code[start : start + width] for start in range(0, len(code), width))
    assert load_level(wrapped) == read(wrapped.upper()).level == puzzle


@given(st.data())
def test_a_mistyped_code_is_never_another_level(data):
    code = write_code(EXPECTED)
    at = data.draw(st.integers(5, len(code) - 1))
    with suppress(LevelError):
        assert (
            read(code[:at] + data.draw(st.sampled_from("abc234")) + code[at + 1 :]).level
            == EXPECTED
        )


def is_read_or_refused_in_a_line(data):
    try:
        return read(data).level.width > 0
    except LevelError as refusal:
        return "\n" not in str(refusal)


@given(st.sampled_from(sorted(SAVED_FORMS)), st.data())
def test_damaged_files_never_give_a_traceback(form, data):
    sample = SAVED_FORMS[form]
    sample = sample.encode() if isinstance(sample, str) else sample
    start = data.draw(st.integers(0, len(sample)))
    end = start + data.draw(st.integers(0, 9))
    noise = data.draw(st.binary(max_size=6) | st.text(max_size=6).map(str.encode))
    assert is_read_or_refused_in_a_line(sample[:start] + noise + sample[end:])


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=3,
)
FIELDS = [*json.loads(AS_JSON), "mode", "id", "level", "bonus", "bonusType", "dailyDate", "date"]


@given(st.dictionaries(st.sampled_from(FIELDS), any_json, max_size=3), any_json)
def test_json_of_any_shape_never_gives_a_traceback(changes, days):
    data = json.loads(AS_JSON) | changes
    assert is_read_or_refused_in_a_line(json.dumps(data))
    assert is_read_or_refused_in_a_line(page(data, days))


def test_an_archive_day_offers_its_bonus_round():
    bonus = {"type": "costlywalls", "level": json.loads(AS_JSON)}
    day = read_puzzle(json.dumps({"date": "2026-03-01", "level": bonus["level"], "bonus": bonus}))
    assert load_level(str(day.follow_up)) == level(POND, 4, "costlywalls", name="Pond")


@pytest.mark.parametrize(
    "wrap",
    [
        lambda bonus: bonus | {"type": "costlywalls"},
        lambda bonus: {"type": "costlywalls", "level": bonus},
        lambda bonus: {"bonus": {"type": "costlywalls", "level": bonus}},
        lambda bonus: bonus | {"bonusType": "costlywalls", "mode": None},
    ],
)
def test_a_bonus_rounds_mode_is_found_wherever_it_is_put(wrap):
    bonus = json.loads(AS_JSON) | {"name": "Bonus Round"}
    assert read(json.dumps(wrap(bonus))).level.mode.name == "costlywalls"


def test_a_rule_that_agrees_with_the_mode_is_no_fault():
    assert read(CLEAN + "wall cost 6", mode="costlywalls").level.mode.wall_cost == 6


@pytest.mark.parametrize("row", ["~1....~", "~1.1.1~", "~z...z~", "aabbcc."])
def test_lone_digits_triples_and_pairs_of_letters_stay_portals(row):
    assert read(CLEAN.replace("~.....~", row)).level.rows[1] == row


def test_a_code_opens_whatever_its_alphabet():
    odd = level("~c~ ~H~", 1)
    assert read(write_code(odd)).level == odd


def test_a_wholly_empty_row_of_a_sheet_is_grass():
    assert read(",,\n,H,\n,,", budget=4).level.rows == ("...", ".H.", "...")


@pytest.mark.parametrize(
    ("message", "name"),
    [
        ("https://enclose.horse Day 53\n🥇 Excellent! 🥇 94%", "official:2026-02-20"),
        ("enclose-tui Day 6 bonus · Pond\n💎 PERFECT! 💎 100%", "bonus/2026-07-06"),
        ("enclose-tui Lovers' Quarrel 3/8 · Pond", "loversquarrel/3"),
        ("have you seen enclose.horse/play/Ab_c-1 yet?", "enclose.horse/play/Ab_c-1"),
    ],
)
def test_a_message_names_a_level(message, name):
    assert str(read(message)) == str(parse_pasted(message.splitlines()[0])) == name


def test_a_file_named_for_a_day_of_the_web_game_is_that_day():
    puzzle = read(AS_JSON.replace("Pond", "Day 247"))
    assert (puzzle.series, puzzle.title) == (Series.OFFICIAL, "enclose.horse Day 247")


@pytest.mark.parametrize("folder", ["files", "dialects"])
def test_outside_files_give_their_expected_results(outside_set, folder):
    folder = outside_set / folder
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        if "score" not in expected or "orRefusal" in expected:
            with pytest.raises(LevelError):
                load_level(folder / name)
        else:
            budget = int(expected["args"][1]) if "args" in expected else None
            assert solve(load_level(folder / name, budget=budget)).score == expected["score"], name
