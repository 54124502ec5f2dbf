from datetime import date
from functools import partial

from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Static, Tab, Tabs
from textual.widgets.option_list import Option

from enclose_tui.levels import calendar
from enclose_tui.levels.formats import json as web_game
from enclose_tui.levels.puzzle import Puzzle, Series
from enclose_tui.levels.source import WEB_FIRST_DAY, Day, Endless, Page
from enclose_tui.play.earlier_boards import earlier_board
from enclose_tui.play.record import Record, record_of
from enclose_tui.play.second_tries import WAIT, first_try
from enclose_tui.render.record_charts import medal_badge
from enclose_tui.render.results import first_time, headline
from enclose_tui.render.scene import Scene, scene_of
from enclose_tui.render.tile_sets import EMOJI
from enclose_tui.rules import MODES, count, evaluate
from enclose_tui.storage.progress import level_key
from enclose_tui.storage.records import DraftRecord
from enclose_tui.storage.results import Medal, day_id, result_id
from enclose_tui.ui import keys
from enclose_tui.ui.host import Bookmark
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.screens.dialogs import Answers, Dialog
from enclose_tui.ui.shelves import Item, NotBackYet, Pack, Shelves
from enclose_tui.ui.widgets.key_bar import KeyBar, link
from enclose_tui.ui.widgets.month_view import MonthView
from enclose_tui.ui.widgets.picture import Picture
from enclose_tui.ui.widgets.short_list import ShortList

_CALENDARS = {"Daily": Series.DAILY, "Bonus": Series.BONUS, "enclose.horse": Series.OFFICIAL}
_KEY_BAR = ("choose", "next section", "file", "back", "quit")
_ROOMY_HEIGHT, _NARROW, _WIDE = 30, 64, 88

_ABOUT_SECOND_TRIES = (
    f"A puzzle that you miss comes back here after {WAIT.days} days, turned or mirrored."
    " Your first result stands."
)

type _Item = Item | Day | Page
type _Preview = tuple[str, str, Scene | None]  # a title, some facts and a board


