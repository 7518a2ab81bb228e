"""Joining late and leaving early."""

from device.games.perexod import voting, week
from device.games.perexod.events import Joined, Left, Seated, TurnEnded
from device.games.perexod.motions import TieDropped, TieFound
from device.games.perexod.play import Play
from device.games.refusal import Refusal
from device.games.standings import latecomer, leaver

SEATS = range(2, 9)


def join(play: Play) -> None:
    state = play.state
    new = latecomer(play.command, play.context, state.seated, SEATS)
    if state.is_last_day:
        raise Refusal("last_day", "Day 7 has no next morning to join on. Join the rematch.")
    opening = state.phase == "opening"
    play.emit(Seated(new.player, None) if opening else Joined(new.player, new.on_lowest))


def leave(play: Play) -> None:
    before = play.state
    player = leaver(play.command, play.context, before.seated, SEATS, playing=before.active)
    play.emit(Left(before.standing(player)))
    if before.on_turn == player:
        play.emit(TurnEnded(player))
    state = play.state
    if state.phase == "opening":
        week.open_if_ready(play)
    elif isinstance(state.motion, TieFound) and player in state.motion.players:
        play.emit(TieDropped())
        week.find_first(play)
    elif state.ballot:
        if not state.ballot.waiting:
            count = state.ballot.closed()
            play.emit(count)
            voting.act_on(play, count)
    elif before.on_turn == player:
        week.pass_on(play)
