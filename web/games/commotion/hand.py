"""Commotion's `screen` mode: the phone as a hand of cards, and the replay between rounds."""

from device.addons.commotion.views import (
    commotion_view,
    commotion_viewer_view,
)
from web.live.looks import Look, Sight
from web.live.regions import Data, Region


def _is_holding_cards(sight: Sight) -> bool:
    you = commotion_viewer_view(sight.view)["you"]
    return sight.view["phase"] == "playing" and bool(you and you["slots"])


def _rivals(look: Look) -> Data:
    if not look.pick(_is_holding_cards):
        return {"players": []}
    players = [
        (seat, player["name"], player["feeders"])
        for seat, player in enumerate(commotion_view(look.view)["players"])
        if not player["left"] and not player["waiting"]
    ]
    return {"players": players}


def _arena(look: Look) -> Data:
    return {"piles": commotion_view(look.view)["piles"] if look.pick(_is_holding_cards) else None}


def _cards(look: Look) -> Data:
    you = commotion_viewer_view(look.view)["you"] if look.pick(_is_holding_cards) else None
    return {"you": you, "offers": []}


# Three regions, so that the two which every seat shares are rendered once.
HAND = (
    Region("hand-rivals", "commotion/hand/rivals.html", ("round", "die_effect"), more=_rivals),
    Region("hand-arena", "commotion/hand/arena.html", ("go_at", "stuck", "headline"), more=_arena),
    Region("hand", "commotion/hand/cards.html", verbs=("lay", "flip"), more=_cards),
)
REPLAY = Region("replay", "commotion/hand/replay.html", ("replay", "races", "last_round"))
STYLES = ("commotion/hand.css",)
SCRIPTS = ("commotion/hand.js", "commotion/replay.js")
