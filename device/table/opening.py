"""Opening the store and picking up where the table left off."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial

from device.common.messages import Joined, from_stored, to_stored
from device.store.damage import SetAside
from device.store.errors import StoreDamaged, not_opened
from device.store.folder import Folder
from device.store.mending import (
    HOUSEHOLD,
    find_originals,
    give_up_household,
    put_back,
    rebuild_records,
)
from device.store.recovery import UNTOLD_LOSS, recover
from device.store.rotation import automatic_backups
from device.store.store import Store, open_for_writing
from device.table.clock import Clock
from device.table.dispatch import Dispatcher
from device.table.memo import Memo
from device.table.seating import renew_codes
from device.table.table_state import TableState
from device.table.views import PublicView

_RECORDS_A_COMMIT = 50  # after an upgrade all are in doubt, and a start may be cut short

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Opened:
    store: Store
    table_state: TableState
    public: PublicView
    clock: Clock
    loss: str | None  # what was mended or is missing, if nobody has been told


def open_store(folder: Folder, dispatcher: Dispatcher) -> Opened:
    """Hold the folder's lock. Only SQLite's own verdict on the file ever replaces a store."""
    try:
        store = open_for_writing(folder)
    except StoreDamaged:
        recover(folder)
        store = open_for_writing(folder)
    with ExitStack() as failing:
        failing.callback(store.connection.close)
        try:
            with suppress(sqlite3.OperationalError):  # a full disk: reads still skip the damage
                _mend(store, folder)
            opened = _load(store, dispatcher)
        except sqlite3.Error as error:
            raise not_opened(folder.store, error) from error
        failing.pop_all()
    return opened


def _mend(store: Store, folder: Folder) -> None:
    def commit(repair: Callable[[], list[str]]) -> None:
        with store.connection:
            store.connection.execute("BEGIN")
            if done := repair():
                untold = from_stored(store.meta.get(UNTOLD_LOSS))
                store.meta.put(UNTOLD_LOSS, to_stored(Joined([untold, *done])))

    if unsound := [seal for seal in HOUSEHOLD if seal.fails_in(store.connection)]:
        originals = find_originals(store, unsound, automatic_backups(folder))
        commit(lambda: put_back(store, originals) + give_up_household(store))
    doubtful = store.games.in_doubt()
    if len(doubtful) > 10 * _RECORDS_A_COMMIT:
        _log.warning("Checking %d games, which is needed once and takes a while.", len(doubtful))
    for first in range(0, len(doubtful), _RECORDS_A_COMMIT):
        commit(partial(rebuild_records, store, doubtful[first : first + _RECORDS_A_COMMIT]))


def _load(store: Store, dispatcher: Dispatcher) -> Opened:
    if store.meta.get("codes") is None:
        renew_codes(store)

    def shown(table_state: TableState) -> Opened:
        public, clock = (
            dispatcher.public_view(store, table_state, Memo()),
            Clock(store.journal.last()),
        )
        return Opened(store, table_state, public, clock, from_stored(store.meta.get(UNTOLD_LOSS)))

    if (current := store.meta.get("current")) is not None:
        with suppress(SetAside), store.damage.loading(current):
            return shown(TableState.load(store))
    return shown(TableState.load(store, set_aside=current))
