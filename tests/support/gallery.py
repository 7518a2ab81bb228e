"""Every kind of OLED screen, reached on the emulated device and read back from its glass.

`python -m tests.support.gallery FOLDER` saves them, one sheet of them all, and one in large type.
"""

import os
import sys
import tempfile
from dataclasses import replace
from itertools import combinations
from math import ceil
from pathlib import Path
from unittest.mock import patch

from PIL import Image, ImageDraw

from device.common.wording import ENGLISH
from device.games.commotion.cards import COLOURS, DECK, run_of
from tests.support import tools_gallery
from tests.support.panel import StillClock, at_panel, enlarged
from tests.support.perexod_gallery import PEREXOD
from tests.support.tables import play, seeded_table
from tests.support.tags import load_deck, uid
from tests.support.waiting import until

FOUR = "Ann Bo Zoë Женя"
TEN = f'{FOUR} Eve Fritz "Grandma Wilhelmina" Hal Ines Jo'
_BEATS = 8
_COUNTS = ("count Bo 18 4", "count Zoë 9 11", "count Женя 3 13")


def screens():
    """Each screen's name, and its 128x64 image."""
    return {name: image for name, _, image in shots()}


def turns(screen, wording=ENGLISH):
    """What it shows as time passes, each picture once."""
    canvases = [screen.draw(wording)]
    if canvases[0].takes_turns:
        canvases = [replace(screen, beat=beat).draw(wording) for beat in range(_BEATS)]
    return list({each.image.tobytes(): each for each in canvases}.values())


def shots(*, large=False):
    """Each screen's name, description and image."""
    return ((name, hand.screen, hand.oled) for name, hand in stops(large=large))


def stops(*, large=False, wording=ENGLISH):
    """Each screen's name, and the hand that has just reached it."""
    tours = (_setting_up, _a_game, _crowds, _the_arena, _a_ballot, _tags, _upkeep, _names, _numbers)
    for tour in (*tours, *PEREXOD, tools_gallery.tour):
        with tempfile.TemporaryDirectory() as folder:
            clock = StillClock()
            with (
                seeded_table(Path(folder) / "data", clock=clock) as table,
                at_panel(table, wording=wording) as hand,
            ):
                if large:
                    play(table, "device large on")
                for name in tour(hand, table, clock):
                    yield name, hand


def assert_tidy(screen):
    for canvas in turns(screen) if screen.large else [screen.draw()]:
        assert_nothing_collides(canvas)


def assert_nothing_collides(canvas):
    boxes = [(text, box) for text, box in canvas.written if box.width]
    for text, (x, y, width, height) in boxes:
        assert x >= 0 and x + width <= 129 and y >= 0 and y + height <= 64, text
        assert not y < 16 < y + height, f"{text} crosses the gap of a two-colour panel"
    for (first, a), (second, b) in combinations(boxes, 2):
        apart = a.x + a.width <= b.x or b.x + b.width <= a.x
        assert apart or a.y + a.height <= b.y or b.y + b.height <= a.y, (first, second)


def _setting_up(hand, table, clock):
    yield "welcome"
    hand.address = None
    yield "welcome-offline"
    hand.press("ok")
    yield "choose-game"
    hand.pick("Commotion")
    yield "how-many"
    play(table, f"new commotion {FOUR}", "park")
    hand.wait(5000)
    hand.press("down")
    yield "resume"
    hand.press("back", "ok", "ok")
    yield "players"
    hand.pick("Done")
    yield "options"
    hand.pick("Feeders")
    yield "handicaps"


def _a_game(hand, table, clock):
    play(table, f"new commotion {FOUR} target=50")
    yield "first-round"
    hand.menu("Phones", "Join code")
    yield "join"
    hand.hold("back")
    hand.press("ok")
    clock.now += 83_000
    yield "timer"
    hand.press("action")
    yield "who-is-out"
    hand.press("back")
    yield "stopped"
    hand.press("ok", "ok")
    yield "count"
    hand.enter(24)
    hand.press("back")
    play(table, _COUNTS[0])
    yield "missing"
    play(table, *_COUNTS[1:])
    yield "all-in"
    hand.press("ok")
    yield "standings"
    hand.press("up")
    yield "undo"
    hand.press("back", "back")
    yield "menu"
    hand.pick("Last round")
    yield "sums"
    hand.hold("back")
    hand.watches_rolls = True
    hand.press("ok")
    yield "rolling"
    hand.watches_rolls = False
    play(table, "undo", "roll 6")
    hand.wait(5000)
    hand.wait(5000)
    yield "die"
    hand.menu("Correct a count")
    hand.pick("Bo")
    hand.enter(16, 4)
    yield "correction"
    hand.hold("back")
    play(table, "out Ann", "count Ann 24 0", *_COUNTS, "score")
    yield "winner"


def _crowds(hand, table, clock):
    hand.address = None
    play(table, f"new commotion {TEN}")
    yield "ready-ten"
    hand.press("down")
    yield "scores-ten"
    hand.press("ok")
    play(table, 'out "Grandma Wilhelmina"', *_COUNTS)
    yield "missing-ten"
    hand.menu("Grandma")
    yield "long-name"
    hand.enter(2)
    yield "warning"
    play(table, f"new commotion {FOUR} mode=screen", "go")
    hand.hold("back")
    yield "countdown"
    hand.press("action")
    yield "paused"


