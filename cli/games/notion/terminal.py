"""All that Notion adds to the terminal."""

from cli.games.terminal import GameTerminal

TERMINAL = GameTerminal(commands={"clues": "cli.games.notion.clues:clues"})
