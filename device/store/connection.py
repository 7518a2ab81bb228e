"""Opening a store's file, and telling a whole one from a damaged, foreign or newer one."""

import sqlite3
from contextlib import closing
from functools import cache, partial
from pathlib import Path

from device.common.messages import Message
from device.store.checksums import teach_checksums
from device.store.errors import StoreDamaged, StoreError, is_garbled, lacks_side_files
from device.store.schema import APPLICATION_ID, FORMAT, MIGRATIONS, format_of, migrate

LOG_BYTES = 4 * 2**20  # the write-ahead log starts again at about this size

_DURABLY = (
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
    f"PRAGMA journal_size_limit = {LOG_BYTES};"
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


def connect_to_draft(file: Path | None = None) -> sqlite3.Connection:
    """A store in the making. With no `file` it is a temporary one, which goes when it is closed."""
    return _prepared(sqlite3.connect(file or "", isolation_level=None), "")


def _open(file: Path, access: str, first: str) -> sqlite3.Connection:
    # The table opens its store on one thread and hands it to the writer.
    connection = sqlite3.connect(
        f"{file.absolute().as_uri()}?{access}",
        uri=True,
        isolation_level=None,
        check_same_thread=False,
        timeout=2,
    )
    return _prepared(connection, first)


def _prepared(connection: sqlite3.Connection, first: str) -> sqlite3.Connection:
    """A damaged value must not fail the query or the check that meets it: its checksum tells."""
    try:
        connection.text_factory = partial(str, errors="replace")
        teach_checksums(connection)
        connection.executescript(f"{first}; PRAGMA ignore_check_constraints = ON")
    except BaseException:
        connection.close()
        raise
    return connection


def size_of(connection: sqlite3.Connection) -> int:
    """In bytes, with what is still in the write-ahead log."""
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(connection.execute(query).fetchone()[0])


def columns_of(connection: sqlite3.Connection, table: str) -> list[str]:
    rows = connection.execute("SELECT name FROM pragma_table_info(?)", [table])
    return [name for (name,) in rows]


def require_known_format(connection: sqlite3.Connection, file: Path) -> int:
    """The format, or 0 for a blank file."""
    version = format_of(connection)
    if connection.execute("SELECT 1 FROM sqlite_master").fetchone() is None:
        return 0
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise StoreError(
            Message(
                "{path} is another program's database, not a Tallymate store, or else is damaged.",
                path=str(file),
            )
        )
    if version > FORMAT:
        raise StoreError(
            Message(
                "{path} has format {version}, from a newer Tallymate; this one reads up to "
                "format {known}. Upgrade Tallymate. The file was left as it is. If no newer "
                "one has used it, it is damaged.",
                path=str(file),
                version=version,
                known=FORMAT,
                hint="`tallymate restore` takes a backup.",
            )
        )
    if version < 1:
        raise StoreDamaged(Message("{path} is damaged: it has no format.", path=str(file)))
    return version


def check(file: Path) -> int:
    """The format of a file that SQLite finds whole, or 0 for a blank one. It never writes to it."""
    try:
        with closing(connect(file, writable=False)) as connection:
            version = require_known_format(connection, file)
            verdict = verdict_on(connection, version)
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not is_garbled(error):
            raise StoreError(
                Message(
                    "{path} cannot be read: {cause}. Check its path and rights.",
                    path=str(file),
                    cause=str(error),
                )
            ) from error
        raise StoreDamaged(
            Message(
                "{path} is damaged, or is not a Tallymate store: {cause}.",
                path=str(file),
                cause=str(error),
            )
        ) from error
    if verdict != "ok":
        raise StoreDamaged(
            Message("{path} is damaged: {cause}.", path=str(file), cause=" ".join(verdict.split()))
        )
    return version


def verdict_on(connection: sqlite3.Connection, version: int) -> str:
    """ "ok", or the first thing that is wrong with the file's structure."""
    found = _definitions(connection)
    for (kind, name), definition in _definitions_in_format(version).items():
        # An index or a trigger that was dropped on purpose loses nothing.
        if found.get((kind, name), None if kind == "table" else definition) != definition:
            return f"the {kind} {name} has changed"
    return str(connection.execute("PRAGMA integrity_check(1)").fetchone()[0])


def _definitions(connection: sqlite3.Connection) -> dict[tuple[str, str], str]:
    """Without comments and spaces, which SQLite's versions keep differently in an altered table."""
    rows = connection.execute("SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {
        (kind, name): "".join(
            word for line in str(sql).splitlines() for word in line.partition("--")[0].split()
        )
        for kind, name, sql in rows
    }


@cache
def _definitions_in_format(version: int) -> dict[tuple[str, str], str]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        migrate(connection, MIGRATIONS[:version])
        return _definitions(connection)
