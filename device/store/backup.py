"""Copies of the store: on request, in rotation, and taking over from a damaged one."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from device.store.connection import check, connect
from device.store.errors import StoreDamaged, StoreError
from device.store.folder import Folder, sync
from device.store.meta import Meta
from device.store.schema import APPLICATION_ID, migrate

KEPT_BACKUPS = 8
_SIDE_FILES = ("-wal", "-shm")
# A damaged store cannot say how far `seq` had come, and phones must still see it grow.
_SEQ_LEAP = 1_000_000


def backup(folder: Folder, target: Path) -> None:
    """Write a checked, consistent copy as one file. It is safe while the table runs."""
    if not folder.store.exists():
        raise StoreError(f"There is no store in {folder.path} yet, so nothing to back up.")
    own = {Path(f"{folder.store.resolve()}{suffix}") for suffix in ("", *_SIDE_FILES)}
    if target.resolve() in own:
        raise StoreError(f"{target} is the store itself. Name another file.")
    if target.exists() and not _is_replaceable(target):
        raise StoreError(f"{target} exists and is not a backup, so it was left. Name a new file.")
    _copy(folder, folder.store, target)


def _is_replaceable(target: Path) -> bool:
    """An empty file or an earlier backup."""
    try:
        if not target.is_file():
            return False
        with target.open("rb") as file:
            header = file.read(72)
    except OSError:
        return False
    return not header or header[68:] == APPLICATION_ID.to_bytes(4)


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


def restore(folder: Folder, source: Path) -> Path | None:
    """Make `source` the store. Returns where the store that it replaced is kept."""
    if not source.is_file():
        raise StoreError(f"There is no file {source}. Check the name.")
    with folder.locked():
        return _take_over(folder, source, "replaced")


def recover(folder: Folder) -> str:
    """Set a damaged store aside for the newest good backup, and say so. Hold the folder's lock."""
    for candidate in automatic_backups(folder):
        try:
            kept = _take_over(folder, candidate, "damaged")
        except StoreDamaged:
            continue
        made = time.strftime("%Y-%m-%d %H:%M", time.localtime(candidate.stat().st_mtime))
        missing = f"The backup of {made} took over, so play since then is missing."
        break
    else:
        kept = _set_aside(folder, "damaged")
        missing = "There was no good backup, so all earlier games and tags are missing."
    return (
        f"The store was damaged. {missing} The damaged file is kept in {kept and kept.parent.name}."
    )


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
            check(partial)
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


def _take_over(folder: Folder, source: Path, reason: str) -> Path | None:
    if check(source) == 0:
        raise StoreDamaged(f"{source} is empty, not a Tallymate backup.")
    incoming = folder.path / "incoming.sqlite3"
    _copy(folder, source, incoming)
    with closing(connect(incoming, writable=True)) as connection:
        migrate(connection)
        meta = Meta(connection)
        seq = meta.get("seq", 0)
        meta.put("seq", _seq_after(folder, seq))
        meta.put("opened", meta.get("seq"))
    kept = _set_aside(folder, reason)
    incoming.replace(folder.store)
    sync(folder.path)
    return kept


def _seq_after(folder: Folder, seq: int) -> int:
    if not folder.store.exists():
        return seq
    try:
        check(folder.store)
        with closing(connect(folder.store, writable=False)) as connection:
            return max(seq, int(Meta(connection).get("seq", 0))) + 1
    except (StoreError, sqlite3.Error):
        return seq + _SEQ_LEAP


def _set_aside(folder: Folder, reason: str) -> Path | None:
    """Move the store, with its write-ahead log, into a folder of its own."""
    if not folder.store.exists():
        for suffix in _SIDE_FILES:
            Path(f"{folder.store}{suffix}").unlink(missing_ok=True)
        return None
    number = 1
    while (aside := folder.path / f"{reason}-{number}").exists():
        number += 1
    folder.create_subfolder(aside)
    for suffix in ("", *_SIDE_FILES):
        if (file := Path(f"{folder.store}{suffix}")).exists():
            file.rename(aside / file.name)
    sync(aside)
    return aside / folder.store.name
