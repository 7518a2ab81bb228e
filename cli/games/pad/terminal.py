"""All that the score pads add to the terminal."""

from cli.games.terminal import GameTerminal

TERMINAL = GameTerminal(commands={"pads": "cli.games.pad.pads:pads"})
