"""Calls from the writer to the event loop. All that are waiting share one wake-up."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TypeVar

Result = TypeVar("Result")


class Mailbox:
    """Make it on the event loop."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._calls: deque[Callable[[], object]] = deque()
        self._has_rung = False

    def post(self, call: Callable[[], object]) -> None:
        """From any thread. Calls are made in order, and must not raise."""
        self._calls.append(call)
        if not self._has_rung:
            self._has_rung = True
            with suppress(RuntimeError):  # the server has stopped
                self.loop.call_soon_threadsafe(self._deliver)

    async def result_of(self, queued: Future[Result]) -> Result:
        done = self.loop.create_future()
        queued.add_done_callback(lambda _: self.post(partial(_finish, done)))
        await done
        return queued.result()

    def _deliver(self) -> None:
        self._has_rung = False
        for _ in range(len(self._calls)):  # later ones ring again, so that sockets get a turn
            self._calls.popleft()()


def _finish(done: asyncio.Future[None]) -> None:
    if not done.cancelled():
        done.set_result(None)
