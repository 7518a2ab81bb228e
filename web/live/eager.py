"""Starting a coroutine at once, as `asyncio.eager_task_factory` does from Python 3.12."""

import asyncio
import types
from collections.abc import Coroutine, Generator
from typing import Any

_waiting: set[asyncio.Task[None]] = set()  # the loop itself keeps no task alive


def start_now(job: Coroutine[Any, Any, None]) -> None:
    """Run it until it ends or has to wait. Only then does it get a task, to go on in."""
    try:
        awaited = job.send(None)
    except StopIteration:
        return
    task = asyncio.ensure_future(_resumed(job, awaited))
    _waiting.add(task)
    task.add_done_callback(_waiting.discard)


@types.coroutine
def _resumed(job: Any, awaited: object) -> Generator[Any, None, None]:
    try:
        yield awaited
        yield from job
    finally:
        job.close()
