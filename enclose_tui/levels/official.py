"""Levels from enclose.horse: one public page for each level asked for, kept for offline play.

The site's API is closed to other clients. Nothing here calls it, poses as a browser, follows a
redirect or retries.
"""

import os
import re
import time
from contextlib import suppress
from datetime import date
from http import HTTPStatus

from enclose_tui import __version__
from enclose_tui.levels import web_formats
from enclose_tui.levels.files import write_atomically
from enclose_tui.levels.folders import home
from enclose_tui.levels.formats import MAX_BYTES
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.web_formats import FIRST_DAY, LEVEL_ID
from enclose_tui.rules import LevelError, mode_named

SITE = "https://enclose.horse"
TIMEOUT_SECONDS = 10
_DAY = r"\d{4}-\d\d-\d\d"
_NAME = re.compile(rf"official(?::({_DAY})(?:/({LEVEL_ID})/(\w+))?)?")
_LINK = re.compile(
    rf"(?:https?://)?(?:www\.)?enclose\.horse(?:/play/(?:({_DAY})|({LEVEL_ID})))?/?(?:[?#].*)?"
)
_WAY_ON = "Play our daily, or save the page from your browser and open that file."


class SiteError(LevelError):
    """The site did not give us the level."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason} {_WAY_ON}")


def is_official(source: str) -> bool:
    return bool(re.match(r"official(:|$)|(https?://)?(www\.)?enclose\.horse([/?#]|$)", source))


def open_official(source: str, today: date, site: str = SITE) -> Puzzle:
    if name := _NAME.fullmatch(source):
        day_text, level_id, mode = name.groups()
    elif link := _LINK.fullmatch(source):
        (day_text, level_id), mode = link.groups(), None
    else:
        raise LevelError("expected official, official:YYYY-MM-DD or an enclose.horse/play/ link")
    day = _released_day(day_text, today) if day_text else today
    try:
        if mode:
            mode_named(mode)
        puzzle = _open_page(os.environ.get("ENCLOSE_SITE", site), level_id or day, mode)
    except SiteError:
        raise
    except web_formats.NoLevelError:
        raise SiteError(f"enclose.horse has no level for {level_id or day}.") from None
    except web_formats.ChangedPageError:
        reason = "The page at enclose.horse has changed, and its level cannot be found."
        raise SiteError(reason) from None
    except LevelError as error:
        raise LevelError(f"This level cannot be played here: {error}. Try our daily.") from None
    if puzzle.day:
        _released_day(str(puzzle.day), today)
    return web_formats.as_bonus_round(puzzle, day) if mode else puzzle


def _released_day(text: str, today: date) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise LevelError(f"{text} is not a date") from None
    if day > today:
        raise LevelError(f"the level for {day} is not out yet")
    if day < FIRST_DAY:
        raise LevelError(f"enclose.horse began on {FIRST_DAY}")
    return day


def _open_page(site: str, id_or_day: str | date, mode: str | None) -> Puzzle:
    page, day = str(id_or_day), id_or_day if isinstance(id_or_day, date) else None

    def read(html: str) -> Puzzle:
        puzzle = web_formats.read_page(html, mode=mode, daily_of=day)
        if day and puzzle.day != day:
            raise web_formats.NoLevelError
        return puzzle

    # Ids differ by case alone, which some file systems ignore.
    kept = home() / "official" / f"{page}-{page.encode().hex()}.html"
    with suppress(OSError, ValueError):
        return read(kept.read_text(encoding="utf-8"))
    html = _download(f"{site.rstrip('/')}/play/{page}")
    puzzle = read(html)
    with suppress(OSError):  # a disk that cannot keep it is no reason not to play it
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(kept, html)
    return puzzle


def _download(url: str) -> str:
    import httpx  # slow to load, and most runs never need it

    # Asking for no compression keeps the size cap a cap on memory too.
    headers = {"User-Agent": f"enclose-tui/{__version__}", "Accept-Encoding": "identity"}
    deadline = time.monotonic() + TIMEOUT_SECONDS
    page = bytearray()
    try:
        with httpx.stream("GET", url, headers=headers, timeout=TIMEOUT_SECONDS) as response:
            _check_status(response.status_code)
            for chunk in response.iter_bytes():
                page += chunk
                if len(page) > MAX_BYTES:
                    raise SiteError("The page at enclose.horse is over the limit of 1 MB.")
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("the page is coming too slowly")
    except httpx.TimeoutException:
        raise SiteError("enclose.horse took too long to answer.") from None
    except httpx.HTTPError, httpx.InvalidURL:
        raise SiteError("enclose.horse cannot be reached. You may be offline.") from None
    return page.decode(errors="replace")


def _check_status(status: int) -> None:
    if status == HTTPStatus.NOT_FOUND:
        raise web_formats.NoLevelError
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        raise SiteError("enclose.horse asks for fewer requests, so leave it a while.")
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise SiteError("enclose.horse refused the request, and we respect that.")
    if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
        raise web_formats.ChangedPageError
    if status != HTTPStatus.OK:
        raise SiteError(f"enclose.horse answered with error {status}.")
