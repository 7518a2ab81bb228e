from dataclasses import replace

import pytest

from device.diagnosis.parts import check_parts
from hw.emulated.bench import Bench
from hw.emulated.usb import KEYBOARD, NUMBER_PAD, READER, UsbDevice
from hw.events import Scanned, Tapped, Typed
from hw.usb import codes
from hw.usb.ports import KernelPorts
from hw.usb.readers import CUT_SHORT
from tests.support.hardware import CLASSIC, NTAG, plug_in, running, unplug, with_readers
from tests.support.waiting import until

NUMBER = "1426522848"
NAMELESS_READER = replace(READER, name="HID 413d:2107")
SLOW_READER = replace(NAMELESS_READER, key_seconds=0.06)


@pytest.fixture
def rig():
    with running() as opened:
        yield opened


@pytest.mark.parametrize(
    "model",
    [READER, NAMELESS_READER, SLOW_READER, replace(NAMELESS_READER, keys=codes.KEYPAD_KEYS)],
)
def test_a_readers_first_number_is_a_tap_and_never_reaches_the_console(rig, model):
    device = plug_in(rig, model)
    device.type(f"{NUMBER}\n")
    assert (rig.inputs, device.console) == ([Scanned(NUMBER, "reader 2")], "")


@pytest.mark.parametrize("number", [CLASSIC, NTAG, "E0 02 07 55", "0XE0020755", "224,2,7,85"])
def test_a_slow_readers_letters_do_not_make_it_a_keyboard(rig, number):
    device = plug_in(rig, SLOW_READER)
    device.type(f"A5\n{number}\n")  # it was plugged in as it finished a number
    assert (rig.inputs, device.console) == ([Scanned(number, "reader 2")], "")


def test_a_pad_with_a_keyboards_digits_is_waited_for_only_once(rig):
    pad = plug_in(rig, replace(NUMBER_PAD, keys=codes.MAIN_KEYS))
    pad.type("3")
    until(lambda: rig.inputs)
    pad.type("1")
    assert rig.inputs == [Typed("3"), Typed("1")]


def test_a_card_that_is_typed_again_as_it_comes_near_is_one_tap(rig):
    device = plug_in(rig, READER)
    device.type(f"{NUMBER}\n" * 9 + f"{CLASSIC}\n{NUMBER}\n")
    device.pause(1)
    device.type(f"{NUMBER}\n")
    assert [event.uid for event in rig.inputs] == [NUMBER, CLASSIC, NUMBER, NUMBER]


@pytest.mark.parametrize("keys", [codes.KEYPAD_KEYS, codes.MAIN_KEYS])
def test_a_long_number_typed_by_hand_is_keys_and_no_tag(rig, keys):
    plug_in(rig, replace(NUMBER_PAD, keys=keys)).type(f"{NUMBER}\b-.\n")
    assert rig.inputs == [Typed(key) for key in f"{NUMBER}\b-.\n"]
    assert list(rig.readers) == ["reader"]


def test_a_pads_own_tricks_type_only_what_was_meant(rig):
    pad = plug_in(rig, replace(NUMBER_PAD, key_seconds=0.004))
    num_lock, one, alt = pad.stroke(codes.NUM_LOCK), pad.stroke(79), pad.stroke(codes.ALTS[0])
    repeats = [(codes.EV_KEY, 79, 2)] * 9
    equals_sign = [alt[0], *pad.stroke(77), *one, alt[1]]
    palm = [event for code in range(75, 83) for event in pad.stroke(code)]
    for events in ([*num_lock, one[0], *repeats, one[1], *num_lock], equals_sign, palm):
        pad.send(events)
        pad.pause(1)
    pad.type("000")
    until(lambda: len(rig.inputs) == 4)
    assert rig.inputs == [Typed(key) for key in "1000"]


@pytest.mark.parametrize("name", ["USB Keyboard", "Dell Smart Card Reader Keyboard"])
def test_a_keyboard_goes_back_to_the_console_with_what_it_has_typed(rig, name):
    keyboard = plug_in(rig, replace(KEYBOARD, name=name))
    shift, a, m = keyboard.stroke(codes.SHIFTS[0]), keyboard.stroke(30), keyboard.stroke(50)
    keyboard.send([shift[0], *a, shift[1]])
    keyboard.pause(2)
    keyboard.type("d")
    keyboard.held_keys = [50]
    keyboard.send(m[:1])  # it is still down when the keyboard is handed back
    until(lambda: keyboard.console == "Adm")
    rig.bench.usb.wait_until_noticed()
    keyboard.type("in\n123\n")
    assert (keyboard.console, rig.inputs, rig.faults) == ("Admin\n123\n", [], {})
    assert keyboard.held_keys == []
    # The kernel gives the next device the same path.
    rig.bench.usb.unplug(keyboard)
    plug_in(rig, READER).type(f"{NUMBER}\n")
    assert rig.inputs == [Scanned(NUMBER, "reader 2")]


