"""Ten phones play Commotion's `screen` mode, on this machine and on a stand-in for a Pi Zero.

The table and its panel run in a process of their own. Each seat keeps its page's stream open and
sends on a fixed schedule. A delay runs from then until it has the reply and the update.
"""

import gc
import json
import multiprocessing
import re
import socket
import time
from bisect import bisect_left
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from statistics import median, quantiles
from typing import NamedTuple

from websockets.sync.client import connect

from device.addons.catalog import faces
from device.games.commands import line_of
from device.games.commotion.cards import START, followers_of
from device.panel.panel import Panel
from hw.emulated.bench import Bench
from hw.rig import Rig
from hw.settings import HardwareSettings
from tests.bench.processes import cpu_seconds, scratch
from tests.bench.throttle import held_to
from tests.support.tables import play, seeded_table
from tests.support.waiting import until
from web.server.context import WebContext
from web.server.listener import Server

NAMES = "ABCDEFGHIJ"
_PILE_TOP = re.compile(r'<li data-key="\S+ ([^"]+)"')
_IN_REACH = re.compile(r'data-card="([^"]+)"')


class Trial(NamedTuple):
    label: str
    rate: int  # commands a second, from all seats
    seconds: int
    sync_ms: int = 0  # added to each sync
    share: float = 1  # of a core


TRIALS = (
    Trial("Ten seats", 50, 20),
    Trial("Ten seats, each sync slowed by 30 ms", 50, 20, sync_ms=30),
    Trial("A stand-in for a Zero", 20, 60, sync_ms=30, share=0.1),
)


def _serve(data, sync_ms, pipe):
    def slow_commit(statement):
        if statement == "COMMIT":
            time.sleep(sync_ms / 1000)

    with (
        seeded_table(data) as table,
        Server(WebContext(table, "unused")) as server,
        Rig(HardwareSettings(), bench=Bench(HardwareSettings())) as rig,
        Panel(table, rig, faces=faces()),
    ):
        play(table, f"new commotion {' '.join(NAMES)} mode=screen countdown=0 target=9999", "go")
        tokens = [table.join(table.snapshot.table_state.seating.code, name) for name in NAMES]
        if sync_ms:
            table.call(lambda work: work.store.connection.set_trace_callback(slow_commit))
        gc.freeze()  # as `run` does
        pipe.send((server.port, tokens, table.snapshot.seq))
        pipe.recv()


def _best_move(name, page):
    """What a player who misses nothing on the page would touch."""
    if not (hand := page["hand"]):
        return "roll" if "Roll the die" in page["calls"] else "go"
    if 'id="out"' in hand:
        return line_of("out", name)
    tops = _PILE_TOP.findall(page["hand-arena"])
    wanted = {START, *(card for top in tops for card in followers_of(top))}
    card = next(filter(wanted.__contains__, _IN_REACH.findall(hand)), None)
    return line_of("lay", name, card) if card else line_of("flip", name)


class Phone:
    """It sends what the page's script sends, and knows only what its stream has shown."""

    def __init__(self, port, name, token):
        self._name, self._page = name, {}
        self._headers = {"Authorization": f"Bearer {token}"}
        self._address = f"ws://127.0.0.1:{port}/api/commands"
        self._stream = HTTPConnection("127.0.0.1", port, timeout=30)
        self._stream.request("GET", "/?live=", headers=self._headers)
        self._socket = self._stream.sock
        self.shown = []  # (seq, when)
        self.sent = []  # (when due, outcome, when answered, the seq that it saw)

    def watch(self):
        with suppress(OSError, HTTPException), self._stream.getresponse() as response:
            for line in response:
                if line.startswith(b'data: {"seq"'):
                    frame = json.loads(line.removeprefix(b"data: "))
                    news = {name: html for name, (_, html) in frame["regions"].items()}
                    self._page = self._page | news
                    self.shown.append((frame["seq"], time.monotonic()))

    def play(self, schedule):
        with connect(self._address, additional_headers=self._headers, proxy=None) as commands:
            for number, due in enumerate(schedule):
                time.sleep(max(0, due - time.monotonic()))
                seen, line = self.shown[-1][0], _best_move(self._name, self._page)
                commands.send(json.dumps({"line": line, "id": number, "seen": seen}))
                outcome = _outcome_of(json.loads(commands.recv(30)))
                self.sent.append((due, outcome, time.monotonic(), seen))
                if outcome == "accepted":
                    until(lambda seen=seen: self.shown[-1][0] > seen)

    def delays(self):
        """When each command was due, and the milliseconds until its reply and update had come."""
        for due, outcome, done, seen in self.sent:
            if outcome == "accepted":
                done = max(done, self.shown[bisect_left(self.shown, (seen + 1,))][1])
            yield due, 1000 * (done - due)

    def hang_up(self):
        self._socket.shutdown(socket.SHUT_RDWR)


