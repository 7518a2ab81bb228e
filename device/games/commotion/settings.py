"""The options of `new commotion`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from device.games.commands import choice, number, switch
from device.games.commotion.cards import DECK, FRONT
from device.games.offers import Choice, Field, choices_of
from device.games.text import fold

SEATS = range(2, 11)
FEEDERS = 13
MOST_FEEDERS = len(DECK) - FRONT
MOST_TARGET = 9999
MOST_COUNTDOWN = 10
SPEEDS = ("slow", "steady", "fast")
_BOTS = ("Bolt", "Cog", "Dynamo", "Gizmo", "Pixel", "Rivet", "Sprocket", "Turbo", "Widget", "Zip")

_MODES = (
    Choice("count", "Type the counts"),
    Choice("live", "Tap as you play"),
    Choice("tally", "Tap afterwards"),
    Choice("screen", "Play on phones"),
)
_DOUBLES = (
    Choice("all", "Everyone"),
    Choice("roller", "The roller"),
    Choice("caller", "The caller"),
)
_SWITCH = (Choice("on", "On"), Choice("off", "Off"))


@dataclass(frozen=True)
class Settings:
    mode: str = "count"
    target: int = 150
    bonus: bool = True
    double: str = "all"
    passing: bool = True
    countdown: int = 3

    @classmethod
    def read(cls, options: Mapping[str, str]) -> "Settings":
        words = {**cls().spelt(), **options}
        return cls(
            mode=choice(words["mode"], "The mode", [each.value for each in _MODES]),
            target=number(words["target"], "The target", 1, MOST_TARGET),
            bonus=switch(words["bonus"], "The bonus die"),
            double=choice(words["double"], "Whom a 4 doubles", [each.value for each in _DOUBLES]),
            passing=switch(words["passing"], "Deck passing"),
            countdown=number(words["countdown"], "The countdown", 0, MOST_COUNTDOWN),
        )

    def spelt(self) -> dict[str, str]:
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


SETUP = (
    Field("mode", "Mode", "choice", _MODES, default=Settings.mode, keyed=True),
    Field("target", "Play to", "number", (), 1, MOST_TARGET, Settings.target, keyed=True),
    Field("bonus", "Bonus die", "choice", _SWITCH, default="on", keyed=True),
    Field("double", "A 4 doubles", "choice", _DOUBLES, default=Settings.double, keyed=True),
    Field("passing", "Pass decks", "choice", _SWITCH, default="on", keyed=True),
    Field(
        "feeders", "Feeders", "number", (), 1, MOST_FEEDERS, FEEDERS, keyed=True, per_player=True
    ),
    Field("decks", "Decks, in seat order", "text", maximum=500, optional=True, keyed=True),
    Field(
        "countdown", "Countdown", "number", (), 0, MOST_COUNTDOWN, Settings.countdown, keyed=True
    ),
    Field("bot", "Bot", "choice", choices_of(SPEEDS), optional=True, keyed=True, per_player=True),
)
OPTIONS = tuple(f"{each.name}.NAME" if each.per_player else each.name for each in SETUP)


def bot_names(taken: Iterable[str]) -> list[str]:
    """Names for bots, none of them among `taken`."""
    used = {fold(name) for name in taken}
    names = (*_BOTS, *(f"Bot {number}" for number in range(1, len(used) + 1)))
    return [name for name in names if fold(name) not in used]
