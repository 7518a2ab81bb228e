"""A poll on the OLED. Voting is as in any ballot, but Back returns to the game."""

from dataclasses import replace
from functools import partial

from device.common.messages import Message
from device.panel import forms
from device.panel.drawing.blocks import Pairs, Text
from device.panel.drawing.screen import Screen
from device.panel.faces.ballot import BallotFace, ask_next_voter, ask_voter
from device.panel.labels import CLOSE
from device.panel.pages import Item, Key, Menu, Notice, Page, Still
from device.panel.ui import Ui
from device.table.tools.views import PollBallotView, PollResultView

POLL = Message("Poll")


def open_poll(ui: Ui) -> PollBallotView | None:
    """The poll, while it is taking votes."""
    poll = ui.view["poll"]
    return poll["ballot"] if poll and not poll["result"] and not ui.view["ballot"] else None


def progress(poll: PollBallotView) -> str:
    return f"{sum(each['voted'] for each in poll['voters'])}/{len(poll['voters'])}"


class PollPage(Page):
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def screen(self) -> Screen:
        hints = {"back": Message("Game"), "down": Message("More"), "ok": Message("Vote")}
        return replace(BallotFace().screen(self._ui), title=POLL, hints=hints)

    def press(self, key: Key, repeat: int = 0) -> None:
        ui = self._ui
        if key == "ok":
            ask_next_voter(ui)
        elif key == "down":
            ui.open(Menu(POLL, self._rows), lambda: open_poll(ui) is not None)
        else:
            super().press(key)

    def _rows(self) -> list[Item]:
        ui, poll = self._ui, open_poll(self._ui)
        whole = Notice(Message("The question"), poll["question"] if poll else "")
        return [
            *forms.items(ui, ui.offers("hands", "close")),
            *(Item(each.label, partial(ask_voter, ui, each)) for each in ui.offers("vote")),
            Item(Message("Read the question"), partial(ui.open, whole)),
        ]


def result_page(ui: Ui, poll: PollBallotView, result: PollResultView) -> Page:
    """The answer, and after OK who voted how."""
    votes = tuple((each["name"], result["labels"][each["choice"]]) for each in result["votes"])
    who = Screen(Message("The votes"), (Pairs(votes),), hints={"ok": CLOSE})
    answer = Screen(
        Message("The poll closed"),
        (Text(poll["question"], most=16), Text(result["summary"])),
        hints={"back": CLOSE, "ok": Message("Votes")} if votes else {"ok": CLOSE},
    )
    show_votes = partial(ui.open, Still(lambda: who, passing=True), ui.while_unchanged())
    return Still(lambda: answer, show_votes if votes else None)
