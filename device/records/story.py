"""The journal read back as public sentences: one game's in pages, or all of it as it grows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from device.games.catalog import GAMES
from device.games.players import Names
from device.games.protocol import AnyGame
from device.records.history import LARGEST_NUMBER, find, local_time
from device.store.journal import Entry
from device.store.store import Store
from device.table import log

PAGE = 50
_BATCH = 200


@dataclass(frozen=True)
class Told:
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


def last_seq(store: Store) -> int:
    return int(store.meta.get("seq", 0))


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
    @cache
    def cast_of(game: int | None) -> tuple[AnyGame | None, Names]:
        if game is None:
            return None, Names({})
        return GAMES[find(store, game).game], store.players.names_in(game)

    for entry in entries:
        rules, names = cast_of(entry.game_id)
        line = log.tell(store, entry, rules, names)
        if rules is not None and (entry.action, entry.verb) == ("do", "new"):
            line = line or log.line(entry, "", names)
            opening = f"Game {entry.game_id} began: {rules.title}."
            line = replace(line, text=f"{opening} {line.text}".strip())
        if line is not None:
            yield Told(entry.game_id, line)
