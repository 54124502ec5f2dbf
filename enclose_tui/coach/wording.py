"""An idea in words: as a nudge that marks nothing, and as the whole trade."""

from collections import Counter
from collections.abc import Collection

from enclose_tui.coach.compass import direction
from enclose_tui.coach.exchange import Exchange, Side, regions, rim
from enclose_tui.coach.ideas import FIELD_CELLS, Idea
from enclose_tui.rules import Cell, Level, count, plural, spelt

MAX_TEXT = 200
# These ideas are about the ground won, so a nudge adds that other ground must go.
_ABOUT_GAINS = (
    Idea.PORTAL,
    Idea.CAP_PORTAL,
    Idea.BOTH_ENDS,
    Idea.PRIZE,
    Idea.LET_IN,
    Idea.WATER,
    Idea.OUTWARD,
)
_AIMS = {
    Idea.NEW_ROUTE: ", so that the animals meet that way",
    Idea.SHARE_WALL: ", so that the two pens share a wall",
    Idea.HAND_OVER: ", as some ground passes to the other animal",
    Idea.BALANCE: ", so that the pens stay equal",
    Idea.CAGE: ", so that it is the wolves who are shut in",
}


def title(change: Exchange, idea: Idea) -> str:
    level, lost, won = change.level, change.lost, change.won
    match idea:
        case Idea.PRIZE:
            return f"Reach the {_kind(level, won.prizes)}"
        case Idea.BAIT:
            return f"Let the {_kind(level, lost.prizes)} go"
        case Idea.SHUT_OUT:
            return f"Shut out the {_kind(level, lost.hazards)}"
        case Idea.LET_IN:
            return f"Let the {_kind(level, won.hazards)} in"
    return idea.capitalize().replace("wall", level.mode.wall_name)


def gist(change: Exchange, idea: Idea) -> str:
    """What follows "The best pen" or "it" in a nudge."""
    level, lost, won = change.level, change.lost, change.won
    clause = _clause(change, idea).replace("wall", level.mode.wall_name)
    if idea not in _ABOUT_GAINS or not lost or lost.walls <= 0:
        return f"{clause}."
    loss = _items(level, lost.prizes) if lost.has_rich_prizes else "some other ground"
    if idea is Idea.PRIZE and loss == _items(level, won.prizes):
        others = "another" if len(won.prizes) == 1 else "others"
        return f"gives up {loss}, to reach {others} with more ground."
    return f"{clause}. To pay for that, it gives up {loss}."


