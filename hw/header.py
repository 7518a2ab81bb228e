"""Where each signal is on the Pi's 40-pin header."""

from hw.sentences import translatable

_PLACES = """
    3V3 5V  2 5V  3 GND  4 14  GND 15  17 18  27 GND  22 23  3V3 24  10 GND
    9 25  11 8  GND 7  0 1  5 GND  6 12  13 GND  19 16  26 20  GND 21
"""
# Place 1 first. A number is a GPIO.
HEADER = tuple(_PLACES.split())


def place_of(gpio: int) -> int:
    return HEADER.index(str(gpio)) + 1


def describe(gpio: int) -> str:
    """Both numberings, since mixing them up is the commonest wiring mistake."""
    return translatable("GPIO {gpio} (pin {place})", gpio=gpio, place=place_of(gpio))
