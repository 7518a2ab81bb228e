"""Coming and going in the middle of a game."""

from device.games.commands import Command
from device.games.notion.challenges import follow_ballot, settle
from device.games.notion.draft import Draft
from device.games.notion.events import Joined, Left, Settled
from device.games.notion.holder import refill_racks
from device.games.notion.options import SEATS
from device.games.notion.rounds import end_if_one_is_left, look_again
from device.games.standings import latecomer, leaver


def join(draft: Draft, command: Command) -> None:
    state = draft.state
    late = latecomer(command, draft.context, state.seated, SEATS)
    lowest = min(map(state.total, state.seated)) if late.on_lowest else 0
    at_once = state.round.is_untouched
    draft.emit(Joined(late.player, max(0, lowest - state.total(late.player)), at_once))
    if at_once and state.mode == "screen":
        refill_racks(draft)


def leave(draft: Draft, command: Command) -> None:
    state = draft.state
    player = leaver(command, draft.context, state.seated, SEATS, playing=state.present)
    draft.emit(Left(player))
    if state.round.is_untouched:  # a round under way is played out first
        look_again(draft, state)
    challenge = draft.state.round.challenge
    if challenge is None:
        end_if_one_is_left(draft)
    elif challenge.ballot:
        if not challenge.ballot.waiting:
            follow_ballot(draft, challenge.ballot.closed())
    elif player in challenge.parties and not challenge.settled:
        settle(draft, Settled(None, "left"))
