"""The commands possible now. Button menus, phone forms and terminal help are built from these."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from device.games.commands import line_of

Answer = str | int | Sequence[str] | None


@dataclass(frozen=True)
class Choice:
    value: str
    label: str


@dataclass(frozen=True)
class Field:
    """A blank in an offer.

    `many` is any number of the choices and `names` is a list of names, known or new; each becomes
    several words. `minimum` and `maximum` bound a number, a text's length or how many are picked.
    """

    name: str
    label: str
    kind: Literal["number", "choice", "many", "text", "names"]
    choices: tuple[Choice, ...] = ()
    minimum: int = 0
    maximum: int = 0
    default: str | int | tuple[str, ...] | None = None
    optional: bool = False  # may be left blank, and then adds no word
    keyed: bool = False  # written as name=value
    per_player: bool = False  # in a game's setup: written as name.PLAYER=value

    def words(self, answer: Answer) -> list[str]:
        if answer is None or (answer == "" and self.optional):
            return []
        values = [str(answer)] if isinstance(answer, str | int) else list(answer)
        return [f"{self.name}={','.join(values)}"] if self.keyed else values

    def as_json(self) -> dict[str, Any]:
        shown = {key: value for key, value in vars(self).items() if value is not None}
        shown["choices"] = [dict(vars(each)) for each in self.choices]
        return {key: value for key, value in shown.items() if value or key == "default"}


@dataclass(frozen=True)
class Offer:
    """A command with its blanks. `words[0]` is the verb."""

    label: str
    words: tuple[str | Field, ...]
    player: str | None = None  # the name of whom it acts for; a badge or seat button picks by it
    primary: bool = False  # the expected next step, which a face shows first and largest
    confirm: str | None = None  # a question to ask before sending it
    preview: bool = False  # show the reply to `preview LINE` before sending it

    @property
    def verb(self) -> str:
        return str(self.words[0])

    @property
    def fields(self) -> tuple[Field, ...]:
        return tuple(word for word in self.words if isinstance(word, Field))

    def line(self, answers: Mapping[str, Answer] | None = None) -> str:
        """The command line, with each blank filled from `answers` or else by its default."""
        words: list[str] = []
        for word in self.words:
            if isinstance(word, str):
                words.append(word)
            else:
                words += word.words((answers or {}).get(word.name, word.default))
        return line_of(*words)

    def as_json(self) -> dict[str, Any]:
        words = [word if isinstance(word, str) else word.as_json() for word in self.words]
        extras = {key: value for key, value in vars(self).items() if value}
        return {**extras, "verb": self.verb, "words": words}


def choices_of(values: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(Choice(value, value) for value in values)
