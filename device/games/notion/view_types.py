"""The fields of Notion's views."""

from collections.abc import Mapping
from typing import TypedDict, cast

from device.games.notion.events import Manner, Verdict
from device.games.notion.options import Mode
from device.games.notion.state import Phase
from device.games.views import BallotView, CommonView, RevealView


class NotionPlayerView(TypedDict):
    name: str
    score: int
    left: bool
    waiting: bool  # has joined, and plays from the next round
    passed: bool
    cards: int | None  # laid this round; None until they are counted
    rack_size: int | None


class PlayView(TypedDict):
    player: str | None  # None for the starter
    count: int
    cards: list[str]


class ChallengeView(TypedDict):
    challenger: str
    defender: str
    answer: str | None
    reveal: RevealView | None
    verdict: Verdict | None
    manner: Manner | None
    outcome: str | None  # a sentence


class ScoreView(TypedDict):
    name: str
    cards: int
    points: int
    sheet_points: int  # with a latecomer's start
    working: str


class ScoredRoundView(TypedDict):
    round: int
    clues: list[str]
    challenge: ChallengeView | None
    scores: list[ScoreView]


class NotionView(CommonView):
    mode: Mode
    target: int
    round: int
    phase: Phase
    players: list[NotionPlayerView]
    opener: str
    with_die: bool
    die_effect: str | None
    rolls: int
    due: int | None  # how many cards make this turn's play, once that is known
    chain: list[PlayView]
    open_to_challenge: str | None  # whose play
    challenge: ChallengeView | None
    ballot: BallotView | None
    missing: list[str]  # whose counts
    doubts: list[str]
    pending: dict[str, int] | None  # the points that scoring would give
    sheet_pending: dict[str, int] | None  # the same, with latecomers' starts
    last_round: ScoredRoundView | None


class NotionPrivateView(TypedDict):
    name: str
    rack: list[str]
    vote: str | None


def notion_view(view: Mapping[str, object]) -> NotionView:
    """The table's view, while the game on it is Notion."""
    return cast(NotionView, view)


def clues_of(view: NotionView) -> list[str]:
    return [card for play in view["chain"] for card in play["cards"]]
