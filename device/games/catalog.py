"""The games that Tallymate knows."""

from device.games import commotion, notion, perexod
from device.games.protocol import AnyGame

_KNOWN: tuple[AnyGame, ...] = (commotion.GAME, notion.GAME, perexod.GAME)
GAMES = {game.name: game for game in _KNOWN}
