"""Four seat readers at once, against one: are cards missed, and how much later are their pixels?

A `tally` round takes any card at any time, so every miss is the device's. Each reader gets its
cards at three a second, at moments of its own. A card's time runs until the last pixel is sent of
the first frame that counts it. The wires and the radio take as long as real ones.
"""

import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from hw.emulated.bench import Bench
from hw.rig import Rig
from hw.settings import ButtonSettings, BuzzerSettings, HardwareSettings, ListedReader
from tests.bench import processes
from tests.support.panel import Hand
from tests.support.tables import play, seeded_table
from tests.support.tags import load_deck

CARDS_A_SECOND = 3
IN_FIELD_SECONDS = 0.12
SEATS = 4
WIRED = [
    ListedReader(seat=1),
    ListedReader(seat=2, spi_device=1, reset_pin=14),
    ListedReader(seat=3, spi_bus=1, reset_pin=15),
    ListedReader(seat=4, spi_bus=1, spi_device=1, reset_pin=24),
]
MIXED = [*WIRED[:2], ListedReader(kind="usb", seat=3), ListedReader(kind="usb", seat=4)]
# SPI1 takes the default pins of Up and the buzzer.
SETTINGS = HardwareSettings(buttons=ButtonSettings(up=5, seats=()), buzzer=BuzzerSettings(pin=12))


def _deal(bench, reader, uids, started):
    """When each card was laid."""
    chance, laid = random.Random(reader), []
    for turn, uid in enumerate(uids):
        due = started + (turn + chance.random() / 2) / CARDS_A_SECOND + reader / 12
        time.sleep(max(0, due - time.perf_counter()))
        laid.append(time.perf_counter())
        bench.lay([uid], wait=False, reader=reader)
        time.sleep(IN_FIELD_SECONDS)
        bench.lay([], wait=False, reader=reader)
    return laid


def _watch_frames(hand):
    """Gathers each frame's counts by seat, with the time at which it was all on the glass."""
    display, frames = hand.rig.display, []
    show = display.show

    def noting(image):
        counts = [each["arena"] or 0 for each in hand.panel.controller.ui.view["players"]]
        show(image)
        watcher.submit(arrival, counts)

    def arrival(counts):
        display.flush()
        frames.append((hand.bench.display.pixels_at, counts))

    watcher = ThreadPoolExecutor(1)
    display.show = noting
    return frames, watcher


def _play(readers):
    """How many cards were dealt and counted, and the median milliseconds on the RC522s."""
    settings = replace(SETTINGS, readers=tuple(readers))
    bench = Bench(settings, wire_time=True)
    with (
        processes.scratch() as data,
        seeded_table(data) as table,
        Rig(settings, bench=bench) as rig,
    ):
        decks = [load_deck(table, f"d{seat}", first=100 * seat) for seat in range(SEATS)]
        play(table, "new commotion Ann Ben Cy Di mode=tally", "out Ann")
        hand = Hand(table, rig, None)
        with hand.panel, ThreadPoolExecutor(SEATS) as hands:
            frames, watcher = _watch_frames(hand)
            started = time.perf_counter()
            dealing = [
                hands.submit(_deal, bench, at + 1, decks[at], started) for at in range(len(readers))
            ]
            laid = [each.result() for each in dealing]
            hand.settle()
        watcher.shutdown()
        counted = hand.view["taps"]
    waits = [
        min((sent for sent, counts in frames if counts[seat] > turn), default=float("inf")) - at
        for seat, reader in enumerate(readers)
        if reader.kind == "rc522"  # an emulated USB reader types in no time
        for turn, at in enumerate(laid[seat])
    ]
    return sum(map(len, laid)), counted, statistics.median(waits) * 1000


def run():
    _, _, alone = _play(WIRED[:1])
    rows = []
    for what, readers in (("four RC522s", WIRED), ("two RC522s and two USB readers", MIXED)):
        dealt, counted, median = _play(readers)
        rows += [
            (
                f"Cards counted on {what}, at {CARDS_A_SECOND} a second each",
                f"{counted} of {dealt}",
                "none missed",
                counted == dealt,
            ),
            (
                f"Tag to pixels with {what}, against one reader",
                f"{median / alone:.2f}x ({median:.1f} ms against {alone:.1f} ms)",
                "at most 1.25x",
                median / alone <= 1.25,
            ),
        ]
    return rows
