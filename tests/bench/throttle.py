"""Holds a process to a share of one core, by stopping it for the rest of every 10 ms."""

import multiprocessing
import os
import signal
import time
from contextlib import contextmanager
from pathlib import Path

from tests.bench.processes import cpu_seconds

_PERIOD_S = 0.01


def _hold(pid, share, is_over):
    used_at_first, began = cpu_seconds(pid), time.monotonic()
    while not is_over.is_set():
        os.kill(pid, signal.SIGSTOP)
        # A sleep may overrun, so it also pays for any time that it has had beyond its share.
        owed = (cpu_seconds(pid) - used_at_first) / share - (time.monotonic() - began)
        time.sleep(max((1 - share) * _PERIOD_S, min(owed, 5 * _PERIOD_S)))
        os.kill(pid, signal.SIGCONT)
        time.sleep(share * _PERIOD_S)


@contextmanager
def held_to(share, pid):
    """It is stopped even when it has been idle, so that all of its work is slower."""
    if share == 1:
        yield
        return
    *others, its_core = sorted(os.sched_getaffinity(0))
    for thread in Path(f"/proc/{pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), {its_core})
    processes = multiprocessing.get_context("spawn")
    is_over = processes.Event()
    holder = processes.Process(target=_hold, args=(pid, share, is_over))
    holder.start()
    try:
        os.sched_setaffinity(holder.pid, others or {its_core})
        time.sleep(1)  # for it to start
        yield
    finally:
        is_over.set()
        holder.join()
