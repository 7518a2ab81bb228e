"""The shape of Commotion's views. docs/programming/commotion.md describes each field."""

from typing import Literal, NotRequired, TypedDict

from device.games.commotion.cards import Card
from device.games.commotion.events import Reason
from device.games.commotion.settings import Mode
from device.games.commotion.state import Phase
from device.games.views import CommonView, PlayerView


class ExtraView(TypedDict):
    reason: Reason
    points: int


class CommotionPlayerView(PlayerView):
    deck: str | None
    tagged: bool
    dealt: int
    arena: int | None
    feeders: int | None
    count: Literal["missing", "in"] | None
    points: int | None
    sheet_points: int | None
    extras: list[str]
    extra_points: list[ExtraView]  # `extras`, as numbers
    front: NotRequired[list[Card]]  # in `screen`


class PileView(TypedDict):
    id: int
    top: Card
    colour: str | None
    size: int
    by: str


class LastPlayView(TypedDict):
    name: str
    card: Card | None


class ReplayedView(TypedDict):
    at: int
    name: str
    card: Card
    pile: int


class LineView(TypedDict):
    name: str
    arena: int
    feeders: int
    points: int
    working: str
    sheet_points: int
    sheet_working: str


class ScoredRoundView(TypedDict):
    number: int
    caller: str | None
    die: int | None
    lines: list[LineView]


class ArenaView(TypedDict):
    arena: list[Card]
    piles: list[PileView]
    closed_piles: int
    skipped: list[Card]
    taps: int
    last_play: LastPlayView | None


class CommotionView(CommonView, ArenaView):
    mode: Mode
    target: int
    round: int
    phase: Phase
    players: list[CommotionPlayerView]
    ballot: None
    die_effect: str | None
    bonus: int
    roller: str | None
    starter: str | None
    caller: str | None
    go_at: int | None
    stuck: bool
    before_go: list[str]  # sentences on passing the decks and on handicaps
    passing: bool
    missing: list[str]
    doubts: list[str]
    last_round: ScoredRoundView | None
    replay: list[ReplayedView]


class HandView(TypedDict):
    """The private view. Only `screen` has one."""

    front: list[Card]
    slots: list[Card | None]
    playmaker: Card | None
    face_down: int
    face_up: int
    feeders: int
    may_call_out: bool
