"""An RC522's registers, FIFO, timer and radio."""

import random
import time
from collections import deque
from collections.abc import Callable

from hw.emulated.tag import Tag, crc

COMMAND, COM_IRQ, DIV_IRQ, ERROR, FIFO_DATA, FIFO_LEVEL = 0x01, 0x04, 0x05, 0x06, 0x09, 0x0A
CONTROL, BIT_FRAMING, COLL, MODE, TX_MODE, RX_MODE = 0x0C, 0x0D, 0x0E, 0x11, 0x12, 0x13
TX_CONTROL, TX_ASK, CRC_HIGH, CRC_LOW, RF_CONFIG = 0x14, 0x15, 0x21, 0x22, 0x26
T_MODE, T_PRESCALER, T_RELOAD_HIGH, T_RELOAD_LOW, VERSION = 0x2A, 0x2B, 0x2C, 0x2D, 0x37

_AFTER_RESET = {
    COMMAND: 0x20,
    0x02: 0x80,
    COM_IRQ: 0x14,
    CONTROL: 0x10,
    COLL: 0xA0,
    MODE: 0x3F,
    TX_CONTROL: 0x80,
    CRC_HIGH: 0xFF,
    CRC_LOW: 0xFF,
    RF_CONFIG: 0x48,
}
_IDLE, _CALC_CRC, _TRANSMIT, _TRANSCEIVE, _SOFT_RESET = 0x0, 0x3, 0x4, 0xC, 0xF
_POWER_DOWN, _RECEIVER_OFF = 0x10, 0x20
_TX_IRQ, _RX_IRQ, _IDLE_IRQ, _ERROR_IRQ, _TIMER_IRQ, _CRC_IRQ = 0x40, 0x20, 0x10, 0x02, 0x01, 0x04
_CRC_ERROR, _COLLISION, _OVERFLOW, _OVERHEAT = 0x04, 0x08, 0x10, 0x40
_CRC_PRESETS = (0x0000, 0x6363, 0xA671, 0xFFFF)
_FIFO_BYTES = 64
_CLOCK_HZ = 13.56e6
_BYTE_SECONDS = 9 * 9.44e-6
_TURNAROUND_SECONDS = 91e-6


