"""Opens levels for the app without ever holding it up, and asks when something is missing."""

from collections.abc import Callable
from functools import partial

from enclose_tui.levels.formats.questions import (
    MissingModeError,
    Question,
    UncheckedPictureError,
    UnsaidError,
    asking,
)
from enclose_tui.levels.formats.raw_level import RawLevel
from enclose_tui.levels.load import load, load_follow_up
from enclose_tui.levels.puzzle import Puzzle
from enclose_tui.levels.source import Day, Endless, File, Page, Source, parse_pasted
from enclose_tui.play.background import Background
from enclose_tui.rules import MODES, LevelError, plain_text
from enclose_tui.ui.host import Host
from enclose_tui.ui.screens.dialogs import Answers, Dialog
from enclose_tui.ui.screens.picture import PictureScreen
from enclose_tui.ui.screens.prompts import Prompt, Waiting

_PATIENCE_SECONDS = 0.15


class Loader:
    def __init__(self, app: Host) -> None:
        self._app = app
        self._job: Background[Puzzle] | None = None
        self._source: Source | None = None
        self._notice: Dialog | None = None

    @property
    def is_opening(self) -> bool:
        return self._job is not None

    def open(self, source: Source) -> None:
        app = self._app
        if isinstance(source, Endless):
            self._begin(source, app.endless.take(source))
        else:
            work = load(source, site=lambda: app.player.settings.site, shows_pictures=True)
            self._begin(source, Background(work, app.announce))

    def open_follow_up(self, puzzle: Puzzle) -> None:
        assert puzzle.follow_up
        if isinstance(puzzle.follow_up, Endless):
            self.open(puzzle.follow_up)
        else:
            work = load_follow_up(puzzle, lambda: self._app.player.settings.site)
            self._begin(puzzle.follow_up, Background(work, self._app.announce))

    def open_text(self, text: str) -> None:
        """Open what was pasted or typed: a level itself, or the name of one."""
        try:
            self.open(parse_pasted(text))
        except LevelError as error:
            self._explain(str(error))

    def ask_source(self) -> None:
        def answer(text: str) -> None:
            if text:
                self.open_text(text)
            else:
                self._app.fall_back()

        question = "Open a file, a date, pack/name, a code, a challenge or an enclose.horse link:"
        self._app.push_screen(Prompt(question, answer, cancelled=self._app.fall_back))

    def collect(self) -> None:
        job = self._job
        if job is None or not job.done:
            return
        self._job = None
        if self._notice and self._notice.is_active:
            self._notice.dismiss()
        if job.result:
            self._app.play(job.result)
        elif isinstance(job.error, UnsaidError | UncheckedPictureError):
            self.ask(job.error, self._app.play)
        elif isinstance(self._source, File):
            self._explain(f"cannot open {plain_text(str(self._source.path), 60)}: {job.error}")
        else:
            self._explain(str(job.error))

    def ask(self, question: Question, then: Callable[[Puzzle], object]) -> None:
        if isinstance(question, UncheckedPictureError):
            raw = RawLevel(question.rows, is_ours=True)
            read = partial(asking, lambda *rules: Puzzle(raw.level(*rules), label="From a picture"))
            accept = partial(self._try, partial(read, question.budget, question.mode), then)
            self._app.push_screen(PictureScreen(question, accept, self._app.edit))
        elif isinstance(question, MissingModeError):
            self._ask_mode(question, then)
        else:
            self._ask_budget(question, then)

    def _try(self, read: Callable[[], Puzzle], then: Callable[[Puzzle], object]) -> None:
        try:
            then(read())
        except UnsaidError as question:
            self.ask(question, then)
        except LevelError as fault:
            self._explain(str(fault))

    def _ask_mode(self, question: MissingModeError, then: Callable[[Puzzle], object]) -> None:
        answers: Answers = {
            name: (mode.title, partial(self._try, partial(question.answer, mode=name), then))
            for name, mode in MODES.items()
        }
        text = f"{_sentence(question.reason)} Which is it?"
        self._app.push_screen(Dialog(text, {**answers, "cancel": ("cancel", self._app.fall_back)}))

    def _ask_budget(
        self, question: UnsaidError, then: Callable[[Puzzle], object], complaint: str = ""
    ) -> None:
        def answer(text: str) -> None:
            try:
                if not text.isdecimal() or len(text) > 6:
                    raise LevelError("that is not a number of walls")
                then(question.answer(budget=int(text)))
            except LevelError as fault:
                self._ask_budget(question, then, f"{_sentence(str(fault))} ")

        text = f"{complaint}This level has no budget. How many walls?"
        self._app.push_screen(Prompt(text, answer, cancelled=self._app.fall_back))

    def _begin(self, source: Source, job: Background[Puzzle]) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._source = job, source
        self._app.set_timer(_PATIENCE_SECONDS, partial(self._show_notice, job))
        self.collect()

    def _show_notice(self, job: Background[Puzzle]) -> None:
        if job is self._job:
            notices: dict[type, str] = {Endless: "Making a level", Page: "Fetching the level"}
            self._notice = Waiting(notices.get(type(self._source), "Opening"), self._cancel)
            self._app.push_screen(self._notice)

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
        self._app.fall_back()

    def _explain(self, reason: str) -> None:
        answers: Answers = {
            "daily": ("our daily", partial(self.open, Day())),
            "file": ("open a file", self.ask_source),
            "cancel": ("back", self._app.fall_back),
        }
        self._app.push_screen(Dialog(_sentence(reason), answers))


def _sentence(reason: str) -> str:
    text = plain_text(reason, 400).rstrip(".")
    return (text if text.startswith("enclose") else text[:1].upper() + text[1:]) + "."
