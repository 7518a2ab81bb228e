"""The journal read back as public sentences: one game's in pages, or all of it as it grows."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from device.common.messages import Joined, Message
from device.games.players import Names
from device.records.history import LARGEST_NUMBER, local_time
from device.store.damage import SetAside
from device.store.games import StoredGame
from device.store.journal import Entry
from device.store.store import Store
from device.table import log

PAGE = 50
_BATCH = 200


@dataclass(frozen=True)
class Told:
    """A line of the log, and the game that it belongs to."""

    game: int | None
    line: log.LogLine

    @property
    def time(self) -> str:
        return local_time(self.line.at)

    def as_json(self) -> dict[str, Any]:
        return {**self.line.as_json(), "time": self.time, "game": self.game}


@dataclass(frozen=True)
class LogPage:
    lines: list[Told]  # oldest first
    older: int | None  # the `before` of the page that leads up to this one


def latest(
    store: Store, game: int | None = None, *, before: int | None = None, size: int = PAGE
) -> LogPage:
    """The last `size` sentences, of one game or of them all."""
    lines: list[Told] = []
    for told in _tell(store, _backwards(store, game, before or LARGEST_NUMBER)):
        if len(lines) == size:
            return LogPage(lines[::-1], told.line.seq + 1)
        lines.append(told)
    return LogPage(lines[::-1], None)


def whole(store: Store, game: int) -> Iterator[Told]:
    return _tell(store, store.journal.of_game(game))


def since(store: Store, seq: int) -> Iterator[Told]:
    """All that came after `seq`, oldest first."""
    return _tell(store, _forwards(store, seq))


def _forwards(store: Store, seq: int) -> Iterator[Entry]:
    while batch := store.journal.since(seq, _BATCH):
        yield from batch
        seq = batch[-1].seq


def _backwards(store: Store, game: int | None, before: int) -> Iterator[Entry]:
    journal = store.journal
    while batch := (
        journal.before(before, _BATCH)
        if game is None
        else journal.latest(game, _BATCH, before=before)
    ):
        yield from batch
        before = batch[-1].seq


def _tell(store: Store, entries: Iterable[Entry]) -> Iterator[Told]:
    """The entries of a game that is set aside are skipped, and so is one that cannot be read."""

    @lru_cache(maxsize=4)
    def game_of(number: int) -> StoredGame | None:
        return next(store.games.select("id = ?", number), None)

    for entry in entries:
        line = None
        if entry.game_id is None:
            line = log.tell(store, entry, None, Names({}))
        elif (game := game_of(entry.game_id)) is not None:
            with suppress(SetAside), store.damage.loading(game.id):
                line = _line_in(store, game, entry)
        if line is not None:
            yield Told(entry.game_id, line)


def _line_in(store: Store, game: StoredGame, entry: Entry) -> log.LogLine | None:
    line = log.tell(store, entry, game.rules, game.names)
    if (entry.action, entry.verb) != ("do", "new"):
        return line
    line = line or log.line(entry, "", game.names)
    began = Message("Game {number} began: {title}.", number=game.id, title=game.rules.title)
    return replace(line, text=Joined([began, line.text]))
