"""Ten phones play Commotion's `screen` mode at 50 commands a second.

The table is served by a process of its own. Each seat keeps its page's stream open and sends on a
fixed schedule, and a delay runs from the scheduled moment until that stream has shown the command.
"""

import json
import multiprocessing
import re
import socket
import time
from bisect import bisect_left
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from device.games.commands import line_of
from tests.support.tables import play, seeded_table
from tests.support.waiting import until
from web.server.context import WebContext
from web.server.listener import Server

NAMES = "ABCDEFGHIJ"
RATE = 50
SECONDS = 20
SLOW_SYNC_MS = 30
LEVEL_MS = 20  # the most that the last quarter's median may exceed the first's: one command's turn
_FRAME = re.compile(rb'data: \{"seq":(\d+)')


def _serve(data, sync_ms, pipe):
    def slow_commit(statement):
        if statement == "COMMIT":
            time.sleep(sync_ms / 1000)

    with seeded_table(data) as table, Server(WebContext(table, "unused")) as server:
        play(table, f"new commotion {' '.join(NAMES)} mode=screen countdown=0 target=9999", "go")
        tokens = [table.join(table.snapshot.table_state.seating.code, name) for name in NAMES]
        if sync_ms:
            table.call(lambda work: work.store.connection.set_trace_callback(slow_commit))
        pipe.send((server.port, tokens, table.snapshot.seq))
        pipe.recv()


def _next_line(view):
    offers = {offer["verb"]: offer["words"] for offer in reversed(view["offers"])}
    for verb in ("out", "lay", "flip", "roll", "go"):
        if verb in offers:
            return line_of(*offers[verb])
    return "go"  # too soon, and so refused


class Phone:
    def __init__(self, port, token):
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self._commands = HTTPConnection("127.0.0.1", port, timeout=30)
        self._stream = HTTPConnection("127.0.0.1", port, timeout=30)
        self._stream.request("GET", "/?live=", headers=self._headers)
        self._socket = self._stream.sock
        self.shown = []  # (seq, when)
        self.sent = []  # (when due, status, when answered, the reply's seq)

    def watch(self):
        with suppress(OSError, HTTPException), self._stream.getresponse() as response:
            for line in response:
                if frame := _FRAME.match(line):
                    self.shown.append((int(frame[1]), time.monotonic()))

    def play(self, schedule):
        view = None
        for number, due in enumerate(schedule):
            view = view or self._ask("GET", "/api/view")[1]
            time.sleep(max(0, due - time.monotonic()))
            body = json.dumps({"line": _next_line(view), "id": number, "seen": view["seq"]})
            status, reply = self._ask("POST", "/api/commands", body)
            view = reply.get("view")
            self.sent.append((due, status, time.monotonic(), view and view["seq"]))

    def delays(self):
        """When each command was due, and the milliseconds until the phone showed its outcome."""
        for due, _, answered, seq in self.sent:
            shown = answered if seq is None else self.shown[bisect_left(self.shown, (seq,))][1]
            yield due, 1000 * (max(answered, shown) - due)

    def hang_up(self):
        self._socket.shutdown(socket.SHUT_RDWR)
        self._commands.close()

    def _ask(self, method, path, body=None):
        self._commands.request(method, path, body, self._headers)
        with closing(self._commands.getresponse()) as response:
            return response.status, json.load(response)


def _load(port, tokens, seconds):
    phones = [Phone(port, token) for token in tokens]
    with ThreadPoolExecutor(2 * len(phones)) as pool:
        try:
            for phone in phones:
                pool.submit(phone.watch)
            until(lambda: all(phone.shown for phone in phones))
            start = time.monotonic() + 0.2
            turns = [start + turn / RATE for turn in range(RATE * seconds)]
            playing = [
                pool.submit(phone.play, turns[seat :: len(phones)])
                for seat, phone in enumerate(phones)
            ]
            for each in playing:
                each.result()
            last = max(seq or 0 for phone in phones for *_, seq in phone.sent)
            until(lambda: all(phone.shown[-1][0] >= last for phone in phones))
        finally:
            for phone in phones:
                phone.hang_up()
    return phones


def _measure(sync_ms, seconds):
    processes = multiprocessing.get_context("spawn")
    # Not in /tmp, which may be memory.
    with TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as folder:
        data, (ours, theirs) = Path(folder) / "data", processes.Pipe()
        server = processes.Process(target=_serve, args=(data, sync_ms, theirs))
        server.start()
        theirs.close()
        port, tokens, first_seq = ours.recv()
        try:
            phones = _load(port, tokens, seconds)
        finally:
            ours.send("stop")
            server.join()
            ours.close()
        with seeded_table(data) as reopened:
            stored = reopened.snapshot.seq - first_seq

    sent = [each for phone in phones for each in phone.sent]
    statuses = [status for _, status, *_ in sent]
    accepted = statuses.count(200)
    lost = RATE * seconds - accepted - statuses.count(409) + abs(accepted - stored)
    rate = len(sent) / (max(each[2] for each in sent) - min(each[0] for each in sent))
    delays = [delay for _, delay in sorted(each for phone in phones for each in phone.delays())]
    early, late = median(delays[: len(delays) // 4]), median(delays[-len(delays) // 4 :])
    label = f"Ten seats, each sync slowed by {sync_ms} ms" if sync_ms else "Ten seats"
    return [
        (f"{label}: commands a second", f"{rate:.1f}", f"{RATE}", rate >= RATE * 0.98),
        (f"{label}: commands lost", f"{lost} of {len(sent)} ({stored} stored)", "0", lost == 0),
        (
            f"{label}: median delay, first and last quarter",
            f"{early:.1f} ms, {late:.1f} ms (p99 {quantiles(delays, n=100)[98]:.0f} ms)",
            f"grows by under {LEVEL_MS} ms",
            late - early < LEVEL_MS,
        ),
    ]


def run(seconds=SECONDS):
    """Rows of (measure, figure, target, met)."""
    return [*_measure(0, seconds), *_measure(SLOW_SYNC_MS, seconds)]


if __name__ == "__main__":
    for row in run():
        print(*row, sep=" | ")
