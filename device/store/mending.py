"""Mending rows whose checksums fail: from the journal, from a backup, or by giving them up."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from device.common.messages import Message, Plural
from device.games.commands import line_of
from device.games.text import listing
from device.store.checksums import (
    GAME_PLAYERS,
    GAMES,
    JOURNAL,
    PLAYERS,
    RECORDS,
    SELF_SEALING,
    Seal,
)
from device.store.connection import connect
from device.store.damage import CONTENTS, SetAside
from device.store.games import reseat
from device.store.journal import editing_journal
from device.store.players import UNREADABLE_NAME
from device.store.records import has_best_total
from device.store.store import Store
from device.store.survey import short_of_moves

HOUSEHOLD = tuple(seal for seal in SELF_SEALING if seal != GAMES)  # all that is not a game
_MOST_SOUGHT = 400  # damaged rows of a table at a time, to stay within SQLite's limit on values


@dataclass(frozen=True)
class Original:
    """A damaged row as it was, found in a backup."""

    seal: Seal
    stored_sum: object  # the damaged row's checksum
    row: dict[str, Any]

    @property
    def game_id(self) -> int | None:
        return self.row.get("id" if self.seal.table == "games" else "game_id")


def find_originals(store: Store, seals: Iterable[Seal], backups: Sequence[Path]) -> list[Original]:
    """Either a row's values or its checksum is still right, and so tells which row it was."""
    found = []
    for seal in seals:
        damaged = store.connection.execute(
            f"SELECT {seal.column}, {seal.sum_of('')} FROM {seal.table} "
            f"WHERE NOT {seal.holds} AND {seal.column} IS NOT NULL LIMIT {_MOST_SOUGHT}"
        ).fetchall()
        sums = [each for pair in damaged for each in pair]
        sound = {
            row[seal.column]: row
            for backup in (reversed(backups) if sums else ())
            for row in _rows_with(backup, seal, sums)
        }
        # The stored sum goes first, since damaged values may spell some other row.
        found += [
            Original(seal, stored, row)
            for stored, actual in damaged
            if (row := sound.get(stored) or sound.get(actual))
        ]
    return found


def _rows_with(backup: Path, seal: Seal, sums: list[object]) -> list[dict[str, Any]]:
    columns = (*seal.covered, seal.column)
    with (
        suppress(sqlite3.Error, UnicodeDecodeError),  # an older format, or damaged itself
        closing(connect(backup, writable=False)) as connection,
    ):
        rows = connection.execute(
            f"SELECT {', '.join(columns)} FROM {seal.table} "
            f"WHERE {seal.column} IN ({', '.join('?' * len(sums))}) AND {seal.holds}",
            sums,
        )
        return [dict(zip(columns, row, strict=True)) for row in rows]
    return []


def put_back(store: Store, originals: Sequence[Original]) -> list[str]:
    """Be in a transaction. Like the functions below, it returns what it did, as sentences."""
    if not originals:
        return []
    with editing_journal(store.connection):
        for original in originals:
            seal, values = original.seal, ", ".join(f"{name} = :{name}" for name in original.row)
            store.connection.execute(
                f"UPDATE OR IGNORE {seal.table} SET {values} "
                f"WHERE {seal.column} IS :stored_sum AND NOT {seal.holds}",
                {**original.row, "stored_sum": original.stored_sum},
            )
    games = sorted({game for each in originals if (game := each.game_id) is not None})
    parts = {CONTENTS[each.seal.table] for each in originals if each.game_id is None}
    return [
        *(Message("Damage in game {number} was mended from a backup.", number=n) for n in games),
        *(Message("Damage in {part} was mended from a backup.", part=p) for p in sorted(parts)),
    ]


def give_up_household(store: Store) -> list[str]:
    """A row that is still damaged goes. A player stays, under a name that can be changed."""
    execute, said = store.connection.execute, list[str]()
    for seal in HOUSEHOLD:
        if not seal.fails_in(store.connection):
            continue
        if seal == PLAYERS:
            names = execute(
                f"UPDATE players SET name = {UNREADABLE_NAME}, folded = lower({UNREADABLE_NAME}), "
                "uuid = iif(uuid = '', lower(hex(randomblob(16))), uuid), "
                f"merged_into = NULL, checksum = NULL WHERE NOT {seal.holds} RETURNING name"
            )
            said += [
                Message(
                    "A player's name was damaged, and is now {name}. Please rename them.",
                    name=name,
                    hint=line_of("rename", name, "NAME"),
                )
                for (name,) in names
            ]
            continue
        execute(f"DELETE FROM {seal.table} WHERE NOT {seal.holds}")
        if seal == GAME_PLAYERS:
            said.append(Message("Damage in the list of games was mended from their score sheets."))
            reseat(store.connection)
        else:
            said.append(
                Message("Part of {part} was damaged, and is lost.", part=CONTENTS[seal.table])
            )
    return said


def give_up_notes(store: Store) -> list[str]:
    """A damaged entry of a game that has all of its moves was only a line of the log."""
    short = ", ".join(map(str, short_of_moves(store.connection)))
    notes = f"FROM journal WHERE NOT {JOURNAL.holds} AND ifnull(game_id, 0) NOT IN ({short})"
    if not store.connection.execute(f"SELECT 1 {notes}").fetchone():
        return []
    with editing_journal(store.connection):
        store.connection.execute(f"DELETE {notes}")
    return [Message("Part of the log was damaged, and is lost. No score depended on it.")]


def rebuild_records(store: Store, numbers: Iterable[int]) -> list[str]:
    """Store a sound record for each game. One that cannot have one is noted in `store.damage`."""
    rebuilt, said = [], list[str]()
    for number in numbers:
        was_damaged = store.games.numbers(
            f"id = ? AND record_checksum IS NOT NULL AND NOT {RECORDS.holds}", number
        )
        with suppress(SetAside):
            if (game := store.games.get(number)) is not None and not game.is_kept:
                store.games.summarise(number, game.summary, game.record)
                rebuilt += was_damaged
                # A file may name any winner, so for one from format 1 this is only a doubt.
                if game.imported and not has_best_total(game.record, game.rules.ranking):
                    said.append(
                        Message(
                            "Game {number}'s winner does not have the best total. Please check it.",
                            number=number,
                        )
                    )
    if rebuilt:
        said.append(
            Plural(
                "The score sheet of game {games} was damaged, and was rebuilt from its log.",
                "The score sheets of games {games} were damaged, and were rebuilt from their logs.",
                len(rebuilt),
                games=listing(map(str, sorted(rebuilt))),
            )
        )
    return said
