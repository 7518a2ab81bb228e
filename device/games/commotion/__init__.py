"""Perpetual Commotion: everyone plays at once onto shared piles, and races to call Out."""

from device.games.commotion.game import Commotion

GAME = Commotion()
