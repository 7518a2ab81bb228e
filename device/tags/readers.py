"""The readers as they are now, each with its seat: for any face that lists them."""

from dataclasses import dataclass

from device.table.views import PublicView
from device.tags.seats import player_at
from hw.rig import Rig


@dataclass(frozen=True)
class SeatedReader:
    name: str  # its key among the faults
    place: str | None  # for the `reader` command. None until a USB reader has been found
    seat: int | None
    player: str | None
    fault: str | None


def seated_readers(rig: Rig, view: PublicView) -> dict[str, SeatedReader]:
    """By name. A seat that was given at the table comes before the settings file's."""
    found = {}
    for name, reader in rig.readers.items():
        seat = view["reader_seats"].get(reader.place or "", reader.settings.seat)
        found[name] = SeatedReader(
            name, reader.place, seat, player_at(view["players"], seat), reader.fault
        )
    return found
