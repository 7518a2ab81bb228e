"""What can happen in a game. A card is known by its text, which no two cards of a deck share."""

from dataclasses import dataclass
from typing import Literal

from device.games.ballots import BALLOT_EVENTS
from device.games.dice import Rolled
from device.games.notion.options import Options
from device.games.players import Names, PlayerId
from device.games.protocol import Event
from device.games.text import listing, plural

Verdict = Literal["good", "bad"]
Manner = Literal["accepted", "conceded", "vote", "tie", "no votes", "left", "corrected"]


@dataclass(frozen=True)
class Score:
    player: PlayerId
    cards: int
    points: int
    start: int = 0  # for the log: a latecomer's start, which the sheet shows in this round


@dataclass(frozen=True)
class Started(Event):
    kind = "started"

    players: tuple[PlayerId, ...]
    options: Options


@dataclass(frozen=True)
class Shuffled(Event):
    """The used cards, or at the start the whole deck, go to the back of the holder."""

    kind = "shuffled"

    cards: tuple[str, ...]

    def describe(self, names: Names) -> str:
        return f"{plural(len(self.cards), 'clue card')} shuffled."


@dataclass(frozen=True)
class Drew(Event):
    kind = "drew"
    reveals = True

    player: PlayerId
    cards: tuple[str, ...]


@dataclass(frozen=True)
class RoundOpened(Event):
    kind = "round opened"

    number: int
    opener: PlayerId
    starter: str | None  # None with real cards

    def describe(self, names: Names) -> str:
        starter = "" if self.starter is None else f' on "{self.starter}"'
        return f"{names[self.opener]} opens round {self.number}{starter}."


@dataclass(frozen=True)
class Played(Event):
    kind = "played"

    player: PlayerId
    count: int
    cards: tuple[str, ...] = ()  # empty with real cards

    def describe(self, names: Names) -> str:
        cards = listing(f'"{card}"' for card in self.cards) or plural(self.count, "card")
        return f"{names[self.player]} played {cards}."


@dataclass(frozen=True)
class Passed(Event):
    kind = "passed"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} passed."


@dataclass(frozen=True)
class Challenged(Event):
    kind = "challenged"

    challenger: PlayerId
    defender: PlayerId

    def describe(self, names: Names) -> str:
        return f"{names[self.challenger]} challenged {names[self.defender]}."


@dataclass(frozen=True)
class Answered(Event):
    kind = "answered"

    player: PlayerId
    text: str

    def describe(self, names: Names) -> str:
        return f'{names[self.player]} answered "{self.text}".'


@dataclass(frozen=True)
class Disputed(Event):
    kind = "disputed"

    def describe(self, names: Names) -> str:
        return "The answer goes to a vote."


@dataclass(frozen=True)
class Settled(Event):
    kind = "settled"

    verdict: Verdict | None
    manner: Manner

    def describe(self, names: Names) -> str:
        lead = {
            "accepted": "Accepted",
            "conceded": "Conceded",
            "vote": "By vote",
            "tie": "A tied vote",
            "no votes": "Nobody voted",
            "left": "A player left",
            "corrected": "Corrected",
        }[self.manner]
        return f"{lead}: {f'the answer is {self.verdict}' if self.verdict else 'no verdict'}."


@dataclass(frozen=True)
class Counted(Event):
    kind = "counted"

    player: PlayerId
    cards: int

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} laid {plural(self.cards, 'card')}."


def _points(scores: tuple[Score, ...], names: Names) -> str:
    return ", ".join(f"{names[score.player]} {_as_on_sheet(score)}" for score in scores)


def _as_on_sheet(score: Score) -> str:
    parts = f" ({score.points} in play and {score.start} to start)" if score.start else ""
    return f"{score.points + score.start}{parts}"


@dataclass(frozen=True)
class RoundScored(Event):
    kind = "round scored"

    number: int
    scores: tuple[Score, ...]

    def describe(self, names: Names) -> str:
        return f"Round {self.number} scored: {_points(self.scores, names)}."


@dataclass(frozen=True)
class Corrected(Event):
    kind = "corrected"

    number: int
    scores: tuple[Score, ...]

    def describe(self, names: Names) -> str:
        return f"Round {self.number} corrected: {_points(self.scores, names)}."


@dataclass(frozen=True)
class VerdictCorrected(Event):
    kind = "verdict corrected"

    number: int
    challenger: PlayerId
    defender: PlayerId
    verdict: Verdict | None

    def describe(self, names: Names) -> str:
        outcome = f"the answer was {self.verdict}" if self.verdict else "there was no verdict"
        parties = f"{names[self.challenger]} challenged {names[self.defender]}"
        return f"In round {self.number}, {parties} and {outcome}."


@dataclass(frozen=True)
class Won(Event):
    kind = "won"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} wins."


@dataclass(frozen=True)
class Reopened(Event):
    kind = "reopened"

    def describe(self, names: Names) -> str:
        return "Nobody has won after all. Play on."


@dataclass(frozen=True)
class Joined(Event):
    kind = "joined"

    player: PlayerId
    head_start: int
    at_once: bool  # nothing had happened in the round yet, so they are in it

    def describe(self, names: Names) -> str:
        start = f" with {plural(self.head_start, 'point')}" if self.head_start else ""
        return f"{names[self.player]} joins{start}{'' if self.at_once else ' from the next round'}."


@dataclass(frozen=True)
class Left(Event):
    kind = "left"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} left the game."


EVENTS: tuple[type[Event], ...] = (
    *(Started, Shuffled, Drew, RoundOpened, Rolled, Played, Passed),
    *(Challenged, Answered, Disputed, *BALLOT_EVENTS, Settled),
    *(Counted, RoundScored, Corrected, VerdictCorrected, Won, Reopened, Joined, Left),
)
