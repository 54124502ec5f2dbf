"""A challenge's code, the message round it, and the puzzle that it turns out to be."""

import textwrap
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from enclose_tui import LevelError, evaluate, solve
from enclose_tui.levels.challenge import Challenge
from enclose_tui.levels.formats.challenge_code import read_challenge, write_challenge
from enclose_tui.levels.formats.code import lines_of
from enclose_tui.levels.formats.packing import pack
from enclose_tui.levels.formats.text import write_text
from enclose_tui.levels.load import load
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import File, parse_pasted, parse_source
from enclose_tui.rules import MODES, cell_names
from enclose_tui.solver.work import finish
from tests.boards import SMALL_PEN, levels
from tests.cli.helpers import as_json, enclose
from tests.games import BEST, LEVEL, MONDAY, challenge_on, cramped_pen, open_puzzle

POND = Puzzle(LEVEL)
MESSAGE = challenge_on(POND, SMALL_PEN)
CODE = MESSAGE.split()[-1]
# A code that was once sent has to open in every later release.
RELEASED_CODE = (
    "duel1-6ujzjspdolgmxy7coi3ne4js2zytdzskzzesylwojttdfyikzdhuxypcvkv2xuydmkxdupiqvd"
    "r5fu7t2djxgbxrqejhuydro4qomarl2ovqgaa"
)


def pasted(text):
    return finish(load(parse_pasted(text)))


def forged(place="", walls="C2,B3,D3", level=None):
    return "duel1-" + pack([place, "Ann", "", walls, *(level or lines_of(LEVEL))])


def quoted(text, width, mark):
    return "\n".join(
        mark + line for part in text.splitlines() for line in textwrap.wrap(part, width)
    )


def test_a_released_code_opens():
    puzzle = pasted(RELEASED_CODE)
    assert (puzzle.level, puzzle.challenge) == (LEVEL, Challenge(SMALL_PEN, "Ann"))


@given(st.sampled_from(list(MODES)).flatmap(levels), st.text(), st.text(), st.booleans())
def test_any_level_pen_and_names_arrive_as_they_were_sent(level, title, name, had_help):
    best = solve(level := replace(level, name=title, author=name))
    assume(best.score is not None)
    sent = Challenge(best.walls, name, had_help)
    arrived = read_challenge(write_challenge(Puzzle(level), sent))
    assert (arrived.level, arrived.challenge) == (level, sent)
    assert len(sent.name) <= 24 and not {*sent.name} & {*"\n\r\x1b\x07\u202e"}


@given(st.integers(1, 90), st.sampled_from(["", "> ", ">> ", "  ", "| ", "> > "]), st.booleans())
def test_it_survives_wrapping_and_quoting(width, mark, shouts):
    text = quoted(MESSAGE.upper() if shouts else MESSAGE, width, mark)
    for source in (parse_pasted(text), parse_source(text)):
        assert finish(load(source)).challenge == Challenge(SMALL_PEN, "Ann")


@pytest.mark.parametrize(
    "chat",
    [
        "[10:32] Ann: {}\n[10:33] Bo: no way, see you at 7",
        "```\n{}\n```",
        '"{}"',
        "{0}\n\n> {0}",
        "enclose-tui Day 6 · Pond\n🥉 okay 🥉 3%\n\n{}",
    ],
)
def test_it_is_found_among_other_words(chat):
    for line_end in ("\n", "\r\n", "\r", " ", ""):
        assert pasted(chat.format(MESSAGE).replace("\n", line_end)).challenge.walls == SMALL_PEN


@pytest.mark.parametrize("name", ["duel1-abc", "pen1-abc", "/etc/passwd", "enclose-tui Day 3", "{"])
def test_a_name_is_never_taken_for_a_level(name):
    message = challenge_on(POND, SMALL_PEN, name)
    for text in (message, message.replace("\n", " ")):
        assert pasted(text).challenge == Challenge(SMALL_PEN, name)


def test_a_level_or_a_file_may_be_named_like_a_code(tmp_path):
    level = replace(LEVEL, name="duel1-rematch")
    assert pasted(write_text(level)).level == level
    (path := tmp_path / "duel1-from ann").write_text(MESSAGE)
    assert parse_pasted(str(path).replace(" ", "\\ ")) == File(path)


