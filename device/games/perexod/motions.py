"""What the table votes on, and what it decided."""

from dataclasses import dataclass
from typing import Literal

from device.common.messages import Joined, Message
from device.common.stored_text import StoredText
from device.games.perexod.cards import Card
from device.games.perexod.translatable import translatable
from device.games.players import Names, PlayerId
from device.games.protocol import Event
from device.games.text import listing


@dataclass(frozen=True)
class LawProposed(Event):
    kind = "law proposed"

    player: PlayerId
    number: int
    title: StoredText

    def question(self, names: Names) -> str:
        return Message("Make “{title}” a Law?", title=self.title)

    def describe(self, names: Names) -> str:
        return Message(
            "{name} proposed “{title}” as a Law.", name=names[self.player], title=self.title
        )


@dataclass(frozen=True)
class AmendmentRaised(Event):
    kind = "amendment raised"

    number: int
    text: str  # empty when it is written on paper alone
    voids: Card | None = None

    @property
    def title(self) -> str:
        return Message("Amendment {number}", number=self.number)

    @property
    def says(self) -> str:
        void = Message("“{title}” is void.", title=self.voids.title) if self.voids else None
        return Joined([void, self.text])

    @property
    def summary(self) -> str:
        if says := self.says:
            return Message("Amendment {number}: {says}", number=self.number, says=says)
        return Message("Amendment {number}, as written on paper.", number=self.number)

    def question(self, names: Names) -> str:
        return Joined([Message("Adopt Amendment {number}?", number=self.number), self.says])

    def describe(self, names: Names) -> str:
        return Joined([Message("A dispute is put to the vote."), self.summary])


@dataclass(frozen=True)
class TieFound(Event):
    kind = "tie found"

    players: tuple[PlayerId, ...]

    def question(self, names: Names) -> str:
        return Message("Who starts: {names}?", names=listing(names.of(self.players), "or"))

    def describe(self, names: Names) -> str:
        return Message("{names} tie for poorest.", names=names.listing(self.players))


Motion = LawProposed | AmendmentRaised | TieFound

_PASSES = translatable("{motion} passes, with {weight} of {total}.")
_FAILS = translatable("{motion} fails, with {weight} of {total}.")
_STARTS = {
    "agreement": translatable("{name} starts, by agreement."),
    "vote": translatable("{name} starts, by vote."),
    "lot": translatable("{name} starts, by lot."),
}


@dataclass(frozen=True)
class MotionDecided(Event):
    kind = "motion decided"

    subject: StoredText  # "Amendment 2"
    passed: bool
    weight: int
    table_weight: int

    def describe(self, names: Names) -> str:
        verdict = _PASSES if self.passed else _FAILS
        return verdict(motion=self.subject, weight=self.weight, total=self.table_weight)


@dataclass(frozen=True)
class TieSettled(Event):
    kind = "tie settled"

    player: PlayerId
    by: Literal["agreement", "vote", "lot"]
    votes_set_aside: bool = False

    def describe(self, names: Names) -> str:
        if self.votes_set_aside:
            return Message(
                "A keeper set the votes aside, and {name} starts.", name=names[self.player]
            )
        return _STARTS[self.by](name=names[self.player])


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
