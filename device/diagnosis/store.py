"""Checking every row of the store, and mending what can be mended."""

from contextlib import suppress

from device.common.messages import Joined, with_hint
from device.diagnosis.finding import Finding, failed, passed
from device.games.text import plural
from device.store.checksums import SEALS
from device.store.connection import check
from device.store.damage import SetAside
from device.store.errors import StoreDamaged
from device.store.mending import (
    Original,
    find_originals,
    give_up_household,
    give_up_notes,
    put_back,
    rebuild_records,
)
from device.store.rotation import automatic_backups
from device.store.store import Store
from device.store.survey import has_damage, short_of_moves
from device.table.table import Table
from device.table.table_state import tried
from device.table.work import Work

_NAME = "Store"
_FOR_DAMAGE = (
    "No automatic backup has what was damaged. Restore a backup of your own that has it, or remove "
    "the game with the table command `delete {} confirm`. "
    "A game from a file can then be imported again."
)
_FOR_A_BUG = "Nothing is lost. Report it, with Tallymate's log; a later version brings it back."


def check_store(table: Table) -> Finding:
    """The reading is done beside play, and only a repair waits for the writer."""
    try:
        check(table.folder.store)
    except StoreDamaged as error:
        advice = "Restart Tallymate, which rebuilds the file as it starts."
        return failed(_NAME, with_hint(error.message), advice)
    with table.reading() as store:
        originals = find_originals(store, SEALS, automatic_backups(table.folder))
        needs_repair = has_damage(store.connection)
    mended = table.take_in(lambda work: _mend(work, originals)) if needs_repair else []
    with table.reading() as store:
        _note_unreadable(store)
        games = sum(store.games.count_by_status().values())
    said = with_hint(Joined([table.repairs, *mended, *store.damage.sentences]))
    if store.damage:
        damaged = [game for game, is_damaged in store.damage.games.items() if is_damaged]
        advice = _FOR_DAMAGE.format(min(damaged)) if damaged else _FOR_A_BUG
        return failed(_NAME, said, advice)
    return passed(_NAME, said or f"{plural(games, 'game')}, and every checksum holds")


def _mend(work: Work, originals: list[Original]) -> list[str]:
    store = work.store
    said = put_back(store, originals) + give_up_household(store) + give_up_notes(store)
    said += rebuild_records(store, store.games.in_doubt())
    if said:
        work.take_up_again()
        work.announce("recovery", Joined(said))
    return said


def _note_unreadable(store: Store) -> None:
    store.games.note_unreadable()
    store.damage.games |= dict.fromkeys(short_of_moves(store.connection), True)
    for game_id in store.games.numbers("status = 'open' OR id = ?", store.meta.get("current")):
        with suppress(SetAside):
            tried(store, game_id)
