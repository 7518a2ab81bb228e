"""Which game a file means."""

import re
from collections.abc import Mapping

from device.games.catalog import any_other
from device.games.protocol import AnyGame
from device.games.record import Ranking
from device.games.text import fold

_LONGEST_TITLE = 40


class Titles:
    """A table's games, by what people call them."""

    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games
        self._by_name = {
            _spelt(name): game
            for game in games.values()
            for name in (game.short_title, game.title, game.key)
        }
        self._found: dict[tuple[str, str, Ranking], AnyGame] = {}

    def exactly(self, text: str) -> AnyGame | None:
        return self._by_name.get(_spelt(text))

    def called(self, text: str) -> AnyGame | None:
        """ "Commotion 2" is Commotion, but "Gin Rummy" is not Rummy."""
        named = [game for key, game in self._games.items() if not game.family and key in fold(text)]
        return self.exactly(text) or (named[0] if len(named) == 1 else None)

    def mentioned_in(self, text: str) -> AnyGame | None:
        """For a title line or a file's name."""
        words, plain = f" {_spelt(text)} ", any_other("", "highest")
        named = {
            game for name, game in self._by_name.items() if f" {name} " in words and game != plain
        }
        return self.called(text) or (named.pop() if len(named) == 1 else None)

    def ranked(self, title: str, ranking: Ranking, *, key: str = "") -> AnyGame:
        """A game that this table lacks, or has under other rules, keeps its title and who wins."""
        if (known := self._found.get((key, title, ranking))) is None:
            short = shortened(title, _LONGEST_TITLE)
            game = self._games.get(key) if key else self.exactly(title)
            game = game and game.with_options({"title": short, "wins": ranking})
            known = game if game and game.ranking == ranking else any_other(short, ranking)
            self._found[key, title, ranking] = known
        return known


def shortened(text: str, most: int) -> str:
    """The middle goes, since a series of games differs at the end."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most // 2]}…{text[most // 2 + 1 - most :]}"


def _spelt(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(text)))
