"""Perexod on the phone and the big screen."""

from collections.abc import Mapping
from dataclasses import replace

from device.games.perexod import sheet
from device.games.perexod.cards import LAST_DAY
from device.games.perexod.pieces import COLOUR_NAMES
from device.games.perexod.view_types import perexod_view
from device.table.play import Play
from device.table.snapshot import Snapshot
from web.games.perexod.designer import DESIGNER
from web.games.perexod.guidance import HINT, STEPS
from web.games.perexod.moves import BASKETS, TURN
from web.games.perexod.referee import REFEREE, RULINGS
from web.live import shared_regions
from web.live.empty_seats import EMPTY_SEATS
from web.live.game_pages import GamePages
from web.live.looks import Look
from web.live.regions import Data, Region

_NOTES_A_DAY = 12


def _week(look: Look) -> Data:
    """The ballot has its own question, so the headline says who is awaited."""
    voters = ballot["voters"] if (ballot := look.view["ballot"]) else ()
    awaited = [each["name"] for each in voters if not each["voted"]]
    return {"days": range(1, LAST_DAY + 1), "awaited": awaited}


def _holdings(look: Look) -> Data:
    """In seat order, which is the order of turns. Once the game is over, the best first."""
    view = perexod_view(look.view)
    seated = list(enumerate(view["players"]))
    if view["over"]:
        seated.sort(key=lambda each: (each[1]["left"], -each[1]["score"]))
    return {"rows": [{**player, "seat": seat} for seat, player in seated], "colours": COLOUR_NAMES}


def _revealed(look: Look) -> Data:
    """The ruling's forms come up beside a card that has only its text."""
    view = perexod_view(look.view)
    to_rule_on = any(not card["effects"] for card in view["revealed"])
    return {
        "before": view["today_total"] - len(view["revealed"]),
        "offers": look.offers_of(*RULINGS) if to_rule_on else [],
    }


def _play(snapshot: Snapshot) -> Play | None:
    return snapshot.table_state.play


def _sheet(look: Look) -> Data:
    """Made from the state, since the game's record has a note for every card ever played."""
    play = look.pick(_play)
    assert play is not None
    days = sheet.rows(play.state, play.names, most_notes=_NOTES_A_DAY)
    return {"rows": days, "players": play.state.players, "names": play.names}


DAY = Region(
    "day",
    "perexod/day.html",
    ("round", "phase", "headline", "over", "prices", "cells", "stack", "die"),
    more=_week,
)
LAWS = Region("laws", "perexod/laws.html", ("laws", "amendments", "in_force"))
STATUTES = Region("laws", "perexod/statutes.html", (*LAWS.keys, "over"))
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
STRIP = Region("strip", "perexod/strip.html", ("turn",), more=_holdings)
TODAY = Region("today", "perexod/today.html", ("today", "today_total", "game_id"))
SHEET = Region("sheet", "perexod/sheet.html", ("round_name",), more=_sheet)

_HAPPENING = (REVEALED, VERDICT, BALLOT, OFFER)

ON_PAPER = GamePages(
    status=DAY,
    hint=HINT,
    stage=(STATUTES, STEPS, *_HAPPENING, BASKETS, HOLDINGS, TURN, DESIGNER),
    more=(TODAY, REFEREE, shared_regions.MOVES),
    strip=STRIP,
    sheet=SHEET,
    screen=(DAY, LAWS, STEPS, *_HAPPENING),
    standings=HOLDINGS,
    styles=("perexod/cards.css", "perexod/designer.css", "perexod/perexod.css"),
    scripts=("perexod/play.js", "perexod/designer.js"),
)
ON_SCREEN = replace(ON_PAPER, stage=(EMPTY_SEATS, *ON_PAPER.stage))


def pages(view: Mapping[str, object]) -> GamePages:
    return ON_SCREEN if perexod_view(view)["cards"] == "screen" else ON_PAPER
