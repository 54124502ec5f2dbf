"""What the player has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from enclose_tui.levels.official import SITE


@dataclass(frozen=True)
class Settings:
    theme: str = "dark"
    tiles: str = "emoji"
    show_target: bool = True
    show_way_out: bool = True
    animation: bool = True
    large_tiles: bool = True
    open_official: bool = False
    site: str = SITE
    keys: Mapping[str, str] = field(default_factory=dict)  # an action's name to its keys
