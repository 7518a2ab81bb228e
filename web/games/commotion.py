"""Perpetual Commotion on the phone."""

from device.games.protocol import View
from web.games.pages import GamePages

PAGES = GamePages()


def pages(view: View) -> GamePages:
    return PAGES
