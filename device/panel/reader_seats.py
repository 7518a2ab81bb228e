"""The Device menu's readers: whose each one is, and giving one to a seat by tapping on it."""

from functools import partial

from device.common.messages import Joined, Message
from device.diagnosis.faults import as_message, part_name
from device.games.commands import line_of
from device.panel.drawing.blocks import Big, Text
from device.panel.drawing.screen import Screen
from device.panel.labels import BACK
from device.panel.pages import Item, Menu, Notice
from device.panel.tag_pages import WAITS_MS, TagPage
from device.panel.ui import Ui
from device.tags.readers import SeatedReader, seated_readers
from device.tags.seats import SHARED, player_at
from hw.events import Tapped
from hw.settings import MOST_SEATS

READERS = Message("Readers")
_SHARED = Message("Shared")


def open_readers(ui: Ui) -> None:
    ui.open(Menu(READERS, partial(_rows, ui)))


def _rows(ui: Ui) -> list[Item]:
    readers = seated_readers(ui.rig, ui.view).values()
    give = Menu(Message("Whose reader?"), partial(_seat_rows, ui))
    return [
        Item(Message("Seat a reader"), partial(ui.open, give), "›"),
        *(
            Item(
                Joined(["!" if each.fault else "", part_name(each.name)]),
                partial(ui.open, Notice(part_name(each.name), _about(each))),
                _seat_label(each.seat),
            )
            for each in readers
        ),
    ]


def _about(reader: SeatedReader) -> str:
    fault = reader.fault and as_message(reader.fault)
    return Joined([fault, _seat_label(reader.seat), reader.player, reader.place], "\n")


def _seat_label(seat: int | None) -> str:
    return _SHARED if seat is None else Message("Seat {number}", number=seat)


def _seat_rows(ui: Ui) -> list[Item]:
    """Shared is last, so that one press of Up reaches it."""
    return [
        Item(
            _seat_label(seat),
            partial(ui.open, _TapOnIt(ui, seat), for_ms=WAITS_MS),
            player_at(ui.view["players"], seat) or "",
        )
        for seat in (*range(1, MOST_SEATS + 1), None)
    ]


class _TapOnIt(TagPage):
    """It closes after one tap, back on the list of seats, ready for the next."""

    def __init__(self, ui: Ui, seat: int | None) -> None:
        self._ui = ui
        self._seat = seat

    def screen(self) -> Screen:
        who = player_at(self._ui.view["players"], self._seat) or _seat_label(self._seat)
        body = (Big(who), Text(Message("Tap any tag on the reader")))
        return Screen(_seat_label(self._seat), body, hints={"back": BACK})

    def tapped(self, event: Tapped, reader: SeatedReader) -> bool:
        ui = self._ui
        reply = ui.do(line_of("reader", reader.place or "", str(self._seat or SHARED)))
        if reply.refusal is not None:
            ui.refused(reply.refusal)
            return True
        self.closed = True
        ui.play("ok")
        return True
