"""Perexod: seven Days of deals, Laws and cards that the players invent."""

from device.games.perexod.game import Perexod

GAME = Perexod()
