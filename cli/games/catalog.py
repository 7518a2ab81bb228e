"""What each game adds to the terminal."""

from cli.games.commotion.terminal import TERMINAL as COMMOTION
from cli.games.notion.terminal import TERMINAL as NOTION
from cli.games.pad.terminal import TERMINAL as PAD
from cli.games.perexod.terminal import TERMINAL as PEREXOD
from cli.games.terminal import GameTerminal

TERMINALS: dict[str, GameTerminal] = {
    "commotion": COMMOTION,
    "notion": NOTION,
    "perexod": PEREXOD,
    "pad": PAD,
}
