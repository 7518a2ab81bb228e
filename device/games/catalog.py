"""The games that Tallymate knows."""

from importlib import import_module

from device.games.protocol import AnyGame

GAMES: dict[str, AnyGame] = {}
for _name in ("commotion", "notion", "perexod"):
    try:
        GAMES[_name] = import_module(f"device.games.{_name}").GAME
    except (ImportError, AttributeError):
        continue
