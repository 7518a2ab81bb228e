"""What a game gives the phone pages."""

from dataclasses import dataclass

from web.live.regions import Region
from web.live.shared_regions import BALLOT, MOVES, SHEET, STANDINGS, STATUS


@dataclass(frozen=True)
class GamePages:
    """The defaults make any game playable from its offers alone."""

    board: tuple[Region, ...] = (STATUS, BALLOT, MOVES, STANDINGS, SHEET)
    screen: tuple[Region, ...] = (STATUS, BALLOT)
    standings: Region = STANDINGS  # beside those on the big screen, above the address
    styles: tuple[str, ...] = ()  # files under static/, for both pages
    scripts: tuple[str, ...] = ()  # ES modules under static/, for the scoreboard
