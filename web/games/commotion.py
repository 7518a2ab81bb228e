"""Perpetual Commotion on the phone."""

from device.games.protocol import View
from web.games import commotion_hand as hand
from web.games.pages import GamePages
from web.regions import Data, Look, Region
from web.stock import MOVES, SHEET, STANDINGS, STATUS


def _counts(look: Look) -> Data:
    """While counting, a row for each player of the round, with the offer that fills it in."""
    if look.view["phase"] != "counting":
        return {"rows": []}
    offers = {offer.player: offer for offer in look.offers if offer.verb in {"count", "feeders"}}
    rows = [
        {**player, "seat": seat, "offer": offers.get(player["name"])}
        for seat, player in enumerate(look.view["players"])
        if player["count"] is not None
    ]
    return {"rows": rows}


def _decks(look: Look) -> Data:
    players = look.view["players"]
    return {"decks": [(player["name"], player["deck"]) for player in players if player["deck"]]}


ARENA = Region(
    "arena",
    "commotion/arena.html",
    ("mode", "phase", "piles", "closed_piles", "last_play", "skipped", "taps"),
)
COUNTS = Region(
    "counts", "commotion/counts.html", ("caller", "viewer"), ("count", "feeders", "score"), _counts
)
DEAL = Region("deal", "commotion/deal.html", verbs=("deck", "handicap"), more=_decks)
LAST_ROUND = Region("last-round", "commotion/last_round.html", ("last_round", "phase"))

PAGES = GamePages(
    board=(STATUS, COUNTS, ARENA, MOVES, STANDINGS, SHEET, DEAL),
    screen=(STATUS, COUNTS, ARENA, LAST_ROUND),
    styles=("commotion/commotion.css",),
)
ON_SCREEN = GamePages(
    board=(STATUS, *hand.HAND, ARENA, MOVES, LAST_ROUND, STANDINGS, hand.REPLAY, SHEET, DEAL),
    screen=PAGES.screen,
    styles=(*PAGES.styles, *hand.STYLES),
    scripts=hand.SCRIPTS,
)


def pages(view: View) -> GamePages:
    return ON_SCREEN if view["mode"] == "screen" else PAGES
