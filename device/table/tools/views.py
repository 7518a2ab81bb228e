"""The tools' fields of the view. See docs/programming/view.md."""

from typing import TypedDict

from device.games.views import BallotView, RevealView


class DiceView(TypedDict):
    seq: int
    spec: str
    sides: int
    modifier: int
    faces: list[int]
    total: int
    kept: list[int]  # places, from 1, of the dice that the last roll left alone
    rolls: int  # since all of them were last rolled together, that roll included


class CountdownView(TypedDict):
    """`since` and `until` are in milliseconds on the table's clock."""

    seq: int
    seconds: int
    since: int
    until: int


class ChosenView(TypedDict):
    seq: int
    name: str


class PollBallotView(BallotView):
    poll: bool


class PollResultView(RevealView):
    seq: int
    counts: list[int]  # in the order of the choices
    summary: str


class PollView(TypedDict):
    ballot: PollBallotView
    result: PollResultView | None  # None while it is open
