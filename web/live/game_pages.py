"""What a game gives the phone pages."""

from collections.abc import Callable
from dataclasses import dataclass

from device.table.own_parts import OwnPart
from device.table.views import PublicView
from web.live.frame_regions import HINT, STATUS, STRIP
from web.live.regions import Region
from web.live.shared_regions import BALLOT, MOVES, SHEET, STANDINGS


@dataclass(frozen=True, eq=False)
class Cover:
    """Regions that fill a phone's screen at times. Those behind them are then left empty."""

    regions: tuple[Region, ...]
    is_up: Callable[[PublicView, OwnPart], bool]


@dataclass(frozen=True, eq=False)
class GamePages:
    """The defaults make any game playable from its offers alone."""

    status: Region = STATUS
    hint: Region = HINT
    stage: tuple[Region, ...] = (BALLOT, STANDINGS, MOVES)  # the Play tab
    more: tuple[Region, ...] = ()  # rarer moves
    strip: Region = STRIP
    sheet: Region = SHEET
    correcting: str = "corrections.js"  # the script behind a keeper's sheet
    cover: Cover | None = None
    screen: tuple[Region, ...] = (STATUS, BALLOT)  # the big screen
    standings: Region = STANDINGS  # beside those on the big screen, above the address
    styles: tuple[str, ...] = ()  # files under static/, for both pages
    scripts: tuple[str, ...] = ()  # ES modules under static/, for the scoreboard
