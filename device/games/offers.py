"""The commands possible now. Button menus, phone forms and terminal help are built from these."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from device.games.commands import line_of

Answer = str | int | Sequence[str] | None


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    short: str | None = None  # for a row of the OLED, if the label also explains the choice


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
        return self._json

    @cached_property
    def _json(self) -> dict[str, Any]:
        """Offers share fields, and a list of cards is long."""
        shown: dict[str, Any] = {"name": self.name, "label": self.label, "kind": self.kind}
        if self.choices:
            shown["choices"] = [{"value": each.value, "label": each.label} for each in self.choices]
        if self.default is not None:
            shown["default"] = self.default
        return _with_set(shown, self, ("minimum", "maximum", "optional", "keyed", "per_player"))


@dataclass(frozen=True)
class Offer:
    """A command with its blanks. `words[0]` is the verb."""

    label: str
    words: tuple[str | Field, ...]
    player: str | None = None  # the name of whom it acts for; a badge or seat button picks by it
    primary: bool = False  # the expected next step, which a face shows first and largest
    confirm: str | None = None  # a question to ask before sending it
    preview: bool = False  # show the reply to `preview LINE` before sending it
    short: str | None = None  # a word for it beside a button on the OLED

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
        shown = {"label": self.label, "verb": self.verb, "words": words}
        return _with_set(shown, self, ("player", "primary", "confirm", "preview"))


def _with_set(shown: dict[str, Any], source: object, names: tuple[str, ...]) -> dict[str, Any]:
    """Offers are sent after every change, so what is zero, false or absent is left out."""
    for name in names:
        if value := getattr(source, name):
            shown[name] = value
    return shown


def choices_of(values: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(Choice(value, value) for value in values)
