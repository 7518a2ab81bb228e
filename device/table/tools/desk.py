"""The tools' commands. They only write notes in the log, so undo never meets them."""

from dataclasses import replace
from random import SystemRandom

from device.games.commands import Command, usage_error
from device.games.offers import Offer
from device.games.players import Actor
from device.games.protocol import Event, Verb, View
from device.store.store import Store
from device.table.desks import Desk
from device.table.renaming import Renaming
from device.table.table_state import TableState
from device.table.tools import choosing, countdown, dice, polling
from device.table.views import PublicView
from device.table.work import Work


class ToolsDesk(Desk):
    verbs = {
        "dice": Verb(
            dice.USAGE,
            "Roll d6, or such as 2d6+1. `dice keep 1 3` keeps the first and third die and rolls "
            "the rest.",
        ),
        "timer": Verb("timer SECONDS | off", "Start or restart a countdown, or turn it off."),
        "choose": Verb(
            "choose [NAME...]",
            "Pick who starts, from these names or the players.",
            players=(slice(None),),
        ),
        "poll": Verb(
            'poll "QUESTION" [CHOICE...]',
            "Ask the players, yes or no by default. Then: vote NAME CHOICE, and close.",
        ),
    }

    def __init__(self) -> None:
        self._chance = SystemRandom()  # a game's seed is for rolls that undo must not change
        self._are_dice_kept = False  # as last shown, so that a move need not read the store

    def handle(self, work: Work, command: Command) -> None:
        match command.verb, command.words:
            case "dice", words:
                dice.handle(work, words, self._chance)
            case "timer", (word,):
                countdown.handle(work, word)
            case "choose", words:
                choosing.handle(work, words, self._chance)
            case "poll", (question, *choices):
                polling.begin(work, question, choices)
            case _:
                raise usage_error(self.verbs[command.verb].usage)

    def observe(self, work: Work, events: tuple[Event, ...]) -> None:
        if events and self._are_dice_kept:
            dice.release(work)
        if poll := work.table_state.open_poll:
            polling.close_if_all_are_in(work, poll)
        elif events and len(work.play.applied) == 1:
            _tidy_for_a_new_game(work)

    def follow_rename(self, work: Work, renaming: Renaming) -> None:
        if chosen := work.store.meta.get(choosing.KEY):
            work.store.meta.put(choosing.KEY, {**chosen, "name": renaming.name(chosen["name"])})

    def status(self, store: Store, table_state: TableState) -> View:
        poll, play = table_state.poll, table_state.play
        thrown = store.meta.get(dice.KEY)
        self._are_dice_kept = bool(thrown and thrown["kept"])
        return {
            "dice": thrown,
            "countdown": store.meta.get(countdown.KEY),
            "chosen": store.meta.get(choosing.KEY),
            "poll": poll.view(play) if poll and play else None,
        }

    def offers(self, table_state: TableState, status: PublicView, viewer: Actor) -> list[Offer]:
        """Only a poll's. The rest are always possible, and would be sent again with every move."""
        poll, play = table_state.open_poll, table_state.play
        if poll is None or play is None or status["ballot"]:
            return []
        # The expected next step stays the game's.
        offers = poll.ballot(play).offers(viewer, play.names)
        return [replace(offer, primary=False) for offer in offers]


def _tidy_for_a_new_game(work: Work) -> None:
    meta = work.store.meta
    running = meta.get(countdown.KEY)
    is_spent = running is not None and running["until"] <= work.now
    for key in (dice.KEY, choosing.KEY, *([countdown.KEY] if is_spent else [])):
        if meta.get(key) is not None:
            meta.put(key, None)
