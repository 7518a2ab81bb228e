"""Which pages each game has."""

from collections.abc import Callable

from device.games.protocol import View
from web.games import commotion, notion, perexod
from web.games.pages import GamePages

# A function of the view, so that a mode or a seat can have pages of its own. It returns constants.
PAGES: dict[str, Callable[[View], GamePages]] = {
    "commotion": commotion.pages,
    "notion": notion.pages,
    "perexod": perexod.pages,
}
