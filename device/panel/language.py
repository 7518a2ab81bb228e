"""Choosing the table's language."""

from functools import partial

from device.games.commands import line_of
from device.panel.pages import Item, Menu
from device.panel.ui import Ui
from device.table.device_desk import LANGUAGE
from device.table.language import chosen_language

# It covers the code that phones scan, so it must not wait for ever where nobody uses the buttons.
_FIRST_START_MS = 60_000


def language_menu(ui: Ui) -> Menu:
    """Each language is listed by its own name, which needs no other to be understood."""
    rows = [
        Item(each.label, partial(ui.send, line_of("device", LANGUAGE.name, each.value)))
        for each in LANGUAGE.choices
    ]
    codes = [each.value for each in LANGUAGE.choices]
    return Menu(LANGUAGE.label, rows, cursor=codes.index(ui.view["device"]["language"]))


def ask_on_first_start(ui: Ui) -> None:
    """The question goes by itself once anything at all is done at the table."""
    with ui.table.reading() as store:
        is_new = chosen_language(store) is None and not ui.snapshot.table_state.lobby.has_played
    if is_new:
        page, seq = language_menu(ui), ui.snapshot.seq
        page.passing = True
        ui.open(page, lambda: ui.snapshot.seq == seq, for_ms=_FIRST_START_MS)
