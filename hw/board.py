"""The line between the drivers and the wires: a Pi on one side, the emulated bench on the other."""

from typing import Any, Protocol

from hw.sentences import translatable


class SpiDevice(Protocol):
    """The part of `spidev.SpiDev` that the reader uses."""

    max_speed_hz: int

    def open(self, bus: int, device: int) -> None: ...

    def xfer2(self, data: list[int]) -> list[int]: ...

    def close(self) -> None: ...


class I2cBus(Protocol):
    """The part of `smbus2.SMBus` that the display uses."""

    def write_i2c_block_data(self, address: int, register: int, data: list[int], /) -> None: ...

    def i2c_rdwr(self, *messages: Any) -> None: ...

    def read_byte(self, address: int, /) -> int: ...

    def close(self) -> None: ...


class Board(Protocol):
    """Opens buses and pins. Each method raises `HardwareError` or `OSError` when it cannot."""

    def spi(self) -> SpiDevice: ...

    def i2c(self, bus: int) -> I2cBus: ...

    def pin_factory(self) -> Any:
        """The gpiozero pin factory, the same one each time."""


def explain(error: OSError, bus: str) -> str:
    """Why the `SPI` or `I2C` bus could not be used."""
    if isinstance(error, FileNotFoundError):
        return translatable("{bus} is off or this is not a Pi", bus=bus)
    if isinstance(error, PermissionError):
        return translatable("this user is not in the {group} group", group=bus.lower())
    return translatable("{bus} failed ({error})", bus=bus, error=error.strerror or str(error))