def _the_arena(hand, table, clock):
    decks = {name: load_deck(table, name, first=100 * at) for at, name in enumerate("abcdefg")}
    play(table, f"new commotion {FOUR} Eve Fritz Hal mode=live decks={','.join(decks)}", "go")
    clock.now += 42_000
    yield "arena-empty"
    for at, deck in enumerate(decks):
        for turn, colour in enumerate(COLOURS):
            cards = run_of(colour)[: 1 + (5 * at + 3 * turn + 4) % 12]
            play(table, *(f"place {deck} {card}" for card in cards))
        if at in {0, 3, 5, 6}:
            yield {0: "arena-few", 3: "arena", 5: "arena-full", 6: "arena-wanted"}[at]
    play(table, "new commotion Ann Bo mode=live decks=a,b", "go")
    hand.tap(*decks["a"][:2])
    yield "tapped"
    hand.tap(decks["b"][DECK.index("red 5")])
    yield "insist"
    hand.press("back")
    hand.bench.lay(decks["b"][2:4])
    yield "two-cards"
    hand.bench.lay([])
    play(table, f"new commotion {FOUR} mode=tally decks=a,b,c,d", "out Ann")
    hand.wait(5000)
    yield "tally-start"
    hand.tap(*decks["a"][:5], *decks["b"][:3])
    hand.wait(5000)
    yield "tally"


def _a_ballot(hand, table, clock):
    play(table, f"new notion {FOUR} Eve mode=turns first=Ann", "play Ann", "challenge Bo")
    play(table, 'answer "A lighthouse"', "dispute", "vote Eve good")
    yield "ballot"
    hand.press("down")
    yield "show-of-hands"
    hand.press("back", "ok")
    yield "booth"
    hand.press("down", "up", "up")
    yield "reveal"
    hand.press("ok")
    yield "verdict"


def _tags(hand, table, clock):
    hand.menu("Tags")
    yield "tags-menu"
    hand.pick("Enrol a deck")
    hand.tap(*map(uid, range(6)))
    yield "enrolling"
    hand.tap(uid(2))
    yield "duplicate"
    hand.press("ok", "ok")
    yield "enrolled"
    cards = load_deck(table, "blue", first=100)
    play(table, "audit blue")
    hand.tap(cards[0])
    yield "audit"
    play(table, *(f"tap {each}" for each in cards[1:-3]))
    yield "audit-nearly"
    play(table, "enrol done", "identify")
    hand.hold("back")
    hand.tap(cards[6])
    yield "identify"


def _upkeep(hand, table, clock):
    play(table, f"new commotion {FOUR}", "go")
    hand.bench.fault("reader", "unplugged")
    until(lambda: table.snapshot.faults)
    yield "fault"
    hand.wait(5000)
    yield "fault-lasting"
    hand.menu("Device", "Self-test")
    yield "self-test"
    hand.pick("Reader")
    yield "advice"
    hand.bench.fault("reader", "none")
    until(lambda: not table.snapshot.faults)
    hand.press("back")
    hand.pick("Try buttons")
    hand.press("up", "ok", "seat2")
    hand.tap(uid(1))
    yield "input-test"
    hand.hold("back")
    hand.hold("back")
    hotspot = table.folder.path / "hotspot"
    hotspot.write_text("Tallymate\nmarble-otter-42\n")
    # The question is only looked at, never answered.
    with patch.dict(os.environ, TALLYMATE_HOTSPOT=str(hotspot), TALLYMATE_POWER_OFF="1"):
        hand.menu("Phones", "Wi-Fi")
        yield "wi-fi"
        hand.hold("back")
        hand.menu("Device", "Shut down")
        yield "shut-down"
        hand.hold("back")


def _names(hand, table, clock):
    hand.address = None
    play(table, 'new commotion "Christopher A" "Christopher B" 张伟 章伟 שרה محمد', "go", "stop")
    hand.hold("back")
    hand.press("ok")
    yield "names-menu"
    hand.pick("Christopher B")
    yield "names-count"
    play(
        table, *(f"count {name} 9 8" for name in ('"Christopher A"', "张伟", "章伟", "שרה", "محمد"))
    )
    hand.hold("back")
    yield "names-counts"
    play(table, 'count "Christopher B" 30 0', "score")
    yield "names-standings"


def _numbers(hand, table, clock):
    play(table, "new pad Ann Bo")
    hand.wait(5000)
    hand.press("ok", "action", "down", "down")
    yield "number-in-tens"
    hand.type("-1235")
    yield "number-typed"
    hand.type("999\n")
    yield "number-refused"
    hand.hold("back")
    hand.menu("Device")
    yield "device"
    hand.pick("Language")
    yield "language"
    hand.press("back")
    hand.pick("Readers")
    yield "readers"
    play(table, "rename Bo Christopher")
    hand.wait(5000)
    hand.pick("Seat a reader")
    yield "reader-seats"
    hand.pick("Seat 2")
    yield "reader-to-seat"
    hand.tap(uid(1))
    yield "reader-seated"


def sheet(images, columns=4, scale=3):
    """All of them on one page, each under its name."""
    width, height = 128 * scale + 12, 64 * scale + 24
    page = Image.new("L", (width * columns, height * ceil(len(images) / columns)), 80)
    for index, (name, image) in enumerate(images.items()):
        x, y = index % columns * width + 6, index // columns * height
        ImageDraw.Draw(page).text((x, y + 4), name, fill=255)
        page.paste(enlarged(image, scale), (x, y + 18))
    return page


if __name__ == "__main__":
    folder, images = Path(sys.argv[1]), screens()
    folder.mkdir(parents=True, exist_ok=True)
    for name, image in images.items():
        enlarged(image).save(folder / f"{name}.png")
    sheet(images).save(folder / "all.png")
    in_turn = {
        f"{name} {number}": canvas.image
        for name, screen, _ in shots(large=True)
        for number, canvas in enumerate(turns(screen), 1)
    }
    sheet(in_turn).save(folder / "large.png")
