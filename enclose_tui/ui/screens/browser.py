from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static, Tab, Tabs
from textual.widgets.option_list import Option

from enclose_tui.levels import calendar
from enclose_tui.levels.formats import json as web_game
from enclose_tui.levels.packs import names_in, open_pack
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import ENDLESS, PACKS, Day, Endless, Page
from enclose_tui.render.record_charts import badge
from enclose_tui.render.results import headline
from enclose_tui.render.scene import Scene, scene_of
from enclose_tui.render.tile_sets import EMOJI
from enclose_tui.rules import MODES, count, evaluate
from enclose_tui.storage.progress import level_key
from enclose_tui.storage.records import DraftRecord
from enclose_tui.storage.results import day_id, result_id
from enclose_tui.ui import keys
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.widgets.key_bar import KeyBar
from enclose_tui.ui.widgets.month_view import MonthView
from enclose_tui.ui.widgets.short_list import ShortList

_CALENDARS = {"Daily": Series.DAILY, "Bonus": Series.BONUS, "enclose.horse": Series.OFFICIAL}
_KEY_BAR = ("choose", "next section", "file", "back", "quit")
_AROUND_PREVIEW = Size(38, 5)


@dataclass(frozen=True)
class _Pack:
    name: str

    @property
    def puzzles(self) -> list[Puzzle]:
        return [open_pack(self.name, level) for level in names_in(self.name)]


type _Item = Puzzle | _Pack | DraftRecord | Day | Page | Endless


