"""Opening the store and picking up where the table left off."""

import sqlite3
from dataclasses import dataclass

from device.store.backup import recover
from device.store.errors import StoreDamaged, StoreError, is_garbled, why_not_stored
from device.store.folder import Folder
from device.store.store import Store, open_for_writing
from device.table.seating import renew_codes
from device.table.sitting import Sitting


@dataclass(frozen=True)
class Opened:
    store: Store
    sitting: Sitting
    loss: str | None  # what is missing, if a backup had to take over


def open_sitting(folder: Folder) -> Opened:
    """Hold the folder's lock. SQLite's own check cannot see damage inside a row; loading can."""
    try:
        return _open(folder, None)
    except StoreDamaged:
        return _open(folder, recover(folder))


def _open(folder: Folder, earlier_loss: str | None) -> Opened:
    store, loss = open_for_writing(folder)
    try:
        return Opened(store, _load(store, folder), loss or earlier_loss)
    except BaseException:
        store.connection.close()
        raise


def _load(store: Store, folder: Folder) -> Sitting:
    try:
        if store.meta.get("codes") is None:
            renew_codes(store)
        return Sitting.load(store)
    except sqlite3.Error as error:
        if is_garbled(error):
            raise StoreDamaged(f"{folder.store} is damaged: {error}.") from error
        raise StoreError(f"{folder.store} cannot be opened. {why_not_stored(error)}") from error