def _clause(change: Exchange, idea: Idea) -> str:
    level, lost, won = change.level, change.lost, change.won
    # An idea about shape alone could be anywhere, so it needs a direction to be of use.
    there = _place(level, won.ground, True) if won else ""
    better = "more" if len(won.ground) > len(lost.ground) else "richer"
    match idea:
        case Idea.CLOSE:
            return "closes each gap as far out as the walls allow"
        case Idea.SPARE_WALLS:
            return "takes away walls that hold nothing in"
        case Idea.PORTAL:
            return "goes through a portal"
        case Idea.CAP_PORTAL:
            return "lets a portal in, and closes off its far end"
        case Idea.BOTH_ENDS:
            return "takes in both ends of a portal, so that it is no way out"
        case Idea.LEAVE_PORTAL:
            return "leaves out a portal, whose far side takes too many walls"
        case Idea.PRIZE:
            return f"reaches out for {_items(level, won.prizes)}"
        case Idea.BAIT:
            return f"lets {_items(level, lost.prizes)} go, as the walls do more elsewhere"
        case Idea.SHUT_OUT:
            return f"shuts out {_items(level, lost.hazards)}"
        case Idea.LET_IN:
            return f"lets {_items(level, won.hazards)} in, for the sake of the ground beyond"
        case Idea.POCKET:
            pockets = len(regions(level, lost.ground))
            what = f"{_some(pockets, 'pocket')} worth {lost.worth}{' together' * (pockets > 1)}"
            return (
                f"gives up {what}, to free {_some(lost.walls, 'wall')} for {better} ground{there}"
            )
        case Idea.SWAP_FIELDS:
            freed = _some(lost.walls, "wall")
            return f"gives up a whole field, to free {freed} for {better} ground{there}"
        case Idea.OTHER_SIDE:
            return f"gives up most of the easy field, for {better} ground{there or ' elsewhere'}"
        case Idea.WATER:
            return f"takes in a whole field{there}, where the water does most of the work"
        case Idea.OUTWARD if change.extra_walls > 0:
            spent = "one more wall" if change.extra_walls == 1 else "more walls"
            return f"spends {spent} on pushing outward{there}"
        case Idea.OUTWARD:
            cost = "even saves walls" if change.extra_walls else "needs no extra wall"
            return f"pushes the pen further out{there}, which {cost}"
        case Idea.SAVE_WALLS:
            return "gives up ground that does not pay for its walls"
        case Idea.BUY_WALLS:
            return "adds walls, to take in ground that is worth more than they cost"
        case Idea.NEW_ROUTE:
            return "joins the horse and the unicorn by another route"
        case Idea.SHARE_WALL:
            return "brings the two pens together, so that one wall serves both"
        case Idea.HAND_OVER:
            return "hands ground from one animal to the other"
        case Idea.FAVOUR_ONE:
            poorer, richer = sorted(change.growth, key=change.growth.__getitem__)
            less, more = (level.mode.tiles[animal].name for animal in (poorer, richer))
            return f"shrinks the {less}'s pen, as the walls do more for the {more}"
        case Idea.BALANCE:
            return "changes both pens at once, so that they stay equal"
        case Idea.CAGE:
            return "shuts the wolves in, rather than the sheep"
        case Idea.REDRAW:
            return "swaps some ground for better ground beside it"


def sentences(change: Exchange, idea: Idea) -> tuple[str, str]:
    """The ground lost, and the ground won. Either may be empty."""
    level, won, wall = change.level, change.won, change.level.mode.wall_name
    if idea is Idea.SPARE_WALLS:
        return "", f"Take away each {wall} that holds nothing in."
    if idea is Idea.CLOSE and change.before:
        place = _place(level, won.ground, True)
        return "", f"Take in the lit ground{place}, and close the gap beside it."
    if idea is Idea.CLOSE:
        pens = "both pens" if len(level.mode.pens) > 1 else "the pen"
        return "", f"Close {pens}, round ground worth {won.worth}."
    full, brief = (
        (_giving(change, idea, detail), _taking(change, idea, detail)) for detail in (True, False)
    )
    return full if len(" ".join(full)) <= MAX_TEXT else brief


def sentences_without_a_pen(change: Exchange, idea: Idea) -> tuple[str, str]:
    """No count of walls is given, as it would be against a pen that the player cannot see."""
    lost, won = change.lost, change.won
    if idea is Idea.CLOSE:
        return sentences(change, idea)
    wall = change.level.mode.wall_name
    why = f"it needs too many {wall}s" if lost.worth > 0 else "it costs points"
    return (
        f"Leave out {_ground(lost, '', True)} ({-lost.worth:+}): {why}." if lost else "",
        f"Build round {_ground(won, '', True)} ({won.worth:+})." if won else "",
    )


def _walls(level: Level, more: int, saving: str) -> str:
    """Such as "needs 2 more walls" or "frees 1 wall", with the price where walls have one."""
    wall, price = level.mode.wall_name, -more * level.mode.wall_cost
    if not more:
        return f"needs no more {wall}s"
    words = (
        f"needs {more} more {plural(more, wall)}" if more > 0 else f"{saving} {count(-more, wall)}"
    )
    return f"{words} ({price:+})" if price else words


