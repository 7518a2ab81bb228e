"""A table with all of its desks."""

from collections.abc import Callable
from pathlib import Path

from device.bots.desk import BotsDesk
from device.library.cards_desk import CardsDesk
from device.library.clues import CluesDesk
from device.races import RacesDesk
from device.records.desk import HandicapDesk
from device.table.desks import Desk
from device.table.evening import secret_seed
from device.table.table import Table
from device.tags.desk import TagsDesk


def open_table(
    data: Path,
    *,
    new_seed: Callable[[], bytes] = secret_seed,
    clock: Callable[[], int] | None = None,
) -> Table:
    desks: list[Desk] = [
        BotsDesk(),
        RacesDesk(),
        HandicapDesk(),
        TagsDesk(),
        CardsDesk(),
        CluesDesk(),
    ]
    return Table(data, desks=desks, new_seed=new_seed, clock=clock)
