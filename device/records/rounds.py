"""A line for each round as it is scored, which under the service reaches the system journal."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue

from device.common.messages import Joined, Message, minus
from device.games.record import Row
from device.games.text import signed
from device.table.snapshot import Snapshot
from device.table.table import Table

_PATIENCE_AT_STOP_S = 0.5


@contextmanager
def telling_rounds(table: Table, say: Callable[[str], object]) -> Iterator[None]:
    """`say` runs on a thread of its own, so a blocked pipe never holds up play."""
    lines: SimpleQueue[str | None] = SimpleQueue()
    previous, lock = table.snapshot, threading.Lock()

    def follow(snapshot: Snapshot) -> None:
        nonlocal previous
        with lock:
            if snapshot.seq > previous.seq:
                for line in _newly_scored(previous, snapshot):
                    lines.put(line)
                previous = snapshot

    def speak() -> None:
        for line in iter(lines.get, None):
            with suppress(OSError):
                say(line)

    speaker = threading.Thread(target=speak, name="rounds", daemon=True)
    speaker.start()
    try:
        with table.feed.listening(follow, unseen_moves=False):
            yield
    finally:
        lines.put(None)
        speaker.join(_PATIENCE_AT_STOP_S)


def _rounds_scored(snapshot: Snapshot) -> int:
    return int(snapshot.public["round"] or 1) - (not snapshot.public["over"])


def _newly_scored(before: Snapshot, now: Snapshot) -> list[str]:
    if before.public["game_id"] != now.public["game_id"]:
        return []
    numbers = range(_rounds_scored(before) + 1, _rounds_scored(now) + 1)
    if not numbers or now.record is None:
        return []
    return [_line(now, row) for row in now.record.rows if row.number in numbers]


def _line(snapshot: Snapshot, row: Row) -> str:
    view, names = snapshot.public, snapshot.table_state.names
    scores = ", ".join(
        f"{names[cell.player]} {signed(cell.points)} = {minus(cell.total)}" for cell in row.cells
    )
    line = Message(
        "Game {game}, {title}, {round} {number}: {scores}.",
        game=view["game_id"] or 0,
        title=view["title"] or "",
        round=view["round_name"],
        number=row.number,
        scores=scores,
    )
    is_last = view["over"] and row.number == view["round"]
    return snapshot.wording(Joined([line, view["headline"] if is_last else None]))
