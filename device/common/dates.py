"""Dates as each language writes them. The catalogs hold the patterns."""

import time

from device.common.messages import Joined, Message, Term

_MONTHS = (
    *(Message("Jan"), Message("Feb"), Message("Mar"), Message("Apr"), Message("May")),
    *(Message("Jun"), Message("Jul"), Message("Aug"), Message("Sep"), Message("Oct")),
    *(Message("Nov"), Message("Dec")),
)


def date_of(at: float) -> str:
    year, month, day = time.strftime("%Y %m %d", time.localtime(at)).split()
    # Translators: a date in digits. The day and the month have two each.
    return Term("date", "{year}-{month}-{day}", year=year, month=month, day=day)


def time_of(at: float, *, seconds: bool = False) -> str:
    return time.strftime("%H:%M:%S" if seconds else "%H:%M", time.localtime(at))


def date_and_time(at: float, *, seconds: bool = False) -> str:
    return Joined([date_of(at), time_of(at, seconds=seconds)])


def day_and_month(at: float) -> str:
    day = time.localtime(at)
    return Message("{day} {month}", day=day.tm_mday, month=_MONTHS[day.tm_mon - 1])
