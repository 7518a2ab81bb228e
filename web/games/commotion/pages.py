"""Perpetual Commotion on the phone."""

from dataclasses import replace

from device.addons.commotion.views import commotion_view
from device.common.messages import Message, Plural
from device.games.commotion.events import explain_extra
from device.games.commotion.view_types import CommotionPlayerView
from device.games.text import listing
from device.table.views import PublicView
from web.games.commotion import hand
from web.live.empty_seats import empty_seats_region
from web.live.frame_regions import STATUS, Call, hint_region
from web.live.game_pages import GamePages
from web.live.keypad import Entry, keypad_region
from web.live.looks import Look
from web.live.regions import Data, Region
from web.live.shared_regions import MOVES, STANDINGS
from web.server.templating import signed

_COUNTING = ("count", "feeders")
_COLUMNS = {"arena": Message("Arena"), "feeders": Message("Feeders")}
_HINTS = {
    "roll": Message("The die may change what this round is worth."),
    "ready": Message("Lay out 5 in front and your Feeders, then Go."),
    "playing": Message("Out of Feeders? Call Out!"),
    "stopped": Message("Hands off the cards."),
    "counting": Message("Count your Arena cards and the Feeders left."),
}
_HINTS_BY_MODE = {
    ("screen", "ready"): Message("Race your cards onto the piles. Go deals them."),
    ("screen", "playing"): Message("The first with no Feeders left can call Out."),
    ("screen", "stopped"): Message("The hands come back after a countdown."),
    ("live", "counting"): Message("Count the Feeders that you have left."),
    ("tally", "counting"): Message("Tap each Arena card, and count your Feeders."),
}


def _hint(look: Look) -> str | None:
    view = commotion_view(look.view)
    if (view["mode"], view["phase"]) == ("tally", "counting") and (last := view["last_play"]):
        return Plural(
            "{count} card tapped. The last was {name}'s.",
            "{count} cards tapped. The last was {name}'s.",
            view["taps"],
            name=last["name"],
        )
    return _HINTS_BY_MODE.get((view["mode"], view["phase"])) or _HINTS.get(view["phase"])


def _go(look: Look) -> Call | None:
    """A hand of cards calls by itself, when its countdown ends."""
    view = commotion_view(look.view)
    is_go = view["phase"] == "playing" and view["mode"] != "screen"
    return Call("go", view["round"]) if is_go else None


def _entries(look: Look) -> list[Entry]:
    view = commotion_view(look.view)
    if view["phase"] != "counting":
        return []
    offers = {offer.player: offer for offer in look.offers_of(*_COUNTING)}
    return [
        Entry(
            seat,
            each["name"],
            (each["arena"], Message("Out") if each["name"] == view["caller"] else each["feeders"]),
            is_in=each["count"] == "in",
            points=each["sheet_points"],
            note=_extras(each),
            offer=offers.get(each["name"]),
        )
        for seat, each in enumerate(view["players"])
        if each["count"] is not None
    ]


def _extras(player: CommotionPlayerView) -> str:
    extras = [
        explain_extra(each["reason"], signed(each["points"])) for each in player["extra_points"]
    ]
    return Message("with {extras}", extras=listing(extras)) if extras else ""


def _last_round(look: Look) -> Data:
    view = commotion_view(look.view)
    if view["phase"] not in {"roll", "ready", "over"} or view["last_round"] is None:
        return {"last": None}
    return {
        "last": view["last_round"],
        "over": view["over"],
        "totals": {each["name"]: each["score"] for each in view["players"]},
    }


def _me(look: Look) -> Data:
    return {"me": look.view["viewer"]["seat"]}


_ARENA_KEYS = ("mode", "phase", "piles", "closed_piles", "last_play", "skipped", "go_at")

ARENA = Region("arena", "commotion/arena.html", _ARENA_KEYS)
BEFORE_GO = Region("before-go", "commotion/before_go.html", ("before_go",))
COUNTS = keypad_region(_COLUMNS, _entries, _COUNTING)
LAST_ROUND = Region("last-round", "commotion/last_round.html", more=_last_round)
CALLS = Region(
    "calls", "commotion/calls.html", ("phase",), ("roll", "go", "stop", "out", "stall"), _me
)

PAGES = GamePages(
    hint=hint_region(_hint, _go),
    stage=(BEFORE_GO, COUNTS, ARENA, LAST_ROUND, STANDINGS, CALLS),
    more=(MOVES,),
    screen=(STATUS, BEFORE_GO, COUNTS, ARENA, LAST_ROUND),
    styles=("keypad.css", "commotion/commotion.css"),
    scripts=("keypad.js",),
)
ON_SCREEN = replace(
    PAGES,
    stage=(
        empty_seats_region(for_seats=True),
        BEFORE_GO,
        ARENA,
        LAST_ROUND,
        STANDINGS,
        hand.REPLAY,
        CALLS,
    ),
    styles=("commotion/commotion.css", *hand.STYLES),
    scripts=hand.SCRIPTS,
    cover=hand.COVER,
)


def pages(view: PublicView) -> GamePages:
    return ON_SCREEN if commotion_view(view)["mode"] == "screen" else PAGES