def _outcome_of(reply):
    if reply["ok"]:
        return "accepted"
    return (
        "failed" if reply["error"]["code"] in {"not_stored", "internal", "stopping"} else "refused"
    )


def _load(port, tokens, trial):
    phones = [Phone(port, *seat) for seat in zip(NAMES, tokens, strict=True)]
    with ThreadPoolExecutor(2 * len(phones)) as pool:
        try:
            for phone in phones:
                pool.submit(phone.watch)
            until(lambda: all(phone.shown for phone in phones))
            start = time.monotonic() + 1
            turns = [start + turn / trial.rate for turn in range(trial.rate * trial.seconds)]
            playing = [
                pool.submit(phone.play, turns[seat :: len(phones)])
                for seat, phone in enumerate(phones)
            ]
            for each in playing:
                each.result()
        finally:
            for phone in phones:
                phone.hang_up()
    return phones


def _play(trial):
    """The phones, how many commands were stored, and the share of a core that the server used."""
    processes = multiprocessing.get_context("spawn")
    with scratch() as data:
        ours, theirs = processes.Pipe()
        server = processes.Process(target=_serve, args=(data, trial.sync_ms, theirs))
        server.start()
        theirs.close()
        port, tokens, first_seq = ours.recv()
        try:
            with held_to(trial.share, server.pid):
                cpu, started = cpu_seconds(server.pid), time.monotonic()
                phones = _load(port, tokens, trial)
                used = (cpu_seconds(server.pid) - cpu) / (time.monotonic() - started)
        finally:
            ours.send("stop")
            server.join()
            ours.close()
        with seeded_table(data) as reopened:
            return phones, reopened.snapshot.seq - first_seq, used


def _measure(trial):
    phones, stored, used = _play(trial)
    sent = [each for phone in phones for each in phone.sent]
    outcomes = [outcome for _, outcome, *_ in sent]
    accepted, refused = outcomes.count("accepted"), outcomes.count("refused")
    lost = trial.rate * trial.seconds - accepted - refused + abs(accepted - stored)
    rate = len(sent) / (max(each[2] for each in sent) - min(each[0] for each in sent))
    delays = [delay for _, delay in sorted(each for phone in phones for each in phone.delays())]
    early, late = median(delays[: len(delays) // 4]), median(delays[-len(delays) // 4 :])
    label, turn_ms = trial.label, 1000 / trial.rate
    return [
        (f"{label}: commands a second", f"{rate:.1f}", f"{trial.rate}", rate >= trial.rate * 0.98),
        (f"{label}: commands lost", f"{lost} of {len(sent)} ({stored} stored)", "0", lost == 0),
        (
            f"{label}: median delay, first and last quarter",
            f"{early:.1f} ms, {late:.1f} ms (p99 {quantiles(delays, n=100)[98]:.0f} ms)",
            f"grows by under one command's turn, {turn_ms:.0f} ms",
            late - early < turn_ms,
        ),
        (f"{label}: share of a core used", f"{used:.1%}", None, None),
    ]


def run():
    return [row for trial in TRIALS for row in _measure(trial)]
