"""What the table votes on, and what it decided."""

from dataclasses import dataclass
from typing import Literal

from device.games.perexod.cards import Card
from device.games.players import Names, PlayerId
from device.games.protocol import Event
from device.games.text import listing


@dataclass(frozen=True)
class LawProposed(Event):
    kind = "law proposed"

    player: PlayerId
    number: int
    title: str

    def question(self, names: Names) -> str:
        return f"Make “{self.title}” a Law?"

    def describe(self, names: Names) -> str:
        return f"{names[self.player]} proposed “{self.title}” as a Law."


@dataclass(frozen=True)
class AmendmentRaised(Event):
    kind = "amendment raised"

    number: int
    text: str  # empty when it is written on paper alone
    voids: Card | None = None

    @property
    def title(self) -> str:
        return f"Amendment {self.number}"

    @property
    def says(self) -> str:
        void = f"“{self.voids.title}” is void." if self.voids else ""
        return f"{void} {self.text}".strip()

    @property
    def summary(self) -> str:
        return f"{self.title}: {self.says}" if self.says else f"{self.title}, as written on paper."

    def question(self, names: Names) -> str:
        return f"Adopt {self.title}? {self.says}".strip()

    def describe(self, names: Names) -> str:
        return f"A dispute is put to the vote. {self.summary}"


@dataclass(frozen=True)
class TieFound(Event):
    kind = "tie found"

    players: tuple[PlayerId, ...]

    def question(self, names: Names) -> str:
        return f"Who starts: {listing(names.of(self.players), 'or')}?"

    def describe(self, names: Names) -> str:
        return f"{names.listing(self.players)} tie for poorest."


Motion = LawProposed | AmendmentRaised | TieFound


@dataclass(frozen=True)
class MotionDecided(Event):
    kind = "motion decided"

    subject: str
    passed: bool
    weight: int
    table_weight: int

    def describe(self, names: Names) -> str:
        verdict = "passes" if self.passed else "fails"
        return f"{self.subject} {verdict}, with {self.weight} of {self.table_weight}."


@dataclass(frozen=True)
class TieSettled(Event):
    kind = "tie settled"

    player: PlayerId
    by: Literal["agreement", "vote", "lot"]
    votes_set_aside: bool = False

    def describe(self, names: Names) -> str:
        if self.votes_set_aside:
            return f"A keeper set the votes aside, and {names[self.player]} starts."
        return f"{names[self.player]} starts, by {self.by}."


@dataclass(frozen=True)
class TieDropped(Event):
    """One of the tied has left, so the poorest is looked for again."""

    kind = "tie dropped"


MOTION_EVENTS: tuple[type[Event], ...] = (
    LawProposed,
    AmendmentRaised,
    TieFound,
    MotionDecided,
    TieSettled,
    TieDropped,
)
