import random

import pytest
from PIL import Image, ImageDraw

from hw.display.driver import BRIGHT, DIM, RESTARTED, UNPLUGGED
from hw.emulated.bench import QUICK, Bench
from hw.rig import Rig
from hw.settings import PANELS
from tests.support.hardware import quick, running
from tests.support.waiting import until


def noise(seed):
    return Image.frombytes("1", (128, 64), random.Random(seed).randbytes(1024))


def shows(rig, image):
    return rig.bench.oled().tobytes() == image.tobytes()


def pixel_bytes_for(rig, image):
    before = rig.bench.display.pixel_bytes
    rig.display.show(image)
    assert rig.display.flush()
    assert shows(rig, image)
    return rig.bench.display.pixel_bytes - before


@pytest.fixture(params=PANELS)
def rig(request):
    with running(quick(display={"panel": request.param})) as rig:
        yield rig


def test_any_run_of_small_changes_arrives_exactly(rig):
    chance, image = random.Random(5), noise(0)
    for _ in range(40):
        for _ in range(chance.randrange(1, 4)):
            x, y = chance.randrange(-5, 128), chance.randrange(-5, 64)
            box = (x, y, x + chance.randrange(30), y + chance.randrange(20))
            ImageDraw.Draw(image).rectangle(box, fill=chance.choice((0, 1, 255)))
        pixel_bytes_for(rig, image)


def test_only_what_changed_is_sent(rig):
    image = Image.new("1", (128, 64))
    image.putpixel((0, 0), 1)
    image.putpixel((127, 0), 1)
    image.putpixel((127, 63), 1)
    assert pixel_bytes_for(rig, image) == 3
    assert pixel_bytes_for(rig, image.copy()) == 0


def test_the_latest_of_many_frames_wins():
    with running(bench=Bench(QUICK, wire_time=True, i2c_hertz=100_000)) as rig:
        frames = [noise(seed) for seed in range(200)]
        for frame in frames:
            rig.display.show(frame)
        assert rig.display.flush()
        assert shows(rig, frames[-1])
        assert rig.bench.display.pixel_bytes < 100 * 1024


def test_it_dims_blanks_and_wakes_to_the_latest_frame(rig):
    panel = rig.bench.display.controller
    pixel_bytes_for(rig, noise(1))
    rig.display.dim()
    assert rig.display.flush()
    assert (panel.contrast, shows(rig, noise(1))) == (DIM, True)
    rig.display.blank()
    rig.display.show(noise(2))
    assert rig.display.flush()
    assert rig.bench.oled().getbbox() is None
    rig.display.wake()
    assert rig.display.flush()
    assert (panel.contrast, shows(rig, noise(2))) == (BRIGHT, True)


@pytest.mark.parametrize(
    ("fault", "sentence"),
    [("midframe", UNPLUGGED), ("unplugged", UNPLUGGED), ("brownout", RESTARTED)],
)
def test_it_comes_back_with_the_latest_frame(rig, fault, sentence):
    pixel_bytes_for(rig, noise(1))
    rig.bench.fault("display", fault)
    rig.display.show(noise(2))
    until(lambda: rig.reports)
    rig.bench.fault("display", "none")
    until(lambda: not rig.faults and shows(rig, noise(2)) and len(rig.reports) == 2)
    assert rig.reports == [("display", sentence), ("display", None)]


@pytest.mark.parametrize("readable", [True, False])
def test_a_panel_replugged_while_nothing_changes_is_redrawn(readable):
    bench = Bench(QUICK)
    bench.display.readable = readable
    with running(bench=bench) as rig:
        pixel_bytes_for(rig, noise(1))
        assert rig.faults == {}
        bench.fault("display", "unplugged")
        until(lambda: rig.faults)
        assert not rig.display.flush()
        bench.fault("display", "none")
        until(lambda: shows(rig, noise(1)) and not rig.faults)


@pytest.mark.parametrize("panel", PANELS)
def test_unnamed_each_panel_shows_the_picture_even_if_plugged_in_late(panel):
    bench = Bench(QUICK, panel=panel)
    bench.fault("display", "unplugged")
    with running(bench=bench) as rig:
        rig.display.show(noise(1))
        bench.fault("display", "none")
        until(lambda: shows(rig, noise(1)))
        assert rig.display.panel == ("sh1106" if panel == "sh1106" else "ssd1306")


def test_an_sh1106_is_detected_when_the_last_program_left_it_drawing():
    bench = Bench(QUICK, panel="sh1106")
    bench.display.controller.data(b"\0")
    with running(bench=bench) as rig:
        assert rig.display.panel == "sh1106"


def test_a_named_panel_is_not_second_guessed():
    settings = quick(display={"panel": "ssd1309"})
    with running(settings, Bench(settings, panel="sh1106")) as rig:
        assert rig.display.panel == "ssd1309"


def test_an_sh1106s_picture_is_not_taken_for_its_status():
    settings = quick(display={"panel": "sh1106", "check_ms": 10})
    with running(settings) as rig:
        image = Image.new("1", (128, 64), 1)
        pixel_bytes_for(rig, image)
        image.putpixel((0, 0), 0)
        pixel_bytes_for(rig, image)
        sent = rig.bench.display.bytes_sent
        until(lambda: rig.bench.display.bytes_sent > sent + 6)  # some checks later
        assert rig.reports == []


def test_a_panel_mounted_upside_down_gets_a_turned_picture():
    with running(quick(display={"upside_down": True})) as rig:
        rig.display.show(noise(1))
        assert rig.display.flush()
        assert shows(rig, noise(1).rotate(180))


def test_the_glass_is_dark_after_closing():
    with running() as rig:
        pixel_bytes_for(rig, noise(1))
    assert rig.bench.oled().getbbox() is None


def test_headless_leaves_the_panel_alone():
    bench = Bench(QUICK)
    with Rig(QUICK, bench=bench, display=False) as rig:
        rig.display.show(noise(1))
        assert not rig.display.flush()
    assert (bench.display.bytes_sent, rig.faults) == (0, {})


def test_a_picture_of_another_kind_is_refused():
    with pytest.raises(ValueError, match="1-bit and 128x64"):
        Rig(QUICK).display.show(Image.new("L", (128, 64)))
