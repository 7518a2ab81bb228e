"""The menu of the table's tools."""

from collections.abc import Callable
from functools import partial

from device.common.messages import Message
from device.games.commands import line_of
from device.games.offers import Answer, Field, Offer, choices_of
from device.panel import forms
from device.panel.numbers import Number
from device.panel.pages import Item, Menu, Page
from device.panel.tools.countdown import CountdownPage
from device.panel.tools.dice import DicePage
from device.panel.tools.poll import POLL, PollPage, open_poll, progress
from device.panel.ui import Ui
from device.table.tools import choosing, countdown, dice

TOOLS = Message("Tools")
# The buttons cannot type a question, so these stand in for one that is asked aloud.
_YES_OR_NO = (Message("Yes or no?"), Message("Play another game?"), Message("Take a break?"))


def open_tools(ui: Ui) -> None:
    ui.open(Menu(TOOLS, partial(tool_items, ui)))


def tool_items(ui: Ui) -> list[Item]:
    """The dice that are out come first, since they are rolled turn after turn."""
    rows, last = [], ui.view["dice"]
    if last:
        rows.append(_roll(ui, last["spec"]))
    rows += [
        _submenu(ui, Message("Dice"), _dice),
        _submenu(ui, Message("Countdown"), _countdowns),
        Item(Message("Who starts?"), partial(_choose, ui)),
    ]
    if ui.view["game"] and not ui.view["ballot"]:
        rows += poll_items(ui) or [_submenu(ui, POLL, _polls)]
    return rows


def poll_items(ui: Ui) -> list[Item]:
    """The way back to an open poll."""
    poll = open_poll(ui)
    return [Item(POLL, partial(_show, ui, PollPage(ui)), progress(poll))] if poll else []


def _submenu(ui: Ui, title: str, rows: Callable[[Ui], list[Item]]) -> Item:
    return Item(title, partial(ui.open, Menu(title, partial(rows, ui))), "›")


def _show(ui: Ui, page: Page) -> None:
    ui.home()
    ui.tool = page


def _roll(ui: Ui, spec: str) -> Item:
    send = partial(ui.send, line_of("dice", spec), sound=None)
    return Item(Message("Roll {dice}", dice=spec), send)


def _dice(ui: Ui) -> list[Item]:
    rows = [_roll(ui, spec) for spec in dice.USUAL]
    rows.append(Item(Message("Other dice"), partial(_ask_for_dice, ui)))
    if last := ui.view["dice"]:
        rows.append(Item(Message("Show the dice"), partial(_show, ui, DicePage(ui, last))))
        rows.append(Item(Message("Put the dice away"), partial(ui.send, "dice off")))
    return rows


def _ask_for_dice(ui: Ui) -> None:
    most = dice.MOST_MODIFIER
    fields = (
        Field("count", Message("How many?"), "number", (), 1, dice.MOST_DICE, 2),
        Field("sides", Message("Sides"), "number", (), dice.FEWEST_SIDES, dice.MOST_SIDES, 6),
        Field("added", Message("Add to the total"), "number", (), -most, most, 0),
    )

    def ask(*answers: int) -> None:
        if len(answers) == len(fields):
            _roll(ui, dice.spec_of(*answers)).run()
            return

        def answered(answer: Answer) -> None:
            assert isinstance(answer, int)
            ask(*answers, answer)

        at = len(answers)
        ok = Message("Roll") if at == len(fields) - 1 else Message("Next")
        corner = f"{at + 1}/{len(fields)}"
        ui.open(Number(Message("Dice"), fields[at], answered, corner=corner, ok=ok))

    ask()


def _countdowns(ui: Ui) -> list[Item]:
    rows = []
    if running := ui.view["countdown"]:
        show = partial(_show, ui, CountdownPage(ui, running))
        rows.append(Item(Message("Turn it off"), partial(ui.send, "timer off")))
        rows.append(Item(Message("Show it large"), show))
    for seconds in countdown.USUAL_SECONDS:
        rows.append(Item(countdown.as_clock(seconds), partial(ui.send, line_of("timer", seconds))))
    usual = running["seconds"] if running else 45
    field = Field("seconds", Message("Seconds"), "number", (), 1, countdown.MOST_SECONDS, usual)
    return [*rows, forms.item(ui, Offer(Message("Another time"), ("timer", field)))]


def _choose(ui: Ui) -> None:
    if ui.view["game"]:
        ui.send("choose", sound=None)
        return
    lobby = ui.snapshot.table_state.lobby
    who = Field(
        "names",
        Message("Who is here?"),
        "names",
        choices_of(lobby.known),
        minimum=2,
        maximum=choosing.MOST_NAMES,
        default=lobby.last_players,
    )
    forms.fill(ui, Offer(Message("Who starts?"), ("choose", who)))


def _polls(ui: Ui) -> list[Item]:
    def asking(question: str, *choices: str) -> Item:
        return Item(question, partial(ui.send, line_of("poll", ui.wording(question), *choices)))

    players = [each["name"] for each in ui.view["seats"]]
    which = [asking(Message("Which player?"), *players)] if len(players) > 1 else []
    return [*map(asking, _YES_OR_NO), *which]