class BrowserScreen(BaseScreen):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    #browser { width: 100%; max-width: 150; height: 100%; max-height: 47; }
    #shelf { height: 1fr; layout: horizontal; }
    Tabs { padding: 0 1; }
    .snug Tab { padding: 0 0 0 1; }
    Tab.-active { color: $accent; text-style: bold; }
    Underline > .underline--bar { color: $accent; }
    #choices, MonthView { width: 35; height: 1fr; margin-left: 2; }
    #choices { border: none; background: $background; text-wrap: nowrap; text-overflow: ellipsis; }
    #preview { width: 1fr; height: 1fr; padding: 0 1; }
    .narrow #preview { display: none; }
    #caption { text-align: center; }
    #preview Picture { height: 1fr; }
    .roomy #shelf { margin-top: 1; }
    .ascii Underline { visibility: hidden; }
    .ascii Tab.-active { text-style: bold reverse; }
    """
    AUTO_FOCUS = ""
    KEYS = keys.BROWSER
    BINDINGS = [*keys.bindings(KEYS)]

    def __init__(self, day_in_play: Puzzle | None) -> None:
        super().__init__()
        self._place = self.app.bookmark = self.app.bookmark or _first_place(day_in_play)
        self._saves = saves = self.player.saves
        saves.database.refresh()
        self._shelves = Shelves(saves, self.tiles)
        self._items: list[_Item] = []
        self._tabs = Tabs(
            *(
                Tab(
                    Content.assemble((self.choice(section).key, "bold"), f" {section}"),
                    id=f"section-{index}",
                )
                for index, section in enumerate(keys.SECTIONS)
            ),
            active=f"section-{self._place.section}",
        )
        self._tabs.can_focus = False
        self._caption, self._picture = Static(id="caption"), Picture()
        self._month = MonthView(self._day_badge, self._place.day)
        self._list = ShortList(id="choices")

    def compose(self) -> ComposeResult:
        preview = Container(self._caption, self._picture, id="preview")
        shelf = Container(self._month, self._list, preview, id="shelf")
        yield Container(Container(self._tabs, shelf, id="browser"), id="stage")
        yield KeyBar(map(self.choice, _KEY_BAR))

    def on_mount(self) -> None:
        self._show_section()

    def on_news(self) -> None:
        if self._section == "Endless":  # No other preview waits for a thread.
            self._renew_preview()

    def on_resize(self) -> None:
        self.set_class(self.app.size.height >= _ROOMY_HEIGHT, "roomy")
        self.set_class(self.app.size.width < _NARROW, "narrow")
        self.set_class(self.app.size.width < _WIDE, "snug")

    def on_tabs_tab_activated(self) -> None:
        # The message may be older than a key that has chosen another tab since.
        if (index := int(self._tabs.active.removeprefix("section-"))) != self._place.section:
            self.action_show(index)

    def on_month_view_picked(self, event: MonthView.Picked) -> None:
        (self.action_choose if event.again else self._show_preview)()

    def on_option_list_option_highlighted(self) -> None:
        self._show_preview()

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_turn(self, step: int) -> None:
        self.action_show((self._place.section + step) % len(keys.SECTIONS))

    def action_show(self, index: int) -> None:
        self._place.section, self._place.pack = index, ""
        self._tabs.active = f"section-{index}"
        self._show_section()

    def action_back(self) -> None:
        if self._place.pack:
            self.action_show(self._place.section)
        else:
            self.action_close()

    def action_choose(self) -> None:
        match chosen := self._chosen():
            case Puzzle() if (earlier := self._earlier_board()) and earlier != chosen:
                self._ask_which_board(earlier, chosen)
            case Puzzle():
                self.app.play(chosen)
            case Pack():
                self._place.pack = chosen.name
                self._show_section()
            case DraftRecord():
                self.action_close()
                self.app.resume_draft(chosen)
            case Day() | Page() | Endless():
                self.app.open(chosen)

    def _ask_which_board(self, earlier: Puzzle, present: Puzzle) -> None:
        has_result = result_id(present) in self._shelves.results
        text = f"{present.label} has a new board since you played it. " + (
            "Your result stands."
            if has_result
            else "The first that you submit is the day's result."
        )
        answers: Answers = {
            "played board": ("your board", partial(self.app.play, earlier)),
            "new board": ("the new one", partial(self.app.play, present)),
            "cancel": ("back", None),
        }
        self.app.push_screen(Dialog(text, answers))

    def _earlier_board(self) -> Puzzle | None:
        series = _CALENDARS.get(self._section)
        if series is Series.DAILY or series is Series.BONUS:
            return earlier_board(self._saves, series, self._month.day)
        return None

    @property
    def _section(self) -> str:
        return keys.SECTIONS[self._place.section]

    def _show_section(self) -> None:
        self._month.display = self._section in _CALENDARS
        self._list.display = not self._month.display
        if self._month.display:
            series = _CALENDARS[self._section]
            record = record_of(self._shelves.results.values(), series, calendar.today())
            official = series is Series.OFFICIAL
            self._month.first_day = WEB_FIRST_DAY if official else calendar.FIRST_DAY
            self._month.played = record.days.keys()
            self._month.footer = self._summary(record)
            self._month.go_to(self._month.day)
            self._month.focus()
        else:
            lines = list(self._shelves.lines(self._section, self._place.pack))
            self._items = [item for _, item in lines]
            self._list.set_options(Option(Content(self.tiles.plain(text))) for text, _ in lines)
            line = self._place.lines.get((self._place.section, self._place.pack), 0)
            # The other lists keep their order, so only they have a place to come back to.
            line = 0 if self._section in ("Recent", "Drafts", "Again") else line
            self._list.highlighted = line if lines else None
            self._list.focus()
        self._show_preview()

    def _summary(self, record: Record) -> Content:
        again, ready = self.choice("Again"), len(self._shelves.queue.ready)
        tries = f"\n\n{count(ready, 'second try')} ready: press {again.key}" * bool(ready)
        medals = (f"{medal_badge(medal, self.tiles)} {record.medals[medal]}" for medal in Medal)
        return Content.assemble(
            ("Played ", "dim"),
            (str(len(record.days)), "bold"),
            ("   Streak ", "dim"),
            (f"{record.current_streak}\n", "bold"),
            "  ".join(medals),
            link(Content.styled(tries, "$accent"), again.action),
        )

    def _day_badge(self, day: date) -> str:
        return self._shelves.badge(day_id(_CALENDARS.get(self._section, Series.DAILY), day))

    def _chosen(self) -> _Item | None:
        if series := _CALENDARS.get(self._section):
            day, bonus = self._month.day, series is Series.BONUS
            if series is Series.OFFICIAL:
                return Page(day)
            if shipped := calendar.shipped_day(day, bonus=bonus):
                return shipped
            # A day that is not out, or does not ship, opens as it was played.
            played = self._shelves.results.get(day_id(series, day))
            kept = played and self._saves.puzzle(played.game)
            return kept or earlier_board(self._saves, series, day) or Day(day, bonus)
        index = self._list.highlighted
        return None if index is None else self._items[index]

    def _renew_preview(self) -> None:
        """Not while a level opens, when an endless preview would set about making another."""
        if self.is_active and not self.app.is_opening:
            self._show_preview()

    def _show_preview(self) -> None:
        place = self._place
        place.day = self._month.day
        if self._list.display:
            place.lines[place.section, place.pack] = self._list.highlighted or 0
        title, facts, scene = self._preview_of(self._chosen())
        heading = Content.styled(self.tiles.plain(title), "bold $accent")
        self._caption.update(Content.assemble(heading, (f"\n{facts}", "dim")))
        self._picture.show(scene)

    def _preview_of(self, chosen: _Item | None) -> _Preview:
        match chosen:
            case None if self._section == "Again":
                return "Second tries", _ABOUT_SECOND_TRIES, None
            case None:
                return "", "Nothing yet.", None
            case NotBackYet(title, day):
                return title, f"It comes back on {day:%A, %B} {day.day}, turned or mirrored.", None
            case Puzzle():
                return self._puzzle_picture(self._earlier_board() or chosen)
            case Pack(puzzles=puzzles):
                unplayed = (
                    each for each in puzzles if result_id(each) not in self._shelves.results
                )
                return self._puzzle_picture(next(unplayed, puzzles[0]))
            case DraftRecord():
                draft = chosen.level.draft()
                scene = Scene(draft.rows, draft.mode, draft.start_walls)
                return draft.name or "Untitled", "Enter edits this draft", scene
            case Endless():
                if made := self.app.endless.prepare(chosen).result:
                    return self._puzzle_picture(made)
                return "Making a new level...", MODES[chosen.mode].rule, None
        for kept in self._saves.puzzles_for(_CALENDARS[self._section], self._month.day):
            return self._puzzle_picture(kept)
        if isinstance(chosen, Day):
            is_out = self._month.day <= calendar.today()
            return str(self._month.day), "Enter opens it." if is_out else "Not out yet.", None
        label = web_game.day_label(self._month.day)
        return label, "Enter fetches this day's page from the web game, once.", None

    def _puzzle_picture(self, puzzle: Puzzle) -> _Preview:
        level = puzzle.level
        saved, result = (
            self._saves.game(level_key(level)),
            self._shelves.results.get(result_id(puzzle)),
        )
        walls = saved.progress.walls if saved else level.start_walls
        facts = [level.mode.title, count(level.budget, level.mode.wall_name)]
        if result:
            facts.append(headline(result, emoji=self.tiles is EMOJI))
        elif first := first_try(puzzle, self._saves):
            facts.append(first_time(first))
        scene = scene_of(level, walls, evaluate(level, walls), way_out=False)
        return puzzle.title, ", ".join(facts), scene


def _first_place(day_in_play: Puzzle | None) -> Bookmark:
    if day_in_play and day_in_play.day and day_in_play.series in _CALENDARS.values():
        section = next(name for name, series in _CALENDARS.items() if series is day_in_play.series)
        return Bookmark(day_in_play.day, keys.SECTIONS.index(section))
    return Bookmark(calendar.today())
