"""The fields that every game's view has. A game's own view extends these."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from device.common.messages import Message, Plural
from device.games.players import Names
from device.games.record import Ranking, Record, merit
from device.games.text import listing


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
    choices: list[str]  # as commands spell them
    labels: list[str]  # the same choices, as people read them
    voters: list[VoterView]


class VoteView(TypedDict):
    name: str
    choice: str  # as commands spell it
    weight: int


class RevealView(TypedDict):
    """A closed ballot: every vote at once."""

    number: int
    votes: list[VoteView]
    labels: dict[str, str]  # for each choice that has a vote
    table_weight: int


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
        headline = Message("Play round {number}.", number=number)
    elif winners:
        headline = Plural("{names} wins!", "{names} win!", len(winners), names=listing(winners))
    else:
        headline = Message("The game is over.")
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
