"""The damage that a look at the store has met and passed over, so that it can be named."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from device.common.messages import Message, Plural
from device.games.refusal import Refusal
from device.games.text import listing
from device.store.errors import StoreDamaged

CONTENTS = {
    "meta": Message("the table's settings"),
    "players": Message("the players' names"),
    "games": Message("the list of games"),
    "game_players": Message("the list of games"),
    "journal": Message("the log"),
    "sign_ins": Message("the phones' sign-ins"),
    "custody": Message("the phones' sign-ins"),
    "tags": Message("the tags"),
    "shelf": Message("the kept cards and clues"),
}
_GAMES_NAMED = 8

_log = logging.getLogger(__name__)


class SetAside(Refusal):
    """A game that cannot be shown or played. It stays in the store, and the rest carry on."""

    def __init__(self, game_id: int, *, damaged: bool) -> None:
        super().__init__("set_aside", _set_aside([game_id], damaged))
        self.game_id = game_id
        self.damaged = damaged  # else its rows are sound, and the fault is Tallymate's own


@dataclass
class Damage:
    games: dict[int, bool] = field(default_factory=dict)  # by number: whether it is damaged
    tables: set[str] = field(default_factory=set)
    file: bool = False  # the store was read from what could be saved of its file

    def __bool__(self) -> bool:
        return bool(self.games or self.tables or self.file)

    @property
    def sentences(self) -> list[str]:
        said: list[str] = [
            Message("The store's file is damaged, so something may be missing.")
        ] * self.file
        for damaged in (True, False):
            if numbers := sorted(game for game, why in self.games.items() if why == damaged):
                said.append(_set_aside(numbers, damaged))
        if parts := sorted({CONTENTS[table] for table in self.tables}):
            said.append(
                Message("Part of {parts} is damaged, and was left out.", parts=listing(parts))
            )
        return said

    def clear(self) -> None:
        self.games.clear()
        self.tables.clear()

    @contextmanager
    def loading(self, game_id: int, *, vouched_for: bool = True) -> Iterator[None]:
        """Whatever goes wrong inside becomes SetAside, unless it is the disk or the file.

        Where checksums have vouched for the game's rows, an exception is a bug, so it is logged.
        """
        try:
            yield
        except sqlite3.Error:
            raise
        except SetAside as aside:
            self.games[aside.game_id] = aside.damaged
            raise
        except Exception as error:
            damaged = isinstance(error, StoreDamaged) or not vouched_for
            if not damaged:
                _log.exception("Game %d could not be loaded", game_id)
            self.games[game_id] = damaged
            raise SetAside(game_id, damaged=damaged) from error


def _set_aside(numbers: list[int], damaged: bool) -> str:
    unnamed = len(numbers) - _GAMES_NAMED
    more = [Message("{count} more", count=unnamed)] if unnamed > 0 else []
    games = listing([*map(str, numbers[:_GAMES_NAMED]), *more])
    if damaged:
        return Plural(
            "Game {games} is damaged, and is set aside.",
            "Games {games} are damaged, and are set aside.",
            len(numbers),
            games=games,
        )
    return Plural(
        "Game {games} is set aside, since this version of Tallymate cannot load it.",
        "Games {games} are set aside, since this version of Tallymate cannot load them.",
        len(numbers),
        games=games,
    )
