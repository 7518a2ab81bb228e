"""The QR codes that bring a phone to the table."""

from dataclasses import replace
from functools import partial

from device.common.messages import Message, Term
from device.panel.drawing.blocks import Text
from device.panel.drawing.fonts import SMALL
from device.panel.drawing.screen import QrScreen, Screen
from device.panel.labels import CLOSE
from device.panel.pages import Item, Still
from device.panel.ui import Ui
from hw.hotspot import Hotspot, current_hotspot

_CHECK_ADDRESS_MS = 5000
_KEEPER_CODE_MS = 120_000
_CLOSE = {"ok": CLOSE}


def join_screen(ui: Ui, *, keeper: bool) -> Screen:
    seating, address = ui.snapshot.table_state.seating, ui.address()
    if address is None:
        body = Text(
            Message("Phones cannot join: the table is on no network. The buttons do it all.")
        )
        return Screen(Message("No network"), (body,), hints=_CLOSE, refresh_ms=_CHECK_ADDRESS_MS)
    code, address = seating.keeper_code if keeper else seating.code, address.rstrip("/")
    return QrScreen(
        Message("Keeper") if keeper else Message("Join"),
        (
            Text(_in_lines(address.removeprefix("http://")), SMALL),
            Text(
                Term("at most 12 characters", "Keeper code")
                if keeper
                else Term("at most 12 characters", "Table code"),
                SMALL,
            ),
            Text(code),
        ),
        hints=_CLOSE,
        refresh_ms=_CHECK_ADDRESS_MS,
        qr=f"{address}/j/{code}",
    )


def join_at_home(ui: Ui, title: str, *, keeper: bool = False) -> Screen:
    return replace(join_screen(ui, keeper=keeper), title=title, hints={})


def awaits_phones(ui: Ui) -> bool:
    """For a game whose cards are on phones: it has not moved yet, and a seat is free."""
    free = any(not seat["taken"] for seat in ui.view["seats"])
    return free and ui.address() is not None and ui.offer("undo") is None


def _in_lines(host: str, width: int = 62) -> str:
    """Broken before a dot or the port, never inside a number."""
    if SMALL.width(host) <= width:
        return host
    cuts = [at for at, mark in enumerate(host) if mark in ".:" and SMALL.width(host[:at]) <= width]
    return f"{host[: cuts[-1]]}\n{host[cuts[-1] :]}" if cuts else host


def _wifi_screen(hotspot: Hotspot) -> Screen:
    body = (Text(hotspot.name, SMALL), Text(Message("Password:"), SMALL), Text(hotspot.password))
    return QrScreen(Message("Wi-Fi"), body, hints=_CLOSE, qr=hotspot.qr_text)


def show_join_code(ui: Ui, *, keeper: bool = False) -> None:
    # Left up, the keeper's code would be there for anyone who walks past.
    page = Still(partial(join_screen, ui, keeper=keeper))
    ui.open(page, for_ms=_KEEPER_CODE_MS if keeper else None)


def phone_items(ui: Ui) -> list[Item]:
    rows = [
        Item(Message("Join code"), partial(show_join_code, ui)),
        Item(Message("Keeper code"), partial(show_join_code, ui, keeper=True)),
    ]
    if hotspot := current_hotspot():
        rows.append(
            Item(Message("Wi-Fi code"), partial(ui.open, Still(partial(_wifi_screen, hotspot))))
        )
    return rows
