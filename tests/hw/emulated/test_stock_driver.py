"""The unmodified MFRC522 class works on the emulated chip, and shows its known faults there."""

import pytest

from hw.emulated.spi import SpiReader
from hw.emulated.tag import crc
from hw.reader.iso14443 import with_crc
from hw.reader.mfrc522_package import MFRC522, wired_to
from tests.support.hardware import CLASSIC, NTAG, NTAG_TWIN

# The stock wait loop inverts a bool, which Python 3.12 deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:Bitwise inversion:DeprecationWarning")


@pytest.fixture
def board():
    return SpiReader()


@pytest.fixture
def stock(board):
    with wired_to(board):
        return MFRC522()


def poll(stock):
    if stock.MFRC522_Request(stock.PICC_REQIDL)[0] != stock.MI_OK:
        return None
    status, uid = stock.MFRC522_Anticoll()
    return bytes(uid).hex().upper() if status == stock.MI_OK else None


def test_it_reads_and_selects_a_classic_card(board, stock):
    board.lay([CLASSIC])
    uid = poll(stock)
    assert int(uid, 16) == 962106709424
    assert stock.MFRC522_SelectTag(list(bytes.fromhex(uid))) == 0x08


@pytest.mark.parametrize(("data", "check"), [("0000", "A01E"), ("1234", "26CF"), ("5000", "57CD")])
def test_the_chip_the_tags_and_our_driver_agree_with_the_standards_crc(stock, data, check):
    data, check = bytes.fromhex(data), bytes.fromhex(check)
    assert bytes(stock.CalulateCRC(list(data))) == crc(data) == with_crc(data)[2:] == check


def test_its_empty_poll_is_a_busy_loop(board, stock):
    before = board.transfers
    assert poll(stock) is None
    assert board.transfers - before == 2013


@pytest.mark.parametrize("uid", [NTAG, NTAG_TWIN])
def test_it_cannot_tell_two_stickers_apart(board, stock, uid):
    board.lay([uid])
    assert poll(stock) == "8804A1B29F"


def test_a_resting_card_answers_it_every_second_poll(board, stock):
    board.lay([CLASSIC])
    assert [poll(stock) is not None for _ in range(4)] == [True, False, True, False]


def test_two_cards_look_like_none_to_it(board, stock):
    board.lay([CLASSIC, "11223344"])
    assert [poll(stock), poll(stock)] == [None, None]


@pytest.mark.parametrize(("fault", "version"), [("brownout", 0x92), ("unplugged", 0x00)])
def test_a_dead_reader_looks_like_an_empty_table_to_it(board, stock, fault, version):
    board.lay([CLASSIC])
    board.inject(fault)
    assert poll(stock) is None
    assert stock.Read_MFRC522(stock.VersionReg) == version
    assert stock.Read_MFRC522(stock.TxControlReg) & 0x03 == 0


def test_a_halted_tag_wakes_only_to_wupa_or_a_fresh_field(board, stock):
    board.lay([CLASSIC])

    def halt():
        stock.MFRC522_SelectTag(stock.MFRC522_Anticoll()[1])
        stock.MFRC522_ToCard(stock.PCD_TRANSCEIVE, [0x50, 0x00, 0x57, 0xCD])

    def answers(request):
        return stock.MFRC522_Request(request)[0] == stock.MI_OK

    assert answers(stock.PICC_REQIDL)
    halt()
    assert not answers(stock.PICC_REQIDL)
    assert answers(stock.PICC_REQALL)
    halt()
    stock.AntennaOff()
    stock.AntennaOn()
    assert answers(stock.PICC_REQIDL)
