"""Opening the store and picking up where the table left off."""

import logging
import sqlite3
from dataclasses import dataclass
from functools import partial

from device.games.protocol import View
from device.store.backup import UNTOLD_LOSS, recover
from device.store.errors import StoreDamaged, StoreError, is_garbled, why_not_stored
from device.store.folder import Folder
from device.store.store import Store, open_for_writing
from device.table.clock import Clock
from device.table.dispatch import Dispatcher
from device.table.seating import renew_codes
from device.table.sitting import Sitting

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Opened:
    store: Store
    sitting: Sitting
    public: View
    clock: Clock
    loss: str | None  # what is missing, if a backup took over and nobody has been told


def open_sitting(folder: Folder, dispatcher: Dispatcher) -> Opened:
    """Hold the folder's lock. SQLite's own check cannot see damage inside a row; loading can."""
    try:
        return _open(folder, dispatcher)
    except StoreDamaged:
        recover(folder, partial(try_loading, dispatcher=dispatcher))
        return _open(folder, dispatcher)


def try_loading(connection: sqlite3.Connection, dispatcher: Dispatcher | None = None) -> None:
    """Raise StoreDamaged unless a table could start on this store."""
    _load(Store(connection), dispatcher or Dispatcher(()))


def _open(folder: Folder, dispatcher: Dispatcher) -> Opened:
    store = open_for_writing(folder)
    try:
        try:
            return _load(store, dispatcher)
        except sqlite3.Error as error:
            raise StoreError(f"{folder.store} cannot be opened. {why_not_stored(error)}") from error
    except BaseException:
        store.connection.close()
        raise


def _load(store: Store, dispatcher: Dispatcher) -> Opened:
    """What was stored could be loaded and shown then, so a failure now means that it changed."""
    try:
        if store.meta.get("codes") is None:
            renew_codes(store)
        sitting = Sitting.load(store)
        public, clock = dispatcher.public_view(store, sitting), Clock(store.journal.last())
        return Opened(store, sitting, public, clock, store.meta.get(UNTOLD_LOSS))
    except sqlite3.Error as error:
        if not is_garbled(error):
            raise
        raise StoreDamaged(f"The store is damaged: {error}.") from error
    except (LookupError, ValueError, TypeError, AttributeError, StopIteration) as error:
        _log.warning("A store could not be loaded: %r", error)
        raise StoreDamaged("An entry in the store is damaged.") from error
