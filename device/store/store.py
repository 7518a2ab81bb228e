"""A store: one connection, and its tables."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from device.common.messages import Joined, Message
from device.store.checksums import seal_as_written
from device.store.connection import check, connect, connect_to_draft, require_known_format
from device.store.custody import Custody
from device.store.damage import TO_MEND, Damage
from device.store.errors import StoreDamaged, StoreError, not_opened
from device.store.folder import Folder, sync
from device.store.games import Games
from device.store.imports import Imports
from device.store.journal import Journal
from device.store.last_upload import LastUpload
from device.store.meta import Meta, Shelf
from device.store.players import Players
from device.store.rotation import automatic_backups, rotate
from device.store.salvage import salvage
from device.store.schema import FORMAT, migrate
from device.store.sign_ins import SignIns
from device.store.swap import current_store, finish_swap
from device.store.tags import Tags


class Store:
    """No read gives a damaged row. What it passes over is noted in `damage`, to be named."""

    def __init__(self, connection: sqlite3.Connection, *, writable: bool = False) -> None:
        self.connection = connection
        self.damage = Damage()
        connection.create_function("note_damage", 1, self.damage.tables.add)
        if writable:
            seal_as_written(connection)
        self.meta = Meta(connection)
        self.shelf = Shelf(connection)
        self.players = Players(connection)
        self.games = Games(connection, self.damage)
        self.imports = Imports(connection)
        self.last_upload = LastUpload(connection)
        self.journal = Journal(connection)
        self.sign_ins = SignIns(connection)
        self.custody = Custody(connection)
        self.tags = Tags(connection)
        self._uncounted = 0

    def last_seq(self) -> int:
        """Of the last change. One that has a journal entry is counted there alone."""
        return max(int(self.meta.get("seq", 0)), self.journal.last_seq())

    @property
    def edition(self) -> int:
        """Grows with each write on this connection, except those made while `journalling`."""
        return self.connection.total_changes - self._uncounted

    def note_rollback(self) -> None:
        """What was read in this edition may never have been stored, so another begins."""
        self._uncounted -= 1

    def journalling(self, write: Callable[[], None]) -> None:
        """For what every move writes: its entry and its receipt."""
        before = self.connection.total_changes
        write()
        self._uncounted += self.connection.total_changes - before


def open_for_writing(folder: Folder) -> Store:
    """The store, up to date, or StoreDamaged if SQLite finds it so. Hold the folder's lock."""
    try:
        finish_swap(folder)
        version = check(folder.store) if folder.store.exists() else 0
        if version == 0 and automatic_backups(folder):
            raise StoreDamaged(
                Message(
                    "{path} is blank or gone, though it has been backed up.", path=str(folder.store)
                )
            )
        if 0 < version < FORMAT:
            # With no room for a copy, an upgrade is still safe: it is one transaction.
            with suppress(StoreError):
                rotate(folder)
        folder.create_file(folder.store)
        with ExitStack() as failing:
            connection = failing.enter_context(closing(connect(folder.store, writable=True)))
            migrate(connection)
            sync(folder.path)
            store = Store(connection, writable=True)
            failing.pop_all()
    except (OSError, sqlite3.Error) as error:
        raise not_opened(folder.store, error) from error
    return store


@contextmanager
def reading(folder: Folder, *, checked: bool = False) -> Iterator[Store]:
    """One consistent look at the store, from any thread or process, also while the table runs.

    A table checks the whole file as it starts. Where none has, ask for it to be `checked`.
    """
    try:
        with ExitStack() as stack:
            connection, is_salvaged = _connect_to_read(folder, stack, checked)
            connection.execute("BEGIN")
            store = Store(connection)
            store.damage.file = is_salvaged
            yield store
    except sqlite3.Error as error:
        raise StoreError(
            Message(
                "{path} cannot be read: {cause}.",
                path=str(folder.store),
                cause=str(error),
                hint=TO_MEND,
            )
        ) from error


def _connect_to_read(
    folder: Folder, stack: ExitStack, checked: bool
) -> tuple[sqlite3.Connection, bool]:
    """Only the writer may change the file, so an old or damaged one is read from a copy."""

    def draft() -> sqlite3.Connection:
        return stack.enter_context(closing(connect_to_draft()))

    is_salvaged = False
    try:
        file = current_store(folder)
        file.stat()
        if checked:
            check(file)
    except FileNotFoundError:
        copy = draft()
    except OSError as error:
        raise folder.cannot_open(error.strerror) from error
    except StoreDamaged as error:
        copy, is_salvaged = draft(), True
        with suppress(StoreDamaged):
            if salvage(file, copy, automatic_backups(folder)).is_worth_keeping:
                migrate(copy)
                return copy, is_salvaged
        raise StoreDamaged(
            Joined([error.message, Message("Tallymate mends it as it starts.", hint=TO_MEND)])
        ) from error
    else:
        connection = stack.enter_context(closing(connect(file, writable=False)))
        if require_known_format(connection, file) == FORMAT:
            return connection, is_salvaged
        connection.backup(copy := draft())
    migrate(copy)
    return copy, is_salvaged
