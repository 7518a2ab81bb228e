"""The regions round the stage: what is happening, whose phone it is, the totals and the log."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from device.common.messages import Joined, Message
from device.games.offers import Field, Offer, choices_of
from device.games.players import PlayerId
from device.games.standings import ROSTER_VERBS
from device.table.lobby import Lobby
from device.table.snapshot import Snapshot
from device.tags.desk import TagsDesk
from web.live.looks import Look, Own
from web.live.regions import Data, Region
from web.live.shared_regions import is_the_games, score_sheet
from web.server.templating import sentences


class Call(NamedTuple):
    """A reason to look at the phone. It sounds once for each occasion."""

    kind: Literal["turn", "vote", "go"]
    occasion: object


def turn_or_vote(look: Look) -> Call | None:
    view = look.view
    me = view["viewer"]["seat"]
    if ballot := view["ballot"]:
        awaited = any(each["name"] == me and not each["voted"] for each in ballot["voters"])
        return Call("vote", ballot["number"]) if awaited else None
    return Call("turn", view["round"]) if me and view["turn"] == me else None


def hint_region(
    hint: Callable[[Look], str | None], call: Callable[[Look], Call | None] = turn_or_vote
) -> Region:
    """One line on what to do now. A game gives those for its play, and the rest are shared."""

    def more(look: Look) -> Data:
        if look.view["over"]:
            return {"hint": Message("The Sheet tab shows how it went."), "call": None}
        return {"hint": hint(look) or _any_hint(look), "call": call(look)}

    return Region("hint", "regions/hint.html", more=more)


def _any_hint(look: Look) -> str | None:
    if look.view["game"] is None:
        return None
    if look.view["ballot"]:
        return Message("Votes stay sealed until the last is in.")
    return Message("New to this game? See the Rules tab.")


def _known_players(snapshot: Snapshot) -> tuple[str, ...]:
    return snapshot.table_state.lobby.known


def _table_lobby(snapshot: Snapshot) -> Lobby:
    return snapshot.table_state.lobby


def _lobby(look: Look) -> Data:
    return {"lobby": None if look.view["game"] else look.pick(_table_lobby)}


def _table(look: Look) -> Data:
    others = [offer for offer in look.unclaimed if not is_the_games(look, offer)]
    roster = [_with_known_players(look, offer) for offer in look.offers_of(*ROSTER_VERBS)]
    others = [offer for offer in others if offer.verb not in TagsDesk.verbs]
    return {"offers": [*roster, *others, *(look.offers_of("resume") if look.view["game"] else ())]}


def _with_known_players(look: Look, offer: Offer) -> Offer:
    """A latecomer is picked, not retyped. The rules know only those who are in their game."""
    seated = {each["name"] for each in look.view["seats"]}
    known = choices_of(name for name in look.pick(_known_players) if name not in seated)
    words = (
        replace(word, choices=known) if isinstance(word, Field) and word.kind == "text" else word
        for word in offer.words
    )
    return replace(offer, words=tuple(words))


def _strip(look: Look) -> Data:
    players = enumerate(look.view["players"])
    return {
        "totals": [
            (seat, each["name"], each["score"]) for seat, each in players if not each["left"]
        ]
    }


def _step_labels(snapshot: Snapshot) -> dict[str, str | None]:
    table_state = snapshot.table_state
    return {"undo": table_state.undo, "redo": table_state.redo}


def _latest(look: Look) -> Data:
    """For a keeper, what Undo would take back. For the others, how the log ends."""
    if look.view["game"] is None:
        return {"moved": None, "text": None}
    if look.is_keeper:
        moved = look.pick(_step_labels)
        return {"moved": moved, "text": moved["undo"]}
    news = look.view["news"]
    return {"moved": None, "text": Joined(sentences(news[-1]["text"])[-2:]) if news else None}


def _is_signed_in(own: Own) -> bool:
    return own.viewer.signed_in


def _seat_taken(own: Own) -> PlayerId | None:
    return own.viewer.actor.seat


def _has_left(look: Look) -> bool:
    if look.view["viewer"]["seat"]:
        return False
    record, _ = look.pick(score_sheet)
    return record is not None and look.pick_own(_seat_taken) in record.left


def _seats(look: Look) -> Data:
    players = look.view["players"]
    people = {player["name"]: seat for seat, player in enumerate(players) if not player.get("bot")}
    seats = (each for each in look.view["seats"] if each["name"] in people)
    return {"seats": [{**each, "seat": people[each["name"]]} for each in seats]}


def _whoami(look: Look) -> Data:
    return {"has_left": _has_left(look)}


def _seat(look: Look) -> Data:
    signed_in = look.pick_own(_is_signed_in)
    choosing = signed_in and not look.view["viewer"]["seat"] and not _has_left(look)
    return {"signed_in": signed_in, **(_seats(look) if choosing else {"seats": []})}


def _spoken(look: Look) -> Data:
    record, names = look.pick(score_sheet)
    if record is None or not (rows := [row for row in record.rows[-2:] if row.scored]):
        return {"scored": 0, "speech": None}
    scores = (
        Message(
            "{name}: {points}, for a total of {total}.",
            name=names[cell.player],
            points=cell.points,
            total=cell.total,
        )
        for cell in rows[-1].cells
    )
    heading = Message("{round} {number}.", round=look.view["round_name"], number=rows[-1].number)
    result = look.view["headline"] if record.over else None
    return {"scored": rows[-1].number, "speech": Joined([heading, *scores, result])}


TITLE = Region("title", "regions/title.html", ("short_title", "round_name", "round", "over"))
WHOAMI = Region("whoami", "regions/whoami.html", ("viewer",), more=_whoami)
FAULTS = Region("faults", "regions/faults.html", ("faults", "enrolment"))
STATUS = Region(
    "status", "regions/status.html", ("round", "headline", "die", "die_effect", "timer", "over")
)
HINT = hint_region(lambda look: None)
SEAT = Region("seat", "regions/seat.html", ("game",), more=_seat)
KEEPERS_SEAT = Region("keepers-seat", "regions/keepers_seat.html", more=_seat)
LOBBY = Region("lobby", "regions/lobby.html", ("game",), ("new", "rematch", "resume"), _lobby)
LATEST = Region("latest", "regions/latest.html", verbs=("undo", "redo"), more=_latest)
STRIP = Region("strip", "regions/strip.html", ("turn",), more=_strip)
NEWS = Region("news", "regions/news.html", ("news", "game_id"))
TABLE = Region("table", "regions/table.html", verbs=tuple(ROSTER_VERBS), more=_table)
SPOKEN = Region("spoken", "regions/spoken.html", ("game_id",), more=_spoken)

SEATS = Region("seats", "regions/seats.html", ("viewer",), ("release",), _seats)
