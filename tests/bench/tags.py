"""From a tag to its pixels, against a stock loop; tags in quick succession; and self-repair.

Everything runs with the default settings, and with the time on SPI, the radio and I2C modelled.
Ours is the whole product: the tap is judged, stored durably and drawn. The stock loop is spared all
of that, and only sends a frame that is ready.
"""

import random
import statistics
import threading
import time
import warnings
from contextlib import contextmanager
from unittest.mock import patch

from luma.core.interface.serial import i2c
from luma.oled.device import ssd1306

from hw.emulated.bench import Bench
from hw.reader.mfrc522_package import MFRC522, wired_to
from hw.rig import Rig
from hw.settings import HardwareSettings, ReaderSettings
from tests.bench import processes
from tests.support.panel import Hand
from tests.support.tables import play, seeded_table
from tests.support.tags import load_deck
from tests.support.waiting import until

SETTINGS = HardwareSettings()
# Every tap is then like the first after a pause, when the reader is at its idle pace.
AFTER_A_PAUSE = HardwareSettings(reader=ReaderSettings(idle_after_ms=0))
TAGS_A_SECOND = 15
# Of each tag's turn, the share that it spends in the field.
IN_FIELD = 0.6
DECKS = ("w", "x", "y")
FAULTS = ("brownout", "deaf", "hung", "garbage", "noise", "unplugged")


@contextmanager
def _device(i2c_hertz=400_000, settings=SETTINGS):
    bench = Bench(settings, wire_time=True, i2c_hertz=i2c_hertz)
    with (
        processes.scratch() as data,
        seeded_table(data) as table,
        Rig(settings, bench=bench) as rig,
    ):
        decks = [load_deck(table, deck, first=100 * at) for at, deck in enumerate(DECKS)]
        play(table, f"new commotion Ann Ben Cy mode=live decks={','.join(DECKS)}", "go")
        hand = Hand(table, rig, None)
        with hand.panel:
            hand.settle()
            yield hand, [uid for deck in decks for uid in deck]


def _present(bench, uids, shown):
    """Median milliseconds from laying a tag, at a random moment, until its last pixel is sent."""
    chance, times = random.Random(8), []
    for uid in uids:
        time.sleep(0.06 + chance.random() * 0.05)
        laid = time.perf_counter()
        bench.lay([uid], wait=False)
        shown()
        assert bench.display.pixels_at > laid, "The tag changed no pixel."
        times.append(bench.display.pixels_at - laid)
        bench.lay([], wait=False)
    return statistics.median(times) * 1000


def _ours(i2c_hertz, settings):
    frames = []
    with _device(i2c_hertz, settings) as (hand, uids):

        def shown():
            hand.bench.wait_for_polls()
            frames.append(hand.oled)

        median = _present(hand.bench, uids[:52], shown)
        assert hand.view["taps"] == 52
    return median, uids[:52], frames


def _stock(i2c_hertz, uids, frames):
    bench = Bench(SETTINGS, wire_time=True, i2c_hertz=i2c_hertz)
    with wired_to(bench.reader):
        reader = MFRC522()
    with patch("smbus2.SMBus", lambda port: bench.display):
        oled = ssd1306(i2c())
    sent = threading.Semaphore(0)

    def loop():
        for frame in frames:
            while not (
                reader.MFRC522_Request(reader.PICC_REQIDL)[0] == reader.MI_OK
                and reader.MFRC522_Anticoll()[0] == reader.MI_OK
            ):
                pass
            oled.display(frame)
            sent.release()
            until(lambda: not bench.tags)

    threading.Thread(target=loop, daemon=True).start()
    return _present(bench, uids, sent.acquire)


def _tag_to_pixels(i2c_hertz):
    in_play, uids, frames = _ours(i2c_hertz, SETTINGS)
    stock = _stock(i2c_hertz, uids, frames)
    first = _ours(i2c_hertz, AFTER_A_PAUSE)[0]
    return [
        (
            f"Tag to pixels {when}, against a stock loop, both with I2C at {i2c_hertz // 1000} kHz",
            f"{ours / stock:.2f}x ({ours:.1f} ms against {stock:.1f} ms)",
            "at most 0.5x",
            ours / stock <= 0.5,
        )
        for when, ours in (("during play", in_play), ("after a pause", first))
    ]


def _succession():
    with _device() as (hand, uids):
        started = time.perf_counter()
        for turn, uid in enumerate(uids):
            for share, laid in ((0, [uid]), (IN_FIELD, [])):
                time.sleep(max(0, started + (turn + share) / TAGS_A_SECOND - time.perf_counter()))
                hand.bench.lay(laid, wait=False)
        hand.settle()
        scored = hand.view["taps"]
    return (
        f"Different tags scored, at {TAGS_A_SECOND} a second",
        f"{scored} of {len(uids)}",
        "none missed",
        scored == len(uids),
    )


def _reader_alone():
    bench = Bench(SETTINGS, wire_time=True)
    with Rig(SETTINGS, bench=bench) as rig:
        transfers, polls = bench.reader.transfers, bench.reader.chip.polls
        bench.wait_for_polls(200)
        each = (bench.reader.transfers - transfers) / (bench.reader.chip.polls - polls)
        slowest = 0
        for fault in FAULTS:
            began = time.perf_counter()
            bench.fault("reader", fault)
            until(lambda: rig.faults)
            if bench.reader.fault != "none":
                time.sleep(0.2)
                began = time.perf_counter()
                bench.fault("reader", "none")
            until(lambda: not rig.faults)
            slowest = max(slowest, time.perf_counter() - began)
    return [
        ("SPI transfers in an idle poll", f"{each:.1f}", "at most 15", each <= 15),
        ("Slowest recovery of the reader", f"{slowest:.1f} s", "within 3 s", slowest <= 3),
    ]


def run():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # the stock class's and luma's
        return [*_tag_to_pixels(400_000), *_tag_to_pixels(100_000), _succession(), *_reader_alone()]
