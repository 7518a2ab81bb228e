"""`timer`: a countdown. Only its start is stored: each face works out the rest from the clock."""

from device.common.messages import Message
from device.games.commands import number
from device.games.text import fold
from device.table.tools.views import CountdownView
from device.table.work import Work

KEY = "countdown"
MOST_SECONDS = 7200
USUAL_SECONDS = (30, 60, 120, 300)


def as_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def handle(work: Work, word: str) -> None:
    if fold(word) != "off":
        what = Message("The number of seconds", hint="Such as `timer 90`, or `timer off`.")
        _start(work, number(word, what, 1, MOST_SECONDS))
    elif work.store.meta.get(KEY) is None:
        work.said.append(Message("No countdown is set."))
    else:
        work.store.meta.put(KEY, None)
        work.announce("timer", Message("The countdown was turned off."))


def _start(work: Work, seconds: int) -> None:
    work.announce("timer", Message("A countdown of {time} began.", time=as_clock(seconds)))
    countdown: CountdownView = {
        "seq": work.table_state.seq,
        "seconds": seconds,
        "since": work.now,
        "until": work.now + seconds * 1000,
    }
    work.store.meta.put(KEY, countdown)
