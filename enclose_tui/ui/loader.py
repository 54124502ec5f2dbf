"""Opens levels for the app without ever holding it up, and asks when something is missing."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from enclose_tui.levels.formats import read_puzzle
from enclose_tui.levels.official import is_official
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.sources import is_name, open_puzzle
from enclose_tui.play import endless
from enclose_tui.play.background import Background
from enclose_tui.rules import Level, LevelError, MissingBudgetError, plain_text
from enclose_tui.solver.work import as_work
from enclose_tui.ui.screens.base import News
from enclose_tui.ui.screens.dialogs import Answers, Dialog, Prompt

if TYPE_CHECKING:
    from enclose_tui.ui.app import EncloseApp

_PATIENCE_SECONDS = 0.15


class Loader:
    def __init__(self, app: EncloseApp) -> None:
        self._app = app
        self._notify = partial(app.post_message, News())
        self.endless = endless.Endless(self._notify)
        self._job: Background[Puzzle] | None = None
        self._adjust: Callable[[Puzzle], Puzzle] | None = None
        self._notice: Dialog | None = None

    @property
    def is_opening(self) -> bool:
        return self._job is not None

    def open(self, source: str, adjust: Callable[[Puzzle], Puzzle] | None = None) -> None:
        site = self._app.player.settings.site
        if source in endless.SOURCES:
            self._begin(self.endless.take(source), "Making a level...", adjust)
        else:
            job = Background(as_work(partial(_open_named, source, site)), self._notify)
            self._begin(
                job, "Fetching the level..." if is_official(source) else "Opening...", adjust
            )

    def open_text(self, text: str) -> None:
        """Open what was pasted or typed: a level itself, or the name of one."""
        line = text.strip().strip("'\"")
        if len(line.splitlines()) == 1 and not line.startswith(("{", "<")) and line != "-":
            self.open(line)
        else:
            self._begin(Background(as_work(partial(read_puzzle, text)), self._notify), "Opening...")

    def collect(self) -> None:
        job = self._job
        if job is None or not job.done:
            return
        self._job = None
        if self._notice and self._notice.is_active:
            self._notice.dismiss()
        if job.result:
            self._app.play(self._adjust(job.result) if self._adjust else job.result)
        elif isinstance(job.error, MissingBudgetError):
            self.ask_budget_and_play(job.error)
        else:
            self._explain(job.error)

    def ask_budget_and_play(self, lacking: MissingBudgetError) -> None:
        self.ask_budget(lacking, lambda level: self._app.play(Puzzle(level)))

    def ask_budget(
        self, lacking: MissingBudgetError, then: Callable[[Level], object], complaint: str = ""
    ) -> None:
        def answer(text: str) -> None:
            try:
                if not text.isdecimal() or len(text) > 6:
                    raise LevelError("that is not a number of walls")
                then(lacking.with_budget(int(text)))
            except LevelError as fault:
                self.ask_budget(lacking, then, f"{_sentence(fault)} ")

        question = f"{complaint}This level has no budget. How many walls?"
        self._app.push_screen(Prompt(question, answer, cancelled=self._app.fall_back))

    def _begin(
        self, job: Background[Puzzle], notice: str, adjust: Callable[[Puzzle], Puzzle] | None = None
    ) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._adjust = job, adjust
        self._app.set_timer(_PATIENCE_SECONDS, partial(self._show_notice, job, notice))
        self.collect()

    def _show_notice(self, job: Background[Puzzle], notice: str) -> None:
        if job is self._job:
            self._notice = Dialog(notice, {"escape": ("cancel", self._cancel)})
            self._app.push_screen(self._notice)

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
        self._app.fall_back()

    def _explain(self, error: Exception | None) -> None:
        app = self._app
        answers: Answers = {
            "d": ("our daily", partial(self.open, "today")),
            "f": ("open a file", app.action_ask_source),
            "escape": ("back", app.fall_back),
        }
        app.push_screen(Dialog(_sentence(error), answers))


def _open_named(source: str, site: str) -> Puzzle:
    try:
        return open_puzzle(source, site=site)
    except MissingBudgetError:
        raise
    except LevelError as error:
        if is_name(source):
            raise
        raise LevelError(f"cannot open {plain_text(source, 60)}: {error}") from error


def _sentence(error: Exception | None) -> str:
    text = plain_text(str(error), 400).rstrip(".")
    return (text if text.startswith("enclose") else text[:1].upper() + text[1:]) + "."
