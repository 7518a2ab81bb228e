"""Draws the wiring from the pin map: `python -m hw.diagram > docs/images/wiring.svg`."""

from collections.abc import Iterator
from itertools import cycle

from hw.header import HEADER, place_of
from hw.settings import HardwareSettings, ListedReader

_WIDTH, _TOP, _ROW = 760, 92, 27
_PIN_OFFSET, _NAME_OFFSET, _LABEL_OFFSET, _LABEL_WIDTH = 15, 34, 165, 190
_COLOURS = {
    "reader": "#1d4ed8",
    "reader 2": "#0e7490",
    "display": "#047857",
    "buttons": "#9a3412",
    "buzzer": "#7e22ce",
}
_OWNERS = {
    "reader": "RC522",
    "reader 2": "Second RC522",
    "display": "OLED",
    "buttons": "Button:",
    "buzzer": "Buzzer",
}
# The header pins nearest to each part's signals.
_SUPPLIES = {
    "reader": {17: "3.3V (never 5 V)", 20: "GND"},
    "display": {1: "VCC", 9: "GND"},
    "buzzer": {6: "−"},
    "buttons": {14: "common leg", 39: "common leg"},
}
_GREY = "#57534e"
_OR_ENCODER = {"Up": "Up, or encoder A", "Down": "Down, or encoder B", "OK": "OK, or encoder SW"}

# The default pins, and those of a second reader.
GUIDE = HardwareSettings(readers=(ListedReader(), ListedReader(spi_device=1, reset_pin=14)))


def connections(settings: HardwareSettings) -> dict[int, tuple[str, str]]:
    """The part and the label of the wire at each place on the header that has one."""
    wired: dict[int, tuple[str, str]] = {}
    for wire in settings.wires():
        part = "reader" if wire.part == "reader 1" else wire.part
        wired.setdefault(place_of(wire.pin), (part, wire.label))
    parts = {part for part, _ in wired.values()}
    for part in parts:
        wired |= {place: (part, label) for place, label in _SUPPLIES.get(part, {}).items()}
    return wired


def wiring_svg(settings: HardwareSettings) -> str:
    """The header from above, with each wire labelled by where it goes."""
    wired = connections(settings)
    middle, rows = _WIDTH // 2, len(HEADER) // 2
    bottom = _TOP + rows * _ROW
    shapes = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {bottom + 66}"'
        f' width="{_WIDTH}" font-family="sans-serif" font-size="13" text-anchor="middle">',
        "<title>Tallymate's wiring on the Raspberry Pi header</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        f'<text x="{middle}" y="30" font-size="18" font-weight="bold">The 40-pin header</text>',
        f'<text x="{middle}" y="54">Seen from above, with the SD card end at the top and the'
        " board's edge on the right</text>",
        f'<rect x="{middle - 30}" y="{_TOP - 16}" width="60" height="{rows * _ROW + 5}" rx="6"'
        ' fill="#1c1917"/>',
    ]
    for (place, signal), side in zip(enumerate(HEADER, 1), cycle((-1, 1))):
        shapes += _pin(place, signal, side, wired.get(place))
    shapes.append(
        f'<text x="{middle}" y="{bottom + 24}">Each button joins its GPIO to the common leg, which'
        " is ground. Seat buttons and the buzzer are optional.</text>"
    )
    shapes.append(
        f'<text x="{middle}" y="{bottom + 44}">So is the second RC522, which shares the first'
        " one's SCK, MOSI, MISO, 3.3V and GND.</text></svg>"
    )
    return "\n".join(shapes) + "\n"


def _pin(place: int, signal: str, side: int, wire: tuple[str, str] | None) -> Iterator[str]:
    middle, y = _WIDTH // 2, _TOP + (place - 1) // 2 * _ROW
    x, name_x, label_x = (middle + side * at for at in (_PIN_OFFSET, _NAME_OFFSET, _LABEL_OFFSET))
    name = f"GPIO {signal}" if signal.isdigit() else signal
    anchor = "end" if side < 0 else "start"
    yield f'<circle cx="{x}" cy="{y}" r="11" fill="{"#fde68a" if wire else "#a8a29e"}"/>'
    yield f'<text x="{x}" y="{y + 4}" font-size="11">{place}</text>'
    yield (
        f'<text x="{name_x + side * 4}" y="{y - 4}" font-size="11" text-anchor="{anchor}"'
        f' fill="{_GREY}">{name}</text>'
    )
    if wire:
        part, label = wire
        colour, left = _COLOURS[part], min(label_x, label_x + side * _LABEL_WIDTH)
        yield f'<path d="M{x + side * 11} {y}H{label_x}" stroke="{colour}" stroke-width="3"/>'
        yield (
            f'<rect x="{left}" y="{y - 11}" width="{_LABEL_WIDTH}" height="22" rx="5"'
            f' fill="{colour}"/>'
        )
        yield (
            f'<text x="{left + _LABEL_WIDTH // 2}" y="{y + 5}" fill="#fff">'
            f"{_OWNERS[part]} {_OR_ENCODER.get(label, label)}</text>"
        )


if __name__ == "__main__":
    print(wiring_svg(GUIDE), end="")
