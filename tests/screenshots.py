"""`make screenshots`: the README's pictures, taken from the running product."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from tests.support import gallery
from tests.support.browser import Phones, caught_up, chromium, serve
from tests.support.commotion import round_of
from tests.support.panel import enlarged
from tests.support.sim import simulated
from tests.support.tables import play, seeded_table

FOLDER = Path(__file__).parents[1] / "docs/images"
OLED_SCREENS = ("timer", "count", "die", "arena", "ballot", "winner")
GAP = 24
PILES = {"red": 7, "blue": 4, "green": 11, "yellow": 2}


def _save(name, images, columns):
    width, height = images[0].width + GAP, images[0].height + GAP
    rows = -(-len(images) // columns)
    sheet = Image.new("RGBA", (width * columns - GAP, height * rows - GAP))
    for index, image in enumerate(images):
        sheet.paste(image, (index % columns * width, index // columns * height))
    sheet.quantize(256).save(FOLDER / f"{name}.png", optimize=True)


def _shoot(page, table):
    caught_up(page, table)
    with page.context:
        return Image.open(io.BytesIO(page.screenshot()))


def _commotion(table, decks=("Sun", "Moon", "Star")):
    play(table, f"new commotion Ann Bo Zoë mode=live decks={','.join(decks)}")
    play(table, "go", *round_of("Ann", Ann="24 0", Bo="18 4", Zoë="15 6"), "roll 6", "go")
    for colour, top in PILES.items():
        play(table, f"place {decks[top % 3]} start")
        play(
            table, *(f"place {decks[number % 3]} {colour} {number}" for number in range(2, top + 1))
        )


def _notion(table):
    play(table, "new notion Ann Bo Zoë mode=screen first=Bo")
    for name in ("Bo", "Zoë"):
        card = play(table, "show", by=name)["you"]["rack"][0]
        play(table, f'play {name} "{card}"', by=name)


def _perexod(table):
    play(table, "new perexod Ann Bo Zoë", "take Ann 2 blue", "take Bo 6 red", "take Zoë 3 yellow")
    play(table, "begin")


def _counts(table):
    play(table, "new commotion Ann Bo Zoë", *round_of("Bo", Ann="18 4", Bo="24 0", Zoë="15 6"))
    play(table, "roll 3", "out Zoë", "count Zoë 27 0", "count Bo 21 2")


def _pad(table):
    play(table, "new yahtzee Ann Bo Zoë")
    for boxes in (("fours 12", "chance 22", "sixes 18"), ("full-house 25", "twos 6", "ones 3")):
        play(
            table, *(f"enter {n} {box}" for n, box in zip(("Ann", "Bo", "Zoë"), boxes, strict=True))
        )
    play(table, "dice 5d6")


def main():
    FOLDER.mkdir(exist_ok=True)
    screens = gallery.screens()
    _save("oled", [ImageOps.expand(enlarged(screens[name], 2), 8) for name in OLED_SCREENS], 3)
    with (
        TemporaryDirectory() as data,
        seeded_table(Path(data)) as table,
        simulated(table) as parts,
        serve(table, **parts) as server,
        chromium() as browser,
        Phones(browser, table, server.port) as phones,
    ):
        _commotion(table)
        _save("simulator", [_shoot(phones.keeper("/sim", size=(1366, 800)), table)], 1)
        shots = []
        for set_up in (_pad, _counts, _notion, _perexod):
            set_up(table)
            shots.append(_shoot(phones.seat("Ann"), table))
            play(table, "release Ann")
        _save("phones", shots, 4)


main()
