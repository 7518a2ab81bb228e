"""A pad on the phone and the big screen."""

from collections.abc import Mapping
from dataclasses import replace

from device.common.messages import Joined, Message
from device.games.pad.view_types import PadView, pad_view
from web.games.pad import boxes, entering
from web.live.frame_regions import STATUS, hint_region
from web.live.game_pages import GamePages
from web.live.looks import Look
from web.live.regions import Data, Region
from web.live.shared_regions import SHEET, STANDINGS

_HINTS = {
    "ahead": Message("Enter these, then play."),
    "out": Message("Say who is out, then enter the numbers."),
    "entering": Message("Type each number, then OK."),
    "ready": Message("Touch a number to change it."),
}


def _hint(look: Look) -> str:
    view = pad_view(look.view)
    if view["turn"] not in {None, look.view["viewer"]["seat"]} and not look.is_keeper:
        to_do: str | None = None
    elif view["style"] == "boxes" and view["in_turn"]:
        to_do = Message("Touch the box to fill.")
    else:
        to_do = _HINTS.get(view["phase"], Message("Type the points, then Add."))
    return Joined([_ending(view, is_keeper=look.is_keeper), to_do])


def _ending(view: PadView, *, is_keeper: bool) -> str | None:
    if view["rounds"]:
        return Message("Round {number} of {last}.", number=view["round"], last=view["rounds"])
    if view["target"]:
        lowest = view.get("ranking") == "lowest"
        ends = Message("Ends at {target}, lowest wins.", target=view["target"])
        return ends if lowest else Message("First to {target}.", target=view["target"])
    return Message("Finish is under More.") if is_keeper and view["round"] > 1 else None


def _last_round(look: Look) -> Data:
    view = pad_view(look.view)
    return {"last": None if view["over"] else view["last_round"]}


def _outs(look: Look) -> Data:
    offers = look.offers_of("out") if look.view["phase"] == "out" else []
    return {"offers": offers, "me": look.view["viewer"]["seat"]}


def _rarer(look: Look) -> Data:
    """What the stage has no place for: another player's turn, or a change of who is out."""
    view = pad_view(look.view)
    turns = look.offers_of("enter") if view["style"] != "rounds" else []
    outs = look.offers_of("out") if view["phase"] != "out" else []
    offers = [*look.offers_of("finish"), *outs, *turns]
    return {"offers": [replace(each, primary=False) for each in offers]}


LAST_ROUND = Region("last-round", "pad/last_round.html", more=_last_round)
OUTS = Region("outs", "pad/outs.html", verbs=("out",), more=_outs)
RARER = Region("rarer", "regions/moves.html", verbs=("finish", "enter"), more=_rarer)

_IN_ROUNDS = GamePages(
    hint=hint_region(_hint),
    stage=(entering.ROUND, LAST_ROUND, STANDINGS, OUTS),
    more=(RARER,),
    sheet=replace(SHEET, template="pad/sheet.html", keys=(*SHEET.keys, "columns", "style")),
    screen=(STATUS, entering.ROUND, LAST_ROUND),
    styles=("keypad.css", "pad/pad.css"),
    scripts=("keypad.js",),
    correcting="pad/mending.js",
)
_IN_TURNS = replace(_IN_ROUNDS, stage=(entering.TURN, STANDINGS), screen=(STATUS,))
_BOX_BY_BOX = replace(_IN_TURNS, sheet=boxes.SHEET, screen=(STATUS, boxes.CARDS))
_ANY_BOX = replace(_BOX_BY_BOX, stage=(boxes.CARD, STANDINGS), scripts=())


def pages(view: Mapping[str, object]) -> GamePages:
    pad = pad_view(view)
    if pad["style"] == "boxes":
        return _ANY_BOX if pad["in_turn"] else _BOX_BY_BOX
    return _IN_ROUNDS if pad["style"] == "rounds" else _IN_TURNS
