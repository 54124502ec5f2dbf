"""The one classifier: which idea a change of pen rests on."""

from enclose_tui.coach.exchange import Exchange, Side, regions, worth
from enclose_tui.solver.results import Word

FIELD_CELLS = 10  # Less ground than this is a pocket, or a step outward.


class Idea(Word):
    CLOSE = "close a pen"
    SPARE_WALLS = "drop spare walls"
    PORTAL = "go through a portal"
    CAP_PORTAL = "cap a portal"
    BOTH_ENDS = "take both ends of a portal"
    LEAVE_PORTAL = "leave a portal out"
    PRIZE = "reach a prize"
    BAIT = "let a prize go"
    SHUT_OUT = "shut out a hazard"
    LET_IN = "let a hazard in"
    POCKET = "give up a pocket"
    SWAP_FIELDS = "swap two fields"
    OTHER_SIDE = "move the pen"
    WATER = "lean on the water"
    OUTWARD = "push the walls outward"
    SAVE_WALLS = "save walls"
    BUY_WALLS = "buy more walls"
    NEW_ROUTE = "take another route"
    SHARE_WALL = "share a wall"
    HAND_OVER = "hand ground over"
    FAVOUR_ONE = "favour one pen"
    BALANCE = "grow both pens"
    CAGE = "fence the wolves in"
    REDRAW = "redraw the fence"  # where none of the others holds


def classify(change: Exchange) -> Idea:
    """The first idea that holds. Those that a player would notice most come first."""
    lost, won = change.lost, change.won
    if not change.before:
        return Idea.CLOSE
    if not (lost or won):
        return Idea.SPARE_WALLS
    return _by_portals(change) or _by_mode(change) or _by_items(change) or _by_shape(change)


def _by_portals(change: Exchange) -> Idea | None:
    level, lost, won = change.level, change.lost, change.won
    if won.behind_portals:
        beyond = [cell for cell in won.behind_portals if level.tile(cell).name != "portal"]
        return Idea.PORTAL if 4 * worth(level, beyond) >= won.worth else Idea.CAP_PORTAL
    if won.portals:
        return Idea.BOTH_ENDS
    if lost.behind_portals and lost.walls > 0:
        return Idea.LEAVE_PORTAL
    return None


def _by_mode(change: Exchange) -> Idea | None:
    mode = change.level.mode
    if change.takes_new_route:
        return Idea.NEW_ROUTE
    if mode.predator and 2 * len(change.won.ground) > len(change.before) and _cages(change):
        return Idea.CAGE
    if len(mode.pens) > 1:
        if 3 * worth(change.level, change.handed_over) > abs(change.won.worth):
            return Idea.HAND_OVER
        if change.newly_shared_walls > 0:
            return Idea.SHARE_WALL
        if mode.equal_pens:
            return Idea.BALANCE
        if min(change.growth.values()) < 0 and not change.won.has_rich_prizes:
            return Idea.FAVOUR_ONE
    return None


def _by_items(change: Exchange) -> Idea | None:
    level, lost, won = change.level, change.lost, change.won
    stings_spared = worth(level, won.hazards) - worth(level, lost.hazards)
    more_prizes = worth(level, won.prizes) - worth(level, lost.prizes)
    if 2 * stings_spared >= change.gain > 0 and lost.worth <= 0:
        return Idea.SHUT_OUT
    if more_prizes >= 0 and won.has_rich_prizes:
        return Idea.PRIZE
    if stings_spared >= max(change.gain, -more_prizes, 1):
        return Idea.SHUT_OUT
    if won.hazards and not lost.hazards and _is_guarded(won):
        return Idea.LET_IN
    if more_prizes < 0 and lost.walls > 0 and lost.has_rich_prizes:
        return Idea.BAIT
    return None


def _by_shape(change: Exchange) -> Idea:
    lost, won = change.lost, change.won
    if change.level.mode.wall_cost:
        if not won or (lost and change.extra_walls < 0):
            return Idea.SAVE_WALLS
        if not lost and change.extra_walls > 0:
            return Idea.BUY_WALLS
    # Where spare walls pay for most of a trade, the ground given up is a detail.
    if not lost or (2 * lost.walls < won.walls and 3 * lost.worth < won.worth):
        return Idea.WATER if _leans_on_water(won) else Idea.OUTWARD
    if lost.walls <= 0:
        return Idea.REDRAW
    if 2 * len(lost.ground) > len(change.before):
        return Idea.OTHER_SIDE
    is_field = max(map(len, regions(change.level, lost.ground))) >= FIELD_CELLS
    return Idea.SWAP_FIELDS if is_field else Idea.POCKET


def _is_guarded(side: Side) -> bool:
    """Whether the hazards matter: without them, much of this ground would be out of reach."""
    level = side.level
    parts = regions(level, side.pen.difference(side.hazards))
    cut_off = [p for p in parts if not any(level.char(cell) in level.mode.pens for cell in p)]
    return 3 * (sum(map(len, cut_off)) - worth(level, side.hazards)) >= len(side.ground)


def _leans_on_water(side: Side) -> bool:
    """A whole field whose shore does most of the fencing, rather than a step outward."""
    return len(side.ground) >= FIELD_CELLS and side.shore >= max(FIELD_CELLS, 3 * side.walls)


def _cages(change: Exchange) -> bool:
    """Whether the sheep go from the smaller share of the land to the larger."""
    land = sum(not change.level.mode.tiles[char].blocks for char in change.level.grid.chars)
    return 2 * len(change.before) < land < 2 * len(change.after)
