"""Dates in cells. dateutil reads them; one with a part missing, or two meanings, is refused."""

import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, Literal

from device.common.messages import Message
from device.games.refusal import Malformed
from device.games.text import fold, quoted

DateOrder = Literal["day-first", "month-first"]
DATE_ORDERS: tuple[DateOrder, ...] = ("day-first", "month-first")

_MONTHS = (
    "jan january januar jänner janvier janv enero ene gennaio gen januari janeiro января stycznia",
    "feb february februar février févr febrero febbraio februari fevereiro fev февраля lutego",
    "mar march märz mär mrz mars marzo maart mrt março marts марта мар marca",
    "apr april avril avr abril abr aprile апреля апр kwietnia",
    "may mai mayo maggio mag mei maio maj мая maja",
    "jun june juni juin junio giugno giu junho июня июн czerwca",
    "jul july juli juillet juil julio luglio lug julho июля июл lipca",
    "aug august août agosto ago augustus augusti августа авг sierpnia",
    "sep sept september septembre septiembre settembre setembro сентября сен сент września",
    "oct october oktober okt octobre octubre ottobre ott outubro октября окт października",
    "nov november novembre noviembre novembro ноября ноя нояб listopada",
    "dec december dezember dez décembre déc diciembre dic dicembre dezembro декабря дек grudnia",
)
_FILLERS = (
    "de del le den um à om uhr г года r er tues thur thurs "
    "montag dienstag mittwoch donnerstag freitag samstag sonntag mo di mi do fr sa so "
    "lundi mardi mercredi jeudi vendredi samedi dimanche lun mer jeu ven sam dim "
    "lunes martes miércoles jueves viernes sábado domingo mié jue vie sáb dom "
    "понедельник вторник среда четверг пятница суббота воскресенье пн вт ср чт пт сб вс"
)
_MONTH = f"(?:{'|'.join(' '.join(_MONTHS).split())})"
_DATE = re.compile(
    r"(?<![0-9])(?:[0-9]{1,4} ?[-/.年년] ?[0-9]{1,2} ?[-/.月월] ?[0-9]{1,4}[日일]?"
    r"|[0-9]{1,2}(?:st|nd|rd|th|er|\.)?[ -](?:of |de )?[^\W\d]{3,12}\.?,?[ -](?:de )?[0-9]{4}"
    rf"|[0-9]{{1,2}}(?:st|nd|rd|th|\.)?[ -]?{_MONTH}\b(?:\.?[ -]?[0-9]{{2,4}})?"
    rf"|\b{_MONTH}\.? [0-9]{{1,2}}(?:st|nd|rd|th)?(?:,? [0-9]{{4}})?"
    r"|^[0-9]{1,2}/[0-9]{1,2}$)(?![0-9])"
)
_DAY_AND_MONTH = re.compile(r"(?<![0-9:])([0-9]{1,2})([-/. ]) ?([0-9]{1,2})\2 ?[0-9]{2,4}\b")
_MARKS = str.maketrans({**dict.fromkeys("年月년월−–—‐‑", "-"), **dict.fromkeys("日일", " ")})
_SERIAL = re.compile(r"[2-7][0-9]{4}(?:[.,][0-9]+)?")  # a spreadsheet's count of days
_DAY_ZERO = datetime(1899, 12, 30)
_YEARS = range(1970, 2200)
_LONGEST = 80


@lru_cache(maxsize=4096)
def date_in(cell: str) -> str:
    """The part that looks like a date, whether or not it can be read."""
    return found[0] if (found := _DATE.search(fold(cell[:200]))) else ""


def are_months(cells: Collection[str]) -> bool:
    """Three or more, since Jan and May also play."""
    month = rf"{_MONTH}\.?(?: [0-9]{{4}})?"
    return len(cells) > 2 and all(re.fullmatch(month, fold(cell)) for cell in cells)


def is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.isascii() and cell.isdigit() and 1970 <= int(cell) < 2100


def year_in(cell: str) -> int:
    """The 2018 of "2018/19" or "Xmas 2018", or else 0."""
    return next((int(word) for word in re.findall("[0-9]+", cell) if is_year(word)), 0)


def are_years(numbers: Sequence[int | None]) -> bool:
    """Two or more, in order and close together, as scores seldom are."""
    years = [each for each in numbers if each is not None and 1970 <= each < 2100]
    steps = {after - before for before, after in pairwise(years)}
    is_steady = steps <= {0, 1, 2, 3} or steps <= {0, -1, -2, -3}
    return len(years) == len(numbers) and is_steady and any(steps)


def order_shown_by(cells: Iterable[str]) -> DateOrder | None:
    """One date such as 25/12/2026 settles the order for the whole file."""
    for cell in cells:
        if found := _DAY_AND_MONTH.search(fold(cell).translate(_MARKS)):
            if int(found[1]) > 12 or found[2] == ".":
                return "day-first"
            if int(found[3]) > 12:
                return "month-first"
    return None


class UnknownOrder(Malformed):
    """A date that reads both ways, as 3/4/2026 does."""


@lru_cache(maxsize=256)
def date(cell: str, order: DateOrder | None) -> float:
    """Unix time. With no zone it is this machine's, and with no hour it is noon."""
    text = re.sub(r"- ", "-", fold(cell).translate(_MARKS)).lstrip("'")
    with suppress(ValueError, ArithmeticError):
        moment = _serial(text) if _SERIAL.fullmatch(text) else _parsed(text, order)
        if moment.year in _YEARS:
            return moment.timestamp()
    raise Malformed(
        "bad_cell",
        Message("{cell} is not a whole date. Write it as 2026-12-25.", cell=quoted(cell)),
    )


def _serial(text: str) -> datetime:
    days = float(text.replace(",", "."))
    return _DAY_ZERO + timedelta(seconds=round(days * 86400) + 43200 * days.is_integer())


def _parsed(text: str, order: DateOrder | None) -> datetime:
    both = _DAY_AND_MONTH.search(text)
    if both and order is None and int(both[1]) != int(both[3]):
        raise UnknownOrder(
            "bad_cell",
            Message(
                "{cell} may be day first or month first. Write it as 2026-12-25, "
                "or choose the order of dates.",
                cell=quoted(text),
                hint="Add `--dates day-first` or `--dates month-first`.",
            ),
        )

    def parse(default: datetime) -> datetime:
        is_day_first = bool(both) and order == "day-first"
        parsed: datetime = _parser().parse(
            text.upper()[:_LONGEST], default=default, dayfirst=is_day_first, tzinfos=_offset
        )
        return parsed

    # dateutil fills in what is missing, and swaps a day and a month that do not fit.
    moment = parse(datetime(4, 1, 1, 12))
    if 1 in (moment.day, moment.month) and moment != parse(datetime(4, 3, 3, 12)):
        raise ValueError(text)
    if both and moment.day != int(both[3 if order == "month-first" else 1]):
        raise ValueError(text)
    return moment


def _offset(name: str | None, seconds: int | None) -> int | None:
    """A zone that is given only by its initials is taken to be this machine's."""
    return seconds


@cache
def _parser() -> Any:
    from dateutil import parser

    words = {
        "MONTHS": [tuple(each.split()) for each in _MONTHS],
        "JUMP": [*parser.parserinfo.JUMP, *_FILLERS.split(), "(", ")"],
    }
    return parser.parser(type("Words", (parser.parserinfo,), words)())
