"""The simulator. These routes work the emulated chips and pins, and never the game itself."""

import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Literal

from flask import Blueprint, Response, abort
from pydantic import BaseModel, Field, StrictInt

from device.addons.demo import has_demo_tags
from device.diagnosis.faults import part_name
from device.games.catalog import GAMES
from device.games.refusal import Malformed
from device.table.snapshot import Snapshot
from device.table.table import Table
from device.tags.kinds import LIBRARY, library_titles
from device.tags.readers import seated_readers
from device.tags.uids import parse_uid
from hw.emulated.bench import FAULTS, Bench
from hw.settings import reader_name
from hw.sounds import SOUNDS
from web.live.keeper_pages import keeper_page
from web.live.looks import Look
from web.live.regions import Data, Layout, Region
from web.server.access import require_keeper
from web.server.assets import edition
from web.server.bodies import read_json
from web.server.context import context
from web.server.errors import json_response

blueprint = Blueprint("sim", __name__)

_MOST_ON_READER = 16
_MOST_KEYS = 1000
_TONES_TOLD = 8


class ReaderBody(BaseModel):
    reader: StrictInt = 1


class CardsBody(ReaderBody):
    uids: Annotated[list[str], Field(max_length=_MOST_ON_READER)]


class TapBody(ReaderBody):
    uid: str


class FingerBody(BaseModel):
    finger: bool = False  # a person's, which may press twice by mistake


class ButtonBody(FingerBody):
    button: str
    hold: bool | None = None
    # Half of a press, for a finger that stays, or the encoder in the button's place.
    move: Literal["push", "release", "knob"] | None = None


class KeysBody(FingerBody):
    device: Literal["numpad", "reader"]
    keys: Annotated[str, Field(max_length=_MOST_KEYS)]
    reader: StrictInt | None = None


class FaultBody(ReaderBody):
    part: str
    fault: str


def _bench() -> Bench:
    rig = context().rig
    if rig is None or rig.bench is None:
        abort(404)
    require_keeper()
    return rig.bench


@contextmanager
def _working() -> Iterator[Bench]:
    """The answer waits until the panel has acted on the input and drawn the outcome."""
    try:
        yield _bench()
    except ValueError as error:
        raise Malformed("bad_input", str(error)) from None
    context().settle()


@blueprint.get("/sim")
def page() -> Response:
    bench = _bench()
    bench.fill_usb_ports()
    buttons, listed = bench.settings.buttons, bench.settings.named_readers
    seats = len(buttons.seats) if buttons.enabled else 0
    return keeper_page(
        "sim/page.html",
        _lay_out,
        seats=seats,
        readers=bench.readers,
        listed=len(listed),
        names=[part_name(each) for each in (*listed, reader_name(len(listed) + 1))],
        display_faults=FAULTS["display"],
        sounds=SOUNDS,
    )


def _listed(bench: Bench, number: int) -> int:
    """The USB reader that the simulator adds is not one of `[[readers]]`."""
    count = len(bench.settings.named_readers)
    if not 1 <= number <= count:
        raise ValueError(f"There is no such reader. The settings have {count}, counted from 1.")
    return number


@blueprint.post("/api/sim/cards")
def lay_cards() -> Response:
    with _working() as bench:
        body = read_json(CardsBody)
        bench.lay(dict.fromkeys(map(parse_uid, body.uids)), reader=_listed(bench, body.reader))
    return state()


@blueprint.post("/api/sim/tap")
def tap() -> Response:
    with _working() as bench:
        body = read_json(TapBody)
        bench.tap(parse_uid(body.uid), reader=_listed(bench, body.reader))
    return state()


@blueprint.post("/api/sim/keys")
def type_keys() -> Response:
    with _working() as bench:
        body = read_json(KeysBody)
        for keys in re.findall(r"[^\n]*\n|[^\n]+", body.keys) or [""]:
            if not body.finger:
                context().pause()
            bench.type_keys(body.device, keys, reader=body.reader)
    return state()


@blueprint.post("/api/sim/button")
def press() -> Response:
    with _working() as bench:
        body = read_json(ButtonBody)
        if body.move in (None, "knob") and not body.finger:
            context().pause()
        moves = {"push": bench.push, "release": bench.release, "knob": bench.work_knob}
        moves.get(body.move or "", partial(bench.press, hold=bool(body.hold)))(body.button)
    return state()


@blueprint.post("/api/sim/fault")
def fault() -> Response:
    with _working() as bench:
        body = read_json(FaultBody)
        bench.fault(body.part, body.fault, reader=body.reader)
    return state()


@blueprint.get("/api/sim/state")
def state() -> Response:
    """`oled` changes with the picture. `beeps` counts all tones, and `tones` has the latest."""
    bench = _bench()
    return json_response(
        {
            "ok": True,
            "oled": zlib.crc32(bench.oled().tobytes()),
            "uids": bench.tags,
            "beeps": bench.ear.count,
            "tones": bench.ear.tones[-_TONES_TOLD:],
            "faults": {"reader": bench.readers[0].fault, "display": bench.display.fault},
            "readers": list(_readers(bench)),
        }
    )


def _readers(bench: Bench) -> Iterator[Data]:
    rig, view = context().rig, context().table.snapshot.public
    seated = {each.place: each for each in seated_readers(rig, view).values()} if rig else {}
    for reader in bench.readers:
        known = seated.get(reader.place)
        yield {
            "kind": reader.kind,
            "uids": reader.tags,
            "fault": reader.fault,
            "seat": known and known.seat,
            "player": known and known.player,
        }


@blueprint.get("/api/sim/oled.png")
def oled() -> Response:
    bench, picture = _bench(), io.BytesIO()
    context().settle()  # so that a script sees its last command drawn
    bench.oled().save(picture, "PNG")
    return Response(picture.getvalue(), mimetype="image/png")


def _lay_out(table: Table) -> Layout:
    regions = (
        Region("start", "sim/start.html", verbs=("demo",), more=partial(_hinted, table)),
        Region("box", "sim/box.html", more=partial(_tags, table)),
    )
    return Layout(f"{edition()} sim", regions, ("sim/sim.css",), ("sim/sim.js",))


def _edition(snapshot: Snapshot) -> int:
    """It changes with the tags, and not with each move."""
    return snapshot.table_state.edition


def _hinted(table: Table, look: Look) -> Data:
    """The games' hints point to the demo's tags, which real data does not have."""
    look.pick(_edition)
    with table.reading() as store:
        return {"games": list(GAMES) if has_demo_tags(store) else []}


def _tags(table: Table, look: Look) -> Data:
    look.pick(_edition)
    with table.reading() as store:
        return {"tags": store.tags.all(), "titles": library_titles(store), "library": LIBRARY.label}
