"""The RC522's registers: setting it up, checking it, and one exchange with a tag."""

import time

from hw.board import SpiDevice
from hw.errors import HardwareError
from hw.reader.mfrc522_package import MFRC522, wired_to
from hw.sentences import translatable
from hw.settings import GAINS, ReaderSettings

UNPLUGGED = translatable("The reader does not answer. Check its wires.")
RESTARTED = translatable("The reader lost power. Restarting it.")
DEAF = translatable("The reader went deaf. Restarting it.")
GARBAGE = translatable("The reader sends garbage. Check its wires.")

_RX_IRQ, _TIMER_IRQ, _ALL_IRQS = 0x20, 0x01, 0x7F
_COLLISION, _FRAME_ERRORS = 0x08, 0x13
_START_SEND = _FLUSH = _TIMER_AUTO = 0x80
_ANTENNA_ON = 0x03
_PRESCALER = 0xA9  # the timer then ticks 40 times a millisecond
_TICKS_PER_MS = 40
_BYTE_SECONDS = 9 * 9.44e-6  # eight bits and their parity on the air
_TURNAROUND_SECONDS = 100e-6
_MOST_LOOKS = 5


class Collision(Exception):
    """More than one tag answered."""


class Garbled(Exception):
    """Something answered, but not what a tag would."""


class Chip(MFRC522):  # type: ignore[misc]
    """The stock class with an exchange that honours the chip's timer and sleeps while it waits."""

    def __init__(self, spi: SpiDevice, settings: ReaderSettings) -> None:
        self._settings = settings
        reload = settings.answer_ms * _TICKS_PER_MS - 1
        self._setup: dict[int, int] = {
            self.TModeReg: _TIMER_AUTO,
            self.TPrescalerReg: _PRESCALER,
            self.TReloadRegH: reload >> 8,
            self.TReloadRegL: reload & 0xFF,
            self.RFCfgReg: GAINS[settings.gain_db] << 4 | 0x08,
        }
        with wired_to(spi):
            super().__init__(settings.spi_bus, settings.spi_device, settings.spi_hz)

    def MFRC522_Reset(self) -> None:
        super().MFRC522_Reset()
        time.sleep(self._settings.settle_ms / 1000)

    def MFRC522_Init(self) -> None:
        super().MFRC522_Init()
        for register, value in self._setup.items():
            self.Write_MFRC522(register, value)

    def version(self) -> int:
        return int(self.Read_MFRC522(self.VersionReg))

    def check(self) -> None:
        """Raises unless the chip is as we set it up: a sick one looks like an empty table."""
        # One transfer: each byte sent names the next register to read.
        timer = (self.TModeReg, self.TPrescalerReg, self.TReloadRegH, self.TReloadRegL)
        registers = (self.VersionReg, self.VersionReg, self.TxControlReg, *timer)
        version, again, antenna, *timing = self._read(registers)
        if version != again:
            raise HardwareError(GARBAGE)
        if version in (0x00, 0xFF):
            raise HardwareError(UNPLUGGED)
        if not any(timing):
            raise HardwareError(RESTARTED)
        if timing != [self._setup[register] for register in timer]:
            raise HardwareError(GARBAGE)
        if antenna & _ANTENNA_ON != _ANTENNA_ON:
            raise HardwareError(DEAF)

    def exchange(self, frame: bytes, *, answer_bytes: int, last_bits: int = 0) -> bytes | None:
        """Sends a frame and returns the answer, or None if no tag answers."""
        self._load(frame)
        self.Write_MFRC522(self.CommandReg, self.PCD_TRANSCEIVE)
        self.Write_MFRC522(self.BitFramingReg, _START_SEND | last_bits)
        pause = (len(frame) + answer_bytes) * _BYTE_SECONDS + _TURNAROUND_SECONDS
        if last_bits:
            # A wake-up call mostly goes unanswered: sleep once, until the timer has run out.
            pause = _BYTE_SECONDS + _TURNAROUND_SECONDS + self._settings.answer_ms / 1000
        if not self._await_answer(pause) & _RX_IRQ:
            return None
        errors, level, control = self._read((self.ErrorReg, self.FIFOLevelReg, self.ControlReg))
        if errors & _COLLISION:
            raise Collision
        if errors & _FRAME_ERRORS or level != answer_bytes or control & 0x07:
            raise Garbled
        return bytes(self._read((self.FIFODataReg,) * level))

    def send(self, frame: bytes) -> None:
        """Sends a frame that has no answer."""
        self._load(frame)
        self.Write_MFRC522(self.BitFramingReg, 0)
        self.Write_MFRC522(self.CommandReg, self.PCD_TRANSMIT)
        time.sleep(len(frame) * _BYTE_SECONDS + _TURNAROUND_SECONDS)

    def _load(self, frame: bytes) -> None:
        self.Write_MFRC522(self.CommandReg, self.PCD_IDLE)
        self.Write_MFRC522(self.CommIrqReg, _ALL_IRQS)
        self.Write_MFRC522(self.FIFOLevelReg, _FLUSH)
        self.spi.xfer2([self.FIFODataReg << 1, *frame])

    def _await_answer(self, pause: float) -> int:
        for _ in range(_MOST_LOOKS):
            time.sleep(pause)
            raised: int = self.Read_MFRC522(self.CommIrqReg)
            if raised & (_RX_IRQ | _TIMER_IRQ):
                return raised
            pause = self._settings.answer_ms / 1000
        # A working chip's timer always runs out.
        self.check()
        raise HardwareError(DEAF)

    def _read(self, registers: tuple[int, ...]) -> list[int]:
        addresses = [0x80 | register << 1 for register in registers]
        return list(self.spi.xfer2([*addresses, 0])[1:])
