"""pi-rc522, a driver that owes nothing to ours, reads tags from the emulated chip."""

import importlib
import sys
from types import SimpleNamespace
from unittest.mock import Mock, patch

import pytest

from hw.emulated.spi import SpiReader
from tests.support.hardware import CLASSIC, NTAG, NTAG_TWIN

# Its wait loop inverts a bool, which Python 3.12 deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:Bitwise inversion:DeprecationWarning")


@pytest.fixture
def board():
    return SpiReader()


@pytest.fixture
def driver(board):
    pi = Mock()
    modules = {"spidev": SimpleNamespace(SpiDev=lambda: board), "RPi": pi, "RPi.GPIO": pi.GPIO}
    with patch.dict(sys.modules, modules):
        return importlib.import_module("pirc522.rfid").RFID(pin_irq=None)


@pytest.mark.parametrize("uid", [CLASSIC, NTAG, NTAG_TWIN])
def test_it_reads_uids_of_four_and_seven_bytes(board, driver, uid):
    board.lay([uid])
    assert bytes(driver.read_id()).hex().upper() == uid


@pytest.mark.parametrize("uids", [[], [CLASSIC, "11223344"]])
def test_it_reads_nothing_from_no_tag_or_from_two(board, driver, uids):
    board.lay(uids)
    assert driver.read_id() is None


def test_after_a_brownout_it_reads_nothing_until_it_sets_the_chip_up_again(board, driver):
    board.lay([CLASSIC])
    board.inject("brownout")
    assert driver.read_id() is None
    driver.init()
    assert driver.read_id(as_number=True) == 3758229333
