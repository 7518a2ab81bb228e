"""A keeper's page of score pads: the family's own, and those to start from."""

from functools import partial
from io import BytesIO

from flask import Blueprint, Response, request, send_file

from device.addons.pad.keeping import by_title, own_files, pad_file
from device.common.messages import Message
from device.games.offers import Offer
from device.games.pad.files import PLAIN, kept_pad, shipped_files
from device.games.pad.pads import Pad
from device.games.pad.shipped import with_messages
from device.table.table import Table
from web.live.keeper_pages import keeper_page
from web.live.looks import Look, every_change
from web.live.regions import Data, Layout, Region
from web.server.access import require_keeper
from web.server.assets import edition
from web.server.context import context
from web.server.links import Link

blueprint = Blueprint("pads", __name__)

LINK = Link(Message("Score pads"), "/pads", keeper=True)


@blueprint.get("/pads")
def page() -> Response:
    require_keeper()
    with context().table.reading() as store:
        saved = own_files(store).get(request.args.get("saved", ""))
    shipped = [with_messages(pad) for pad in by_title(shipped_files()) if pad.key != PLAIN]
    return keeper_page(
        "pad/library.html",
        _lay_out,
        shipped=shipped,
        saved=saved and kept_pad(saved),
        is_in_play=context().table.snapshot.public["game"] == request.args.get("saved"),
    )


@blueprint.get("/api/pads.toml")
def export() -> Response:
    require_keeper()
    with context().table.reading() as store:
        text = pad_file(store, request.args.get("key", PLAIN))
    # Not `text_download`: TOML has no byte-order mark, and a key may be in any script.
    name = f"{kept_pad(text).key}.toml"
    return send_file(BytesIO(text.encode()), "application/toml", True, name)


def _lay_out(table: Table) -> Layout:
    regions = (Region("own-pads", "pad/own_pads.html", more=partial(_own, table)),)
    return Layout(f"{edition()} pads", regions, ("pad/library.css",), ("pad/library.js",))


def _own(table: Table, look: Look) -> Data:
    look.pick(every_change)
    with table.reading() as store:
        return {"rows": [(pad, _deleting(pad)) for pad in by_title(own_files(store))]}


def _deleting(pad: Pad) -> Offer:
    question = Message("Delete {title}? Its games are kept.", title=pad.title)
    return Offer(Message("Delete"), ("pads", "remove", pad.key), confirm=question)
