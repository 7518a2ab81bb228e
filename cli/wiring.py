"""A table with all of its desks."""

from collections.abc import Callable
from pathlib import Path

from device.addons.catalog import ADDONS
from device.table.games_desk import secret_seed
from device.table.table import Table
from device.tags.desk import TagsDesk


def open_table(
    data: Path,
    *,
    new_seed: Callable[[], bytes] = secret_seed,
    clock: Callable[[], int] | None = None,
) -> Table:
    desks = [TagsDesk(), *(desk() for addon in ADDONS.values() for desk in addon.desks)]
    return Table(data, desks=desks, new_seed=new_seed, clock=clock)
