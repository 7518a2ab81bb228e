"""The SSD1306, SSD1309 and SH1106 OLED controllers: commands and data in, lit pixels out."""

import random

from PIL import Image, ImageChops

from hw.display.pages import HEIGHT, PAGES, WIDTH

_HORIZONTAL, _VERTICAL, _PAGED = range(3)
_SHARED_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
# How many arguments each command takes. An SH1106 has no addressing modes and no ranges.
_ARGUMENTS = {
    "ssd1306": _SHARED_ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1},
    "ssd1309": _SHARED_ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0xFD: 1},
    "sh1106": _SHARED_ARGUMENTS | {0xAD: 1},
}
# The status byte's low bits, as the ss_oled library tells them apart. It lists no SSD1309.
_IDS = {"ssd1306": 0x06, "ssd1309": 0x00, "sh1106": 0x08}


class OledController:
    """A controller and its 128x64 glass, mounted as on the common boards."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self._columns = 132 if kind == "sh1106" else WIDTH
        self.reset()

    def reset(self) -> None:
        """As at power-up: off, mirrored, and with noise in its memory."""
        noise = random.Random(1306)
        self._memory = [bytearray(noise.randbytes(self._columns)) for _ in range(PAGES)]
        self.on = False
        self.contrast = 0x7F
        self._powered = self.kind != "ssd1306"  # only its charge pump starts off
        self._columns_remapped = self._rows_remapped = self._inverted = False
        self._mode = _PAGED
        self._page = self._column = 0
        self._column_range = (0, self._columns - 1)
        self._page_range = (0, PAGES - 1)
        self._unfinished: list[int] = []
        self._after_data = False

    @property
    def status(self) -> int:
        return _IDS[self.kind] | (0x00 if self.on else 0x40)

    def read(self) -> int:
        """An SH1106 gives its status only if the last control byte began commands, not data."""
        if self.kind == "sh1106" and self._after_data:
            return self._memory[self._page][min(self._column, self._columns - 1)]
        return self.status

    def command(self, data: bytes) -> None:
        self._after_data = False
        for byte in data:
            self._unfinished.append(byte)
            code, *arguments = self._unfinished
            if len(arguments) == _ARGUMENTS[self.kind].get(code, 0):
                self._unfinished = []
                if arguments:
                    self._set(code, arguments)
                else:
                    self._switch(code)

    def data(self, data: bytes) -> None:
        self._after_data = True
        for byte in data:
            if self._column < self._columns:
                self._memory[self._page][self._column] = byte
            self._advance()

    def image(self) -> Image.Image:
        """What someone looking at the glass sees."""
        if not (self.on and self._powered):
            return Image.new("1", (WIDTH, HEIGHT))
        margin = (self._columns - WIDTH) // 2
        columns = bytearray(WIDTH * PAGES)
        for page, row in enumerate(self._memory):
            columns[page::PAGES] = row[margin : margin + WIDTH]
        sideways = Image.frombytes("1", (HEIGHT, WIDTH), bytes(columns), "raw", "1;R")
        image = sideways.transpose(Image.Transpose.TRANSPOSE)
        if not self._columns_remapped:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if not self._rows_remapped:
            image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        return ImageChops.invert(image) if self._inverted else image

    def _set(self, code: int, arguments: list[int]) -> None:
        if code == 0x81:
            self.contrast = arguments[0]
        elif code == 0x8D:
            self._powered = bool(arguments[0] & 0x04)
        elif code == 0x20:
            self._mode = min(arguments[0] & 0x03, _PAGED)
        elif code == 0x21:
            self._column_range = (arguments[0] & 0x7F, arguments[1] & 0x7F)
            self._column = self._column_range[0]
        elif code == 0x22:
            self._page_range = (arguments[0] & 0x07, arguments[1] & 0x07)
            self._page = self._page_range[0]

    def _switch(self, code: int) -> None:
        if code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif code in (0xA0, 0xA1):
            self._columns_remapped = code == 0xA1
        elif code in (0xA6, 0xA7):
            self._inverted = code == 0xA7
        elif code in (0xC0, 0xC8):
            self._rows_remapped = code == 0xC8
        elif self._mode == _PAGED:
            if code < 0x10:
                self._column = self._column & 0xF0 | code
            elif code < 0x20:
                self._column = (code & 0x0F) << 4 | self._column & 0x0F
            elif 0xB0 <= code <= 0xB7:
                self._page = code & 0x07

    def _advance(self) -> None:
        if self._mode == _PAGED:
            self._column += 1
            if self.kind != "sh1106":
                self._column %= self._columns
        elif self._mode == _HORIZONTAL:
            if self._next_column():
                self._next_page()
        elif self._next_page():
            self._next_column()

    def _next_column(self) -> bool:
        """Moves on, and tells whether that wrapped round."""
        wraps = self._column >= self._column_range[1]
        self._column = self._column_range[0] if wraps else self._column + 1
        return wraps

    def _next_page(self) -> bool:
        wraps = self._page >= self._page_range[1]
        self._page = self._page_range[0] if wraps else self._page + 1
        return wraps
