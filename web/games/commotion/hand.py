"""Commotion's `screen` mode: the phone as a hand of cards, and the replay between rounds."""

from device.addons.commotion.views import (
    commotion_view,
    commotion_viewer_view,
)
from web.live.regions import Data, Look, Region


def _is_holding_cards(look: Look) -> bool:
    you = commotion_viewer_view(look.view)["you"]
    return look.view["phase"] == "playing" and bool(you and you["slots"])


def _rivals(look: Look) -> Data:
    if not _is_holding_cards(look):
        return {"players": []}
    players = [
        (seat, player["name"], player["feeders"])
        for seat, player in enumerate(commotion_view(look.view)["players"])
        if not player["left"] and not player["waiting"]
    ]
    return {"players": players}


def _arena(look: Look) -> Data:
    return {"piles": commotion_view(look.view)["piles"] if _is_holding_cards(look) else None}


def _cards(look: Look) -> Data:
    return {"you": commotion_viewer_view(look.view)["you"] if _is_holding_cards(look) else None}


# Three regions, so that the two which every seat shares are rendered once.
HAND = (
    Region("hand-rivals", "commotion/hand/rivals.html", ("round", "die_effect"), more=_rivals),
    Region("hand-arena", "commotion/hand/arena.html", ("go_at", "stuck", "headline"), more=_arena),
    Region("hand", "commotion/hand/cards.html", verbs=("lay", "flip"), more=_cards),
)
REPLAY = Region(
    "replay", "commotion/hand/replay.html", ("replay", "races", "last_round"), public=True
)
STYLES = ("commotion/hand.css",)
SCRIPTS = ("commotion/hand.js", "commotion/replay.js")
