"""A keeper's page for enrolling tags, and their file."""

from functools import partial

from flask import Blueprint, Response

from device.common.messages import Message
from device.games.offers import Choice, Field, Offer
from device.games.players import MAX_NAME
from device.table.table import Table
from device.tags import inventory
from device.tags.command_cards import MAX_COMMAND
from device.tags.desk import TagsDesk
from device.tags.files import export_tags
from device.tags.kinds import LIBRARY, library_titles
from device.tags.uids import FORMATS
from web.live.keeper_pages import keeper_page
from web.live.looks import Look, every_change
from web.live.regions import Data, Layout, Region
from web.server.access import require_keeper
from web.server.assets import edition
from web.server.context import context
from web.server.downloads import text_download

blueprint = Blueprint("tags", __name__)

_GROUPS = {
    "badge": Message("Badges"),
    "command": Message("Command cards"),
    "library": LIBRARY.label,
    "identify": Message("A stray tag"),
}
_UID = Field("uid", Message("The tag's UID"), "text", minimum=1, maximum=60)
_NAME = Field("player", Message("Name"), "text", minimum=1, maximum=MAX_NAME)
_COMMAND = Field("command", Message("Any table command"), "text", minimum=1, maximum=MAX_COMMAND)


@blueprint.get("/tags")
def page() -> Response:
    return keeper_page("tags/page.html", _lay_out, formats=FORMATS)


@blueprint.get("/api/tags.csv")
def export() -> Response:
    require_keeper()
    with context().table.reading() as store:
        return text_download(export_tags(store), "tallymate-tags.csv", "text/csv")


def _lay_out(table: Table) -> Layout:
    verbs = tuple(TagsDesk.verbs)
    regions = (
        Region("faults", "tags/faults.html", ("faults",)),
        Region("enrol", "tags/enrol.html", ("enrolment",), verbs, partial(_enrolling, table)),
        Region("enrolled", "tags/enrolled.html", more=partial(_enrolled, table)),
    )
    return Layout(f"{edition()} tags", regions, ("tags/tags.css",), ("tags/upload.js",))


def _enrolling(table: Table, look: Look) -> Data:
    """A phone has a keyboard, so it can offer more than the buttons do."""
    look.pick(every_change)
    with table.reading() as store:
        cards = tuple(Choice(*card) for card in library_titles(store).items())
    card = Field("card", Message("Which card?"), "choice", cards)
    offers = [
        *(offer for offer in look.offers if offer.verb in TagsDesk.verbs),
        Offer(Message("Enrol a newcomer's badge"), ("enrol", "badge", _NAME)),
        Offer(Message("Enrol your own command"), ("enrol", "command", _COMMAND)),
        Offer(Message("Enrol {card}", card=LIBRARY.unnamed), ("enrol", "library", card)),
    ]
    groups: dict[str, list[Offer]] = {}
    for offer in offers:
        groups.setdefault(_GROUPS.get(str(offer.words[:2][-1]), Message("Decks")), []).append(offer)
    last = look.view["news"][-1:]
    return {
        "outcome": next((told["text"] for told in last if told["verb"] == "tags"), None),
        "typed_tap": Offer(Message("Type a UID instead"), ("tap", _UID)),
        "groups": groups,
    }


def _enrolled(table: Table, look: Look) -> Data:
    look.pick(every_change)
    with table.reading() as store:
        titles, decks = library_titles(store), inventory.decks(store)
        others = [tag for tag in store.tags.all() if tag.kind != "card"]
    singles = []
    for tag in others:
        name = tag.player or tag.command or titles.get(tag.library_card or "", tag.library_card)
        question = Message('Forget the tag for "{name}"?', name=name or tag.uid)
        forget = Offer(Message("Forget"), ("forget", "tag", tag.uid), confirm=question)
        singles.append((tag.kind, name, forget))
    return {"decks": decks, "singles": singles}
