"""Turning a Message into the words that one face shows."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass, replace
from gettext import NullTranslations
from typing import Any, TypeVar, cast

from device.common.messages import Message, Worded

Value = TypeVar("Value")


@dataclass(frozen=True, eq=False)
class Wording:
    """Plain text, such as a name or a sentence from a game that has no Messages, passes through."""

    translations: NullTranslations = field(default_factory=NullTranslations)
    language: str = "en"

    @property
    def tag(self) -> str:
        """As a browser writes it: pt-BR for pt_BR."""
        return self.language.replace("_", "-")

    def __call__(self, text: str) -> str:
        """For the OLED and the terminal."""
        if not isinstance(text, Message):
            return text
        return text.worded(self.translations, str.format_map, str)

    def throughout(self, value: Value) -> Value:
        """A copy of a screen, a view or a list, with every message in it worded."""
        return value if self is ENGLISH else cast(Value, self._throughout(value))

    def _throughout(self, value: object) -> object:
        if isinstance(value, str):
            return self(value)
        if value is None or isinstance(value, int):
            return value
        if isinstance(value, dict):
            return {key: self._throughout(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return getattr(value, "_make", type(value))(map(self._throughout, value))
        if is_dataclass(value) and not isinstance(value, type):
            given = (each.name for each in fields(value) if each.init)
            return replace(
                value, **{name: self._throughout(getattr(value, name)) for name in given}
            )
        return value

    def isolated(self, text: Message, fill: Callable[[str, dict[str, Any]], Worded]) -> Worded:
        """For a browser, where a right-to-left name would otherwise move the signs beside it."""
        return text.worded(self.translations, fill, _isolate)


ENGLISH = Wording()


def _isolate(text: str) -> str:
    """These two characters do what <bdi> does, and also work in attributes and in scripts."""
    if text.isascii() or not any(unicodedata.bidirectional(each) in {"R", "AL"} for each in text):
        return text
    return type(text)(f"\u2068{text}\u2069")  # markup stays markup
