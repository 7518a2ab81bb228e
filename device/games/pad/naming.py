"""A pad's key from its title, and a column's name from its label, in any script."""

import keyword
import unicodedata
from collections.abc import Container
from itertools import count

from device.games.pad.formulas import FUNCTIONS
from device.games.pad.pads import variable
from device.games.record import START
from device.games.text import fold

LONGEST_KEY = 30

_RESERVED = {"round", "players", "out", START, *FUNCTIONS}
_ROOM_FOR_A_NUMBER = len("-99")


def hyphenated(text: str) -> str:
    """Its words in small letters, joined by hyphens."""
    plain = unicodedata.normalize("NFKC", fold(text)).replace("'", "").replace("’", "")
    # Folding takes a few letters apart, such as ΐ, and Python would put them together again.
    plain = "".join(fold(each)[:1] or " " for each in plain)
    return "-".join("".join(each if _is_in_a_word(each) else " " for each in plain).split())


def is_reserved(name: str) -> bool:
    name = variable(name)
    return name in _RESERVED or keyword.iskeyword(name) or name.startswith(("all_", "others_"))


def key_for(title: str, taken: Container[str]) -> str:
    return _free(hyphenated(title) or "our-pad", taken)


def name_for(label: str, taken: Container[str]) -> str:
    name = hyphenated(label) or "number"
    is_usable = variable(name).isidentifier() and not is_reserved(name)
    is_usable &= not (name in taken and is_reserved(f"{name}-2"))
    return _free(name if is_usable else f"my-{name}", taken)


def _is_in_a_word(character: str) -> bool:
    # Marks count, since many scripts write their vowels with them. An emoji's do not.
    is_of_emoji = "\ufe00" <= character <= "\ufe0f"
    is_wordlike = unicodedata.category(character)[0] in "LMN" and not is_of_emoji
    return is_wordlike and f"a{character}".isidentifier()


def _free(name: str, taken: Container[str]) -> str:
    stem = name[: LONGEST_KEY - _ROOM_FOR_A_NUMBER].rstrip("-")
    names = (stem if copy == 1 else f"{stem}-{copy}" for copy in count(1))
    return next(each for each in names if each not in taken)
