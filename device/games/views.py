"""The fields that every game's view has. A game's own view extends these."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from device.games.players import Names
from device.games.record import Ranking, Record, merit


class PlayerView(TypedDict):
    name: str
    score: int
    left: bool
    waiting: NotRequired[bool]  # has joined, and plays from the next round
    bot: NotRequired[str | None]  # its speed


class TimerView(TypedDict):
    """In milliseconds on the table's clock."""

    since: int
    until: int | None  # None while it runs


class VoterView(TypedDict):
    name: str
    weight: int
    voted: bool
    secret: bool
    replaced: bool


class BallotView(TypedDict):
    number: int
    question: str
    choices: list[str]
    voters: list[VoterView]


class CommonView(TypedDict):
    """A GameView without the fields that a game may want to give a narrower type."""

    turn: str | None
    die: int | None
    over: bool
    winners: list[str]
    headline: str  # a sentence on what happens now
    timer: TimerView | None


class GameView(CommonView):
    round: int
    phase: str
    players: Sequence[PlayerView]
    ballot: BallotView | None


def view_of(record: Record, names: Names) -> GameView:
    """All that can be told from the score sheet alone."""
    number = max(1, record.rounds_played + (not record.over))
    winners = names.of(record.winners)
    if not record.over:
        headline = f"Play round {number}."
    elif winners:
        headline = f"{names.listing(record.winners)} {'wins' if len(winners) == 1 else 'win'}!"
    else:
        headline = "The game is over."
    return {
        "round": number,
        "phase": "over" if record.over else "playing",
        "headline": headline,
        "players": [
            {"name": names[player], "score": total, "left": player in record.left}
            for player, total in zip(record.players, record.totals, strict=True)
        ],
        "turn": None,
        "die": None,
        "over": record.over,
        "winners": winners,
        "ballot": None,
        "timer": None,
    }


def place_of(player: PlayerView, players: Sequence[PlayerView], ranking: Ranking) -> int:
    """From 1, among those who have not left. Equal scores share a place."""
    own = merit(ranking, player["score"])
    return 1 + sum(merit(ranking, each["score"]) > own for each in players if not each["left"])
