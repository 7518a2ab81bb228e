"""Reading the store from the terminal, with or without a running table."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cli.terminal.output import warn
from device.store.folder import Folder
from device.store.store import TO_MEND, Store, reading


@contextmanager
def read_store(data: Path) -> Iterator[Store]:
    """Whatever had to be left out is named on standard error."""
    with reading(Folder(data), checked=True) as store:
        yield store
    if store.damage:
        warn(f"{' '.join(store.damage.sentences)} {TO_MEND}")
