"""Numbers and flags as people and spreadsheets write them. Doubt is refused, not guessed."""

import re
from decimal import Decimal
from functools import lru_cache

from device.common.messages import Message
from device.games.refusal import Malformed
from device.games.text import fold, quoted

LARGEST = 999_999_999

_DASHES = str.maketrans("−–—‐‑", "-----")
_NUMBER = re.compile(
    r"'?(?P<before>[-+(]?) ?(?P<digits>[0-9]{1,12}|[1-9][0-9]{0,2}(?:[,. '’][0-9]{3}){1,3})"
    r"(?:[.,]0{1,2})?(?P<after>[-)]?)(?: ?(?:pts?|points?))?\.?"
)
_ONE_OR_A_THOUSAND = re.compile(r"[^0-9]*[0-9]{1,3}\.000[^0-9]*")
_YES, _NO = {"1", "yes", "y", "true", "x"}, {"", "0", "no", "n", "false"}
_ABSENT = {
    *("", "na", "n/a", "n.a.", "#n/a", "nan", "null", "none", "/", "."),
    *("absent", "dnp", "did not play", "didn't play", "sat out", "abwesend", "nicht gespielt"),
    *("absente", "pas joué", "ausente", "no jugó", "не играл", "не играла"),
}
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:[.,][0-9]{1,20})?e[-+]?[0-9]{1,2}")
_FIGURES = re.compile(r"[-+(]?[0-9]+(?:[.,][0-9]+)?(?:e[-+]?[0-9]+)?[)%]?")


@lru_cache(maxsize=4096)
def _tidy(cell: str) -> str:
    return fold(cell).translate(_DASHES)


def is_blank(cell: str) -> bool:
    """A dash is how paper says that someone sat a round out, and NA is how programs do."""
    return _tidy(cell).strip("-") in _ABSENT


@lru_cache(maxsize=4096)
def is_number(cell: str) -> bool:
    """Whole or not."""
    return bool(_NUMBER.fullmatch(_tidy(cell)) or _FIGURES.fullmatch(_tidy(cell)))


@lru_cache(maxsize=4096)
def value_of(cell: str) -> int | None:
    """None unless it is a whole number."""
    try:
        return whole_number(cell, "") if is_number(cell) else None
    except Malformed:
        return None


def score(cell: str, name: str) -> int:
    value = value_of(cell)
    return whole_number(cell, Message("{name}'s score", name=name)) if value is None else value


def whole_number(cell: str, what: str) -> int:
    """`what` starts a sentence: "Ann's score"."""
    text = _tidy(cell)
    found = _NUMBER.fullmatch(_in_digits(text))
    signs = found and found["before"] + found["after"]
    if found is None or signs not in {"", "+", "-", "()"}:
        raise Malformed(
            "bad_cell",
            Message(
                "{what} is {cell}. Write a whole number, such as −13.",
                what=what,
                cell=quoted(cell),
                hint="Leave it empty for someone who did not play.",
            ),
        )
    if _ONE_OR_A_THOUSAND.fullmatch(text):
        raise Malformed(
            "bad_cell",
            Message(
                "{what} is {cell}, which may be thousands. Write digits alone.",
                what=what,
                cell=quoted(cell),
            ),
        )
    value = int(re.sub("[^0-9]", "", found["digits"]))
    if value > LARGEST:
        raise Malformed(
            "bad_cell",
            Message(
                "{what} is {cell}, which is too large. Check it.", what=what, cell=quoted(cell)
            ),
        )
    return -value if signs in {"-", "()"} else value


def _in_digits(text: str) -> str:
    """The 29 of 2.9E+01. But 1.2E+03 may have been 1234, so it stays as it is."""
    if _SCIENTIFIC.fullmatch(text):
        value = Decimal(text.replace(",", "."))
        if int(value.as_tuple().exponent) <= 0 and value == int(value):
            return str(int(value))
    return text


def flag(cell: str, what: str) -> bool:
    text = _tidy(cell).removesuffix(".0")
    if text not in _YES | _NO:
        raise Malformed(
            "bad_cell",
            Message(
                "{what} is {cell}. Write 1 for yes and 0 for no.", what=what, cell=quoted(cell)
            ),
        )
    return text in _YES
