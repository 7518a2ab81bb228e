import threading
from dataclasses import replace

import pytest

from device.games.players import TERMINAL
from device.store.errors import StoreInUse
from device.table.writer import Job
from tests.support.tables import play, seeded_table


def test_a_second_writer_is_refused(table, data):
    with pytest.raises(StoreInUse, match="already running"):
        seeded_table(data)


def test_nothing_is_shown_before_another_connection_can_read_it(table):
    stored = []

    def look(snapshot):
        with table.reading() as store:
            stored.append((store.last_seq(), snapshot.seq))

    with table.feed.listening(look):
        play(table, "new commotion A B", "go", "undo")
    assert len(stored) == 3
    assert all(on_disk == shown for on_disk, shown in stored)


def test_commands_that_queue_up_share_a_commit_and_are_judged_one_by_one(table):
    play(table, "new commotion A B C")
    statements, holding, release = [], threading.Event(), threading.Event()

    def hold(work):
        work.store.connection.set_trace_callback(statements.append)
        holding.set()
        release.wait()

    holder = threading.Thread(target=table.call, args=(hold,))
    holder.start()
    holding.wait()
    futures = [table.submit(line, TERMINAL) for line in ("out A", "out Z", "count B 9 4")]
    release.set()
    holder.join()
    assert [future.result().ok for future in futures] == [True, False, True]
    assert statements.count("COMMIT") == 2


@pytest.mark.parametrize("place", range(3))
def test_a_failed_job_leaves_no_row_wherever_it_stands_in_a_commit(table, place):
    def half_done(work):
        work.store.meta.put("half", 1)
        raise ZeroDivisionError

    jobs = [lambda work, key=key: work.store.meta.put(key, 1) for key in ("a", "b")]
    jobs.insert(place, half_done)

    def queue_them(work):
        for job in jobs:
            table._writer.put(Job(job, TERMINAL, lambda outcome: None))

    table.call(queue_them)
    table.call(lambda work: None)
    with table.reading() as store:
        assert [store.meta.get(key) for key in ("a", "half", "b")] == [1, None, 1]


def test_a_job_that_raises_changes_nothing_and_play_goes_on(table):
    before = play(table, "new commotion A B")

    def half_done(work):
        work.run("go")
        raise ZeroDivisionError

    def cannot_be_shown(work):
        work.run("go")
        work.table_state = replace(work.table_state, play=replace(work.play, state=None))

    for job in (half_done, cannot_be_shown):
        with pytest.raises(Exception, match="nothing was changed"):
            table.call(job)
        assert play(table, "show") == before
    assert play(table, "go")["seq"] == before["seq"] + 1


def test_a_listener_that_raises_does_not_stop_the_writer(table):
    with table.feed.listening(lambda snapshot: 1 / 0):
        assert play(table, "new commotion A B", "go")["game"] == "commotion"


def test_faults_reach_the_view_without_a_new_seq(table):
    before = table.snapshot
    table.feed.report("reader", "The reader is unplugged.")
    after = table.feed.wait(before.version, 0)
    assert (after.seq, after.view()["faults"]) == (
        before.seq,
        {"reader": "The reader is unplugged."},
    )
    table.feed.report("reader", None)
    assert table.snapshot.view()["faults"] == {}


def test_a_watcher_waits_for_the_next_change_or_until_its_time_is_up(table):
    before = table.snapshot
    assert table.feed.wait(before.version, 0.01) is before
    threading.Timer(0.05, table.do, ["new commotion A B"]).start()
    assert table.feed.wait(before.version, None).view()["game"] == "commotion"


def test_a_closed_table_refuses_and_never_hangs(table):
    table.close()
    assert table.do("show").refusal.code == "stopping"


def test_a_sender_who_gives_up_waiting_does_not_stop_the_writer(table):
    release = threading.Event()
    with table.feed.listening(lambda snapshot: release.wait()):
        table.submit("new commotion A B", TERMINAL).cancel()
        release.set()
    assert table.submit("go", TERMINAL).result(timeout=20).ok
