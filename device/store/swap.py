"""Putting another file in the store's place, so that a crash at any step can be finished later.

The newcomer is first made whole as `incoming-NAME.sqlite3`. From that moment it is the store, and
what is left is to move the old files into the folder NAME.
"""

from itertools import count
from pathlib import Path

from device.store.folder import Folder, sync

_REASONS = ("damaged", "replaced")


def files_of(store: Path) -> list[Path]:
    """The file, its write-ahead log and the log's index."""
    return [Path(f"{store}{suffix}") for suffix in ("", "-wal", "-shm")]


def next_aside(folder: Folder, reason: str) -> Path:
    places = (folder.path / f"{reason}-{number}" for number in count(1))
    return next(place for place in places if not place.exists())


def swaps_made(folder: Folder) -> int:
    return sum(1 for reason in _REASONS for _ in folder.path.glob(f"{reason}-*"))


def current_store(folder: Folder) -> Path:
    """The file to read: after a crash in the middle of a swap, the newcomer."""
    return next(folder.path.glob("incoming-*.sqlite3"), folder.store)


def swap(folder: Folder, newcomer: Path, aside: Path) -> None:
    """Hold the folder's lock."""
    newcomer.replace(folder.path / f"incoming-{aside.name}.sqlite3")
    sync(folder.path)
    finish_swap(folder)


def finish_swap(folder: Folder) -> None:
    """Hold the folder's lock. It does nothing unless a swap is under way."""
    if (newcomer := current_store(folder)) == folder.store:
        return
    aside = folder.path / newcomer.stem.removeprefix("incoming-")
    if old := [file for file in files_of(folder.store) if file.exists()]:
        folder.create_subfolder(aside)
        for file in old:
            file.rename(aside / file.name)
        sync(aside)
        sync(folder.path)
    newcomer.replace(folder.store)
    sync(folder.path)
