"""Another file taking the store's place: a backup, or what could be saved of a damaged store."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from device.games.text import listing
from device.store.backup import copy_store
from device.store.connection import check, connect, connect_to_draft
from device.store.damage import CONTENTS
from device.store.errors import StoreDamaged, StoreError, is_garbled, why_not_stored
from device.store.folder import Folder
from device.store.rotation import automatic_backups, rotate
from device.store.salvage import salvage
from device.store.schema import migrate
from device.store.store import Store
from device.store.swap import finish_swap, next_aside, swap, swaps_made

UNTOLD_LOSS = "untold loss"  # in the meta of a store that took over, until the table has said so
# A damaged store cannot say how far `seq` had come, and phones must still see it grow.
_SEQ_LEAP = 1_000_000

# Writes a store to the file. It returns what the table must be told, or raises StoreDamaged.
_Source = Callable[[Path], str | None]


def restore(folder: Folder, source: Path) -> Path | None:
    """Make `source` the store. Returns where the store that it replaced is kept."""
    if not source.is_file():
        raise StoreError(f"There is no file {source}. Check the name.")
    with folder.locked():
        finish_swap(folder)
        aside = next_aside(folder, "replaced")
        _take_over(folder, partial(_from_backup, folder, source, None), aside)
        # Or the next recovery would go back to a backup of the store that was replaced.
        if automatic_backups(folder):
            with suppress(StoreError, OSError):
                rotate(folder)
    kept = aside / folder.store.name
    return kept if kept.exists() else None


def recover(folder: Folder) -> None:
    """Replace a file that SQLite finds damaged, losing as little as may be. Hold the lock."""
    aside, backups = next_aside(folder, "damaged"), automatic_backups(folder)

    def told(outcome: str) -> str:
        if not folder.store.exists():
            return f"The store was gone. {outcome}"
        return f"The store was damaged. {outcome} The damaged file is kept in {aside.name}."

    def from_backup(file: Path) -> _Source:
        made = time.strftime("%Y-%m-%d %H:%M", time.localtime(file.stat().st_mtime))
        loss = told(f"The backup of {made} took over, so play since then is missing.")
        return partial(_from_backup, folder, file, loss)

    def from_remains(draft: Path, *, however_little: bool = False) -> str:
        if not folder.store.exists():
            raise StoreDamaged("The store is gone.")
        with closing(connect_to_draft(draft)) as connection:
            salvaged = salvage(folder.store, connection, backups)
        if not (salvaged.is_worth_keeping or however_little):
            raise StoreDamaged("Too little of the store can be read.")
        parts = listing(sorted({CONTENTS[name] for name in salvaged.torn if name in CONTENTS}))
        doubt = f" Part of {parts} may be missing or out of date." if parts else ""
        return told(f"It has been rebuilt.{doubt}")

    sources: list[_Source] = [from_remains, *map(from_backup, backups)]
    sources.append(partial(from_remains, however_little=True))
    for source in sources:
        with suppress(StoreDamaged):
            _take_over(folder, source, aside)
            return
    loss = told("There was no good backup, so all earlier games and tags are missing.")
    _take_over(folder, lambda draft: loss, aside)


def _from_backup(folder: Folder, source: Path, loss: str | None, draft: Path) -> str | None:
    if check(source) == 0:
        raise StoreDamaged(f"{source} is empty, not a Tallymate backup.")
    copy_store(folder, source, draft)
    return loss


def _take_over(folder: Folder, source: _Source, aside: Path) -> None:
    """Nothing moves until the newcomer is whole."""
    draft = folder.path / ".incoming.sqlite3"
    try:
        _discard(draft)
        folder.create_file(draft)
        loss = source(draft)
        with closing(connect_to_draft(draft)) as connection:
            migrate(connection)
            store = Store(connection, writable=True)
            seq = _seq_after(folder, max(store.meta.get("seq", 0), store.journal.last_seq()))
            for key, value in (("seq", seq), ("opened", seq), (UNTOLD_LOSS, loss)):
                store.meta.put(key, value)
        swap(folder, draft, aside)
    except (OSError, sqlite3.Error) as error:
        if isinstance(error, sqlite3.Error) and is_garbled(error):
            raise StoreDamaged(f"That copy of the store is damaged: {error}.") from error
        raise StoreError(f"{folder.store} cannot be replaced. {why_not_stored(error)}") from error
    finally:
        with suppress(OSError):
            _discard(draft)


def _discard(draft: Path) -> None:
    for file in (Path(f"{draft}-journal"), draft):
        file.unlink(missing_ok=True)


def _seq_after(folder: Folder, seq: int) -> int:
    if not folder.store.exists() and not automatic_backups(folder):
        return seq
    with suppress(StoreError, sqlite3.Error, TypeError, ValueError):
        check(folder.store)
        with closing(connect(folder.store, writable=False)) as connection:
            (last,) = connection.execute("SELECT value FROM meta WHERE key = 'seq'").fetchone()
            return max(seq, int(last)) + 1
    return seq + _SEQ_LEAP * (swaps_made(folder) + 1)  # the same backup may take over twice
