from datetime import date

import pytest

from enclose_tui import LevelError, __version__, load_level
from enclose_tui.levels import official
from enclose_tui.levels.load import load_follow_up
from enclose_tui.levels.puzzle import Series
from enclose_tui.solver.work import finish
from tests.games import open_puzzle
from tests.site import DAILY, DAY, page


def test_a_day_costs_one_request_under_our_own_name_and_is_kept(site, set_today):
    set_today(DAY)
    names = ["official", f"official:{DAY}", f"https://enclose.horse/play/{DAY}?from=chat"]
    (puzzle,) = {open_puzzle(name) for name in names}
    assert (puzzle.series, puzzle.label) == (Series.OFFICIAL, "enclose.horse Day 62")
    assert puzzle.level.author == "[/] Maker"
    ((path, headers),) = site.requests
    assert (path, headers["User-Agent"]) == (f"/play/{DAY}", f"enclose-tui/{__version__}")
    assert not {"Origin", "Referer", "Cookie"} & set(headers)


def test_the_bonus_round_is_fetched_only_when_asked_for(site):
    daily = open_puzzle(f"official:{DAY}")
    assert len(site.requests) == 1
    bonus = finish(load_follow_up(daily, str))
    assert (bonus.level.mode.name, bonus.series) == ("costlywalls", Series.OFFICIAL_BONUS)
    assert bonus.day == date.fromisoformat(DAY)


def test_a_days_page_is_that_daily_whatever_it_leaves_out(site):
    site.pages[f"/play/{DAY}"] = 200, page(DAILY | {"dailyDate": None, "bonusType": "costlywalls"})
    puzzle = open_puzzle(f"official:{DAY}")
    assert (puzzle.series, str(puzzle.day)) == (Series.OFFICIAL, DAY)
    assert puzzle.level.mode.name == "classic"


def test_a_community_level_has_no_day_and_no_published_optimum(site):
    puzzle = open_puzzle("enclose.horse/play/Ab_c-1")
    assert (puzzle.series, puzzle.day, puzzle.published_score) == (Series.OTHER, None, None)


FAILURES = {
    "refused": (403, ""),
    "fewer requests": (429, ""),
    "no level for": (200, page(None)),
    "has no level": (404, ""),
    "has changed": (200, "<html>new</html>"),
    "changed, and": (302, ""),
    "error 500": (500, ""),
    "limit of 1 MB": (200, "x" * 2_000_000),
    "unknown mode 'lavagates'": (200, page(DAILY | {"mode": "lavagates"})),
    f"level for {DAY}": (200, page(DAILY | {"dailyDate": "2026-02-28"})),
}


@pytest.mark.parametrize("message", FAILURES)
def test_each_failure_has_its_message_a_way_on_and_no_retry(site, home, message):
    site.pages[f"/play/{DAY}"] = FAILURES[message]
    with pytest.raises(LevelError, match=f"{message}.*our daily"):
        open_puzzle(f"official:{DAY}")
    assert len(site.requests) == 1
    assert not home.exists()


def test_a_silent_site_times_out(site, monkeypatch):
    site.may_answer.clear()
    monkeypatch.setattr(official, "TIMEOUT_SECONDS", 0.05)
    with pytest.raises(LevelError, match="too long"):
        open_puzzle(f"official:{DAY}")


def test_offline_a_kept_level_still_opens(site):
    kept = open_puzzle(f"official:{DAY}")
    site.shutdown()
    site.server_close()
    assert open_puzzle(f"official:{DAY}") == kept
    with pytest.raises(LevelError, match="offline"):
        open_puzzle("official:2026-03-02")


@pytest.mark.parametrize(
    "source",
    ["official:2999-01-01", "official:2020-01-01", "official:../api", "enclose.horse/api/levels"],
)
def test_nothing_is_asked_for_but_a_released_level(site, source):
    with pytest.raises(LevelError):
        open_puzzle(source)
    assert not site.requests


def test_a_daily_offers_its_bonus_round_without_a_list_of_days(site):
    site.pages[f"/play/{DAY}"] = (
        200,
        page(DAILY | {"bonusId": "bonus1", "bonusType": "costlywalls"}),
    )
    bonus = finish(load_follow_up(open_puzzle(f"official:{DAY}"), str))
    assert (bonus.level.mode.name, bonus.series) == ("costlywalls", Series.OFFICIAL_BONUS)


def test_a_link_to_a_bonus_round_needs_its_mode_and_is_fetched_once(site):
    site.pages["/play/bonus1"] = 200, page(DAILY | {"id": "bonus1", "name": "Bonus Round"})
    with pytest.raises(LevelError, match="--mode"):
        load_level("enclose.horse/play/bonus1")
    assert load_level("enclose.horse/play/bonus1", mode="costlywalls").mode.wall_cost
    assert len(site.requests) == 1


def test_share_text_opens_its_day(site, tmp_path):
    (tmp_path / "shared").write_text(
        "https://enclose.horse Day 62\n🥇 Excellent! 🥇 94%\n", "utf-8"
    )
    assert open_puzzle(tmp_path / "shared") == open_puzzle(f"official:{DAY}")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("all_proxy", "gopher://me:secret@127.0.0.1", "proxy setting"),
        ("https_proxy", "http://127.0.0.1:port", "proxy setting"),
        ("SSL_CERT_FILE", "no-such-file.pem", "SSL_CERT_FILE"),
    ],
)
def test_a_bad_setting_in_the_environment_is_named(site, monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    with pytest.raises(LevelError, match=cause) as refusal:
        open_puzzle(f"official:{DAY}")
    assert "secret" not in str(refusal.value)
