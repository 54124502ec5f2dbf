"""What the player has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated

import msgspec

from enclose_tui.levels.challenge import player_name
from enclose_tui.levels.source import SITE

type _Keys = Annotated[str, msgspec.Meta(pattern=r"^[^,\s]+(,[^,\s]+)*$")]


@dataclass(frozen=True)
class Settings:
    theme: str = "dark"
    tiles: str = "emoji"
    show_target: bool = True
    show_way_out: bool = True
    show_clock: bool = False
    animation: bool = True
    large_tiles: bool = True
    open_official: bool = False
    site: str = SITE
    name: str = ""  # what friends see in a challenge
    keys: Mapping[str, _Keys] = field(default_factory=dict)  # a command's name to its keys

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", player_name(self.name))  # An import may bring any text.


SETTING_TYPES = {setting.name: setting.type for setting in fields(Settings)}
