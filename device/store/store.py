"""A store: one connection, and its tables."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from device.store.backup import automatic_backups, rotate
from device.store.connection import check, connect, require_known_format
from device.store.errors import StoreDamaged, StoreError, why_not_stored
from device.store.folder import Folder, sync
from device.store.games import Games
from device.store.journal import Journal
from device.store.meta import Meta, Shelf
from device.store.players import Players
from device.store.schema import FORMAT, migrate
from device.store.sign_ins import SignIns
from device.store.swap import current_store, finish_swap
from device.store.tags import Tags


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self.meta = Meta(connection)
        self.shelf = Shelf(connection)
        self.players = Players(connection)
        self.games = Games(connection)
        self.journal = Journal(connection)
        self.sign_ins = SignIns(connection)
        self.tags = Tags(connection)


def open_for_writing(folder: Folder) -> Store:
    """The store, up to date, or StoreDamaged. Hold the folder's lock."""
    try:
        finish_swap(folder)
        suspect = folder.suspicion.exists()
        version = check(folder.store, thorough=suspect) if folder.store.exists() else 0
        if suspect:
            folder.suspicion.unlink()
        if version == 0 and automatic_backups(folder):
            raise StoreDamaged(f"{folder.store} is blank or gone, though it has been backed up.")
        if 0 < version < FORMAT:
            rotate(folder)
        folder.create_file(folder.store)
        connection = connect(folder.store, writable=True)
        try:
            migrate(connection)
            sync(folder.path)
        except BaseException:
            connection.close()
            raise
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"{folder.store} cannot be opened. {why_not_stored(error)}") from error
    return Store(connection)


@contextmanager
def reading(folder: Folder) -> Iterator[Store]:
    """One consistent look at the store, from any thread or process, also while the table runs."""
    try:
        with closing(_connect_to_read(folder)) as connection:
            connection.execute("BEGIN")
            yield Store(connection)
    except sqlite3.Error as error:
        raise StoreError(
            f"{folder.store} cannot be read: {error}. If it is damaged, `tallymate run` sets it "
            "aside for the newest backup."
        ) from error


def _connect_to_read(folder: Folder) -> sqlite3.Connection:
    try:
        file = current_store(folder)
        file.stat()
    except FileNotFoundError:
        return _upgraded_in_memory(None)
    except OSError as error:
        raise folder.cannot_open(error.strerror) from error
    connection = connect(file, writable=False)
    try:
        if require_known_format(connection, file) == FORMAT:
            return connection
    except BaseException:
        connection.close()
        raise
    with closing(connection):
        return _upgraded_in_memory(connection)


def _upgraded_in_memory(older: sqlite3.Connection | None) -> sqlite3.Connection:
    """Only the writer may migrate the file."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    if older is not None:
        older.backup(connection)
    migrate(connection)
    return connection
