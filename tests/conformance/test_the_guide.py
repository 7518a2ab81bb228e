"""The manual's worked example is the game that this folder tests, and says what it does."""

import re
from pathlib import Path

from tests.support import golf
from tests.support.command import tallymate

GUIDE = Path(__file__).parents[2] / "docs/programming/adding-a-game.md"


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)


def test_the_guide_prints_the_game_whole():
    assert Path(golf.__file__).read_text(encoding="utf-8") in blocks("python")


def test_the_guides_game_goes_as_it_says(with_golf, data):
    typed, printed = blocks("text")
    assert tallymate("play", "--data", data, stdin=typed).stdout == printed
