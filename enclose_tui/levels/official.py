"""Levels from enclose.horse: one public page for each level asked for, kept for offline play.

The site's API is closed to other clients. Nothing here calls it, poses as a browser, follows a
redirect or retries.
"""

import os
import time
from contextlib import suppress
from datetime import date
from functools import partial
from http import HTTPStatus

from enclose_tui import __version__
from enclose_tui.levels.files import write_atomically
from enclose_tui.levels.folders import home
from enclose_tui.levels.formats.json import as_bonus_round
from enclose_tui.levels.formats.page import ChangedPageError, NoLevelError, read_page
from enclose_tui.levels.formats.questions import UnsaidError, asking
from enclose_tui.levels.formats.reader import MAX_BYTES
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import SITE, WEB_FIRST_DAY, Page
from enclose_tui.rules import LevelError, mode_named
from enclose_tui.solver.work import Work

TIMEOUT_SECONDS = 10
_WAY_ON = "Play our daily, or save the page from your browser and open that file."


class SiteError(LevelError):
    """The site did not give us the level."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason} {_WAY_ON}")


def open_page(source: Page, today: date, site: str = SITE) -> Work[Puzzle]:
    day, mode = source.day or today, source.mode
    check_released(day, today)
    wanted = source.level_id or day
    try:
        if mode:
            mode_named(mode)
        puzzle = yield from _read_or_fetch(os.environ.get("ENCLOSE_SITE", site), wanted, mode)
    except SiteError, UnsaidError:
        raise
    except NoLevelError:
        raise SiteError(f"enclose.horse has no level for {wanted}.") from None
    except ChangedPageError:
        reason = "The page at enclose.horse has changed, and its level cannot be found."
        raise SiteError(reason) from None
    except LevelError as error:
        raise LevelError(f"This level cannot be played here: {error}. Try our daily.") from None
    if puzzle.day:
        check_released(puzzle.day, today)
    return as_bonus_round(puzzle, day) if mode else puzzle


def check_released(day: date, today: date) -> None:
    if day > today:
        raise LevelError(f"the level for {day} is not out yet")
    if day < WEB_FIRST_DAY:
        raise LevelError(f"enclose.horse began on {WEB_FIRST_DAY}")


def _read_or_fetch(site: str, id_or_day: str | date, mode: str | None) -> Work[Puzzle]:
    page, day = str(id_or_day), id_or_day if isinstance(id_or_day, date) else None

    def read(html: str) -> Puzzle:
        puzzle = asking(partial(read_page, html, daily_of=day), None, mode)
        if day and puzzle.day != day:
            raise NoLevelError
        return puzzle

    # Ids differ by case alone, which some file systems ignore.
    kept = home() / "official" / f"{page}-{page.encode().hex()}.html"
    try:
        return read(kept.read_text(encoding="utf-8"))
    except UnsaidError:
        raise
    except OSError, ValueError:
        html = yield from _download(f"{site.rstrip('/')}/play/{page}")
    with suppress(UnsaidError):  # A page that only lacks its mode is worth keeping.
        read(html)
    with suppress(OSError):  # A disk that cannot keep it is no reason not to play it.
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(kept, html)
    return read(html)


def _download(url: str) -> Work[str]:
    import httpx  # slow to load, and most runs never need it

    # Asking for no compression keeps the size cap a cap on memory too.
    headers = {"User-Agent": f"enclose-tui/{__version__}", "Accept-Encoding": "identity"}
    deadline = time.monotonic() + TIMEOUT_SECONDS
    page = bytearray()
    try:
        client = httpx.Client(headers=headers, timeout=TIMEOUT_SECONDS)
    except OSError as error:
        settings = "SSL_CERT_FILE or SSL_CERT_DIR"
        raise SiteError(
            f"The certificates named in {settings} cannot be loaded: {error.strerror}."
        ) from None
    except ValueError, ImportError, httpx.InvalidURL:  # Their messages may hold a password.
        settings = "HTTPS_PROXY, HTTP_PROXY, ALL_PROXY or NO_PROXY"
        raise SiteError(f"The proxy setting in {settings} cannot be used.") from None
    try:
        with client, client.stream("GET", url) as response:
            _check_status(response.status_code)
            for chunk in response.iter_bytes():
                yield
                page += chunk
                if len(page) > MAX_BYTES:
                    raise SiteError("The page at enclose.horse is over the limit of 1 MB.")
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("the page is coming too slowly")
    except httpx.TimeoutException:
        raise SiteError("enclose.horse took too long to answer.") from None
    except httpx.HTTPError, httpx.InvalidURL, UnicodeError, OverflowError:
        raise SiteError(
            "enclose.horse cannot be reached. You may be offline, or behind a proxy."
        ) from None
    return page.decode(errors="replace")


def _check_status(status: int) -> None:
    if status == HTTPStatus.NOT_FOUND:
        raise NoLevelError
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        raise SiteError("enclose.horse asks for fewer requests, so leave it a while.")
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise SiteError("enclose.horse refused the request, and we respect that.")
    if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
        raise ChangedPageError
    if status != HTTPStatus.OK:
        raise SiteError(f"enclose.horse answered with error {status}.")
