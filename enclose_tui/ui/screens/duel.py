from textual.app import ComposeResult
from textual.containers import Container
from textual.content import Content
from textual.widgets import Static

from enclose_tui.coach.trade import Trade
from enclose_tui.play.background import Background
from enclose_tui.play.comparison import trades_in
from enclose_tui.play.playthrough import Playthrough
from enclose_tui.play.rivals import Duel, Entry
from enclose_tui.render import duels
from enclose_tui.render.coaching import trade_scene
from enclose_tui.render.scene import scene_of
from enclose_tui.rules import count, evaluate
from enclose_tui.ui import keys
from enclose_tui.ui.screens.base import BaseScreen
from enclose_tui.ui.swatches import Swatches
from enclose_tui.ui.widgets.key_bar import KeyBar, link
from enclose_tui.ui.widgets.picture import Picture

_WORDS_HEIGHT, _WIDEST_WORDS = 3, 110
_CHROME = 2 + _WORDS_HEIGHT  # lines for the names, the words and the keys
_PAN = 3
_WIDEST_NAME = 18  # This leaves room for the score at 80 columns.


class DuelScreen(BaseScreen):
    """The player's pen beside a friend's. Each trade is marked on the pen that it would better."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    #duel { width: 100%; height: 100%; align: center middle; }
    #pens { layout: horizontal; align-horizontal: center; }
    .pen { height: 100%; }
    .pen Picture { height: 1fr; }
    .pen-name, #duel-title { height: 1; text-align: center; text-wrap: nowrap; }
    .pen-name, #duel-title { text-overflow: ellipsis; }
    #duel-title { margin-bottom: 1; }
    #duel-words { text-align: center; padding: 0 1; }
    """
    AUTO_FOCUS = ""
    KEYS = keys.DUEL
    BINDINGS = [*keys.bindings(KEYS, keys.MOVES)]

    def __init__(self, play: Playthrough) -> None:
        super().__init__()
        self._play, self._level = play, play.level
        self._friend = self._step = 0  # Step 0 is both pens as they were submitted.
        self._title, self._words = Static(id="duel-title"), Static(id="duel-words")
        self._names = Static(classes="pen-name"), Static(classes="pen-name")
        self._pictures = Picture(), Picture()
        self._sides = [
            Container(*side, classes="pen")
            for side in zip(self._names, self._pictures, strict=True)
        ]
        self._pens, self._keys = Container(*self._sides, id="pens"), KeyBar()
        self._search = self._compare()

    def compose(self) -> ComposeResult:
        self._fit()
        yield Container(Container(self._title, self._pens, self._words, id="duel"), id="stage")
        yield self._keys

    def on_mount(self) -> None:
        self._redraw()

    def on_unmount(self) -> None:
        self._search.cancel()

    def on_resize(self) -> None:
        self._fit()
        self.call_after_refresh(self._redraw)

    def on_news(self) -> None:
        self._redraw()

    def action_step(self, direction: int) -> None:
        self.action_go_to(self._step + direction)

    def action_go_to(self, step: int) -> None:
        self._step = step % (len(self._trades) + 1)
        self._redraw()

    def action_friend(self) -> None:
        self._search.cancel()
        self._friend, self._step = (self._friend + 1) % len(self._play.rivals.duels), 0
        self._search = self._compare()
        self._redraw()

    def action_move(self, down: int, right: int) -> None:
        for picture in self._pictures:
            picture.pan(_PAN * down, _PAN * right)

    @property
    def _duel(self) -> Duel:
        return self._play.rivals.duels[self._friend]

    @property
    def _trades(self) -> list[Trade]:
        return self._search.result or []

    def _compare(self) -> Background[list[Trade]]:
        self._play.note_compared(self._duel)
        return Background(trades_in(self._level, self._duel), self.app.announce)

    def _fit(self) -> None:
        """The boards come first. Then the words get a line more, and then there is a title."""
        (width, height), level = self.app.size, self._level
        largest = self.app.painter.largest_scale if self.player.settings.large_tiles else 1
        room = max(height - _CHROME, 1)
        scale = max(1, min(largest, room // level.height, (width // 2 - 1) // (2 * level.width)))
        tall = min(scale * level.height, room)
        spare = room - tall
        self._pens.styles.height = tall + 1
        for side in self._sides:
            side.styles.width = min(max(2 * scale * level.width + 6, 36), width // 2)
        self._words.styles.height = _WORDS_HEIGHT + min(spare // 2 + (spare == 1), 2)
        self._words.styles.margin = int(spare > 1), 0, 0, 0
        self._title.display = spare > 4

    def _redraw(self) -> None:
        duel, level, trades = self._duel, self._level, self._trades
        trade = trades[self._step - 1] if self._step else None
        for entry, name, picture in zip(duel, self._names, self._pictures, strict=True):
            if trade and entry is duel.lower:
                picture.show(trade_scene(level, trade))
            else:
                picture.show(scene_of(level, entry.walls, evaluate(level, entry.walls)))
            name.update(self._name_of(entry))
        self._title.update(Content.styled(self.tiles.plain(self._play.puzzle.title), "dim"))
        self._words.update(self._about(trade) if trade else self._summary())
        is_cropped = self._pictures[0].is_cropped
        names = (["step"] if is_cropped else ["step", "step back"]) * bool(trades)
        names += ["friend"] * (len(self._play.rivals.duels) > 1)
        choices = [*map(self.choice, (*names, "end duel", "quit"))]
        if is_cropped:
            choices.insert(0, keys.Choice("arrows", "scroll", "move(1, 1)"))
        self._keys.offer(choices)

    def _name_of(self, entry: Entry) -> Content:
        has_won = self._duel.lead != 0 and entry is not self._duel.lower
        name = Content.styled(entry.name, "bold $accent" if has_won else "bold")
        return Content.assemble(
            f"{self.tiles['cup']} " * has_won,
            name.truncate(_WIDEST_NAME, ellipsis=True),
            f"  {duels.score_of(entry)}",
        )

    def _summary(self) -> Content:
        duel, trades = self._duel, self._trades
        verdict = Content.styled(duels.outcome(duel), "bold $accent")
        if not self._search.done or duel.lead is None:
            return verdict
        if self._search.error:
            return verdict + Content("\nThe trades between the pens could not be worked out.")
        if not trades:
            return verdict + Content("\nYou found the very same pen.")
        listed = (
            link(
                Content.assemble(duels.title_of(trade), (f" {trade.gain:+}", "bold")), f"go_to({n})"
            )
            for n, trade in enumerate(trades, 1)
        )
        way = "from their pen to yours" if duel.lead > 0 else "from your pen to theirs"
        lead_in = f"\n{count(len(trades), 'trade')} {way}: "
        return Content.assemble(verdict, (lead_in, "dim"), Content(", ").join(listed))

    def _about(self, trade: Trade) -> Content:
        width = min(self.app.size.width - 2, _WIDEST_WORDS)
        title = Content.assemble(
            (f"Trade {self._step} of {len(self._trades)}: ", "dim"),
            (duels.title_of(trade), "bold $accent"),
            (f"  {trade.gain:+}, to {trade.score}", "bold"),
        )
        sentences = Swatches(self.app.painter, self._level.mode, width).of_trade(trade)
        if trade.gain < 0 and not (trade.give_up or trade.take):  # The coach only drops such walls.
            sentences = [Content("The winning pen pays for walls that hold nothing in.")]
        return Content("\n").join([title, *sentences])
