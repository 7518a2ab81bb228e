"""What the panel does about a change at the table, whoever made it: sounds, messages, pages."""

from dataclasses import replace

from device.common.messages import Message
from device.diagnosis.faults import part_name
from device.panel.faces.ballot import show_reveal
from device.panel.faces.choosing import game_face
from device.panel.faces.face import round_title
from device.panel.numbers import Number
from device.panel.pages import Notice
from device.panel.rolling import Roll
from device.panel.tools.front import Tools
from device.panel.ui import Ui
from device.table.log import LogLine
from device.table.snapshot import Snapshot

LEFT_OPEN_MS = 60_000
_OVERTAKEN_MS = 2500
_MUST_BE_READ = {"storage", "recovery"}


class Follower:
    def __init__(self, ui: Ui) -> None:
        self.roll: Roll | None = None
        self.tools = Tools(ui)
        self._ui = ui
        self._followed = replace(ui.snapshot, faults={})
        self._tick: str | None = None

    def follow(self, untouched_ms: int) -> bool:
        """Catch up with the table. True if it has moved."""
        ui = self._ui
        before, page = self._followed, ui.page
        self._followed = now = ui.snapshot = ui.table.snapshot
        if now.seq != before.seq:
            news = [told for told in now.table_state.news if told.seq > before.seq]
            if isinstance(page, Number) and ui.page is not page:
                self._tell_overtaken(news)
            elif untouched_ms >= LEFT_OPEN_MS and any(told.action != "note" for told in news):
                ui.home()  # a menu that somebody left open must not hide the game
            if now.table_state.opened != before.table_state.opened:
                self.roll = None
                ui.toast("")
            if news and news[-1].action != "do":
                self.roll = None
                ui.toast(news[-1].text)
            if now.public["game"] and now.table_state.opened == before.table_state.opened:
                self._follow_game(before, [told for told in news if told.action == "do"])
            self.tools.follow(before, news, is_left_open=untouched_ms >= LEFT_OPEN_MS)
            self._follow_enrolment(before, news)
        for part, sentence in now.faults.items():
            if part not in before.faults:
                self._announce_fault(part, sentence)
        self._sound_tick()
        return self.tools.sound_alarm() or (now.seq, now.faults) != (before.seq, before.faults)

    def _tell_overtaken(self, news: list[LogLine]) -> None:
        """A notice absorbs presses meant for the vanished question. At home, Up would undo."""
        ui = self._ui
        notice = Notice(
            Message("Done elsewhere"), news[-1].text if news else ui.view["headline"], passing=True
        )
        ui.home()
        ui.open(notice, ui.while_same_game(), for_ms=_OVERTAKEN_MS)

    def _follow_game(self, before: Snapshot, moves: list[LogLine]) -> None:
        ui, view, was = self._ui, self._ui.view, before.public
        face = game_face(ui)
        if any(told.verb == "roll" for told in moves) and view["die"] is not None:
            ui.play("roll")
            # No animation for a real die, or for an undone roll that comes up the same again.
            tumbles = _virtual_rolls(ui.snapshot) > _virtual_rolls(before)
            self.roll = Roll(round_title(view), view["die"], ui.clock(), tumbles)
        if view["over"] and not was["over"]:
            ui.home()
            ui.play("win")
        face.follow(ui, was)
        old, new = (each["ballot"] and each["ballot"]["number"] for each in (was, view))
        if was["ballot"] and old != new and moves and (play := ui.snapshot.table_state.play):
            with ui.table.reading() as store:
                show_reveal(ui, play.events_of(moves[-1].seq, store))

    def _follow_enrolment(self, before: Snapshot, news: list[LogLine]) -> None:
        ui = self._ui
        was, now = before.public["enrolment"], ui.view["enrolment"]
        outcomes = [told.text for told in news if told.verb == "tags"]
        if now and not was:
            ui.home()
            ui.toast("")
        elif was and not now and outcomes and was["kind"] != "identify":
            ui.toast("")
            ui.open(Notice(Message("Tags"), outcomes[-1], passing=True), ui.while_unchanged())

    def _announce_fault(self, part: str, sentence: str) -> None:
        ui = self._ui
        ui.play("error")
        if part in _MUST_BE_READ:
            ui.open(Notice(part_name(part), sentence), lambda: part in ui.snapshot.faults)
        else:
            ui.toast(sentence)

    def _sound_tick(self) -> None:
        tick = game_face(self._ui).tick(self._ui)
        if tick is not None and tick != self._tick:
            self._ui.play("tick" if tick.isdigit() else "go")
        self._tick = tick


def _virtual_rolls(snapshot: Snapshot) -> int:
    return len(snapshot.table_state.play.rolled) if snapshot.table_state.play else 0
