"""Copies of the store: on request, in rotation, and taking over from a damaged one."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from device.store.connection import check, connect
from device.store.errors import StoreDamaged, StoreError, is_garbled, why_not_stored
from device.store.folder import Folder, sync
from device.store.meta import Meta
from device.store.schema import APPLICATION_ID, migrate
from device.store.swap import current_store, files_of, finish_swap, next_aside, swap, swaps_made

# Raises StoreDamaged for damage that SQLite cannot see.
Trial = Callable[[sqlite3.Connection], object]

KEPT_BACKUPS = 8
UNTOLD_LOSS = "untold loss"  # in the meta of a store that took over, until the table has said so
# A damaged store cannot say how far `seq` had come, and phones must still see it grow.
_SEQ_LEAP = 1_000_000


def backup(folder: Folder, target: Path) -> None:
    """Write a checked, consistent copy as one file. It is safe while the table runs."""
    if not (store := current_store(folder)).exists():
        raise StoreError(f"There is no store in {folder.path} yet, so nothing to back up.")
    if target.resolve() in files_of(store.resolve()):
        raise StoreError(f"{target} is the store itself. Name another file.")
    if target.exists() and not _is_replaceable(target):
        raise StoreError(f"{target} exists and is not a backup, so it was left. Name a new file.")
    _copy(folder, store, target)


def _is_replaceable(target: Path) -> bool:
    """An empty file or an earlier backup. A store in use differs in having a write-ahead log."""
    try:
        if not target.is_file():
            return False
        with target.open("rb") as file:
            header = file.read(72)
    except OSError:
        return False
    return not header or (header[68:] == APPLICATION_ID.to_bytes(4) and header[18] == 1)


def rotate(folder: Folder) -> None:
    """Add an automatic backup and drop the oldest. They are numbered, since a Pi's clock jumps."""
    folder.create_subfolder(folder.backups)
    kept = automatic_backups(folder)
    number = int(kept[0].stem.removeprefix("auto-")) + 1 if kept else 1
    backup(folder, folder.backups / f"auto-{number:06}.sqlite3")
    for old in kept[KEPT_BACKUPS - 1 :]:
        old.unlink()


def automatic_backups(folder: Folder) -> list[Path]:
    """Newest first."""
    return sorted(folder.backups.glob(f"auto-{'[0-9]' * 6}.sqlite3"), reverse=True)


def restore(folder: Folder, source: Path, trial: Trial | None = None) -> Path | None:
    """Make `source` the store. Returns where the store that it replaced is kept."""
    if not source.is_file():
        raise StoreError(f"There is no file {source}. Check the name.")
    with folder.locked():
        finish_swap(folder)
        aside = next_aside(folder, "replaced")
        _take_over(folder, source, aside, trial)
        # Or the next recovery would go back to a backup of the store that was replaced.
        if automatic_backups(folder):
            with suppress(StoreError, OSError):
                rotate(folder)
    kept = aside / folder.store.name
    return kept if kept.exists() else None


def recover(folder: Folder, trial: Trial) -> None:
    """Set a damaged store aside for the newest good backup. Hold the folder's lock."""
    aside = next_aside(folder, "damaged")

    def loss(missing: str) -> str:
        if not folder.store.exists():
            return f"The store was gone. {missing}"
        return f"The store was damaged. {missing} The damaged file is kept in {aside.name}."

    for candidate in automatic_backups(folder):
        made = time.strftime("%Y-%m-%d %H:%M", time.localtime(candidate.stat().st_mtime))
        missing = f"The backup of {made} took over, so play since then is missing."
        with suppress(StoreDamaged):
            _take_over(folder, candidate, aside, trial, loss(missing))
            return
    missing = "There was no good backup, so all earlier games and tags are missing."
    _take_over(folder, None, aside, trial, loss(missing))


def _copy(folder: Folder, source: Path, target: Path) -> None:
    partial = target.with_name(f".{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        folder.create_file(partial)
        with (
            closing(connect(source, writable=False)) as original,
            closing(sqlite3.connect(partial)) as copy,
        ):
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        try:
            check(partial, thorough=True)
        except StoreDamaged as error:
            raise StoreDamaged(f"{source} is damaged, so no copy was made.") from error
        sync(partial)
        partial.replace(target)
        sync(target.parent)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise StoreError(f"{target} could not be written: {cause}. Check the path.") from error
    finally:
        if partial.is_file():
            partial.unlink()


def _take_over(
    folder: Folder, source: Path | None, aside: Path, trial: Trial | None, loss: str | None = None
) -> None:
    """With no `source`, an empty store takes over. Nothing moves until the newcomer is whole."""
    if source is not None and check(source) == 0:
        raise StoreDamaged(f"{source} is empty, not a Tallymate backup.")
    draft = folder.path / ".incoming.sqlite3"
    try:
        _discard(draft)
        if source is None:
            folder.create_file(draft)
        else:
            _copy(folder, source, draft)
        with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
            _make_ready(folder, connection, source, trial, loss)
        swap(folder, draft, aside)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"{folder.store} cannot be replaced. {why_not_stored(error)}") from error
    finally:
        with suppress(OSError):
            _discard(draft)


def _discard(draft: Path) -> None:
    for file in (Path(f"{draft}-journal"), draft):
        file.unlink(missing_ok=True)


def _make_ready(
    folder: Folder,
    connection: sqlite3.Connection,
    source: Path | None,
    trial: Trial | None,
    loss: str | None,
) -> None:
    meta = Meta(connection)
    try:
        migrate(connection)
        if trial is not None:
            trial(connection)
        seq = _seq_after(folder, meta.get("seq", 0))
        for key, value in (("seq", seq), ("opened", seq), (UNTOLD_LOSS, loss)):
            meta.put(key, value)
    except (StoreDamaged, sqlite3.Error) as error:
        if not is_garbled(error):
            raise
        raise StoreDamaged(f"{source} is damaged, so it was not used. Try an older one.") from error


def _seq_after(folder: Folder, seq: int) -> int:
    if not folder.store.exists() and not automatic_backups(folder):
        return seq
    with suppress(StoreError, sqlite3.Error, TypeError, ValueError):
        check(folder.store)
        with closing(connect(folder.store, writable=False)) as connection:
            return max(seq, int(Meta(connection).get("seq", 0))) + 1
    return seq + _SEQ_LEAP * (swaps_made(folder) + 1)  # the same backup may take over twice
