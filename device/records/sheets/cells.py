"""Numbers, flags and dates as people and spreadsheets write them. Doubt is refused, not guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Literal

from device.common.messages import Message
from device.games.refusal import Malformed
from device.games.text import fold, quoted

DateOrder = Literal["day-first", "month-first"]
DATE_ORDERS: tuple[DateOrder, ...] = ("day-first", "month-first")
LARGEST = 999_999_999

_DASHES = str.maketrans("−–—‐‑", "-----")
_NUMBER = re.compile(
    r"'?(?P<before>[-+(]?) ?(?P<digits>[0-9]{1,12}|[1-9][0-9]{0,2}(?:[,. '’][0-9]{3}){1,3})"
    r"(?:[.,]0{1,2})?(?P<after>[-)]?)(?: ?(?:pts?|points?))?\.?"
)
_ONE_OR_A_THOUSAND = re.compile(r"[^0-9]*[0-9]{1,3}\.000[^0-9]*")
_YES, _NO = {"1", "yes", "y", "true", "x"}, {"", "0", "no", "n", "false"}

_CLOCK = re.compile(
    r"[ t,]+([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:\.[0-9]+)?)? ?([ap]m)? ?(z|utc|[-+][0-9:]+)?$"
)
_DAY_AND_MONTH = re.compile(r"([0-9]{1,2})([-/.]) ?([0-9]{1,2})\2 ?([0-9]{4}|[0-9]{2})\b")
_SERIAL = re.compile(r"[2-7][0-9]{4}(?:[.,][0-9]+)?")  # a spreadsheet's count of days
_DAY_ZERO = datetime(1899, 12, 30)
_PATTERNS = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y", "%Y%m%d")
_YEARS = range(1970, 2200)


def _tidy(cell: str) -> str:
    return fold(cell).translate(_DASHES)


def is_blank(cell: str) -> bool:
    """A dash is how paper says that someone sat a round out."""
    return not _tidy(cell).strip("-")


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(_tidy(cell)) is not None


@lru_cache
def score_of(name: str) -> Message:
    """A `what`. It is cached because every cell of a long file asks for one."""
    return Message("{name}'s score", name=name)


def whole_number(cell: str, what: str) -> int:
    """`what` starts a sentence: "Ann's score"."""
    text = _tidy(cell)
    found = _NUMBER.fullmatch(text)
    signs = found and found["before"] + found["after"]
    if found is None or signs not in {"", "+", "-", "()"}:
        raise Malformed(
            "bad_cell",
            Message(
                "{what} is {cell}. Write a whole number, such as −13.", what=what, cell=quoted(cell)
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


def order_shown_by(cells: Iterable[str]) -> DateOrder | None:
    """One date such as 25/12/2026 settles the order for the whole file."""
    for cell in cells:
        if found := _DAY_AND_MONTH.match(_tidy(cell)):
            if int(found[1]) > 12 or found[2] == ".":
                return "day-first"
            if int(found[3]) > 12:
                return "month-first"
    return None


def date(cell: str, order: DateOrder | None) -> float:
    """Unix time. With no zone it is this machine's, and with no hour it is noon."""
    text, clock = _tidy(cell), "12:00"
    if found := _CLOCK.search(text):
        hour = int(found[1]) % 12 + 12 * (found[4] == "pm") if found[4] else int(found[1])
        zone = "Z" if found[5] in {"z", "utc"} else found[5] or ""
        text, clock = text[: found.start()], f"{hour:02}:{found[2]}:{found[3] or '00'}{zone}"
    with suppress(ValueError):
        if _SERIAL.fullmatch(text):
            days = float(text.replace(",", "."))
            seconds = round(days * 86400) + (43200 if days.is_integer() else 0)
            moment = _DAY_ZERO + timedelta(seconds=seconds)
        else:
            moment = datetime.fromisoformat(f"{_day(text, order):%Y-%m-%d}T{clock}")
        if moment.year in _YEARS:
            return moment.timestamp()
    raise Malformed(
        "bad_cell", Message("{cell} is not a date. Write it as 2026-12-25.", cell=quoted(cell))
    )


def _day(text: str, order: DateOrder | None) -> datetime:
    if found := _DAY_AND_MONTH.fullmatch(text):
        first, second, year = int(found[1]), int(found[3]), found[4]
        if order is None and first != second:
            raise Malformed(
                "bad_cell",
                Message(
                    "{cell} may be day first or month first. Write it as 2026-12-25, "
                    "or choose the order of dates.",
                    cell=quoted(text),
                    hint="Add `--dates day-first` or `--dates month-first`.",
                ),
            )
        day, month = (second, first) if order == "month-first" else (first, second)
        return datetime.strptime(
            f"{day} {month} {year}", f"%d %m {'%Y' if len(year) == 4 else '%y'}"
        )
    words = " ".join(re.split(r"[-/., ]+", re.sub(r"(?<=[0-9])(st|nd|rd|th)\b", "", text)))
    for pattern in _PATTERNS:
        with suppress(ValueError):
            return datetime.strptime(words, pattern)
    raise ValueError(text)
