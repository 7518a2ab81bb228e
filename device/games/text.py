"""Users' text on its way in, and the small grammar of sentences on their way out."""

import unicodedata
from collections.abc import Iterable
from gettext import NullTranslations

from device.common.messages import Joined, Message, Plural, minus
from device.games.refusal import Refusal

# Controls and the overrides that reorder the text around them. Joiners stay: emoji need them.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def is_printable(character: str) -> bool:
    return unicodedata.category(character) not in _UNPRINTABLE and character not in _REORDERING


def clean_text(text: str, what: str, limit: int, *, may_be_empty: bool = False) -> str:
    """One tidy line of at most `limit` characters. `what` starts a sentence: Message("A title")."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > limit:
        raise Refusal(
            "too_long",
            Plural(
                "{what} may have {count} character, and this has {length}. Shorten it.",
                "{what} may have {count} characters, and this has {length}. Shorten it.",
                limit,
                what=what,
                length=len(text),
            ),
        )
    if not all(map(is_printable, text)):
        raise Refusal(
            "bad_text", Message("{what} cannot hold control characters. Type it again.", what=what)
        )
    if not may_be_empty and all(unicodedata.category(each) in {"Cf", "Zs"} for each in text):
        raise Refusal("empty", Message("{what} cannot be empty. Type something.", what=what))
    return text


def fold(text: str) -> str:
    """What two spellings share when they differ only in case, spacing or composition."""
    return unicodedata.normalize("NFKC", " ".join(text.split())).casefold()


def quoted(text: str) -> str:
    """Untrusted text made fit to repeat inside a message."""
    shown = "".join(each if is_printable(each) else "?" for each in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


def listing(items: Iterable[str], joiner: str = "and") -> str:
    """ "Ann", "Ann and Bo", "Ann, Bo and Cy"."""
    *others, last = list(items) or [""]
    if not others:
        return last
    first = Joined(others, ", ")
    if joiner == "and":
        return Message("{others} and {last}", others=first, last=last)
    if joiner == "or":
        return Message("{others} or {last}", others=first, last=last)
    return Joined([first, joiner, last])


def signed(points: int) -> str:
    """ "+4", "+0", "−13"."""
    return minus(points) if points < 0 else f"+{points}"


def plural(count: int, noun: str) -> str:
    """For English that is never translated. A sentence for players is a `Plural`."""
    return f"{count} {NullTranslations().ngettext(noun, f'{noun}s', abs(count))}"
