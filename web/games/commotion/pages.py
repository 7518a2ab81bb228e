"""Perpetual Commotion on the phone."""

from device.addons.commotion.views import (
    commotion_view,
)
from device.games.commotion.cards import FRONT
from device.games.commotion.events import explain_extra
from device.games.commotion.view_types import CommotionPlayerView
from device.games.text import listing
from device.table.views import PublicView
from web.games.commotion import hand
from web.live.empty_seats import EMPTY_SEATS
from web.live.game_pages import GamePages
from web.live.looks import Look
from web.live.regions import Data, Region
from web.live.shared_regions import MOVES, SHEET, STANDINGS, STATUS
from web.server.templating import signed

_COUNTING = ("count", "feeders", "score")


def _counts(look: Look) -> Data:
    """A row for each player. Only a keeper's has blanks, so everyone else shares one rendering."""
    if look.view["phase"] != "counting":
        return {"rows": [], "offers": []}
    offers = look.offers_of(*_COUNTING) if look.is_keeper else []
    by_player = {offer.player: offer for offer in offers}
    rows = [
        {**player, "seat": seat, "extras": _extras(player), "offer": by_player.get(player["name"])}
        for seat, player in enumerate(commotion_view(look.view)["players"])
        if player["count"] is not None
    ]
    return {"rows": rows, "offers": offers, "full_front": FRONT}


def _extras(player: CommotionPlayerView) -> str:
    return listing(
        explain_extra(each["reason"], signed(each["points"])) for each in player["extra_points"]
    )


def _own_count(look: Look) -> Data:
    you = look.view["you"]
    if look.is_keeper or not you or look.view["phase"] != "counting":
        return {"offers": []}
    own = next(each for each in commotion_view(look.view)["players"] if each["name"] == you["name"])
    return {"own": own, "full_front": FRONT}


def _decks(look: Look) -> Data:
    players = commotion_view(look.view)["players"]
    return {"decks": [(player["name"], player["deck"]) for player in players if player["deck"]]}


ARENA = Region(
    "arena",
    "commotion/arena.html",
    ("mode", "phase", "piles", "closed_piles", "last_play", "skipped", "taps", "go_at"),
)
COUNTS = Region("counts", "commotion/counts.html", ("caller",), more=_counts)
OWN_COUNT = Region("own-count", "commotion/own_count.html", verbs=_COUNTING, more=_own_count)
DEAL = Region("deal", "commotion/deal.html", verbs=("deck", "handicap"), more=_decks)
LAST_ROUND = Region("last-round", "commotion/last_round.html", ("last_round", "phase"))

PAGES = GamePages(
    board=(STATUS, OWN_COUNT, COUNTS, ARENA, MOVES, STANDINGS, SHEET, DEAL),
    screen=(STATUS, COUNTS, ARENA, LAST_ROUND),
    styles=("commotion/commotion.css",),
)
ON_SCREEN = GamePages(
    board=(
        *(STATUS, *hand.HAND, EMPTY_SEATS, ARENA, MOVES),
        *(LAST_ROUND, hand.REPLAY, STANDINGS, SHEET, DEAL),
    ),
    screen=PAGES.screen,
    styles=(*PAGES.styles, *hand.STYLES),
    scripts=hand.SCRIPTS,
    cover=hand.COVER,
)


def pages(view: PublicView) -> GamePages:
    return ON_SCREEN if commotion_view(view)["mode"] == "screen" else PAGES
