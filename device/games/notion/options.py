"""The options of `new notion`."""

from collections.abc import Mapping
from dataclasses import dataclass

from device.games.commands import check_options, choice, number, switch
from device.games.offers import Choice, Field, choices_of
from device.games.players import MAX_NAME, Names, PlayerId
from device.games.refusal import Refusal

SEATS = range(2, 9)
MAX_LIST_NAME = 40
MAX_FACES = 20
MAX_RACK = 60

_MODES = (
    Choice("tally", "Tally: count at the end"),
    Choice("turns", "Turns: a press a play"),
    Choice("screen", "Screen: cards on phones"),
)
_TIES = (
    Choice("defender", "The answer stands"),
    Choice("challenger", "The answer falls"),
    Choice("void", "No verdict"),
)
_DICE = choices_of(("1,1,1,2,2,2", "1,1,1,1,2,2", "1,1,2,2,2,2"))

SETUP = (
    Field("mode", "Mode", "choice", _MODES, default="tally", keyed=True),
    Field("target", "Play to", "number", minimum=1, maximum=999, default=25, keyed=True),
    Field("die", "Die", "choice", choices_of(("off", "on")), default="off", keyed=True),
    Field("faces", "The die's faces", "choice", _DICE, default=_DICE[0].value, keyed=True),
    Field("tie", "On a tied vote", "choice", _TIES, default="defender", keyed=True),
    Field("rack", "Rack size", "number", minimum=1, maximum=MAX_RACK, default=28, keyed=True),
    Field("first", "Who opens", "text", maximum=MAX_NAME, optional=True, keyed=True),
    Field("clues", "Clue list", "text", maximum=MAX_LIST_NAME, optional=True, keyed=True),
)
_FIELDS = {field.name: field for field in SETUP}


@dataclass(frozen=True)
class Options:
    mode: str = "tally"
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

    def chosen(name: str) -> str:
        return choice(word(name), f"`{name}`", [each.value for each in _FIELDS[name].choices])

    def counted(name: str) -> int:
        return number(word(name), f"`{name}`", _FIELDS[name].minimum, _FIELDS[name].maximum)

    return Options(
        mode=chosen("mode"),
        target=counted("target"),
        die=switch(word("die"), "`die`"),
        faces=_faces(word("faces")),
        tie=chosen("tie"),
        rack=counted("rack"),
        first=names.find(given["first"]) if given.get("first") else None,
        clues=given.get("clues") or None,
    )


def _faces(word: str) -> tuple[int, ...]:
    faces = word.split(",")
    if len(faces) > MAX_FACES:
        raise Refusal("out_of_range", f"The die may have {MAX_FACES} faces. List fewer.")
    return tuple(number(face.strip(), "Each of `faces`", 1, 6) for face in faces)
