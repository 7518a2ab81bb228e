"""Sentences for people. They are decided in one place and worded in another, for each reader.

    Message("Game {number} is parked.", number=3, hint="`resume 3` brings it back.")
    Plural("{name} has {count} card.", "{name} has {count} cards.", 2, name="Ann")
    Term("card", "Stop")

A template is a whole sentence or label, written as a literal so that `make messages` finds it. A
hint says what to type: only the terminal shows it, and it stays in English.

A Message is also a `str`, in English and without its hint, so programs can treat it as text. Text
made from it with `+`, `join` or an f-string can no longer be translated: pass it on whole, as a
parameter of another Message, or in a `Joined`.
"""

from collections.abc import Callable, Iterable, Mapping
from gettext import NullTranslations
from types import MappingProxyType
from typing import Any, NoReturn, Self, TypeVar

from device.common.forms import Blanks, in_form

Parameter = str | int | float  # a str that is not a Message is users' text, and is never translated
Worded = TypeVar("Worded", bound=str)


def minus(number: int) -> str:
    """With a real minus sign, as the score sheet's sums have."""
    return str(number).replace("-", "−")


class _Negative(int):
    """Still a number, so that a template's `{points:+}` works."""

    def __format__(self, spec: str) -> str:
        return format(int(self), spec).replace("-", "−")


def _is_negative(value: object) -> bool:
    return isinstance(value, int) and value < 0


def _with_minus_signs(parameters: dict[str, Any]) -> dict[str, Any]:
    for name, value in parameters.items():
        if _is_negative(value):
            parameters = {**parameters, name: _Negative(value)}
    return parameters


class Message(str):
    __slots__ = ("hint", "parameters", "template")

    template: str
    parameters: Mapping[str, Parameter]
    hint: str

    def __new__(cls, template: str, /, *, hint: str = "", **parameters: Parameter) -> Self:
        return cls._of(template, template, parameters, hint)

    @classmethod
    def _of(cls, english: str, template: str, parameters: dict[str, Parameter], hint: str) -> Self:
        message = str.__new__(cls, english.format_map(_with_minus_signs(parameters)))
        object.__setattr__(message, "template", template)
        object.__setattr__(message, "parameters", MappingProxyType(parameters))
        object.__setattr__(message, "hint", hint)
        return message

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A Message is frozen.")

    def __reduce__(self) -> tuple[Callable[[Any], str], tuple[Any]]:
        return from_stored, (self._stored(),)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def worded(
        self,
        translations: NullTranslations,
        fill: Callable[[str, dict[str, Any]], Worded],
        users_text: Callable[[str], str],
        form: str = "",
    ) -> Worded:
        """`fill` puts parameters into a template. Faces use `Wording`, which calls this."""
        template, inflected = self._in_form(translations, form)
        parameters: dict[str, Any] = {}
        for blank, name, asked in inflected or [(name, name, "") for name in self.parameters]:
            value = self.parameters[name]
            if isinstance(value, Message):
                parameters[blank] = value.worded(translations, fill, users_text, asked)
            elif isinstance(value, str):
                parameters[blank] = users_text(value)
            else:
                parameters[blank] = _Negative(value) if _is_negative(value) else value
        return fill(template, parameters)

    def with_parameters(self, **changed: Parameter) -> Self:
        """The same sentence, about something else."""
        return self._of(self.template, self.template, {**self.parameters, **changed}, self.hint)

    def _in_form(self, translations: NullTranslations, form: str) -> tuple[str, Blanks]:
        return in_form(self._translated(translations), form)

    def _translated(self, translations: NullTranslations) -> str:
        return translations.gettext(self.template)

    def _stored(self) -> dict[str, Any]:
        stored = {name: to_stored(value) for name, value in self.parameters.items()}
        return {"key": self.template, "with": stored} if stored else {"key": self.template}


class Plural(Message):
    """One that depends on a number, which its templates call `{count}`."""

    __slots__ = ("plural",)

    plural: str

    def __new__(
        cls, singular: str, plural: str, count: int, /, *, hint: str = "", **parameters: Parameter
    ) -> Self:
        english = _ENGLISH.ngettext(singular, plural, abs(count))
        message = cls._of(english, singular, {**parameters, "count": count}, hint)
        object.__setattr__(message, "plural", plural)
        return message

    def with_parameters(self, **changed: Parameter) -> Self:
        given = {**self.parameters, **changed}
        count = int(given.pop("count"))
        return type(self)(self.template, self.plural, count, hint=self.hint, **given)

    def _translated(self, translations: NullTranslations) -> str:
        return translations.ngettext(self.template, self.plural, abs(int(self.parameters["count"])))

    def _stored(self) -> dict[str, Any]:
        return {**super()._stored(), "plural": self.plural}


class Term(Message):
    """One whose English has several meanings. `context` tells translators which this is."""

    __slots__ = ("context",)

    context: str

    def __new__(cls, context: str, template: str, /, **parameters: Parameter) -> Self:
        message = cls._of(template, template, parameters, "")
        object.__setattr__(message, "context", context)
        return message

    def with_parameters(self, **changed: Parameter) -> Self:
        return type(self)(self.context, self.template, **{**self.parameters, **changed})

    def _translated(self, translations: NullTranslations) -> str:
        return translations.pgettext(self.context, self.template)

    def _stored(self) -> dict[str, Any]:
        return {**super()._stored(), "context": self.context}


class Joined(Message):
    """Whole sentences one after another, or items with a separator. Empty ones are left out."""

    __slots__ = ()

    def __new__(cls, parts: Iterable[str | None], separator: str = " ", /) -> Self:
        kept: dict[str, Parameter] = {f"_{at}": part for at, part in enumerate(parts) if part}
        template = separator.join(f"{{{name}}}" for name in kept)
        return cls._of(template, separator, kept, "")

    def with_parameters(self, **changed: Parameter) -> Self:
        parts = {**self.parameters, **changed}.values()
        return type(self)(
            (each if isinstance(each, str) else str(each) for each in parts), self.template
        )

    def _in_form(self, translations: NullTranslations, form: str) -> tuple[str, Blanks]:
        template = self.template.join(f"{{{name}}}" for name in self.parameters)
        return template, tuple((name, name, form) for name in self.parameters)

    def _stored(self) -> dict[str, Any]:
        return {"parts": [*map(to_stored, self.parameters.values())], "by": self.template}


_ENGLISH = NullTranslations()


def hint_of(text: Parameter) -> str:
    """What to type, for a message and for any that it holds."""
    if not isinstance(text, Message):
        return ""
    hints = dict.fromkeys([*map(hint_of, text.parameters.values()), text.hint])
    return " ".join(filter(None, hints))


def with_hint(text: str) -> str:
    """For the terminal, which alone is told what to type."""
    return f"{text} {hint_of(text)}".strip()


def to_stored(value: Parameter) -> Any:
    """As JSON can hold it: a key and parameters, with no hint. Plain text stays plain."""
    return value._stored() if isinstance(value, Message) else value


def from_stored(stored: Any) -> Any:
    if not isinstance(stored, dict):
        return stored
    if "parts" in stored:
        return Joined(map(from_stored, stored["parts"]), stored["by"])
    parameters = {name: from_stored(value) for name, value in stored.get("with", {}).items()}
    if "plural" in stored:
        return Plural(stored["key"], stored["plural"], parameters.pop("count"), **parameters)
    if "context" in stored:
        return Term(stored["context"], stored["key"], **parameters)
    return Message(stored["key"], **parameters)
