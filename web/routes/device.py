"""A keeper's page for the device itself: its settings, its checks and its power."""

from flask import Blueprint, Response, abort

from device.diagnosis.examination import Examination
from device.diagnosis.faults import as_message
from device.diagnosis.finding import Finding
from device.diagnosis.machine import check_disk
from device.diagnosis.power import POWER
from device.diagnosis.version import version
from device.games.offers import Offer
from device.games.refusal import Refusal
from device.table.device_desk import SETTINGS
from device.table.table import Table
from hw.errors import HardwareError
from hw.power import can_shut_down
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


def _lay_out(table: Table) -> Layout:
    """A region for each panel above the self-test: one for readers and their seats goes here."""
    regions = (Region("settings", "device/settings.html", ("device",), more=_settings),)
    return Layout(f"{edition()} device", regions, ("device/device.css",), ("device/power.js",))


def _settings(look: Look) -> Data:
    return {"settings": [Offer(each.label, ("device", each.name, each)) for each in SETTINGS]}