@given(st.integers(0, len(CODE) - 1), st.integers(0, 40), st.text("abcdefg234567-", max_size=3))
def test_a_damaged_code_is_refused_or_reads_the_same(start, length, insert):
    try:
        puzzle = read_challenge(CODE[:start] + insert + CODE[start + length :])
    except LevelError:
        return
    assert puzzle in (None, read_challenge(CODE))


@given(st.lists(st.text(max_size=12) | st.sampled_from([*lines_of(LEVEL), "C2,B3,D3", ""])))
def test_whatever_a_code_holds_it_is_a_real_pen_or_a_refusal(lines):
    try:
        puzzle = read_challenge("duel1-" + pack(lines))
    except LevelError:
        return
    assert evaluate(puzzle.level, puzzle.challenge.walls).score is not None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (MESSAGE[:-20], "damaged or incomplete"),
        ("duel1-", "damaged or incomplete"),
        (CODE.replace("duel1", "duel2"), "newer enclose-tui"),
        (f"{MESSAGE}\n{challenge_on(POND, BEST.walls)}", "2 challenges"),
        (forged(walls="C2"), "does not solve"),
        (forged(walls="C2,B3,D3,D1,A3"), "does not solve"),
        (forged(walls="C2,B3,D3,ZZ99"), "does not solve"),
        (forged(walls="C2,B3,D3,A1"), "does not solve"),
        (forged(walls="all of them"), "does not solve"),
        (forged("daily:2026-02-30"), "day that does not exist"),
        (forged("pack:2026-07-06"), "day that does not exist"),
        (forged(level=["classic", "", "", "", "...", ".H.", "..."]), "level is not valid"),
        (forged(level=["classic", "4", "", "", "." * 10**7]), "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_challenge_is_refused_with_the_reason(text, reason):
    with pytest.raises(LevelError, match=reason):
        pasted(text)
    result = enclose("show", text)
    assert result.exit_code == 2 and reason in result.stderr


@pytest.mark.parametrize("name", ["2026-07-06", "bonus/2026-07-06", "classic/3"])
def test_a_challenge_on_a_shipped_level_is_that_level_whatever_it_says(name):
    puzzle = open_puzzle(name)
    disguised = Puzzle(replace(puzzle.level, name="Mine"))
    for sent in (puzzle, disguised):
        arrived = pasted(challenge_on(sent, solve(puzzle.level).walls))
        assert replace(arrived, challenge=None) == puzzle


def test_another_board_cannot_pass_for_a_day():
    arrived = pasted(forged(f"daily:{MONDAY}"))
    assert (arrived.series, arrived.day) == (Series.OTHER, None)


def test_a_day_that_is_not_out_does_not_open(set_today):
    daily = open_puzzle("2026-07-06")
    official = Puzzle(LEVEL, Series.OFFICIAL, day=MONDAY)
    set_today("2026-07-05")
    for sent in (daily, Puzzle(daily.level), official):
        with pytest.raises(LevelError, match="not out yet"):
            pasted(challenge_on(sent, cramped_pen(sent)))


@pytest.mark.parametrize(
    ("series", "label"), [(Series.OFFICIAL, "Day 53"), (Series.OFFICIAL_BONUS, "Day 53 bonus")]
)
def test_a_challenge_on_the_web_games_daily_is_that_day(series, label):
    sent = Puzzle(LEVEL, series, day=date(2026, 2, 20))
    arrived = pasted(challenge_on(sent, SMALL_PEN))
    assert (arrived.series, arrived.day) == (sent.series, sent.day)
    assert arrived.label == f"enclose.horse {label}"


def test_the_commands_take_the_message_and_know_nothing_of_its_pen(pond):
    with_walls = Puzzle(replace(LEVEL, start_walls=SMALL_PEN))
    message = challenge_on(with_walls, SMALL_PEN)
    for command in (["show"], ["show", "--code"], ["score"], ["hint"], ["review"]):
        assert enclose(*command, message).stdout == enclose(*command, pond).stdout
    assert as_json("solve", message)["score"] == BEST.score
    assert as_json("show", "-", stdin=message) == as_json("show", pond)
    assert as_json("score", message, "--walls", cell_names(BEST.walls))["score"] == BEST.score
