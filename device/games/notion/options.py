"""The options of `new notion`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, cast

from device.common.messages import Message
from device.games.commands import check_options, choice, number, switch
from device.games.offers import Choice, Field, When, choices_of
from device.games.players import MAX_NAME, Names, PlayerId
from device.games.refusal import Refusal

SEATS = range(2, 9)
MAX_LIST_NAME = 40
MAX_FACES = 20
MAX_RACK = 60

Mode = Literal["tally", "turns", "screen"]
MODES: Mapping[Mode, Message] = {
    "tally": Message("Count at the end"),
    "turns": Message("Press for each play"),
    "screen": Message("Play on phones"),
}

_MODES = tuple(Choice(mode, label) for mode, label in MODES.items())
_ON_PHONES = When("mode", ("screen",))
_TIES = (
    Choice("defender", Message("The answer stands")),
    Choice("challenger", Message("The answer fails")),
    Choice("void", Message("No verdict")),
)
_OFF_OR_ON = (Choice("off", Message("Off")), Choice("on", Message("On")))
_DICE = choices_of(("1,1,1,2,2,2", "1,1,1,1,2,2", "1,1,2,2,2,2"))

SETUP = (
    Field("mode", Message("Cards"), "choice", _MODES, default="tally", keyed=True),
    Field("target", Message("Play to"), "number", minimum=1, maximum=999, default=25, keyed=True),
    Field("die", Message("Die"), "choice", _OFF_OR_ON, default="off", keyed=True),
    Field(
        "faces",
        Message("The die's faces"),
        "choice",
        _DICE,
        default=_DICE[0].value,
        keyed=True,
        when=When("die", ("on",)),
    ),
    Field("tie", Message("On a tied vote"), "choice", _TIES, default="defender", keyed=True),
    Field(
        "rack",
        Message("Cards each"),
        "number",
        minimum=1,
        maximum=MAX_RACK,
        default=28,
        keyed=True,
        when=_ON_PHONES,
    ),
    Field("first", Message("Who starts"), "text", maximum=MAX_NAME, optional=True, keyed=True),
    Field(
        "clues",
        Message("Clue list"),
        "text",
        maximum=MAX_LIST_NAME,
        optional=True,
        keyed=True,
        when=_ON_PHONES,
    ),
)
_FIELDS = {field.name: field for field in SETUP}


@dataclass(frozen=True)
class Options:
    mode: Mode = "tally"
    target: int = 25
    die: bool = False
    faces: tuple[int, ...] = (1, 1, 1, 2, 2, 2)
    tie: str = "defender"
    rack: int = 28
    first: PlayerId | None = None  # None: drawn
    clues: str | None = None  # None: whichever list the table has chosen

    def spelt(self, names: Names, seated: tuple[PlayerId, ...]) -> dict[str, str]:
        spelt = {
            "mode": self.mode,
            "target": str(self.target),
            "die": "on" if self.die else "off",
            "faces": ",".join(map(str, self.faces)),
            "tie": self.tie,
            "rack": str(self.rack),
        }
        if self.first is not None and self.first in seated:
            spelt["first"] = names[self.first]
        if self.clues is not None:
            spelt["clues"] = self.clues
        return spelt


def read_options(given: Mapping[str, str], names: Names) -> Options:
    check_options(given, _FIELDS)

    def word(name: str) -> str:
        return given.get(name, str(_FIELDS[name].default))

    def chosen(name: str, what: str) -> str:
        return choice(word(name), what, [each.value for each in _FIELDS[name].choices])

    def counted(name: str, what: str) -> int:
        return number(word(name), what, _FIELDS[name].minimum, _FIELDS[name].maximum)

    return Options(
        mode=cast(Mode, chosen("mode", Message("The mode"))),
        target=counted("target", Message("The target")),
        die=switch(word("die"), Message("The die")),
        faces=_faces(word("faces")),
        tie=chosen("tie", Message("The rule for a tie")),
        rack=counted("rack", Message("The rack size")),
        first=names.find(given["first"]) if given.get("first") else None,
        clues=given.get("clues") or None,
    )


def _faces(word: str) -> tuple[int, ...]:
    faces = word.split(",")
    if len(faces) > MAX_FACES:
        raise Refusal(
            "out_of_range", Message("The die may have {most} faces. List fewer.", most=MAX_FACES)
        )
    return tuple(number(face.strip(), Message("Each of the die's faces"), 1, 6) for face in faces)
