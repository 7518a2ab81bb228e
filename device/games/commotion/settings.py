"""The options of `new commotion`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from device.common.messages import Message, Term
from device.games.commands import choice, number, switch
from device.games.commotion.cards import DECK, FRONT
from device.games.offers import Choice, Field, When
from device.games.text import fold

SEATS = range(2, 11)
FEEDERS = 13
MOST_FEEDERS = len(DECK) - FRONT
MOST_TARGET = 9999
MOST_COUNTDOWN = 10
_BOTS = ("Bolt", "Cog", "Dynamo", "Gizmo", "Pixel", "Rivet", "Sprocket", "Turbo", "Widget", "Zip")

Mode = Literal["count", "live", "tally", "screen"]
Doubled = Literal["all", "roller", "caller"]
_Word = TypeVar("_Word", bound=str)

MODES: Mapping[Mode, Message] = {
    "count": Message("Type the counts"),
    "live": Message("Tap as you play"),
    "tally": Message("Tap afterwards"),
    "screen": Message("Play on phones"),
}
_DOUBLED: Mapping[Doubled, Message] = {
    "all": Message("Everyone"),
    "roller": Message("Who rolled it"),
    "caller": Message("Whoever is Out"),
}
_SPEEDS = {"slow": Message("slow"), "steady": Message("steady"), "fast": Message("fast")}
_SWITCH = (Choice("on", Message("On")), Choice("off", Message("Off")))


def _choices(labels: Mapping[_Word, Message]) -> tuple[Choice, ...]:
    return tuple(Choice(value, label) for value, label in labels.items())


def _key_of(labels: Mapping[_Word, Message], word: str, what: Message) -> _Word:
    chosen = choice(word, what, list(labels))
    return next(key for key in labels if key == chosen)


SPEEDS = tuple(_SPEEDS)
SPEED_CHOICES = _choices(_SPEEDS)


@dataclass(frozen=True)
class Settings:
    mode: Mode = "count"
    target: int = 150
    bonus: bool = True
    double: Doubled = "all"
    passing: bool = True
    countdown: int = 3

    @classmethod
    def read(cls, options: Mapping[str, str]) -> "Settings":
        words = {**cls().as_options(), **options}
        return cls(
            mode=_key_of(MODES, words["mode"], Message("The mode")),
            target=number(words["target"], Message("The target"), 1, MOST_TARGET),
            bonus=switch(words["bonus"], Message("The bonus die")),
            double=_key_of(_DOUBLED, words["double"], Message("Whom a 4 doubles")),
            passing=switch(words["passing"], Message("Deck passing")),
            countdown=number(words["countdown"], Message("The countdown"), 0, MOST_COUNTDOWN),
        )

    def as_options(self) -> dict[str, str]:
        return {
            "mode": self.mode,
            "target": str(self.target),
            "bonus": "on" if self.bonus else "off",
            "double": self.double,
            "passing": "on" if self.passing else "off",
            "countdown": str(self.countdown),
        }

    @property
    def uses_tags(self) -> bool:
        return self.mode in {"live", "tally"}

    @property
    def on_screen(self) -> bool:
        return self.mode == "screen"

    @property
    def follows_play(self) -> bool:
        """Whether the device sees the cards as they are played, and so must be told Go."""
        return self.mode in {"live", "screen"}


_MODE_CHOICES = tuple(
    Choice(mode, label, needs_deck=Settings(mode).uses_tags) for mode, label in MODES.items()
)
_ON_PHONES = When("mode", ("screen",))
_WITH_REAL_CARDS = When("mode", ("count", "live", "tally"))

SETUP = (
    Field("mode", Message("Cards"), "choice", _MODE_CHOICES, default=Settings.mode, keyed=True),
    Field("target", Message("Play to"), "number", (), 1, MOST_TARGET, Settings.target, keyed=True),
    Field("bonus", Message("Bonus die"), "choice", _SWITCH, default="on", keyed=True),
    Field(
        "double",
        Message("A 4 doubles"),
        "choice",
        _choices(_DOUBLED),
        default=Settings.double,
        keyed=True,
        when=When("bonus", ("on",)),
    ),
    Field(
        "passing",
        Message("Pass decks"),
        "choice",
        _SWITCH,
        default="on",
        keyed=True,
        when=_WITH_REAL_CARDS,
    ),
    Field(
        "feeders",
        Message("Feeders"),
        "number",
        (),
        1,
        MOST_FEEDERS,
        FEEDERS,
        keyed=True,
        per_player=True,
    ),
    Field(
        "decks",
        Message("Decks, in seat order"),
        "text",
        maximum=500,
        optional=True,
        keyed=True,
        when=_WITH_REAL_CARDS,
        needs_deck=True,
    ),
    Field(
        "countdown",
        Term("before a round", "Countdown"),
        "number",
        (),
        0,
        MOST_COUNTDOWN,
        Settings.countdown,
        keyed=True,
        when=_ON_PHONES,
    ),
    Field(
        "bot",
        Message("Bot"),
        "choice",
        SPEED_CHOICES,
        optional=True,
        keyed=True,
        per_player=True,
        when=_ON_PHONES,
    ),
)
OPTIONS = tuple(f"{each.name}.NAME" if each.per_player else each.name for each in SETUP)


def bot_names(taken: Iterable[str]) -> list[str]:
    """Names for bots, none of them among `taken`."""
    used = {fold(name) for name in taken}
    names = (*_BOTS, *(f"Bot {number}" for number in range(1, len(used) + 1)))
    return [name for name in names if fold(name) not in used]
