from gpiozero import OutputDevice

from hw.buttons import Contact
from hw.emulated.bench import QUICK, Bench
from hw.events import Held, Pressed, Released, Repeated
from hw.settings import ButtonSettings
from tests.support.hardware import quick, running
from tests.support.waiting import until


def play(name, edges, *, until, lost=()):
    """The events from a pin that changes at the `edges` milliseconds, with the default timing."""
    contact, down, events = Contact(name, ButtonSettings(), down=False, now=0), False, []
    for now in range(until):
        if now in edges:
            down = not down
            if now not in lost:
                events += contact.edge(down, now / 1000)
        if now % 500 == 0 or any(due <= now / 1000 for due in contact.deadlines()):
            events += contact.sample(down, now / 1000)
    return events


def short(name):
    return [Pressed(name), Released(name)]


def test_bouncing_at_both_ends_is_one_press():
    assert play("ok", {100, 101, 103, 104, 109, 200, 202, 207}, until=1500) == short("ok")


def test_a_quick_double_press_is_two():
    assert play("ok", {100, 140, 180, 220}, until=1500) == short("ok") * 2


def test_a_lost_edge_is_made_up_for_by_reading_the_level():
    assert play("ok", {400, 600}, lost={400}, until=1500) == short("ok")
    assert play("ok", {100, 180}, lost={180}, until=1500) == short("ok")


def test_a_release_alone_is_no_press():
    assert play("ok", {100, 101}, lost={100}, until=1500) == []


def test_a_spike_just_as_the_level_is_read_changes_nothing():
    assert play("ok", {500, 501}, lost={500, 501}, until=1500) == []
    assert play("ok", {400, 500, 501, 600}, lost={500, 501}, until=1500) == short("ok")


def test_spikes_on_the_pins_press_nothing(rig, bench):
    for name in QUICK.buttons.pins:
        bench.pin(name).spike()
    bench.press("back")
    assert rig.inputs == short("back")


def test_a_long_press_is_held_once_and_only_arrows_repeat():
    held = [Pressed("ok"), Held("ok"), Released("ok", held=True)]
    assert play("ok", {100, 3000}, until=3500) == held
    repeats = [event for event in play("up", {100, 1000}, until=1500) if type(event) is Repeated]
    assert repeats == [Repeated("up", count) for count in range(1, 6)]


def test_every_button_is_on_its_own_pin_and_no_quick_press_is_lost(rig, bench):
    names = list(QUICK.buttons.pins) * 3
    for name in names:
        bench.press(name)
    assert rig.inputs == [event for name in names for event in short(name)]
    assert [event.seat for event in rig.inputs[:30:2]] == [None] * 5 + list(range(1, 11))


def test_a_hold_on_the_pins(rig, bench):
    bench.press("seat3", hold=True)
    assert rig.inputs == [Pressed("seat3"), Held("seat3"), Released("seat3", held=True)]


def test_a_bouncing_pin_is_one_press():
    with running(
        quick(buttons={"debounce_ms": 250, "hold_ms": 5000, "repeat_after_ms": 5000})
    ) as rig:
        for grounded in (True, False) * 5:
            rig.bench.pin("ok").ground(grounded)
        assert until(lambda: rig.inputs[1:] and rig.inputs) == short("ok")


def test_lost_edges_on_the_pins():
    with running(quick(buttons={"hold_ms": 5000})) as rig:
        pin = rig.bench.pin("ok")
        rig.bench.push("ok")
        pin.ground(False, edge=False)
        until(lambda: len(rig.inputs) == 2)
        pin.ground(True, edge=False)
        until(lambda: len(rig.inputs) == 3)
        rig.bench.release("ok")
        assert rig.inputs == short("ok") * 2


def test_a_stuck_button_stops_repeating_is_reported_and_blocks_no_other():
    timing = {"hold_ms": 50, "repeat_after_ms": 20, "repeat_ms": 5, "stuck_ms": 100}
    with running(quick(buttons=timing)) as rig:
        rig.bench.push("up")
        assert until(lambda: rig.faults) == {"buttons": "Button stuck down: Up. Free it."}
        rig.inputs.clear()
        rig.bench.wait_for_polls(20)
        rig.bench.press("ok")
        rig.bench.release("up")
        assert rig.inputs == [*short("ok"), Released("up", held=True)]
        until(lambda: not rig.faults)


def test_a_button_shorted_from_the_start_presses_nothing():
    bench = Bench(QUICK)
    bench.push("action")
    with running(bench=bench) as rig:
        assert "Action" in rig.faults["buttons"]
        bench.release("action")
        until(lambda: not rig.faults)
        assert rig.inputs == []


def test_a_pin_in_other_hands_costs_only_its_own_button():
    bench = Bench(QUICK)
    with OutputDevice(5, pin_factory=bench.pin_factory()), running(bench=bench) as rig:
        bench.press("ok")
        assert "Seat 1 cannot use GPIO 5" in rig.faults["buttons"]
        assert rig.inputs == short("ok")
