"""A pad's numbers on the keypad."""

from dataclasses import replace
from functools import lru_cache

from device.common.messages import Joined, Message, Term
from device.games.offers import Offer
from device.games.pad.view_types import ColumnView, PadView, pad_view
from web.live.keypad import Entry, keypad_region
from web.live.looks import Look


def _asked(view: PadView) -> list[ColumnView]:
    return [each for each in view["columns"] if each["ahead"] or view["phase"] != "ahead"]


def _labels(look: Look) -> dict[str, str]:
    return {each["name"]: each["label"] for each in _asked(pad_view(look.view))}


@lru_cache
def _note(team: str | None, *, is_out: bool) -> str:
    in_team = Message("Team {team}", team=team) if team else None
    return Joined([in_team, Message("out") if is_out else None], ", ")


def _round(look: Look) -> list[Entry]:
    view = pad_view(look.view)
    may_enter = look.is_keeper or look.view["viewer"]["seat"]
    is_begun = view["out"] or any(each["values"] for each in view["players"])
    if view["phase"] in {"out", "over"} or not (may_enter or is_begun):
        return []
    offers = {each.player: each for each in look.offers_of("enter")}
    return [
        Entry(
            seat,
            name,
            tuple(
                Term("has gone out", "Out")
                if name == view["out"] and column["unless_out"]
                else each["values"].get(column["name"])
                for column in _asked(view)
            ),
            is_in=name not in view["missing"],
            points=each["points"],
            note=_note(each["team"], is_out=name == view["out"] and name in offers),
            offer=offers.get(name),
        )
        for seat, each in enumerate(view["players"])
        if (name := each["name"]) and not (each["left"] or each["waiting"])
    ]


def _due(look: Look) -> tuple[Offer, list[ColumnView]] | None:
    """The entry that is expected of this phone. Box by box, a seat need not wait for the others."""
    view, offers = pad_view(look.view), look.offers_of("enter")
    if view["style"] == "turns":
        return next(((each, view["columns"]) for each in offers if each.primary), None)
    for offer in offers:
        if box := _next_box(view, offer.player):
            blank = replace(
                offer.fields[-1],
                name=box["name"],
                label=box["label"],
                minimum=box["least"],
                maximum=box["most"],
            )
            return replace(offer, words=(*offer.words[:2], box["name"], blank)), [box]
    return None


def _next_box(view: PadView, name: str | None) -> ColumnView | None:
    card = next(each["values"] for each in view["players"] if each["name"] == name)
    empty = (each for each in view["columns"] if not (each["optional"] or each["name"] in card))
    return next(empty, None)


def _due_labels(look: Look) -> dict[str, str]:
    due = _due(look)
    return {each["name"]: each["label"] for each in due[1]} if due else {}


def _turn(look: Look) -> list[Entry]:
    if (due := _due(look)) is None:
        return []
    offer, columns = due
    return [
        Entry(seat, each["name"], (None,) * len(columns), is_in=False, offer=offer)
        for seat, each in enumerate(look.view["players"])
        if each["name"] == offer.player
    ]


ROUND = keypad_region(_labels, _round, ("enter",))
TURN = keypad_region(_due_labels, _turn, ("enter",), counts_at_once=True)
