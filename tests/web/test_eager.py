import asyncio

from web.live.eager import start_now


async def noting(steps, gate):
    try:
        steps.append("began")
        await gate.wait()
        await asyncio.sleep(0)
        steps.append("went on")
    finally:
        steps.append("ended")


def test_a_job_that_need_not_wait_ends_at_once_and_gets_no_task():
    async def main():
        steps = []

        async def job():
            steps.append("ended")

        start_now(job())
        return steps, len(asyncio.all_tasks())

    assert asyncio.run(main()) == (["ended"], 1)


def test_a_job_that_has_to_wait_goes_on_in_a_task():
    async def main():
        steps, gate = [], asyncio.Event()
        start_now(noting(steps, gate))
        assert steps == ["began"]
        gate.set()  # before its task has had a turn
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        return steps

    assert asyncio.run(main()) == ["began", "went on", "ended"]


def test_a_job_that_still_waits_is_ended_with_the_loop():
    steps = []

    async def main():
        start_now(noting(steps, asyncio.Event()))
        await asyncio.sleep(0)

    asyncio.run(main())
    assert steps == ["began", "ended"]
