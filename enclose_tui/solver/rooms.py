"""Finds the parts of a relaxed solution that the animal could not really reach, and their doors.

The relaxation does not know that a pen is connected. A vertex can be in a pen only as far as the
doors on the way to it are, and each violation of that is a cut.
"""

from collections.abc import Iterator

from enclose_tui.solver.network import Network
from enclose_tui.solver.rounding import NEARLY_NONE

_DEAD_END_SIZE = 60


def sealed_rooms(
    network: Network, root: int, values: list[float]
) -> Iterator[tuple[list[int], set[int]]]:
    """Each room, most telling vertex first, with the doors that the animal would have to use."""
    unseen = {vertex for vertex, value in enumerate(values) if value > NEARLY_NONE}
    _take_room(network.near, root, unseen)
    while unseen:
        room = _take_room(network.near, unseen.pop(), unseen)
        room.sort(key=lambda n: (n not in network.companions, -values[n], -abs(network.worth[n])))
        yield room, _doors(network.near, root, set(room))


def _take_room(near: list[list[int]], start: int, unseen: set[int]) -> list[int]:
    unseen.discard(start)
    room = [start]
    for vertex in room:
        for other in near[vertex]:
            if other in unseen:
                unseen.remove(other)
                room.append(other)
    return room


def _doors(near: list[list[int]], root: int, room: set[int]) -> set[int]:
    """The room's neighbours, less those that lead only to small dead ends."""
    doors = {other for vertex in room for other in near[vertex]} - room
    leads_out = dict.fromkeys(room | doors, False)
    for start in [vertex for door in doors for vertex in near[door]]:
        if start in leads_out:
            continue
        seen = {start}
        queue = [start]
        for vertex in queue:
            if out := vertex == root or vertex in leads_out or len(queue) > _DEAD_END_SIZE:
                break
            fresh = [other for other in near[vertex] if other not in seen and other not in doors]
            seen.update(fresh)
            queue.extend(fresh)
        leads_out.update(dict.fromkeys(queue, out))
    return {door for door in doors if any(map(leads_out.__getitem__, near[door]))}
