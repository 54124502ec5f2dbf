"""A friend's pen, sent to be beaten."""

from dataclasses import dataclass, field

from enclose_tui.rules import Walls, plain_text

_LONGEST_NAME = 24


def player_name(text: str) -> str:
    return plain_text(text, _LONGEST_NAME)


@dataclass(frozen=True)
class Challenge:
    """It holds no score, so the rules alone say what it is worth."""

    walls: Walls = field(repr=False)
    name: str = ""
    had_help: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", player_name(self.name))

    @property
    def sender(self) -> str:
        return self.name or "Your friend"
