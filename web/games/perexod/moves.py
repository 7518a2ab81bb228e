"""What a seat or a keeper can do: the baskets before Day 1, then the row of moves."""

from device.games.perexod.pieces import read_pieces
from device.games.perexod.view_types import perexod_private, perexod_view
from web.games.perexod.designer import copies_cards
from web.live.looks import Look
from web.live.regions import Data, Region

_DRAFTING = ("write", "pick", "add", "reveal", "scrap")
_PLAYING = ("bank", "trade", "offer", "event", "propose", "chance", "begin", "end")


def _drafts(look: Look) -> Data:
    you = perexod_private(look.view["you"])
    return {
        "me": you and you["name"],
        "drafts": you["drafts"] if you else [],
        "to_write": you["to_write"] if you else 0,
        "can": {offer.verb: offer for offer in look.offers_of(*_DRAFTING, "begin", "end")},
    }


def _baskets(look: Look) -> Data:
    if not (offers := look.offers_of("take")):
        return {"offers": []}
    baskets = {each: read_pieces([each.value]).by_colour for each in offers[0].fields[0].choices}
    return {**_drafts(look), "baskets": baskets}


def _turn(look: Look) -> Data:
    view, you = perexod_view(look.view), perexod_private(look.view["you"])
    drafts, hand = _drafts(look), None
    if you and view["cards"] == "screen" and view["phase"] not in {"opening", "over"}:
        by_card = {each.words[2]: each for each in look.offers_of("chance")}
        hand = [(card, by_card.get(card["key"])) for card in you["hand"]]
    has_no_basket = any(each.player == drafts["me"] for each in look.offers_of("take"))
    return {
        **drafts,
        "hand": hand,
        "why_not": you and you["no_chance"],
        "is_writing": has_no_basket and drafts["to_write"] > 0,
        "is_offer_open": view["offer"] is not None,
        "copies_cards": copies_cards(look),
    }


BASKETS = Region("baskets", "perexod/baskets.html", verbs=("take",), more=_baskets)
TURN = Region(
    "turn",
    "perexod/turn.html",
    ("limit", "turn", "cards", "needs_cards"),
    (*_PLAYING, *_DRAFTING),
    _turn,
)
