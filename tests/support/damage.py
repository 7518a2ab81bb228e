"""Damaging a store behind Tallymate's back."""

import sqlite3
from contextlib import closing

from device.store.journal import editing_journal


def edit(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("PRAGMA ignore_check_constraints = ON")
        with editing_journal(connection):
            assert connection.execute(statement).rowcount > 0


def overwrite(file, old, new, *, after=0):
    """The first `old` in the file's own bytes, from a place on."""
    content = file.read_bytes()
    at = content.index(old, after)
    file.write_bytes(content[:at] + new + content[at + len(new) :])


def pages_of(file, name):
    """Where each leaf of a table or an index starts, in order, and the size of a page."""
    with closing(sqlite3.connect(file)) as connection:
        (size,) = connection.execute("PRAGMA page_size").fetchone()
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (root,) = connection.execute(query, [name]).fetchone()
    start, content = (root - 1) * size, file.read_bytes()
    page = content[start : start + size]
    if page[0] in {10, 13}:
        return [start], size
    cells = (int.from_bytes(page[12 + 2 * n :][:2]) for n in range(int.from_bytes(page[3:5])))
    children = [int.from_bytes(page[cell : cell + 4]) for cell in (*cells, 8)]
    return [(child - 1) * size for child in children], size


def wipe_page(file, name, index):
    starts, size = pages_of(file, name)
    with file.open("r+b") as opened:
        opened.seek(starts[index])
        opened.write(b"\xa5" * size)
