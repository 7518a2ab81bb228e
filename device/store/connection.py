"""Opening a store's file, and telling a whole one from a damaged, foreign or newer one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from device.store.errors import StoreDamaged, StoreError, is_garbled
from device.store.schema import APPLICATION_ID, FORMAT, format_of


def connect(file: Path, *, writable: bool) -> sqlite3.Connection:
    # The table opens its store on one thread and hands it to the writer.
    connection = sqlite3.connect(
        f"{file.absolute().as_uri()}?mode={'rw' if writable else 'ro'}",
        uri=True,
        isolation_level=None,
        check_same_thread=False,
        timeout=2,
    )
    if writable:
        try:
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                "PRAGMA temp_store = MEMORY"
            )
        except sqlite3.Error:
            connection.close()
            raise
    return connection


def require_known_format(connection: sqlite3.Connection, file: Path) -> int:
    version = format_of(connection)
    is_blank = connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if not is_blank and connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise StoreError(f"{file} is another program's database, not a Tallymate store.")
    if version > FORMAT:
        raise StoreError(
            f"{file} has format {version}, from a newer Tallymate; this one reads up to format "
            f"{FORMAT}. Upgrade Tallymate. The file was left as it is."
        )
    return version


def check(file: Path) -> int:
    """The format of a whole store, or 0 for a blank file. It never writes to the file."""
    try:
        with closing(connect(file, writable=False)) as connection:
            version = require_known_format(connection, file)
            verdict = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not is_garbled(error):
            raise StoreError(
                f"{file} cannot be read: {error}. Check its path and rights."
            ) from error
        raise StoreDamaged(f"{file} is damaged, or is not a Tallymate store: {error}.") from error
    if verdict != "ok":
        raise StoreDamaged(f"{file} is damaged: {' '.join(verdict.split())}.")
    return version
