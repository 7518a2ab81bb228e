"""A keeper's page for the device itself: its settings, its checks and its power."""

from collections.abc import Iterator

from flask import Blueprint, Response, abort

from device.common.messages import Joined, Message
from device.diagnosis.examination import Examination
from device.diagnosis.faults import as_message, part_name
from device.diagnosis.finding import Finding
from device.diagnosis.machine import check_disk
from device.diagnosis.power import POWER
from device.diagnosis.version import version
from device.games.offers import Choice, Field, Offer
from device.games.refusal import Refusal
from device.table.device_desk import SETTINGS
from device.table.table import Table
from device.tags.readers import SeatedReader, seated_readers
from device.tags.seats import SHARED, player_at
from hw.errors import HardwareError
from hw.power import can_shut_down
from hw.settings import MOST_SEATS
from web.live.keeper_pages import keeper_page
from web.live.looks import Look
from web.live.regions import Data, Layout, Region
from web.server.access import require_keeper
from web.server.assets import edition
from web.server.context import context
from web.server.errors import json_response

blueprint = Blueprint("device", __name__)


@blueprint.get("/device")
def page() -> Response:
    require_keeper()  # before the checks, which write to the disk
    return keeper_page(
        "device/page.html",
        _lay_out,
        findings=sorted(_findings(), key=lambda finding: finding.ok),
        readers=list(_readers()),
        version=version(),
        power=POWER if can_shut_down() else {},
    )


@blueprint.post("/api/device/<name>")
def switch(name: str) -> Response:
    require_keeper()
    power = POWER.get(name) or abort(404)
    try:
        power.run()
    except HardwareError as error:
        raise Refusal("still_running", as_message(error.sentence)) from error
    return json_response({"ok": True})


def _findings() -> list[Finding]:
    rig, data = context().rig, context().table.folder.path
    return check_disk(data) if rig is None else Examination(rig, data).findings()


def _readers() -> Iterator[tuple[SeatedReader, Offer, str | None]]:
    """Each with the offer that seats it, and its fault. The table does not see them come and go."""
    rig, view = context().rig, context().table.snapshot.public
    seats = (
        Choice(SHARED, Message("Shared")),
        *(
            Choice(
                str(seat),
                Joined(
                    [Message("Seat {number}", number=seat), player_at(view["players"], seat)], ": "
                ),
            )
            for seat in range(1, MOST_SEATS + 1)
        ),
    )
    for reader in seated_readers(rig, view).values() if rig else ():
        label = Message("Whose is it?")
        seat = Field("seat", label, "choice", seats, default=str(reader.seat or SHARED))
        offer = Offer(part_name(reader.name), ("reader", reader.place or "", seat))
        yield reader, offer, reader.fault and as_message(reader.fault)


def _lay_out(table: Table) -> Layout:
    regions = (Region("settings", "device/settings.html", ("device",), more=_settings),)
    return Layout(f"{edition()} device", regions, ("device/device.css",), ("device/power.js",))


def _settings(look: Look) -> Data:
    return {"settings": [Offer(each.label, ("device", each.name, each)) for each in SETTINGS]}
