"""Another file taking the store's place: a backup, or what could be saved of a damaged store."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from device.common.dates import date_and_time
from device.common.messages import Joined, Message, to_stored
from device.games.text import listing
from device.store.backup import copy_store
from device.store.connection import check, connect, connect_to_draft
from device.store.damage import CONTENTS
from device.store.errors import StoreDamaged, StoreError, is_garbled, why_not_stored
from device.store.folder import Folder
from device.store.journal import Journal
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
        raise StoreError(Message("There is no file {path}. Check the name.", path=str(source)))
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
            return Joined([Message("The store was gone."), outcome])
        kept = Message("The damaged file is kept in {folder}.", folder=aside.name)
        return Joined([Message("The store was damaged."), outcome, kept])

    def from_backup(file: Path) -> _Source:
        made = date_and_time(file.stat().st_mtime)
        loss = told(
            Message("The backup of {made} took over, so play since then is missing.", made=made)
        )
        return partial(_from_backup, folder, file, loss)

    def from_remains(draft: Path, *, however_little: bool = False) -> str:
        if not folder.store.exists():
            raise StoreDamaged(Message("The store is gone."))
        with closing(connect_to_draft(draft)) as connection:
            salvaged = salvage(folder.store, connection, backups)
        if not (salvaged.is_worth_keeping or however_little):
            raise StoreDamaged(Message("Too little of the store can be read."))
        parts = listing(sorted({CONTENTS[name] for name in salvaged.torn if name in CONTENTS}))
        doubt = (
            Message("Part of {parts} may be missing or out of date.", parts=parts)
            if parts
            else None
        )
        return told(Joined([Message("It has been rebuilt."), doubt]))

    sources: list[_Source] = [from_remains, *map(from_backup, backups)]
    sources.append(partial(from_remains, however_little=True))
    for source in sources:
        with suppress(StoreDamaged):
            _take_over(folder, source, aside)
            return
    loss = told(Message("There was no good backup, so all earlier games and tags are missing."))
    _take_over(folder, lambda draft: loss, aside)


def _from_backup(folder: Folder, source: Path, loss: str | None, draft: Path) -> str | None:
    if check(source) == 0:
        raise StoreDamaged(Message("{path} is empty, not a Tallymate backup.", path=str(source)))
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
            seq = _seq_after(folder, store.last_seq())
            for key, value in (
                ("seq", seq),
                ("opened", seq),
                (UNTOLD_LOSS, loss and to_stored(loss)),
            ):
                store.meta.put(key, value)
        swap(folder, draft, aside)
    except (OSError, sqlite3.Error) as error:
        if isinstance(error, sqlite3.Error) and is_garbled(error):
            raise StoreDamaged(
                Message("That copy of the store is damaged: {cause}.", cause=str(error))
            ) from error
        raise StoreError(
            Message(
                "{path} cannot be replaced. {cause}",
                path=str(folder.store),
                cause=why_not_stored(error),
            )
        ) from error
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
            return max(seq, int(last), Journal(connection).last_seq()) + 1
    return seq + _SEQ_LEAP * (swaps_made(folder) + 1)  # the same backup may take over twice
