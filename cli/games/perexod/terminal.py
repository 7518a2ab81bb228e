"""All that Perexod adds to the terminal."""

from cli.games.terminal import GameTerminal

TERMINAL = GameTerminal(commands={"cards": "cli.games.perexod.cards:cards"})
