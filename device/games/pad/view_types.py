"""The fields that a pad adds to the view. See docs/programming/pads.md."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict, cast

from device.games.pad.pads import Entry, Style
from device.games.record import Ranking
from device.games.views import BallotView, CommonView, PlayerView

Phase = Literal["ahead", "out", "entering", "ready", "playing", "over"]


class ColumnView(TypedDict):
    name: str
    label: str
    least: int
    most: int
    choices: list[int] | None  # every number that it takes, if they are few
    ahead: bool
    optional: bool
    unless_out: bool


class PadPlayerView(PlayerView):
    team: str | None
    values: Entry  # this round's, or the filled boxes
    points: int | None  # what `score` would add, if that is known yet
    worth: dict[str, int]  # of each filled box
    bonuses: list[int]


class LineView(TypedDict):
    name: str
    points: int
    working: str


class LastRoundView(TypedDict):
    number: int
    lines: list[LineView]


class PadView(CommonView):
    round: int
    phase: Phase
    players: Sequence[PadPlayerView]
    ballot: BallotView | None
    ranking: NotRequired[Ranking]  # the table adds it
    style: Style
    in_turn: bool
    columns: list[ColumnView]
    bonuses: list[str]
    target: int | None
    rounds: int | None
    dealer: str | None
    asks_out: bool
    out: str | None
    missing: list[str]
    doubts: list[str]
    problem: str | None
    last_round: LastRoundView | None


def pad_view(view: Mapping[str, object]) -> PadView:
    return cast(PadView, view)
