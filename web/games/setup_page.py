"""How a game words its options on the New game page."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from device.common.messages import Message

REAL_OR_PHONES = Message("Real cards or phones?")
REAL_CARDS = Message("Real cards")
PHONES = Message("Phones")


@dataclass(frozen=True)
class Answer:
    """It stands for one of an option's values, or for several that `follow_up` chooses between."""

    values: tuple[str, ...]
    label: str
    meaning: str = ""
    follow_up: "Question | None" = None


@dataclass(frozen=True)
class Question:
    """A choice that is asked outright. A value that no answer covers has the option's own label."""

    option: str
    text: str
    answers: tuple[Answer, ...] = ()

    def answer_for(self, value: object) -> Answer:
        """The one to start on: the first, unless another stands for this value."""
        return next((each for each in self.answers if value in each.values), self.answers[0])


@dataclass(frozen=True)
class SetupPage:
    """The options that no question asks go under House rules, unless they are `in_sight`."""

    questions: tuple[Question, ...] = ()
    in_sight: tuple[str, ...] = ()  # they share a panel, which follows the `when` of the first
    labels: Mapping[str, str] = field(default_factory=dict)  # by option: fuller than the OLED's
    notes: Mapping[str, str] = field(default_factory=dict)  # by option: a line on what it means