def test_other_devices_are_left_alone_and_a_held_key_is_waited_for(rig):
    mouse = plug_in(rig, replace(KEYBOARD, claims=(272, 273)))
    built_in = plug_in(rig, replace(KEYBOARD, bus=0x11))
    pad = UsbDevice(NUMBER_PAD, "usb-test-2")
    pad.held_keys = [codes.ENTER]
    rig.bench.usb.plug_in(pad)
    rig.bench.usb.wait_until_noticed()
    assert [each.grabbed_by for each in (mouse, built_in, pad)] == [None] * 3
    pad.held_keys = []
    until(lambda: pad.grabbed_by)


def test_part_of_a_number_is_never_a_tap(rig):
    device = plug_in(rig, READER)
    device.type(NUMBER[:8])
    device.pause(2)
    device.type("1")
    assert rig.faults == {"reader 2": CUT_SHORT}
    device.send([(codes.EV_SYN, codes.SYN_DROPPED, 0)])
    device.type(f"{NUMBER[3:]}\n" + "7" * 500 + "\n")
    assert rig.inputs == []
    device.type(f"{NUMBER}\n")
    assert (rig.inputs, rig.faults) == ([Scanned(NUMBER, "reader 2")], {})


def test_each_reader_fails_and_recovers_under_its_own_name():
    with running(with_readers({}, {}, {"kind": "usb"}, {"kind": "usb"})) as rig:
        for broken in (2, 3):
            rig.bench.fault("reader", "unplugged", reader=broken)
        until(lambda: set(rig.faults) == {"reader 2", "reader 3"})
        failing = [each for each in check_parts(rig) if not each.ok]
        assert [each.name for each in failing] == ["Reader 2", "Reader 3"]
        assert "SDA to GPIO 7 (pin 26)" in failing[0].advice
        for reader in (1, 4):
            rig.bench.tap(NTAG, reader=reader)
        for broken in (2, 3):
            rig.bench.fault("reader", "none", reader=broken)
        until(lambda: not rig.faults)
        for reader in (2, 3):
            rig.bench.tap(NTAG, reader=reader)
        assert [each.reader[-1] for each in rig.inputs] == list("1423")
        assert [type(each) for each in rig.inputs] == [Tapped, Scanned, Tapped, Scanned]


def test_a_reader_with_a_port_keeps_its_name_whatever_comes_first():
    settings = with_readers({"kind": "usb", "port": "usb-b"}, {"kind": "usb", "port": "usb-a"})
    bench = Bench(settings)
    for each in bench.readers:
        bench.usb.unplug(each.device)
    with running(settings, bench) as rig:
        assert set(rig.faults) == {"reader 1", "reader 2"} and not rig.has_reader
        for port in ("usb-c", "usb-a", "usb-b"):
            plug_in(rig, NAMELESS_READER, port).type(f"{NUMBER}\n")
        assert [each.reader for each in rig.inputs] == ["reader 3", "reader 2", "reader 1"]


def test_an_unlisted_reader_that_is_put_away_is_not_missed_for_ever(rig, monkeypatch):
    unplug(rig, plug_in(rig, READER))
    assert list(rig.faults) == ["reader 2"]
    monkeypatch.setattr("hw.usb.readers.MISSED_FOR_SECONDS", 0)
    until(lambda: rig.reports[-1] == ("reader 2", None))
    assert list(rig.readers) == ["reader"]


def test_a_device_that_cannot_be_had_is_named_and_tried_again(rig):
    device = UsbDevice(READER, "usb-test-1")
    device.grabbed_by = object()
    rig.bench.usb.plug_in(device)
    until(lambda: "another program" in rig.faults.get("usb", ""))
    rig.bench.tap(NTAG)
    device.grabbed_by = None
    until(lambda: not rig.faults)
    device.type(f"{NUMBER}\n")
    assert [each.uid for each in rig.inputs] == [NTAG, NUMBER]


def test_only_event_nodes_are_listed(tmp_path):
    for name in ("event0", "mice"):
        (tmp_path / name).touch()
    assert [path for path, _ in KernelPorts(tmp_path).nodes()] == [str(tmp_path / "event0")]
    assert KernelPorts(tmp_path / "none").nodes() == set()