class BrowserScreen(BaseScreen):
    AUTO_FOCUS = "MonthView"
    KEYS = keys.BROWSER
    BINDINGS = [*keys.bindings(KEYS)]

    def __init__(self) -> None:
        super().__init__()
        self._saves = saves = self.player.saves
        saves.database.refresh()
        self._results, self._begun = saves.results(), saves.begun()
        self._index = 0
        self._pack: _Pack | None = None
        self._items: list[_Item] = []
        self._tabs = Tabs(
            *(
                Tab(f"{self.choice(section).key} {section}", id=f"section-{index}")
                for index, section in enumerate(keys.SECTIONS)
            )
        )
        self._tabs.can_focus = False
        self._preview = Static(id="preview")
        self._month = MonthView(self._day_badge)
        self._list = ShortList(id="choices")

    def compose(self) -> ComposeResult:
        yield self._tabs
        yield Container(self._month, self._list, self._preview, id="browser")
        yield KeyBar(map(self.choice, _KEY_BAR))

    def on_mount(self) -> None:
        self._show_section()

    def on_news(self) -> None:
        if self._section == "Endless":  # No other preview waits for a thread.
            self._renew_preview()

    def on_resize(self) -> None:
        self._renew_preview()

    def on_tabs_tab_activated(self) -> None:
        # The message may be older than a key that has chosen another tab since.
        if (index := int(self._tabs.active.removeprefix("section-"))) != self._index:
            self.action_show(index)

    def on_month_view_picked(self, event: MonthView.Picked) -> None:
        (self.action_choose if event.again else self._show_preview)()

    def on_option_list_option_highlighted(self) -> None:
        self._show_preview()

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_turn(self, step: int) -> None:
        self.action_show((self._index + step) % len(keys.SECTIONS))

    def action_show(self, index: int) -> None:
        self._index, self._pack = index, None
        self._tabs.active = f"section-{index}"
        self._show_section()

    def action_back(self) -> None:
        if self._pack:
            self.action_show(self._index)
        else:
            self.action_close()

    def action_choose(self) -> None:
        match chosen := self._chosen():
            case Puzzle():
                self.app.play(chosen)
            case _Pack():
                self._pack = chosen
                self._show_section()
            case DraftRecord():
                self.action_close()
                self.app.resume_draft(chosen)
            case Day() | Page() | Endless():
                self.app.open(chosen)

    @property
    def _section(self) -> str:
        return keys.SECTIONS[self._index]

    def _show_section(self) -> None:
        self._month.display = self._section in _CALENDARS
        self._list.display = not self._month.display
        if self._month.display:
            official = _CALENDARS[self._section] is Series.OFFICIAL
            self._month.first_day = web_game.FIRST_DAY if official else calendar.FIRST_DAY
            self._month.go_to(self._month.day)
            self._month.focus()
        else:
            lines = list(self._lines())
            self._items = [item for _, item in lines]
            self._list.set_options(Option(Content(self.tiles.plain(text))) for text, _ in lines)
            self._list.highlighted = 0 if lines else None
            self._list.focus()
        self._show_preview()

    def _lines(self) -> Iterator[tuple[str, _Item]]:
        if self._section == "Recent":
            yield from (self._line(puzzle, puzzle.title) for puzzle in self._saves.recent())
        elif self._section == "Endless":
            yield from ((f"{MODES[each.mode].title}, {each.difficulty}", each) for each in ENDLESS)
        elif self._section == "Drafts":
            for kept in self._saves.drafts():
                painted = datetime.fromtimestamp(kept.painted)
                yield f"{painted:%b %d %H:%M}  {kept.level.name or 'Untitled'}", kept
        elif self._pack:
            for number, puzzle in enumerate(self._pack.puzzles, 1):
                yield self._line(puzzle, f"{number:>2} {puzzle.level.name}")
        else:
            for pack in map(_Pack, PACKS):
                done = [result_id(puzzle) in self._results for puzzle in pack.puzzles]
                yield f"{PACKS[pack.name]:<20}{sum(done):>3} of {len(done)}", pack

    def _line(self, puzzle: Puzzle, text: str) -> tuple[str, _Item]:
        return f"{self._badge(result_id(puzzle))} {text}", puzzle

    def _day_badge(self, day: date) -> str:
        return self._badge(day_id(_CALENDARS.get(self._section, Series.DAILY), day))

    def _badge(self, name: str) -> str:
        return badge(self._results.get(name), name in self._begun, self.tiles)

    def _chosen(self) -> _Item | None:
        if series := _CALENDARS.get(self._section):
            day, bonus = self._month.day, series is Series.BONUS
            if series is Series.OFFICIAL:
                return Page(day)
            return calendar.shipped_day(day, bonus=bonus) or Day(day, bonus)
        index = self._list.highlighted
        return None if index is None else self._items[index]

    def _renew_preview(self) -> None:
        """Not while a level opens, when an endless preview would set about making another."""
        if self.is_active and not self.app.is_opening:
            self._show_preview()

    def _show_preview(self) -> None:
        self._preview.update(self._preview_of(self._chosen()))

    def _preview_of(self, chosen: _Item | None) -> Content:
        match chosen:
            case None:
                return Content("Nothing yet.")
            case Puzzle():
                return self._puzzle_picture(chosen)
            case _Pack(puzzles=puzzles):
                unplayed = (each for each in puzzles if result_id(each) not in self._results)
                return self._puzzle_picture(next(unplayed, puzzles[0]))
            case DraftRecord():
                draft = chosen.level.draft()
                scene = Scene(draft.rows, draft.mode, draft.start_walls)
                return self._picture(draft.name or "Untitled", "Enter edits this draft", scene)
            case Endless():
                if made := self.app.endless.prepare(chosen).result:
                    return self._puzzle_picture(made)
                return Content(f"{MODES[chosen.mode].rule}\n\nMaking a new level...")
        if kept := self._saves.puzzle_for(_CALENDARS[self._section], self._month.day):
            return self._puzzle_picture(kept)
        if isinstance(chosen, Day):
            return Content("Enter opens it.")
        label = web_game.day_label(self._month.day)
        return Content(f"{label}\n\nEnter fetches this day's page from the web game, once.")

    def _puzzle_picture(self, puzzle: Puzzle) -> Content:
        level = puzzle.level
        saved, result = self._saves.game(level_key(level)), self._results.get(result_id(puzzle))
        walls = saved.progress.walls if saved else level.start_walls
        facts = [level.mode.title, count(level.budget, level.mode.wall_name)]
        facts += [headline(result, emoji=self.tiles is EMOJI)] if result else []
        scene = scene_of(level, walls, evaluate(level, walls), way_out=False)
        return self._picture(puzzle.title, ", ".join(facts), scene)

    def _picture(self, title: str, facts: str, scene: Scene) -> Content:
        width, height = self.app.size - _AROUND_PREVIEW
        return Content("\n").join(
            [
                Content.styled(self.tiles.plain(title), "bold $accent"),
                Content.styled(facts, "dim"),
                Content.from_rich_text(self.app.painter.preview(scene, height, width)),
            ]
        )
