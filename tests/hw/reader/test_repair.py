import pytest

from hw.emulated.bench import QUICK, Bench
from hw.events import Tapped
from hw.reader import chip
from hw.reader.driver import NOISE
from tests.support.hardware import CLASSIC, NTAG, quick, running
from tests.support.waiting import until


def recovered(rig):
    return until(lambda: rig.reports and rig.reports[-1] == ("reader", None))


@pytest.mark.parametrize(
    ("fault", "sentence"), [("brownout", chip.RESTARTED), ("deaf", chip.DEAF), ("hung", chip.DEAF)]
)
def test_a_passing_fault_is_reported_and_mended(rig, bench, fault, sentence):
    bench.fault("reader", fault)
    recovered(rig)
    bench.tap(NTAG)
    assert rig.reports == [("reader", sentence), ("reader", None)]
    assert rig.inputs == [Tapped(NTAG)]


@pytest.mark.parametrize(
    ("fault", "floating", "sentence"),
    [
        ("unplugged", 0x00, chip.UNPLUGGED),
        ("unplugged", 0xFF, chip.UNPLUGGED),
        ("garbage", 0x00, chip.GARBAGE),
        ("noise", 0x00, NOISE),
    ],
)
def test_a_lasting_fault_shows_until_it_ends_and_taps_nothing(
    rig, bench, fault, floating, sentence
):
    bench.reader.floating = floating
    bench.fault("reader", fault)
    bench.lay([NTAG], wait=False)
    until(lambda: rig.faults == {"reader": sentence})
    transfers = bench.reader.transfers
    until(lambda: bench.reader.transfers > transfers + 60)
    assert ("reader", None) not in rig.reports
    assert rig.inputs == []

    bench.fault("reader", "none")
    recovered(rig)
    bench.wait_for_polls()
    assert rig.inputs == [Tapped(NTAG)]


@pytest.mark.parametrize("fault", ["brownout", "deaf", "hung", "unplugged", "garbage"])
def test_a_tag_that_rests_through_a_fault_is_not_tapped_again(fault):
    # A deaf reader misses the tag until the next check, which is longer than `gone_ms`.
    with running(quick(reader={"check_ms": 150})) as rig:
        rig.bench.lay([NTAG])
        rig.bench.fault("reader", fault)
        until(lambda: rig.reports)
        rig.bench.fault("reader", "none")
        recovered(rig)
        rig.bench.wait_for_polls()
        assert rig.inputs == [Tapped(NTAG)]


@pytest.mark.parametrize("share", [0.02, 0.1, 0.4])
def test_bytes_spoiled_now_and_then_never_make_another_tag(share):
    with running(quick(reader={"poll_ms": 1, "gone_ms": 5000, "check_ms": 10})) as rig:
        reader = rig.bench.reader
        rig.bench.lay([CLASSIC])
        reader.garbage_share = share
        rig.bench.fault("reader", "garbage")
        until(lambda: reader.transfers > 1500)
        assert [event for event in rig.inputs if isinstance(event, Tapped)] == [Tapped(CLASSIC)]


def test_a_reader_that_is_deaf_with_nothing_to_show_for_it_is_restarted_in_time():
    with running(quick(reader={"refresh_ms": 100})) as rig:
        rig.bench.fault("reader", "numb")
        rig.bench.lay([NTAG])
        assert until(lambda: rig.inputs) == [Tapped(NTAG)]


def test_a_reader_plugged_in_after_the_start_is_taken_up():
    bench = Bench(QUICK)
    bench.fault("reader", "unplugged")
    with running(bench=bench) as rig:
        assert (rig.faults, rig.has_worked("reader")) == ({"reader": chip.UNPLUGGED}, False)
        bench.fault("reader", "none")
        recovered(rig)
        bench.tap(NTAG)
        assert (rig.inputs, rig.has_worked("reader")) == ([Tapped(NTAG)], True)
