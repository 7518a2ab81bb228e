"""Correcting a round on the five buttons."""

from functools import partial

from device.common.messages import Joined, Message, Term, minus
from device.games.commands import line_of
from device.games.offers import Answer
from device.games.pad import arithmetic
from device.games.pad.offers import blank
from device.games.pad.pads import Column
from device.games.pad.state import State
from device.games.players import PlayerId
from device.panel.pages import Item, Menu
from device.panel.questions import question
from device.panel.ui import Ui

_UNFINISHED = {"does_not_add_up", "missing_counts"}


class RoundCorrection:
    """A change is sent at once. If the round must add up, it waits for those that make it so."""

    def __init__(self, ui: Ui, state: State, number: int) -> None:
        self._ui, self._pad, self._number = ui, state.pad, number
        self._names, self._seen = ui.snapshot.table_state.names, ui.snapshot.seq
        self._unchanged = ui.while_unchanged()
        self._past = state.round(number)
        self._entries = {player: dict(line.values) for player, line in self._past.lines.items()}
        self._out = self._past.out
        self._menu = Menu(Message("Round {number}", number=number), self._rows)

    def open(self) -> None:
        self._ui.open(self._menu, self._unchanged)

    def _rows(self) -> list[Item]:
        numbers = [
            Item(
                Joined([self._names[player], column.label if self._pad.columns[1:] else ""], ": "),
                partial(self._ask, player, column),
                minus(entry[column.name]) if column.name in entry else "?",
            )
            for player, entry in self._entries.items()
            for column in arithmetic.needed(self._pad, is_out=player == self._out)
        ]
        if self._out is None:
            return numbers
        return [*numbers, Item(Term("has gone out", "Out"), self._ask_who, self._names[self._out])]

    def _ask(self, player: PlayerId, column: Column) -> None:
        def keep(answer: Answer) -> None:
            assert isinstance(answer, int)
            self._entries[player][column.name] = answer
            page.closed = True
            self._try()

        saved = self._entries[player].get(column.name)
        field = blank(column, self._number, len(self._entries), saved)
        page = question(self._names[player], field, keep)
        self._ui.open(page, self._unchanged)

    def _ask_who(self) -> None:
        def keep(player: PlayerId) -> None:
            self._out, page.closed = player, True
            self._try()

        rows = [Item(self._names[each], partial(keep, each)) for each in self._entries]
        page = Menu(Message("Who was out?"), rows)
        self._ui.open(page, self._unchanged)

    def _try(self) -> None:
        words = []
        for player, entry in self._entries.items():
            if entry != self._past.lines[player].values:
                words += [self._names[player], *(f"{name}={n}" for name, n in entry.items())]
        if self._out and self._out != self._past.out:
            words.append(f"out={self._names[self._out]}")
        if not words:
            return
        reply = self._ui.do(line_of("correct", self._number, *words), seen=self._seen)
        if reply.refusal is None:
            self._ui.play("ok")
            self._ui.toast(Joined(reply.said))
        elif reply.refusal.code in _UNFINISHED:
            self._menu.title = Message("Not saved yet")
            self._ui.toast(reply.refusal.message)
        else:
            self._ui.refused(reply.refusal)
