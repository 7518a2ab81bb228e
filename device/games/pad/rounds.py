"""Pads of rounds: everyone enters their numbers, and then the round is scored."""

from collections.abc import Mapping
from typing import NamedTuple

from device.common.messages import Message
from device.games.commands import Command
from device.games.pad import arithmetic
from device.games.pad.entries import read_entry, shown
from device.games.pad.events import Entered, Scored, WentOut
from device.games.pad.move import Move
from device.games.pad.pads import Entry
from device.games.pad.state import Line, State
from device.games.pad.verbs import VERBS
from device.games.players import Names, PlayerId
from device.games.refusal import Refusal


def enter(move: Move, player: PlayerId, words: tuple[str, ...]) -> None:
    state, pad, is_out = move.state, move.pad, move.state.out == player
    _require_in_round(move, player)
    given = read_entry(pad, words, state.number, len(state.playing), is_out=is_out)
    entry = {**state.entries.get(player, {}), **given}
    if arithmetic.is_whole(pad, entry, is_out=is_out):
        counted = arithmetic.counted(pad, entry, is_out=is_out)
        arithmetic.own_points(pad, counted, state.number, len(state.playing))
    move.emit(Entered(player, entry, shown(pad, entry)))


def out(move: Move, command: Command) -> None:
    (name,) = command.expect(VERBS["out"].usage, 1)
    state = move.state
    if not move.pad.asks_out:
        raise Refusal("wrong_mode", Message("This pad does not ask who is out."))
    player = move.names.find(name, state.seated)
    move.context.require_acting_for(player)
    _require_in_round(move, player)
    if state.out not in {None, player}:
        move.context.require_keeper(
            Message("{name} is out, and only a keeper can change that.", name=move.names[state.out])
        )
    if state.out != player:
        move.emit(WentOut(player))


def score(move: Move, command: Command) -> None:
    command.expect(VERBS["score"].usage, 0)
    state = move.state
    if move.pad.style != "rounds":
        raise Refusal("wrong_mode", Message("On this pad, each number counts as it is entered."))
    if awaits_out(state):
        raise Refusal("nobody_out", Message("Say who is out first.", hint="Type `out NAME`."))
    if awaited := state.missing:
        message = Message(
            "Nothing is entered yet for {names}. Enter it, even if it is 0.",
            names=move.names.listing(awaited),
            hint="Type `enter NAME VALUE...`.",
        )
        raise Refusal("missing_counts", message)
    move.warnings += doubts(state, move.names)
    move.emit(Scored(state.number, _lines_now(state), state.out))
    move.end_if_due()


def lines_for(
    state: State, entries: Mapping[PlayerId, Entry], number: int, out: PlayerId | None
) -> tuple[Line, ...]:
    """Each member of a team gets the whole team's points."""
    pad, players = state.pad, list(entries)
    whole = [arithmetic.counted(pad, entries[each], is_out=each == out) for each in players]
    own = arithmetic.round_points(pad, whole, number, None if out is None else players.index(out))
    sides = [state.teams.get(each, each) for each in players]
    return tuple(
        Line(player, entry, sum(n for n, other in zip(own, sides, strict=True) if other == side))
        for player, entry, side in zip(players, whole, sides, strict=True)
    )


def awaits_out(state: State) -> bool:
    return state.pad.asks_out and state.out is None


def doubts(state: State, names: Names) -> list[str]:
    if state.out is None:
        return []
    entry = state.entries.get(state.out, {})
    return [
        Message(
            "{name} is out, so the {number} entered for {label} does not count.",
            name=names[state.out],
            number=entry[each.name],
            label=each.label,
        )
        for each in state.pad.columns
        if each.unless_out and entry.get(each.name)
    ]


class Prospect(NamedTuple):
    points: dict[PlayerId, int]  # for those whose points are known already
    problem: str | None = None  # why the numbers, though all in, cannot be scored


def prospect(state: State) -> Prospect:
    awaited = state.missing
    try:
        if not awaited and not awaits_out(state):
            return Prospect({each.player: each.points for each in _lines_now(state)})
        own = {
            player: arithmetic.own_points(state.pad, entry, state.number, len(state.playing))
            for player, entry in state.entries.items()
            if player not in awaited and player not in state.teams and player != state.out
        }
    except Refusal as refusal:
        return Prospect({}, refusal.message)
    return Prospect({player: points for player, points in own.items() if points is not None})


def _lines_now(state: State) -> tuple[Line, ...]:
    entries = {each: state.entries.get(each, {}) for each in state.playing}
    return lines_for(state, entries, state.number, state.out)


def _require_in_round(move: Move, player: PlayerId) -> None:
    if player in move.state.waiting:
        raise Refusal(
            "not_in_round", Message("{name} plays from the next round.", name=move.names[player])
        )
