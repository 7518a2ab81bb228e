"""Perexod on the phone and the big screen."""

from collections.abc import Mapping
from dataclasses import replace

from device.common.messages import Message
from device.games.perexod import sheet
from device.games.perexod.cards import LAST_DAY
from device.games.perexod.pieces import COLOUR_NAMES, read_pieces
from device.games.perexod.view_types import perexod_private, perexod_view
from device.table.play import Play
from device.table.snapshot import Snapshot
from web.games.perexod.designer import DESIGNER
from web.games.perexod.referee import REFEREE, RULINGS
from web.live import shared_regions
from web.live.empty_seats import EMPTY_SEATS
from web.live.game_pages import GamePages
from web.live.looks import Look
from web.live.regions import Data, Region

_NOTES_A_DAY = 12


def _week(look: Look) -> Data:
    return {"days": range(1, LAST_DAY + 1)}


def _holdings(look: Look) -> Data:
    """In seat order, which is the order of turns. Once the game is over, the best first."""
    view = perexod_view(look.view)
    seated = list(enumerate(view["players"]))
    if view["over"]:
        seated.sort(key=lambda each: (each[1]["left"], -each[1]["score"]))
    return {"rows": [{**player, "seat": seat} for seat, player in seated], "colours": COLOUR_NAMES}


def _me(look: Look) -> Data:
    return {"me": look.view["viewer"]["seat"]}


def _turn(look: Look) -> Data:
    return {**_me(look), "colours": COLOUR_NAMES}


def _baskets(look: Look) -> Data:
    choices = (
        choice
        for offer in look.offers
        if offer.verb == "take"
        for choice in offer.fields[0].choices
    )
    return {**_me(look), "baskets": {each: read_pieces([each.value]).by_colour for each in choices}}


def _revealed(look: Look) -> Data:
    """The ruling's forms come up beside a card that has only its text."""
    view = perexod_view(look.view)
    today, fresh = view["today"], view["revealed"]
    to_rule_on = any(not card["effects"] for card in fresh)
    return {
        "earlier": today[: len(today) - len(fresh)],
        "before": view["today_total"] - len(fresh),
        "game_id": look.view["game_id"],
        "offers": [each for each in look.offers if to_rule_on and each.verb in RULINGS],
    }


def _hand(look: Look) -> Data:
    view, you = perexod_view(look.view), perexod_private(look.view["you"])
    chances = [each for each in look.offers if each.verb == "chance"]
    if view["phase"] in {"opening", "over"}:
        return {"hand": None, "chances": [], "why_not": None}
    why_not = you and you["no_chance"]
    if view["cards"] == "paper":
        return {"hand": None, "chances": chances, "why_not": why_not}
    by_card = {each.words[2]: each for each in chances}
    hand = [(card, by_card.get(card["key"])) for card in you["hand"]] if you else None
    return {"hand": hand, "chances": [], "why_not": why_not}


def _reminder(look: Look) -> Data | None:
    """A link to the ballot or trade that awaits this viewer, who may have scrolled past it."""
    me, waiting = look.view["viewer"]["seat"], {(o.verb, o.player) for o in look.offers}
    voters = look.view["ballot"]["voters"] if look.view["ballot"] else ()
    if any(voter["name"] == me and not voter["voted"] for voter in voters):
        return {"region": BALLOT.name, "label": Message("Vote now")}
    if voters and look.is_keeper:
        return {"region": BALLOT.name, "label": Message("See the vote")}
    return (
        {"region": OFFER.name, "label": Message("See the offer")}
        if ("accept", me) in waiting
        else None
    )


def _dock(look: Look) -> Data:
    view = perexod_view(look.view)
    laws = [each["title"] for each in (*view["laws"], *view["amendments"])]
    return {**_hand(look), "reminder": _reminder(look), "laws": [] if view["over"] else laws}


def _play(snapshot: Snapshot) -> Play | None:
    return snapshot.table_state.play


def _sheet(look: Look) -> Data:
    """Made from the state, since the game's record has a note for every card ever played."""
    play = look.pick(_play)
    assert play is not None
    days = sheet.rows(play.state, play.names, most_notes=_NOTES_A_DAY)
    return {"rows": days, "players": play.state.players, "names": play.names}


def _drafts(look: Look) -> Data:
    you = perexod_private(look.view["you"])
    drafts, to_write = (you["drafts"], you["to_write"]) if you else ([], 0)
    return {"drafts": drafts, "to_write": to_write, **_me(look)}


DAY = Region(
    "day",
    "perexod/day.html",
    ("round", "phase", "headline", "over", "prices", "cells", "stack", "die"),
    more=_week,
)
LAWS = Region("laws", "perexod/laws.html", ("laws", "amendments", "in_force"))
BALLOT = replace(
    shared_regions.BALLOT,
    template="perexod/ballot.html",
    verbs=(*shared_regions.BALLOT.verbs, "first"),
)
VERDICT = Region("verdict", "perexod/verdict.html", ("verdict", "ballot"))
OFFER = Region("trade", "perexod/trade.html", ("offer",), ("accept", "decline"))
REVEALED = Region("revealed", "perexod/revealed.html", ("revealed",), more=_revealed)
HOLDINGS = Region(
    "holdings",
    "perexod/holdings.html",
    ("turn", "winners", "phase", "cards"),
    more=_holdings,
)
BASKETS = Region("baskets", "perexod/baskets.html", verbs=("take",), more=_baskets)
TURN = Region(
    "turn",
    "perexod/turn.html",
    ("limit", "turn"),
    ("bank", "trade", "offer", "event", "propose"),
    _turn,
)
DRAFTS = Region(
    "drafts",
    "perexod/drafts.html",
    ("needs_cards", "cards"),
    ("pick", "add", "reveal", "scrap"),
    _drafts,
)
DOCK = Region("dock", "perexod/dock.html", verbs=("chance", "begin", "end"), more=_dock)
SHEET = Region("sheet", "perexod/sheet.html", ("round_name",), more=_sheet)

_TABLE = (DAY, LAWS, BALLOT, VERDICT, OFFER, REVEALED)
_REST = (REFEREE, shared_regions.MOVES, shared_regions.STEPS, SHEET, DOCK)

ON_PAPER = GamePages(
    board=(*_TABLE, BASKETS, HOLDINGS, TURN, DRAFTS, DESIGNER, *_REST),
    screen=_TABLE,
    standings=HOLDINGS,
    styles=("perexod/cards.css", "perexod/designer.css", "perexod/perexod.css"),
    scripts=("perexod/play.js", "perexod/designer.js"),
)
# Here the cards are written before the baskets are taken.
ON_SCREEN = replace(
    ON_PAPER, board=(*_TABLE, EMPTY_SEATS, HOLDINGS, TURN, DRAFTS, DESIGNER, BASKETS, *_REST)
)


def pages(view: Mapping[str, object]) -> GamePages:
    return ON_SCREEN if perexod_view(view)["cards"] == "screen" else ON_PAPER
