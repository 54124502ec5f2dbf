from collections.abc import Iterator
from datetime import date

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static
from textual.widgets.option_list import Option

from enclose_tui.levels import calendar, web_formats
from enclose_tui.levels.packs import PACKS, names_in, open_pack, shipped_level
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.play import endless
from enclose_tui.play.game import level_key
from enclose_tui.play.results import day_id, result_id
from enclose_tui.printing.record_charts import badge
from enclose_tui.printing.scene import scene_of
from enclose_tui.printing.tile_sets import EMOJI
from enclose_tui.rules import count, evaluate
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.widgets.key_bar import QUIT, Choice, KeyBar, link
from enclose_tui.ui.widgets.month_view import MonthView
from enclose_tui.ui.widgets.short_list import ShortList

_TABS = ("Daily", "Bonus", "Packs", "Endless", "Recent", "enclose.horse")
_CALENDARS = {"Daily": Series.DAILY, "Bonus": Series.BONUS, "enclose.horse": Series.OFFICIAL}
_ROOMY = 72  # columns
_AROUND_PREVIEW = Size(38, 5)

# A line of a list, and what it opens: a puzzle, a source, or with a trailing slash a pack's list.
type Entry = tuple[str, Puzzle | str]


class BrowserScreen(BaseScreen):
    AUTO_FOCUS = "MonthView"
    BINDINGS = [
        ("tab", "turn(1)"),
        ("shift+tab", "turn(-1)"),
        *((str(number + 1), f"show({number})", f"Show {tab}") for number, tab in enumerate(_TABS)),
        ("enter,space", "play", "Play this"),
        ("escape,p", "back", "Back"),
        ("f", "app.ask_source", "Open a file, code or link"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._results, self._begun = self.player.results(), self.player.begun()
        self._begun_days = set(self._begun.values())
        self._tab, self._pack = _TABS[0], ""
        self._entries: list[Entry] = []
        self._tabs, self._preview = Static(id="tabs"), Static(id="preview")
        self._month = MonthView(self._day_badge)
        self._list = ShortList(id="choices")

    def compose(self) -> ComposeResult:
        yield self._tabs
        yield Container(self._month, self._list, self._preview, id="browser")
        yield KeyBar(
            [
                Choice("enter", "play", "play"),
                Choice("tab", "section", "turn(1)"),
                Choice("f", "open a file or code", "app.ask_source"),
                Choice("esc", "back", "back"),
                QUIT,
            ]
        )

    def on_mount(self) -> None:
        self.action_show(0)

    def on_news(self) -> None:
        if self._tab == "Endless":  # no other preview waits for a thread
            self._renew_preview()

    def on_resize(self) -> None:
        self._show_tabs()
        self._renew_preview()

    def action_turn(self, step: int) -> None:
        self.action_show((_TABS.index(self._tab) + step) % len(_TABS))

    def action_show(self, index: int, pack: str = "") -> None:
        self._tab, self._pack = _TABS[index], pack
        self._show_tabs()
        self._month.display = self._tab in _CALENDARS
        self._list.display = not self._month.display
        if self._month.display:
            official = _CALENDARS[self._tab] is Series.OFFICIAL
            self._month.first_day = web_formats.FIRST_DAY if official else calendar.FIRST_DAY
            self._month.go_to(self._month.day)
            self._month.focus()
        else:
            self._entries = list(self._list_entries())
            self._list.set_options(
                Option(Content(self.tiles.plain(text))) for text, _ in self._entries
            )
            self._list.highlighted = 0 if self._entries else None
            self._list.focus()
        self._show_preview()

    def action_back(self) -> None:
        if self._pack:
            self.action_show(_TABS.index(self._tab))
        else:
            self.action_close()

    def action_play(self) -> None:
        chosen = self._chosen()
        if isinstance(chosen, Puzzle):
            self.game_app.play(chosen)
        elif chosen.endswith("/"):
            self.action_show(_TABS.index(self._tab), chosen[:-1])
        elif chosen:
            self.game_app.action_open(chosen)

    def on_month_view_picked(self, event: MonthView.Picked) -> None:
        (self.action_play if event.again else self._show_preview)()

    def on_option_list_option_highlighted(self) -> None:
        self._show_preview()

    def on_option_list_option_selected(self) -> None:
        self.action_play()

    def _show_tabs(self) -> None:
        roomy = self.app.size.width >= _ROOMY
        tabs = (
            link(
                Content.styled(
                    f" {number + 1} {tab} " if roomy else tab,
                    "reverse bold $accent" if tab == self._tab else "",
                ),
                f"show({number})",
            )
            for number, tab in enumerate(_TABS)
        )
        self._tabs.update(Content(" ").join(tabs))

    def _list_entries(self) -> Iterator[Entry]:
        if self._tab == "Recent":
            yield from (self._entry(puzzle, puzzle.title) for puzzle in self.player.recent())
        elif self._tab == "Endless":
            for source, (mode, difficulty) in endless.SOURCES.items():
                yield f"{mode.title}, {difficulty}", source
        elif self._pack:
            for number, puzzle in enumerate(_puzzles_in(self._pack), 1):
                yield self._entry(puzzle, f"{number:>2} {puzzle.level.name}")
        else:
            for pack, title in PACKS.items():
                done = [level_key(puzzle.level) in self._results for puzzle in _puzzles_in(pack)]
                yield f"{title:<20}{sum(done):>3} of {len(done)}", f"{pack}/"

    def _entry(self, puzzle: Puzzle, text: str) -> Entry:
        key = level_key(puzzle.level)
        result = self._results.get(result_id(puzzle, key))
        return f"{badge(result, key in self._begun, self.tiles)} {text}", puzzle

    def _day_badge(self, day: date) -> str:
        series = _CALENDARS.get(self._tab, Series.DAILY)
        return badge(
            self._results.get(day_id(series, day)), (series, day) in self._begun_days, self.tiles
        )

    def _chosen(self) -> Puzzle | str:
        if series := _CALENDARS.get(self._tab):
            day = self._month.day
            if series is Series.OFFICIAL:
                return f"official:{day}"
            if day <= calendar.today() and shipped_level(series.value, str(day)):
                return calendar.open_daily(day, bonus=series is Series.BONUS)
            return f"{series}/{day}"
        index = self._list.highlighted
        return "" if index is None else self._entries[index][1]

    def _renew_preview(self) -> None:
        """Not while a level opens, when an endless preview would set about making another."""
        if self.is_active and not self.game_app.loader.is_opening:
            self._show_preview()

    def _show_preview(self) -> None:
        chosen = self._chosen()
        if isinstance(chosen, Puzzle):
            content = self._picture(chosen)
        elif chosen.endswith("/"):
            puzzles = _puzzles_in(chosen[:-1])
            content = self._picture(
                next((p for p in puzzles if level_key(p.level) not in self._results), puzzles[0])
            )
        elif self._tab == "Endless":
            made = self.game_app.loader.endless.peek(chosen)
            rule = endless.SOURCES[chosen][0].rule
            content = self._picture(made) if made else Content(f"{rule}\n\nMaking a new level...")
        elif kept := self.player.puzzle_for(
            _CALENDARS.get(self._tab, Series.OTHER), self._month.day
        ):
            content = self._picture(kept)
        elif self._tab == "enclose.horse":
            label = web_formats.day_label(self._month.day)
            content = Content(f"{label}\n\nEnter fetches this day's page from the web game, once.")
        else:
            content = Content("Enter opens it." if chosen else "Nothing yet.")
        self._preview.update(content)

    def _picture(self, puzzle: Puzzle) -> Content:
        level, progress = puzzle.level, self.player.progress_in(puzzle.level)
        walls = progress.walls if progress else level.start_walls
        scene = scene_of(level, walls, evaluate(level, walls), way_out=False)
        width, height = self.app.size - _AROUND_PREVIEW
        result = self._results.get(result_id(puzzle, level_key(level)))
        facts = [level.mode.title, count(level.budget, level.mode.wall_name)]
        facts += [result.headline(emoji=self.tiles is EMOJI)] if result else []
        return Content("\n").join(
            [
                Content.styled(self.tiles.plain(puzzle.title), "bold $accent"),
                Content.styled(", ".join(facts), "dim"),
                Content.from_rich_text(self.game_app.painter.preview(scene, height, width)),
            ]
        )


def _puzzles_in(pack: str) -> list[Puzzle]:
    return [open_pack(pack, name) for name in names_in(pack)]