def _giving(change: Exchange, idea: Idea, detail: bool) -> str:
    level, lost = change.level, change.lost
    if not lost:
        return ""
    if idea is Idea.SHUT_OUT:
        what = f"Shut out the {_kind(level, lost.hazards)}{_place(level, lost.ground, detail)}"
    else:
        what = f"Give up {_ground(lost, 'pocket' if idea is Idea.POCKET else '', detail)}"
    return f"{what} ({-lost.worth:+}), which {_walls(level, -lost.walls, 'frees')}."


def _taking(change: Exchange, idea: Idea, detail: bool) -> str:
    level, won = change.level, change.won
    if not won:
        return ""
    what = _ground(won, "", detail)
    if idea is Idea.CAP_PORTAL:
        what = f"the ground round {_portal(won)}, with its far end closed off"
    elif idea is Idea.BOTH_ENDS:
        what += f", with both ends of {_portal(won)}"
    elif idea is Idea.LET_IN:
        what += f", {_kind(level, won.hazards)} and all"
    aim = _AIMS.get(idea, "") if detail else ""
    moved = len(rim(level, change.before) - rim(level, change.after))
    if change.lost.walls == won.walls >= max(moved - 1, 1) and not level.mode.wall_cost:
        return f"Spend {'it' if won.walls == 1 else 'them'} on {what} ({won.worth:+}){aim}."
    move = f"Take {what}"
    if idea is Idea.OUTWARD:
        move = f"Push outward{_place(level, won.ground, detail)}"
    return f"{move} ({won.worth:+}), which {_walls(level, won.walls, 'saves')}{aim}."


def _ground(side: Side, noun: str, detail: bool) -> str:
    level, parts = side.level, regions(side.level, side.ground)
    if noun:
        noun = plural(len(parts), noun)
    else:
        noun = "field" if len(parts) == 1 and len(side.ground) >= FIELD_CELLS else "ground"
    if 2 * len(side.behind_portals) >= len(side.ground):
        place = f" behind {_portal(side)}"
        if rest := [part for part in parts if part.isdisjoint(side.behind_portals)]:
            place += " and" + (_place(level, frozenset().union(*rest), detail) or " elsewhere")
    else:
        place = _place(level, side.ground, detail)
        place += f", through {_portal(side)}" if side.behind_portals else ""
    prizes = f", with the {_kind(level, side.prizes)}" if side.has_rich_prizes and detail else ""
    return f"the {noun}{place}{prizes}"


def _portal(side: Side) -> str:
    return f"portal {side.portals[0]}" if len(side.portals) == 1 else "the portals"


def _place(level: Level, ground: frozenset[Cell], detail: bool) -> str:
    """One direction or two, after a space. It is empty where any direction would mislead."""
    whole = direction(level, ground)
    each = {direction(level, part): None for part in regions(level, ground, by_portal=False)}
    if detail and len(each) == 2 and all(each) and whole not in each:
        return " in the " + " and the ".join(each)
    if not (detail and whole):
        return ""
    is_all = all(set(way.split("-")) & set(whole.split("-")) for way in each)
    return f" in the {whole}" if is_all else f" mostly in the {whole}"


def _kind(level: Level, cells: Collection[Cell]) -> str:
    """Such as "apple", "cherries" or "apple and cherries"."""
    return " and ".join(plural(number, name) for name, number in _tally(level, cells))


def _items(level: Level, cells: Collection[Cell]) -> str:
    """Such as "an apple", "two cherries" or "some bees"."""
    return " and ".join(_some(number, name) for name, number in _tally(level, cells))


def _tally(level: Level, cells: Collection[Cell]) -> list[tuple[str, int]]:
    return sorted(Counter(level.tile(cell).name for cell in cells).items())


def _some(number: int, noun: str) -> str:
    if noun == "bees":
        return "some bees"
    if number == 1:
        return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
    return f"{spelt(number)} {plural(number, noun)}"
