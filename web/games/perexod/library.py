"""Perexod's card library: browsing, printing, and a keeper's changes to it."""

from flask import Blueprint, Response, abort, render_template, request

from device.addons.perexod.cards import Entry, library_entries
from device.addons.perexod.cards_file import COLUMNS, export_cards
from device.common.messages import Message
from device.games.offers import Offer
from device.games.perexod.first_game import FIRST_GAME
from device.games.perexod.views import card_view
from web.games.perexod.designer import designer
from web.server.access import current_actor, require_keeper
from web.server.context import context
from web.server.downloads import text_download

blueprint = Blueprint("library", __name__)

_SHELVES = {
    "all": Message("All"),
    "invented": Message("Yours"),
    "starter": Message("Starter set"),
    "first": Message("First game"),
}


@blueprint.get("/library")
def page() -> str:
    shelf, actor, table = request.args.get("show", "all"), current_actor(), context().table
    if shelf not in _SHELVES:
        abort(404)
    with table.reading() as store:
        entries = library_entries(store)
    may_pick = next((each for each in table.snapshot.offers(actor) if each.verb == "pick"), None)
    return render_template(
        "perexod/library.html",
        shelves=_SHELVES,
        shelf=shelf,
        columns=", ".join(COLUMNS),
        cards=[
            (card_view(entry.card), _offers(entry, may_pick, keeper=actor.keeper), _own_key(entry))
            for entry in entries
            if _is_on(shelf, entry)
        ],
        **designer(
            Message("Write a card for the library"),
            ("library", "keep"),
            then="/library?show=invented",
        ),
    )


@blueprint.get("/api/cards.csv")
def export() -> Response:
    require_keeper()
    with context().table.reading() as store:
        return text_download(export_cards(store), "tallymate-cards.csv", "text/csv")


def _is_on(shelf: str, entry: Entry) -> bool:
    if shelf == "first":
        return entry.card in FIRST_GAME
    return shelf == "all" or (entry.origin == "invented") == (shelf == "invented")


def _own_key(entry: Entry) -> str | None:
    """Only an invented card can be replaced."""
    return entry.key if entry.origin == "invented" else None


def _offers(entry: Entry, pick: Offer | None, *, keeper: bool) -> list[Offer]:
    offers = [Offer(Message("Take it"), (*pick.words[:-1], entry.key))] if pick else []
    if keeper and entry.origin == "invented":
        question = Message("Remove “{title}” from the library?", title=entry.card.title)
        offers.append(Offer(Message("Remove"), ("library", "remove", entry.key), confirm=question))
    return offers
