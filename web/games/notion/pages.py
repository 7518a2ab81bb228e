"""Perpetual Notion on the phone."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from device.common.messages import Joined, Message
from device.games.notion.view_types import NotionPrivateView, notion_view
from web.live import frame_regions
from web.live.empty_seats import EMPTY_SEATS
from web.live.frame_regions import hint_region
from web.live.game_pages import GamePages
from web.live.keypad import Entry, keypad_region
from web.live.looks import Look
from web.live.regions import Data, Region
from web.live.shared_regions import BALLOT, MOVES, STANDINGS

_HINTS = {
    "play": Message("Doubt that anything fits every clue? Challenge!"),
    "challenge": Message("Name a thing that fits every clue, or concede."),
    "ballot": Message("Good means that it fits every clue."),
    "count": Message("Enter how many cards each player laid."),
}
_ON_TURN = Message("Add a clue, with a thing in mind that fits them all.")


def _hint(look: Look) -> str | None:
    view = notion_view(look.view)
    if (challenge := view["challenge"]) and challenge["outcome"]:
        return Joined([challenge["outcome"], _HINTS["count"]])
    if challenge and view["phase"] == "challenge":
        if challenge["defender"] == look.view["viewer"]["seat"]:
            return _HINTS["challenge"]
        may_judge = look.offers_of("accept")
        return Message("Accept the answer, or put it to a vote.") if may_judge else None
    is_mine = view["turn"] is not None and view["turn"] == look.view["viewer"]["seat"]
    if is_mine:
        return _ON_TURN
    has_nothing_to_doubt = view["phase"] == "play" and not look.offers_of("challenge")
    return None if has_nothing_to_doubt else _HINTS.get(view["phase"])


def _is_under_way(look: Look) -> bool:
    view = notion_view(look.view)
    return view["phase"] != "play" or any(play["player"] for play in view["chain"])


def _die(look: Look) -> Data:
    return {"die_is_spent": look.view["phase"] != "play"}


def _introduction(look: Look) -> Data:
    return {"is_new": look.view["round"] == 1 and not _is_under_way(look)}


def _chain(look: Look) -> Data:
    everyone = notion_view(look.view)["players"]
    seats = {player["name"]: seat for seat, player in enumerate(everyone)}
    players = [each for each in everyone if not (each["left"] or each["waiting"])]
    return {"seats": seats, "players": players}


def _last_round(look: Look) -> Data:
    """It has the reveal in it, and stays up until the next round gets under way."""
    view = notion_view(look.view)
    return {"last": view["last_round"] if view["over"] or not _is_under_way(look) else None}


def _me(look: Look) -> Data:
    return {"me": look.view["viewer"]["seat"]}


def _entries(look: Look) -> list[Entry]:
    view = notion_view(look.view)
    if view["phase"] != "count":
        return []
    offers = {offer.player: offer for offer in look.offers_of("cards")}
    on_sheet, earned = view["sheet_pending"] or {}, view["pending"] or {}
    return [
        Entry(
            seat,
            name,
            (each["cards"],),
            is_in=each["cards"] is not None,
            points=on_sheet.get(name),
            note=_head_start(on_sheet.get(name, 0) - earned.get(name, 0)),
            offer=offers.get(name),
        )
        for seat, each in enumerate(view["players"])
        if (name := each["name"]) in view["missing"] or each["cards"] is not None
    ]


def _head_start(points: int) -> str:
    return Message("with {points} to start", points=points) if points else ""


def _rare_calls(look: Look) -> Data:
    """With the cards on phones, the rack needs the room."""
    me = look.view["viewer"]["seat"]
    real_dice = [offer for offer in look.offers_of("roll") if offer.fields]
    for_others = [offer for offer in look.offers_of("challenge") if me and offer.player != me]
    return {"offers": [*real_dice, *for_others]}


def _rack(look: Look) -> Data:
    you = cast(NotionPrivateView | None, look.view["you"])
    return {"rack": you["rack"] if you and look.view["phase"] == "play" else []}


_CHAIN_KEYS = ("mode", "chain", "turn", "open_to_challenge", "challenge", "phase", "round")
_CALL_VERBS = ("play", "pass", "roll", "challenge", "answer", "accept", "concede", "dispute")

STATUS = replace(frame_regions.STATUS, more=_die)
INTRODUCTION = Region("introduction", "notion/introduction.html", more=_introduction)
CHAIN = Region("chain", "notion/chain.html", _CHAIN_KEYS, more=_chain)
LAST_ROUND = Region("last-round", "notion/last_round.html", ("over",), more=_last_round)
CALLS = Region(
    "calls",
    "notion/calls.html",
    ("open_to_challenge", "mode", "phase"),
    (*_CALL_VERBS, "cards"),
    _me,
)
COUNTS = keypad_region({"cards": Message("Cards")}, _entries, ("cards",))
RARE_CALLS = Region("rare-calls", "regions/moves.html", more=_rare_calls)
RACK = Region("rack", "notion/rack.html", ("round",), ("play",), _rack)

_TABLE = (INTRODUCTION, LAST_ROUND, CHAIN, BALLOT)
_TURNS = GamePages(
    status=STATUS,
    hint=hint_region(_hint),
    stage=(*_TABLE, STANDINGS, CALLS),
    more=(MOVES,),
    screen=(STATUS, *_TABLE),
    styles=("notion/notion.css",),
)
_BY_MODE = {
    "tally": replace(
        _TURNS,
        stage=(COUNTS, *_TURNS.stage),
        screen=(*_TURNS.screen, COUNTS),
        styles=("keypad.css", *_TURNS.styles),
        scripts=("keypad.js",),
    ),
    "turns": _TURNS,
    "screen": replace(
        _TURNS, stage=(EMPTY_SEATS, *_TABLE, RACK, STANDINGS, CALLS), more=(RARE_CALLS, MOVES)
    ),
}


def pages(view: Mapping[str, object]) -> GamePages:
    return _BY_MODE[notion_view(view)["mode"]]
