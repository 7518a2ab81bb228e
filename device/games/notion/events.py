"""What can happen in a game. A card is known by its text, which no two cards of a deck share."""

from dataclasses import dataclass
from typing import Literal

from device.common.messages import Joined, Message, Plural, Term
from device.games.ballots import BALLOT_EVENTS
from device.games.dice import Rolled
from device.games.notion.options import Options
from device.games.players import Names, PlayerId
from device.games.protocol import Event
from device.games.text import listing

Verdict = Literal["good", "bad"]
Manner = Literal["accepted", "conceded", "vote", "tie", "no votes", "left", "corrected"]

VERDICT_LABELS = {
    # Translators: a vote or a verdict on an answer.
    "good": Message("good"),
    # Translators: a vote or a verdict on an answer.
    "bad": Message("bad"),
    # Translators: no verdict on an answer.
    "none": Term("verdict", "none"),
}
_MANNER_LABELS: dict[Manner, str] = {
    "accepted": Message("Accepted"),
    "conceded": Message("Conceded"),
    "vote": Message("By vote"),
    "tie": Message("A tied vote"),
    "no votes": Message("Nobody voted"),
    "left": Message("A player left"),
    "corrected": Message("Corrected"),
}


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
        return Plural(
            "{count} clue card shuffled.", "{count} clue cards shuffled.", len(self.cards)
        )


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
        name = names[self.opener]
        if self.starter is None:
            return Message("{name} opens round {number}.", name=name, number=self.number)
        return Message(
            '{name} opens round {number} on "{clue}".',
            name=name,
            number=self.number,
            clue=self.starter,
        )


@dataclass(frozen=True)
class Played(Event):
    kind = "played"

    player: PlayerId
    count: int
    cards: tuple[str, ...] = ()  # empty with real cards

    def describe(self, names: Names) -> str:
        name = names[self.player]
        if not self.cards:
            return Plural(
                "{name} played {count} card.", "{name} played {count} cards.", self.count, name=name
            )
        clues = listing(Message('"{text}"', text=card) for card in self.cards)
        return Message("{name} played {clues}.", name=name, clues=clues)


@dataclass(frozen=True)
class Passed(Event):
    kind = "passed"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return Message("{name} passed.", name=names[self.player])


@dataclass(frozen=True)
class Challenged(Event):
    kind = "challenged"

    challenger: PlayerId
    defender: PlayerId

    def describe(self, names: Names) -> str:
        return Message(
            "{challenger} challenged {defender}.",
            challenger=names[self.challenger],
            defender=names[self.defender],
        )


@dataclass(frozen=True)
class Answered(Event):
    kind = "answered"

    player: PlayerId
    text: str

    def describe(self, names: Names) -> str:
        return Message('{name} answered "{answer}".', name=names[self.player], answer=self.text)


@dataclass(frozen=True)
class Disputed(Event):
    kind = "disputed"

    def describe(self, names: Names) -> str:
        return Message("The answer goes to a vote.")


@dataclass(frozen=True)
class Settled(Event):
    kind = "settled"

    verdict: Verdict | None
    manner: Manner

    def describe(self, names: Names) -> str:
        how = _MANNER_LABELS[self.manner]
        if self.verdict == "good":
            return Message("{how}: the answer is good.", how=how)
        if self.verdict == "bad":
            return Message("{how}: the answer is bad.", how=how)
        return Message("{how}: no verdict.", how=how)


@dataclass(frozen=True)
class Counted(Event):
    kind = "counted"

    player: PlayerId
    cards: int

    def describe(self, names: Names) -> str:
        return Plural(
            "{name} laid {count} card.",
            "{name} laid {count} cards.",
            self.cards,
            name=names[self.player],
        )


def _points(scores: tuple[Score, ...], names: Names) -> str:
    return Joined((_as_on_sheet(score, names[score.player]) for score in scores), ", ")


def _as_on_sheet(score: Score, name: str) -> str:
    if not score.start:
        return Message("{name} {points}", name=name, points=score.points)
    return Message(
        "{name} {points} ({earned} in play and {start} to start)",
        name=name,
        points=score.points + score.start,
        earned=score.points,
        start=score.start,
    )


@dataclass(frozen=True)
class RoundScored(Event):
    kind = "round scored"

    number: int
    scores: tuple[Score, ...]

    def describe(self, names: Names) -> str:
        return Message(
            "Round {number} scored: {scores}.",
            number=self.number,
            scores=_points(self.scores, names),
        )


@dataclass(frozen=True)
class Corrected(Event):
    kind = "corrected"

    number: int
    scores: tuple[Score, ...]

    def describe(self, names: Names) -> str:
        return Message(
            "Round {number} corrected: {scores}.",
            number=self.number,
            scores=_points(self.scores, names),
        )


@dataclass(frozen=True)
class VerdictCorrected(Event):
    kind = "verdict corrected"

    number: int
    challenger: PlayerId
    defender: PlayerId
    verdict: Verdict | None

    def describe(self, names: Names) -> str:
        who = {"challenger": names[self.challenger], "defender": names[self.defender]}
        if self.verdict is None:
            return Message(
                "In round {number}, {challenger} challenged {defender} and there was no verdict.",
                number=self.number,
                **who,
            )
        return Message(
            "In round {number}, {challenger} challenged {defender} and the answer was {verdict}.",
            number=self.number,
            verdict=VERDICT_LABELS[self.verdict],
            **who,
        )


@dataclass(frozen=True)
class Won(Event):
    kind = "won"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return Message("{name} wins.", name=names[self.player])


@dataclass(frozen=True)
class Reopened(Event):
    kind = "reopened"

    def describe(self, names: Names) -> str:
        return Message("Nobody has won after all. Play on.")


@dataclass(frozen=True)
class PlayerJoined(Event):
    kind = "joined"

    player: PlayerId
    head_start: int
    at_once: bool  # nothing had happened in the round yet, so they are in it

    def describe(self, names: Names) -> str:
        name = names[self.player]
        if not self.head_start:
            if self.at_once:
                return Message("{name} joins.", name=name)
            return Message("{name} joins from the next round.", name=name)
        if self.at_once:
            return Plural(
                "{name} joins with {count} point.",
                "{name} joins with {count} points.",
                self.head_start,
                name=name,
            )
        return Plural(
            "{name} joins with {count} point from the next round.",
            "{name} joins with {count} points from the next round.",
            self.head_start,
            name=name,
        )


@dataclass(frozen=True)
class PlayerLeft(Event):
    kind = "left"

    player: PlayerId

    def describe(self, names: Names) -> str:
        return Message("{name} left the game.", name=names[self.player])


EVENTS: tuple[type[Event], ...] = (
    *(Started, Shuffled, Drew, RoundOpened, Rolled, Played, Passed),
    *(Challenged, Answered, Disputed, *BALLOT_EVENTS, Settled),
    *(Counted, RoundScored, Corrected, VerdictCorrected, Won, Reopened, PlayerJoined, PlayerLeft),
)
