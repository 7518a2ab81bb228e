"""Perpetual Notion on the phone."""

from collections.abc import Mapping
from typing import cast

from device.games.notion.view_types import NotionPrivateView, clues_of, notion_view
from web.live.empty_seats import EMPTY_SEATS
from web.live.game_pages import GamePages
from web.live.looks import Look
from web.live.regions import Data, Region
from web.live.shared_regions import BALLOT, MOVES, SHEET, STANDINGS, STATUS


def _chain(look: Look) -> Data:
    everyone = notion_view(look.view)["players"]
    seats = {player["name"]: seat for seat, player in enumerate(everyone)}
    players = [each for each in everyone if not (each["left"] or each["waiting"])]
    return {"seats": seats, "players": players}


def _last_round(look: Look) -> Data:
    """It has the reveal in it, and stays up until the next round gets under way."""
    view = notion_view(look.view)
    under_way = view["phase"] != "play" or any(play["player"] for play in view["chain"])
    return {"last": view["last_round"] if view["over"] or not under_way else None}


def _calls(look: Look) -> Data:
    return {"me": look.view["viewer"]["seat"]}


def _counts(look: Look) -> Data:
    view = notion_view(look.view)
    by_player = {offer.player: offer for offer in look.offers if offer.verb == "cards"}
    rows = [
        {**player, "seat": seat, "offer": by_player.get(player["name"])}
        for seat, player in enumerate(view["players"])
        if player["name"] in (*view["missing"], *by_player)
        or (view["phase"] == "count" and player["cards"] is not None)
        or (by_player and not (player["left"] or player["waiting"]))
    ]
    return {"rows": rows, "keeper": look.view["viewer"]["keeper"]}


def _rack(look: Look) -> Data:
    view = notion_view(look.view)
    you = cast(NotionPrivateView | None, look.view["you"])
    rack = you["rack"] if you and view["phase"] == "play" else []
    picking = any(offer.verb == "play" for offer in look.offers)
    clues = clues_of(view) if picking else []
    return {"rack": rack, "clues": clues}


_CHAIN_KEYS = ("mode", "chain", "turn", "open_to_challenge", "challenge", "phase", "round")

CHAIN = Region("chain", "notion/chain.html", _CHAIN_KEYS, more=_chain)
LAST_ROUND = Region("last-round", "notion/last_round.html", more=_last_round)
CALLS = Region(
    "calls", "notion/calls.html", ("open_to_challenge",), ("challenge", "answer"), _calls
)
COUNTS = Region(
    "counts",
    "notion/counts.html",
    ("phase", "pending", "sheet_pending"),
    ("cards", "score"),
    _counts,
)
RACK = Region("rack", "notion/rack.html", verbs=("play",), more=_rack)

_STYLES = ("notion/notion.css",)
_BIG_SCREEN = (STATUS, CHAIN, BALLOT, LAST_ROUND)
_BY_MODE = {
    "tally": GamePages(
        board=(STATUS, CHAIN, BALLOT, MOVES, CALLS, COUNTS, LAST_ROUND, STANDINGS, SHEET),
        screen=(*_BIG_SCREEN, COUNTS),
        styles=_STYLES,
    ),
    "turns": GamePages(
        board=(STATUS, CHAIN, BALLOT, MOVES, CALLS, LAST_ROUND, STANDINGS, SHEET),
        screen=_BIG_SCREEN,
        styles=_STYLES,
    ),
    "screen": GamePages(
        board=(
            STATUS,
            EMPTY_SEATS,
            LAST_ROUND,
            CHAIN,
            BALLOT,
            CALLS,
            MOVES,
            RACK,
            STANDINGS,
            SHEET,
        ),
        screen=_BIG_SCREEN,
        styles=_STYLES,
        scripts=("notion/rack.js",),
    ),
}


def pages(view: Mapping[str, object]) -> GamePages:
    return _BY_MODE[notion_view(view)["mode"]]
