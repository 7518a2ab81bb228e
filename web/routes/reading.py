"""A page's look at the store. `records/frame.html` names whatever had to be left out."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import g

from device.store.store import Store
from web.server.context import context


@contextmanager
def read_store() -> Iterator[Store]:
    with context().table.reading() as store:
        g.damage = store.damage
        yield store
