"""A checked copy of the store, as one file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from device.common.messages import Message
from device.store.connection import check, connect
from device.store.errors import StoreDamaged, StoreError, is_garbled
from device.store.folder import Folder, sync
from device.store.schema import APPLICATION_ID
from device.store.swap import current_store, files_of


def backup(folder: Folder, target: Path) -> None:
    """It is consistent, and safe to make while the table runs."""
    if not (store := current_store(folder)).exists():
        raise StoreError(
            Message(
                "There is no store in {path} yet, so nothing to back up.", path=str(folder.path)
            )
        )
    if target.resolve() in files_of(store.resolve()):
        raise StoreError(
            Message("{path} is the store itself. Name another file.", path=str(target))
        )
    if target.exists() and not _is_replaceable(target):
        raise StoreError(
            Message(
                "{path} exists and is not a backup, so it was left. Name a new file.",
                path=str(target),
            )
        )
    copy_store(folder, store, target)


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


def copy_store(folder: Folder, source: Path, target: Path) -> None:
    """`target` is whole and on the disk, or else is as it was."""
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
            raise StoreDamaged(
                Message(
                    "{path} is damaged, so no copy was made. Tallymate mends it as it starts.",
                    path=str(source),
                )
            ) from error
        sync(partial)
        partial.replace(target)
        sync(target.parent)
    except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
        if is_garbled(error) and not isinstance(error, OSError):
            raise StoreDamaged(
                Message("{path} is damaged, so no copy was made.", path=str(source))
            ) from error
        cause = str(getattr(error, "strerror", error))
        raise StoreError(
            Message(
                "{path} could not be written: {cause}. Check the path.",
                path=str(target),
                cause=cause,
            )
        ) from error
    finally:
        if partial.is_file():
            partial.unlink()
