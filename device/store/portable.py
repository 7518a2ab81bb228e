"""The backup that a phone may have. A keeper sees no secrets, so it holds none."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from device.store.backup import backup
from device.store.errors import StoreError, why_not_stored
from device.store.folder import Folder

# A finished game can be reopened by undo, so its seed would still foretell rolls and deals.
# VACUUM rewrites the file, since deleted rows linger in its free pages.
_WITHOUT_SECRETS = """
PRAGMA foreign_keys = ON;
DELETE FROM games WHERE status != 'over';
UPDATE games SET seed = randomblob(32);
DELETE FROM sign_ins;
DELETE FROM receipts;
DELETE FROM meta WHERE key NOT IN ('seq', 'current', 'house options');
DELETE FROM meta WHERE key = 'current' AND CAST(value AS INTEGER) NOT IN (SELECT id FROM games);
VACUUM;
"""


def portable_backup(folder: Folder) -> bytes:
    """A store that `restore` takes: all but unfinished games, seeds, codes and sign-ins."""
    try:
        with TemporaryDirectory(prefix="tallymate-") as scratch:
            copy = Path(scratch) / "backup.sqlite3"
            backup(folder, copy)
            with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
                connection.executescript(_WITHOUT_SECRETS)
            return copy.read_bytes()
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"The backup could not be made. {why_not_stored(error)}") from error
