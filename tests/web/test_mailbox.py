import asyncio
import gc
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from web.live.mailbox import Mailbox


def test_no_call_is_lost_or_overtaken_however_many_threads_post():
    heard = {poster: [] for poster in range(4)}

    def post_many(mailbox, poster, answer):
        for number in range(2000):
            mailbox.post(partial(heard[poster].append, number))
        answer(poster)

    async def listen(pool):
        mailbox = Mailbox()
        asked = [
            mailbox.answer_to(partial(pool.submit, post_many, mailbox, each)) for each in heard
        ]
        return await asyncio.wait_for(asyncio.gather(*asked), 30)

    with ThreadPoolExecutor() as pool:
        assert asyncio.run(listen(pool)) == [0, 1, 2, 3]
    assert list(heard.values()) == [[*range(2000)]] * 4


def open_files():
    return len([*Path("/dev/fd").iterdir()])


def test_a_late_post_is_harmless_and_the_pipe_goes_with_the_mailbox():
    async def make():
        return Mailbox()

    gc.collect()
    open_before = open_files()
    mailbox = asyncio.run(make())
    for _ in range(100_000):  # more than a pipe holds
        mailbox.post(print)
    del mailbox
    gc.collect()
    assert open_files() <= open_before
