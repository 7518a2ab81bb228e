"""Perpetual Notion: add a clue to the chain, or challenge whoever just did."""

from device.games.notion.game import Notion

GAME = Notion()
