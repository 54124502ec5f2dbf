"""Random choices that are the same everywhere, which Python promises for none of its own."""

import hashlib
from collections.abc import Iterable, Sequence


class Dice:
    def __init__(self, seed: str) -> None:
        self._state = seed.encode(errors="replace")

    def roll(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        self._state = hashlib.blake2s(self._state).digest()
        return low + int.from_bytes(self._state[:8]) % (high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.roll(1, 100) <= percent

    def pick[Item](self, items: Sequence[Item]) -> Item:
        return items[self.roll(0, len(items) - 1)]

    def shuffled[Item](self, items: Iterable[Item]) -> list[Item]:
        deck = list(items)
        return [deck.pop(self.roll(0, len(deck) - 1)) for _ in range(len(deck))]
