"""How Tallymate says no: a code for scripts, and a sentence that names the cause and the fix."""

from collections.abc import Iterable
from difflib import get_close_matches

from device.common.messages import Message


class TallymateError(Exception):
    """The base of every error that is shown to a person as a sentence, without a traceback."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message)
        self.message = message  # a Message, where `str(error)` would be only its English


class Refusal(TallymateError):
    """A command that is against the rules. It has changed nothing.

    `remedy` is a line that does it all the same; the table keeps it for `insist`.
    """

    def __init__(self, code: str, message: str, *, remedy: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.remedy = remedy


class Malformed(Refusal):
    """A line that cannot be read as a command."""


class Forbidden(Refusal):
    """A command that is not this actor's to give."""


class TooLarge(Refusal):
    """Input past a stated limit of size."""


class NotStored(Refusal):
    """A command that could not be committed, and so did not happen."""


def near_match(word: str, known: Iterable[str]) -> str:
    """`suggestion` after a space, to follow a sentence that is plain text."""
    return f" {close}" if (close := suggestion(word, known)) else ""


def suggestion(word: str, known: Iterable[str]) -> Message | None:
    """'Did you mean "x"?', if something is close."""
    spellings = {each.casefold(): each for each in known}
    close = get_close_matches(word.casefold()[:60], spellings, n=1)
    return Message('Did you mean "{word}"?', word=spellings[close[0]]) if close else None
