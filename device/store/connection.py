"""Opening a store's file, and telling a whole one from a damaged, foreign or newer one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from device.store.errors import StoreDamaged, StoreError, is_garbled, lacks_side_files
from device.store.schema import APPLICATION_ID, FORMAT, format_of

_DURABLY = (
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
    "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -500"  # KiB: the system caches the file too
)


def connect(file: Path, *, writable: bool) -> sqlite3.Connection:
    if writable:
        return _open(file, "mode=rw", _DURABLY)
    try:
        return _open(file, "mode=ro", "PRAGMA user_version")
    except sqlite3.OperationalError as error:
        log = Path(f"{file}-wal")
        if not lacks_side_files(error) or (log.exists() and log.stat().st_size):
            raise
    # A full or read-only disk is when a backup is wanted most. No writer can be at work without
    # the side files, and with an empty log the file alone is the whole store.
    return _open(file, "immutable=1&mode=ro", "PRAGMA user_version")


def _open(file: Path, access: str, first: str) -> sqlite3.Connection:
    # The table opens its store on one thread and hands it to the writer.
    connection = sqlite3.connect(
        f"{file.absolute().as_uri()}?{access}",
        uri=True,
        isolation_level=None,
        check_same_thread=False,
        timeout=2,
    )
    try:
        connection.executescript(first)
    except BaseException:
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


def check(file: Path, *, thorough: bool = False) -> int:
    """The format of a whole store, or 0 for a blank file. It never writes to the file.

    `thorough` also compares each index with its table, which takes longer.
    """
    kind = "integrity" if thorough else "quick"
    try:
        with closing(connect(file, writable=False)) as connection:
            version = require_known_format(connection, file)
            verdict = connection.execute(f"PRAGMA {kind}_check(1)").fetchone()[0]
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not is_garbled(error):
            raise StoreError(
                f"{file} cannot be read: {error}. Check its path and rights."
            ) from error
        raise StoreDamaged(f"{file} is damaged, or is not a Tallymate store: {error}.") from error
    if verdict != "ok":
        raise StoreDamaged(f"{file} is damaged: {' '.join(verdict.split())}.")
    return version
