"""Coming and going in the middle of a game."""

from device.games.commands import Command
from device.games.notion.challenges import follow_ballot, settle
from device.games.notion.dealing import refill_racks
from device.games.notion.events import PlayerJoined, PlayerLeft, Settled
from device.games.notion.move import Move
from device.games.notion.options import SEATS
from device.games.notion.rounds import end_if_one_is_left, recheck_winner
from device.games.standings import latecomer, leaver


def join(move: Move, command: Command) -> None:
    state = move.state
    late = latecomer(command, move.context, state.seated, SEATS)
    lowest = min(map(state.total, state.seated)) if late.on_lowest else 0
    at_once = state.round.is_untouched
    move.emit(PlayerJoined(late.player, max(0, lowest - state.total(late.player)), at_once))
    if at_once and state.mode == "screen":
        refill_racks(move)


def leave(move: Move, command: Command) -> None:
    state = move.state
    player = leaver(command, move.context, state.seated, SEATS, playing=state.present)
    move.emit(PlayerLeft(player))
    if state.round.is_untouched:  # a round under way is played out first
        recheck_winner(move, state)
    challenge = move.state.round.challenge
    if challenge is None:
        end_if_one_is_left(move)
    elif challenge.ballot:
        if not challenge.ballot.waiting:
            follow_ballot(move, challenge.ballot.closed())
    elif player in challenge.parties and not challenge.settled:
        settle(move, Settled(None, "left"))
