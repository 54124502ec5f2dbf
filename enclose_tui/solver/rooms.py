"""Finds the parts of an estimate that the animal could not really reach, and their doors.

The relaxation does not know that a pen is connected. A node can be in a pen only as far as the
doors on the way to it are, and each violation of that is a cut.
"""

from collections.abc import Iterator

from enclose_tui.solver.network import Network
from enclose_tui.solver.reading import NEARLY_NONE

_DEAD_END_SIZE = 60


def sealed_rooms(
    network: Network, root: int, shares: list[float]
) -> Iterator[tuple[list[int], set[int]]]:
    """Each room, most telling node first, with the doors that the animal would have to use."""
    unseen = {node for node, share in enumerate(shares) if share > NEARLY_NONE}
    _take_room(network.near, root, unseen)
    while unseen:
        room = _take_room(network.near, unseen.pop(), unseen)
        room.sort(key=lambda n: (n not in network.companions, -shares[n], -abs(network.worth[n])))
        yield room, _doors(network.near, root, set(room))


def _take_room(near: list[list[int]], start: int, unseen: set[int]) -> list[int]:
    unseen.discard(start)
    room = [start]
    for node in room:
        for other in near[node]:
            if other in unseen:
                unseen.remove(other)
                room.append(other)
    return room


def _doors(near: list[list[int]], root: int, room: set[int]) -> set[int]:
    """The room's neighbours, less those that lead only to small dead ends."""
    doors = {other for node in room for other in near[node]} - room
    leads_out = dict.fromkeys(room | doors, False)
    for start in [node for door in doors for node in near[door]]:
        if start in leads_out:
            continue
        seen = {start}
        queue = [start]
        for node in queue:
            if out := node == root or node in leads_out or len(queue) > _DEAD_END_SIZE:
                break
            fresh = [other for other in near[node] if other not in seen and other not in doors]
            seen.update(fresh)
            queue.extend(fresh)
        leads_out.update(dict.fromkeys(queue, out))
    return {door for door in doors if any(map(leads_out.__getitem__, near[door]))}