class Rc522:
    """The chip and the tags in its field. With `air_time`, frames take as long as real ones.

    `hung`, `numb` and `noisy` are faults. The first two end at a reset.
    """

    def __init__(self, *, version: int = 0x92, air_time: bool = False) -> None:
        self.tags: list[Tag] = []
        self.polls = 0
        self.noisy = False
        self._version = version
        self._byte_seconds = _BYTE_SECONDS if air_time else 0.0
        self._noise = random.Random(522)
        self._fifo: deque[int] = deque()
        self.reset()

    def reset(self) -> None:
        self.hung = False  # takes commands and runs none
        self.numb = False  # every register is in order, yet it hears no tag
        self._registers = [_AFTER_RESET.get(address, 0) for address in range(0x40)]
        self._registers[VERSION] = self._version
        self._fifo.clear()
        self._pending: tuple[float, Callable[[], None]] | None = None
        self._drop_field()

    def overheat(self) -> None:
        self._registers[ERROR] |= _OVERHEAT
        self.write(TX_CONTROL, self._registers[TX_CONTROL] & ~0x03)

    def read(self, address: int) -> int:
        if self._pending and time.monotonic() >= self._pending[0]:
            finish, self._pending = self._pending[1], None
            finish()
        if address == FIFO_DATA:
            return self._fifo.popleft() if self._fifo else 0
        return len(self._fifo) if address == FIFO_LEVEL else self._registers[address]

    def write(self, address: int, value: int) -> None:
        registers = self._registers
        if address == COMMAND:
            self._run(value)
        elif address in (COM_IRQ, DIV_IRQ):
            marked = value & 0x7F
            registers[address] = registers[address] & ~marked | (marked if value & 0x80 else 0)
        elif address == FIFO_DATA:
            if len(self._fifo) < _FIFO_BYTES:
                self._fifo.append(value)
            else:
                registers[ERROR] |= _OVERFLOW
        elif address == FIFO_LEVEL:
            if value & 0x80:
                self._fifo.clear()
                registers[ERROR] &= ~_OVERFLOW
        elif address not in (VERSION, ERROR, CONTROL):
            registers[address] = value
            if address == TX_CONTROL and not value & 0x03:
                self._drop_field()
            elif address == BIT_FRAMING and value & 0x80 and self._command == _TRANSCEIVE:
                self._transceive()

    @property
    def _command(self) -> int:
        return _IDLE if self.hung else self._registers[COMMAND] & 0x0F

    def _drop_field(self) -> None:
        for tag in self.tags:
            tag.lose_power()

    def _run(self, value: int) -> None:
        self._registers[COMMAND] = value & 0x3F
        self._pending = None
        if value & _POWER_DOWN:
            self._drop_field()
        if self._command == _SOFT_RESET:
            self.reset()
        elif self._command == _CALC_CRC:
            self._registers[CRC_LOW], self._registers[CRC_HIGH] = self._crc(self._drain())
            self._registers[DIV_IRQ] |= _CRC_IRQ
        elif self._command == _TRANSMIT:
            self._broadcast(self._drain())
            self._registers[COMMAND] &= 0xF0
            self._registers[COM_IRQ] |= _IDLE_IRQ

    def _crc(self, data: bytes) -> bytes:
        return crc(data, _CRC_PRESETS[self._registers[MODE] & 0x03])

    def _drain(self) -> bytes:
        frame = bytes(self._fifo)
        self._fifo.clear()
        return frame

    def _broadcast(self, frame: bytes) -> list[bytes]:
        registers = self._registers
        registers[COM_IRQ] |= _TX_IRQ
        last_bits = registers[BIT_FRAMING] & 0x07
        radiating = registers[TX_CONTROL] & 0x03 and not registers[COMMAND] & _POWER_DOWN
        # Tags start at 106 kbit/s and understand only full modulation.
        if not radiating or not registers[TX_ASK] & 0x40 or registers[TX_MODE] & 0x70:
            return []
        if last_bits == 7:
            self.polls += 1
        if registers[TX_MODE] & 0x80:
            frame += self._crc(frame)
        return [answer for tag in self.tags if (answer := tag.answer(frame, last_bits))]

    def _transceive(self) -> None:
        registers = self._registers
        registers[ERROR] &= _OVERHEAT | _OVERFLOW
        frame = self._drain()
        answers = self._broadcast(frame)
        if self.noisy:
            answers = [self._noise.randbytes(len(answers[0]) if answers else 2)]
        sent = time.monotonic() + len(frame) * self._byte_seconds
        if answers and not self.numb and not registers[COMMAND] & _RECEIVER_OFF:
            on_air = len(answers[0]) * self._byte_seconds
            heard = sent + on_air + (_TURNAROUND_SECONDS if on_air else 0)
            self._pending = (heard, lambda: self._receive(answers))
        elif registers[T_MODE] & 0x80:
            prescaler = (registers[T_MODE] & 0x0F) << 8 | registers[T_PRESCALER]
            reload = registers[T_RELOAD_HIGH] << 8 | registers[T_RELOAD_LOW]
            self._pending = (sent + (2 * prescaler + 1) * (reload + 1) / _CLOCK_HZ, self._time_out)

    def _time_out(self) -> None:
        self._registers[COM_IRQ] |= _TIMER_IRQ

    def _receive(self, answers: list[bytes]) -> None:
        registers = self._registers
        # Bits go out lowest first, so as little-endian numbers they are in their order on the air.
        heard = first = int.from_bytes(answers[0], "little")
        clashes = 0
        for other in answers[1:]:
            bits = int.from_bytes(other, "little")
            heard |= bits
            clashes |= bits ^ first
        keeps_later_bits = registers[COLL] & 0x80
        position = (clashes & -clashes).bit_length()
        registers[COLL] = keeps_later_bits | (position & 0x1F if 0 < position <= 32 else 0x20)
        if clashes:
            registers[ERROR] |= _COLLISION
            if not keeps_later_bits:
                heard &= (1 << position) - 1
        data = heard.to_bytes(max(map(len, answers)), "little")
        if registers[RX_MODE] & 0x80:
            data, check = data[:-2], data[-2:]
            registers[ERROR] |= _CRC_ERROR if check != self._crc(data) else 0
        self._fifo.extend(data)
        registers[COM_IRQ] |= _RX_IRQ | (_ERROR_IRQ if registers[ERROR] else 0)
