"""A keeper's page for Perpetual Notion's clue lists."""

import re

from flask import Blueprint, Response, request

from device.addons.notion.clues import clue_lists, export_clues
from device.addons.notion.clues_file import FEWEST_CLUES
from device.common.messages import Message
from device.games.notion.clue_lists import STANDARD, list_label
from device.games.notion.options import MAX_LIST_NAME
from device.games.offers import Offer
from device.table.table import Table
from web.live.keeper_pages import keeper_page
from web.live.looks import Look
from web.live.regions import Data, Layout, Region
from web.server.access import require_keeper
from web.server.assets import edition
from web.server.context import context
from web.server.downloads import text_download

blueprint = Blueprint("clues", __name__)


@blueprint.get("/clues")
def page() -> Response:
    return keeper_page("notion/clues.html", _lay_out, fewest=FEWEST_CLUES, longest=MAX_LIST_NAME)


@blueprint.get("/api/clues.txt")
def export() -> Response:
    require_keeper()
    with context().table.reading() as store:
        text = export_clues(store, request.args.get("name"))
    stem = re.sub(r"[\W_]+", " ", request.args.get("name", "")).strip()
    return text_download(text, f"{stem or 'tallymate-clues'}.txt", "text/plain")


def _lay_out(table: Table) -> Layout:
    regions = (Region("lists", "notion/lists.html", more=_lists),)
    return Layout(f"{edition()} clues", regions, ("notion/notion.css",), ("notion/upload.js",))


def _lists(look: Look) -> Data:
    rows = []
    for each in clue_lists(look.view):
        name, label = each["name"], list_label(each["name"])
        buttons = []  # each an offer, and what a screen reader calls it
        if not each["chosen"]:
            use = Offer(Message("Use"), ("clues", "use", name))
            buttons.append((use, Message("Use {name}", name=label)))
        if name != STANDARD:
            question = Message("Remove {name}?", name=label)
            remove = Offer(Message("Remove"), ("clues", "remove", name), confirm=question)
            buttons.append((remove, Message("Remove {name}", name=label)))
        rows.append({**each, "label": label, "buttons": buttons})
    return {"rows": rows}
