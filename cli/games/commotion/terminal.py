"""All that Commotion adds to the terminal."""

from cli.games.terminal import GameTerminal

TERMINAL = GameTerminal(statistics="cli.games.commotion.handicap:beside_statistics")
