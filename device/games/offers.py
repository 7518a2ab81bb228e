"""The commands possible now. Button menus, phone forms and terminal help are built from these."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NotRequired, TypedDict

from device.common.messages import Message
from device.games.commands import line_of
from device.games.text import listing

Answer = str | int | Sequence[str] | None
FieldKind = Literal["number", "choice", "many", "text", "names"]


class ChoiceJson(TypedDict):
    value: str
    label: str


class FieldJson(TypedDict):
    """Offers are sent after every change, so what is zero, false or absent is left out."""

    name: str
    label: str
    kind: FieldKind
    choices: NotRequired[list[ChoiceJson]]
    default: NotRequired[str | int | tuple[str, ...]]
    minimum: NotRequired[int]
    maximum: NotRequired[int]
    optional: NotRequired[bool]
    keyed: NotRequired[bool]
    per_player: NotRequired[bool]


class OfferJson(TypedDict):
    label: str
    verb: str
    words: list[str | FieldJson]
    player: NotRequired[str]
    primary: NotRequired[bool]
    confirm: NotRequired[str]
    preview: NotRequired[bool]


@dataclass(frozen=True)
class When:
    """Holds while another blank's answer is one of these values."""

    blank: str
    values: tuple[str, ...]

    def holds(self, answers: Mapping[str, Answer]) -> bool:
        return answers.get(self.blank) in self.values


@dataclass(frozen=True)
class Within:
    """Holds while an earlier blank's number is in one of these spans."""

    blank: str
    spans: tuple[range, ...]

    def holds(self, answers: Mapping[str, Answer]) -> bool:
        return any(answers.get(self.blank) in span for span in self.spans)


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    short: str | None = None  # for a row of the OLED, if the label also explains the choice
    when: Within | None = None  # else it is not offered
    needs_deck: bool = False  # in a game's setup: offered only once a deck has tags
    group: str | None = None  # on the OLED, choices with the same group share a smaller menu


@dataclass(frozen=True)
class Field:
    """A blank in an offer.

    `many` is any number of the choices and `names` is a list of names, known or new; each becomes
    several words. `minimum` and `maximum` bound a number, a text's length or how many are picked.
    """

    name: str
    label: str
    kind: FieldKind
    choices: tuple[Choice, ...] = ()
    minimum: int = 0
    maximum: int = 0
    default: str | int | tuple[str, ...] | None = None
    optional: bool = False  # may be left blank, and then adds no word
    keyed: bool = False  # written as name=value
    per_player: bool = False  # in a game's setup: written as name.PLAYER=value
    when: When | None = None  # in a game's setup: else it is neither asked nor sent
    needs_deck: bool = False  # in a game's setup: offered only once a deck has tags
    steps: tuple[int, ...] = ()  # on the buttons, a number moves in these steps, largest first

    @property
    def only_number(self) -> int | None:
        """The answer, if this is a number that can be nothing else: the round, in round 1."""
        is_fixed = self.kind == "number" and not self.optional and self.minimum == self.maximum
        return self.minimum if is_fixed else None

    def applies(self, answers: Mapping[str, Answer]) -> bool:
        return self.when is None or self.when.holds(answers)

    def given(self, answers: Mapping[str, Answer]) -> "Field":
        """Without the choices that earlier answers rule out."""
        left = (each for each in self.choices if each.when is None or each.when.holds(answers))
        return replace(self, choices=tuple(left))

    def label_of(self, answer: str | int | Sequence[str]) -> str:
        """An answer as people read it."""
        labels = {each.value: each.label for each in self.choices}
        values = [str(answer)] if isinstance(answer, str | int) else answer
        return listing(labels.get(value, value) for value in values)

    def words(self, answer: Answer) -> list[str]:
        if answer is None or (answer == "" and self.optional):
            return []
        values = [str(answer)] if isinstance(answer, str | int) else list(answer)
        return [f"{self.name}={','.join(values)}"] if self.keyed else values

    def as_json(self) -> FieldJson:
        return self._json

    @cached_property
    def _json(self) -> FieldJson:
        """Offers share fields, and a list of cards is long."""
        shown: FieldJson = {"name": self.name, "label": self.label, "kind": self.kind}
        if self.choices:
            shown["choices"] = [{"value": each.value, "label": each.label} for each in self.choices]
        if self.default is not None:
            shown["default"] = self.default
        for name in ("minimum", "maximum", "optional", "keyed", "per_player"):
            if value := getattr(self, name):
                shown[name] = value
        return shown


@dataclass(frozen=True)
class Offer:
    """A command with its blanks. `words[0]` is the verb.

    A parameter of `confirm` that has a blank's name gives way to that blank's answer. Its own value
    is for readers with no answer yet: Message("Take {name} out?", name=Message("this player")).
    """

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

    @property
    def named_blanks(self) -> tuple[Field, ...]:
        """Those whose answers its question names."""
        named = self.confirm.parameters if isinstance(self.confirm, Message) else {}
        return tuple(field for field in self.fields if field.name in named)

    def question(self, answers: Mapping[str, Answer]) -> str | None:
        """`confirm`, naming these answers."""
        if not isinstance(self.confirm, Message):
            return self.confirm
        labels = {
            field.name: label
            for field in self.named_blanks
            if (answer := answers.get(field.name, field.default)) is not None
            and (label := field.label_of(answer))
        }
        return self.confirm.with_parameters(**labels) if labels else self.confirm

    def line(self, answers: Mapping[str, Answer] | None = None) -> str:
        """The command line, with each blank filled from `answers` or else by its default."""
        words: list[str] = []
        for word in self.words:
            if isinstance(word, str):
                words.append(word)
            else:
                words += word.words((answers or {}).get(word.name, word.default))
        return line_of(*words)

    def as_json(self) -> OfferJson:
        words = [word if isinstance(word, str) else word.as_json() for word in self.words]
        shown: OfferJson = {"label": self.label, "verb": self.verb, "words": words}
        for name in ("player", "primary", "confirm", "preview"):
            if value := getattr(self, name):
                shown[name] = value
        return shown


def choices_of(values: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(Choice(value, value) for value in values)
