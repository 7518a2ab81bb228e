"""The games that Tallymate knows."""

from device.common.messages import Message
from device.games import commotion, notion, pad, perexod
from device.games.commands import choice
from device.games.context import Shelf
from device.games.protocol import AnyGame
from device.games.record import Ranking

_KNOWN: tuple[AnyGame, ...] = (commotion.GAME, notion.GAME, perexod.GAME, pad.GAME)
GAMES = {game.name: game for game in _KNOWN}


def playable(shelf: Shelf = lambda kind: {}) -> dict[str, AnyGame]:
    """By key: every game that `new` can start. With no shelf, those that come with Tallymate."""
    return {each.key: each for game in GAMES.values() for each in game.variants(shelf)}


def game_called(word: str, shelf: Shelf) -> AnyGame:
    games = playable(shelf)
    return games[choice(word, Message("The game"), list(games))]


def any_other(title: str, ranking: Ranking) -> AnyGame:
    """What keeps the scores of a game that Tallymate does not know."""
    return pad.GAME.with_options({"title": title, "wins": ranking})
