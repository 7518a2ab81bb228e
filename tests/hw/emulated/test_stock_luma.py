"""luma.oled's own whole frames decode on the emulated controllers."""

import random

import luma.oled.device
import pytest
import smbus2
from luma.core.interface.serial import i2c
from PIL import Image

from hw.emulated.i2c import I2cDisplay
from hw.settings import PANELS

PICTURE = Image.frombytes("1", (128, 64), random.Random(1).randbytes(1024))


def shown(monkeypatch, driver, panel):
    board = I2cDisplay(panel, 0x3C, hertz=400_000)
    monkeypatch.setattr(smbus2, "SMBus", lambda port: board)
    getattr(luma.oled.device, driver)(i2c()).display(PICTURE)
    return board.image().tobytes()


@pytest.mark.parametrize("panel", PANELS)
def test_the_right_driver_shows_the_picture(monkeypatch, panel):
    assert shown(monkeypatch, panel, panel) == PICTURE.tobytes()


def test_the_wrong_driver_spoils_it_and_raises_nothing(monkeypatch):
    assert shown(monkeypatch, "ssd1306", "sh1106") not in (PICTURE.tobytes(), bytes(1024))


def test_an_sh1106_gives_its_status_only_after_a_command():
    """As bitbank2's ss_oled reads it: the low bits are 8, and after data a read is of memory."""
    board = I2cDisplay("sh1106", 0x3C, hertz=400_000)
    board.write_i2c_block_data(0x3C, 0x40, [0x55, 0x55])
    board.write_i2c_block_data(0x3C, 0x00, [0x00, 0x10])
    assert board.read_byte(0x3C) & 0x0F == 8
    board.write_i2c_block_data(0x3C, 0x40, [0x55])
    assert board.read_byte(0x3C) == 0x55
