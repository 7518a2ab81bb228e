import random

import pytest

from hw.emulated.bench import QUICK, Bench
from hw.events import Tapped, TwoTags
from tests.support.hardware import CLASSIC, LONG, NTAG, NTAG_TWIN, quick, running
from tests.support.waiting import until


def test_whole_uids_of_every_length_are_read_in_order(rig, bench):
    chance = random.Random(3)
    uids = [CLASSIC, NTAG, NTAG_TWIN, LONG, "00000000", "FFFFFFFF", "88123456", "04A1B288000001"]
    uids += [chance.randbytes(length).hex().upper() for length in (4, 7, 10) * 10]
    for uid in uids:
        bench.lay([uid])
    assert rig.inputs == [Tapped(uid) for uid in uids]


def test_frames_that_take_their_real_time_on_the_air_are_waited_for():
    with running(bench=Bench(QUICK, wire_time=True)) as rig:
        rig.bench.lay([LONG])
        rig.bench.wait_for_polls(5)
        assert (rig.inputs, rig.reports) == ([Tapped(LONG)], [])


def test_a_resting_tag_is_one_tap():
    with running(quick(reader={"poll_ms": 1, "refresh_ms": 100})) as rig:
        rig.bench.lay([CLASSIC])
        assert rig.bench.wait_for_polls(300)
        assert rig.inputs == [Tapped(CLASSIC)]


def test_a_tag_that_flickers_at_the_edge_of_range_is_one_tap():
    with running(quick(reader={"gone_ms": 4000})) as rig:
        for missed in (1, 3, 1, 8, 2):
            rig.bench.lay([NTAG])
            rig.bench.lay([])
            rig.bench.wait_for_polls(missed)
        rig.bench.lay([CLASSIC])
        assert rig.inputs == [Tapped(NTAG), Tapped(CLASSIC)]


def test_a_tag_that_was_taken_away_counts_again(rig, bench):
    for _ in range(3):
        bench.tap(NTAG)
    assert rig.inputs == [Tapped(NTAG)] * 3


@pytest.mark.parametrize("pair", [(CLASSIC, "11223344"), (CLASSIC, NTAG), (NTAG, NTAG_TWIN)])
def test_two_tags_are_reported_once_and_read_when_parted(rig, bench, pair):
    bench.lay(pair)
    bench.wait_for_polls(20)
    bench.lay(pair[1:])
    bench.wait_for_polls()
    assert (rig.inputs, rig.reports) == ([TwoTags(), Tapped(pair[1])], [])


def test_a_second_tag_passing_over_a_resting_one_does_not_tap_that_again(rig, bench):
    bench.lay([NTAG])
    bench.lay([NTAG, CLASSIC])
    bench.wait_for_polls(20)
    bench.lay([NTAG])
    bench.wait_for_polls()
    assert rig.inputs == [Tapped(NTAG), TwoTags()]


def test_an_idle_poll_takes_few_transfers(bench):
    with bench.reader.changed:
        transfers, polls = bench.reader.transfers, bench.reader.chip.polls
    bench.wait_for_polls(40)
    with bench.reader.changed:
        assert (bench.reader.transfers - transfers) / (bench.reader.chip.polls - polls) <= 15


@pytest.mark.parametrize("version", [0x88, 0x12, 0xB2, 0x5A])
def test_clones_with_any_version_byte_work(version):
    with running(bench=Bench(QUICK, chip_version=version)) as rig:
        rig.bench.tap(NTAG)
        assert (rig.inputs, rig.faults, rig.reader.version) == ([Tapped(NTAG)], {}, version)


@pytest.mark.parametrize(("action", "what"), [("tap", NTAG), ("press", "action")])
def test_a_tap_or_a_press_quickens_the_polls(action, what):
    paces = {"poll_ms": 1, "idle_poll_ms": 250, "gone_ms": 500, "idle_after_ms": 600_000}
    with running(quick(reader=paces)) as rig:
        getattr(rig.bench, action)(what)
        # At the idle pace these would outlast the wait.
        assert until(lambda: rig.bench.reader.chip.polls > 150, seconds=30)
