"""Commotion's `screen` mode: the phone as a hand of cards, and the replay between rounds."""

from typing import cast

from device.addons.commotion.views import (
    commotion_view,
    commotion_viewer_view,
)
from device.games.commotion.view_types import HandView
from device.table.own_parts import OwnPart
from device.table.views import PublicView
from web.live.game_pages import Cover
from web.live.looks import Look, Own
from web.live.regions import Data, Region


def _is_dealt_in(part: OwnPart) -> bool:
    you = cast(HandView | None, part.you)
    return bool(you and you["slots"])


def _has_cards(own: Own) -> bool:
    return _is_dealt_in(own.part)


def _fills_the_screen(view: PublicView, part: OwnPart) -> bool:
    return view["phase"] == "playing" and _is_dealt_in(part)


def _is_holding_cards(look: Look) -> bool:
    return look.view["phase"] == "playing" and look.pick_own(_has_cards)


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
    you = commotion_viewer_view(look.view)["you"] if _is_holding_cards(look) else None
    return {"you": you, "offers": []}


# Three regions, so that the two which every seat shares are rendered once.
HAND = (
    Region("hand-rivals", "commotion/hand/rivals.html", ("round", "die_effect"), more=_rivals),
    Region("hand-arena", "commotion/hand/arena.html", ("go_at", "stuck", "headline"), more=_arena),
    Region("hand", "commotion/hand/cards.html", verbs=("lay", "flip"), more=_cards),
)
COVER = Cover(HAND, _fills_the_screen)
REPLAY = Region("replay", "commotion/hand/replay.html", ("replay", "races", "last_round"))
STYLES = ("commotion/hand.css",)
SCRIPTS = ("commotion/hand.js", "commotion/replay.js")
