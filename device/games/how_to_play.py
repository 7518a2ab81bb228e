"""How to play a game, as data that the pages and the `rules` command both lay out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from device.common.messages import Joined, Message, Plural
from device.games.record import Ranking

GOAL = Message("The goal")
NEEDS = Message("What you need")
SET_UP = Message("Setting up")
WINNING = Message("Winning")
FAIR_PLAY = Message("Rules that only you can keep")
OWN_RULINGS = Message(
    "Where the game's own rules leave a gap, such as a tie, this is how Tallymate plays it."
)

# Translators: the players in the examples. Use short names that are common in your language.
ANN, BO, CY, DI = Message("Ann"), Message("Bo"), Message("Cy"), Message("Di")


@dataclass(frozen=True)
class Items:
    """A list. Number it if the order matters."""

    kind: ClassVar[str] = "items"

    items: tuple[str, ...]
    numbered: bool = False


@dataclass(frozen=True)
class Score:
    player: str
    points: int
    working: str  # how those points come about


@dataclass(frozen=True)
class Scores:
    """What a worked example comes to."""

    kind: ClassVar[str] = "scores"

    scores: tuple[Score, ...]


Part = str | Items | Scores  # text is a paragraph


@dataclass(frozen=True)
class Section:
    heading: str
    parts: tuple[Part, ...]
    # Pages add the game's printables to its "needs", and its picture to its "set_up".
    topic: Literal["needs", "set_up"] | None = None


def steps(*items: str) -> Items:
    return Items(items, numbered=True)


def bullets(*items: str) -> Items:
    return Items(items)


def players(seats: range) -> str:
    if len(seats) == 1:
        return Plural("{count} player", "{count} players", seats[0])
    return Message("{least} to {most} players", least=seats[0], most=seats[-1])


def outline(seats: range, ranking: Ranking) -> tuple[Section, ...]:
    """What can be said of a game that has no How to play of its own."""
    lowest = ranking == "lowest"
    goal = Message("The lowest total wins.") if lowest else Message("The highest total wins.")
    playing = Message(
        "Play by the game's own rules. Tallymate keeps the score, and shows what to enter next."
    )
    return (
        Section(GOAL, (goal,)),
        Section(NEEDS, (bullets(players(seats)),), "needs"),
        Section(Message("Playing"), (playing,)),
    )


def as_lines(sections: Sequence[Section]) -> Iterator[str]:
    """For a face that has only text. Every line can still be translated."""
    for section in sections:
        yield Joined(["==", section.heading, "=="])
        for part in section.parts:
            if isinstance(part, Items):
                for at, item in enumerate(part.items, 1):
                    yield Joined([f"{at}." if part.numbered else "-", item])
            elif isinstance(part, Scores):
                for each in part.scores:
                    score = Message("{name} scores {points}.", name=each.player, points=each.points)
                    yield Joined(["-", score, each.working])
            else:
                yield part
