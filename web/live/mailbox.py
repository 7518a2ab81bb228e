"""Calls from the writer to the event loop. All that are waiting share one wake-up."""

import asyncio
import os
import weakref
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

Result = TypeVar("Result")


class Mailbox:
    """Make it on the event loop. `call_soon_threadsafe` would cost each move more than its pipe."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._calls: deque[Callable[[], object]] = deque()
        self._has_rung = False
        self._bell, self._button = pipe = os.pipe()
        for end in pipe:  # not as the server stops, since the writer may still be about to post
            weakref.finalize(self, os.close, end).atexit = False
        self.loop.add_reader(self._bell, self._deliver)

    def post(self, call: Callable[[], object]) -> None:
        """From any thread. Calls are made in order, and must not raise."""
        self._calls.append(call)
        if not self._has_rung:
            self._has_rung = True
            os.write(self._button, b"!")

    def answer_to(self, ask: Callable[[Callable[[Result], None]], object]) -> Awaitable[Result]:
        """`ask` is given a function, which any thread may call with the answer."""
        answer: asyncio.Future[Result] = self.loop.create_future()
        ask(lambda result: self.post(partial(_finish, answer, result)))
        return answer

    def _deliver(self) -> None:
        self._has_rung = False
        for _ in range(len(self._calls)):  # later ones ring again, so that sockets get a turn
            self._calls.popleft()()
        os.read(self._bell, 1)


def _finish(answer: asyncio.Future[Result], result: Result) -> None:
    if not answer.cancelled():
        answer.set_result(result)
