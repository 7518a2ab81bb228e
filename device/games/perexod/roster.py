"""Joining late and leaving early."""

from device.common.messages import Message
from device.games.perexod import voting, week
from device.games.perexod.events import Left, PlayerJoined, Seated, TurnEnded
from device.games.perexod.motions import TieDropped, TieFound
from device.games.perexod.move import Move
from device.games.refusal import Refusal
from device.games.standings import latecomer, leaver

SEATS = range(2, 9)


def join(move: Move) -> None:
    state = move.state
    new = latecomer(move.command, move.context, state.seated, SEATS)
    if state.is_last_day:
        raise Refusal(
            "last_day", Message("Day 7 has no next morning to join on. Join the rematch.")
        )
    opening = state.phase == "opening"
    move.emit(Seated(new.player, None) if opening else PlayerJoined(new.player, new.on_lowest))


def leave(move: Move) -> None:
    before = move.state
    player = leaver(move.command, move.context, before.seated, SEATS, playing=before.active)
    move.emit(Left(before.standing(player)))
    if before.on_turn == player:
        move.emit(TurnEnded(player))
    state = move.state
    if state.phase == "opening":
        week.open_if_ready(move)
    elif isinstance(state.motion, TieFound) and player in state.motion.players:
        move.emit(TieDropped())
        week.find_first(move)
    elif state.ballot:
        if not state.ballot.waiting:
            count = state.ballot.closed()
            move.emit(count)
            voting.act_on(move, count)
    elif before.on_turn == player:
        week.pass_on(move)
