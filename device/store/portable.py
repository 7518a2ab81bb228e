"""The backup that a phone may have. A keeper sees no secrets, so it holds none."""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import BinaryIO

from device.common.messages import Message
from device.store.checksums import GAMES
from device.store.connection import LOG_BYTES, columns_of, connect_to_draft, size_of
from device.store.errors import StoreError, why_not_stored
from device.store.schema import migrate
from device.store.store import Store

_STEPS_BETWEEN_LOOKS = 20_000

_FINISHED = f"SELECT id FROM games WHERE status = 'over' AND {GAMES.holds}"
_PUBLIC_ROWS = {
    "players": "1",
    "games": f"id IN ({_FINISHED})",
    "game_players": f"game_id IN ({_FINISHED})",
    "journal": f"game_id IS NULL OR +game_id IN ({_FINISHED})",
    "tags": "1",
    "shelf": "1",
    "meta": "key IN ('seq', 'house options', 'imports') "
    f"OR key = 'current' AND CAST(value AS INTEGER) IN ({_FINISHED})",
}


def portable_backup(store: Store, is_unwanted: Callable[[], bool] = lambda: False) -> BinaryIO:
    """A store that `restore` takes: all but unfinished games, seeds, codes and sign-ins.

    It is an open file with no name, so it goes when it is closed. The work stops if `is_unwanted`.
    """
    store.connection.set_progress_handler(is_unwanted, _STEPS_BETWEEN_LOOKS)
    try:
        with TemporaryDirectory(prefix="tallymate-", dir=_place_for(store)) as scratch:
            file = Path(scratch) / "backup.sqlite3"
            with closing(connect_to_draft(file)) as copy:
                _copy_public_rows(store.connection, copy)
            return file.open("rb")
    except (OSError, sqlite3.Error) as error:
        raise StoreError(
            Message("The backup could not be made. {cause}", cause=why_not_stored(error))
        ) from error


def _place_for(store: Store) -> str:
    """/tmp may be memory, so it comes second. Play needs room too."""
    wanted = size_of(store.connection) + 2 * LOG_BYTES
    for place in ("/var/tmp", gettempdir()):
        if os.access(place, os.W_OK) and shutil.disk_usage(place).free > wanted:
            return place
    raise StoreError(
        Message("The backup could not be made. The disk is nearly full. Free some space.")
    )


def _copy_public_rows(source: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    """Into a new file, since what is deleted from a whole copy lingers in its pages."""
    copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
    migrate(copy)
    copy.execute("BEGIN")
    for table, wanted in _PUBLIC_ROWS.items():
        columns = columns_of(copy, table)
        # A finished game can be reopened by undo, so its seed would still foretell rolls and deals.
        values = ", ".join("randomblob(32)" if name == "seed" else name for name in columns)
        copy.executemany(
            f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})",
            source.execute(f"SELECT {values} FROM {table} WHERE {wanted}"),
        )
    copy.execute(GAMES.renewal)
    copy.execute("COMMIT")
