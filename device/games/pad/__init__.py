"""Score pads: one engine that keeps the score of any game, from a small data file."""

from device.games.pad.game import GAME

__all__ = ["GAME"]
