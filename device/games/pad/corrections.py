"""Mending what has been scored."""

from collections.abc import Iterator, Sequence

from device.common.messages import Message
from device.games.commands import Command, number, usage_error
from device.games.pad import arithmetic, rounds, turns
from device.games.pad.entries import column_called, read_entry, shown
from device.games.pad.events import Change, Corrected
from device.games.pad.move import Move
from device.games.pad.pads import Column, Entry
from device.games.pad.state import Line, Round
from device.games.pad.verbs import VERBS
from device.games.players import PlayerId
from device.games.refusal import Refusal

_OUT = "out="


def correct(move: Move, command: Command) -> None:
    if len(command.words) < 2:
        raise usage_error(VERBS["correct"].usage)
    which, *words = command.words
    if not move.state.last_entered:
        raise Refusal("nothing_scored", Message("Nothing has been scored yet."))
    {"rounds": _round, "turns": _turn, "boxes": _box}[move.pad.style](move, which, words)
    move.end_if_due()


def _numbered(move: Move, word: str) -> tuple[int, Round]:
    at = number(word, Message("The round"), 1, move.state.last_entered)
    return at, move.state.round(at)


def _scorer(move: Move, name: str, at: int) -> PlayerId:
    player = move.names.find(name)
    if player not in move.state.round(at).lines:
        message = Message(
            "{name} has no score in round {number}.", name=move.names[player], number=at
        )
        raise Refusal("not_in_round", message)
    return player


def _round(move: Move, which: str, words: Sequence[str]) -> None:
    """Several players at once, since a round that must add up cannot be mended one by one."""
    pad, (at, past) = move.pad, _numbered(move, which)
    out = past.out
    if pad.asks_out and words[-1].lower().startswith(_OUT):
        out, words = _scorer(move, words[-1][len(_OUT) :], at), words[:-1]
    entries = {player: line.values for player, line in past.lines.items()}
    for name, values in _by_player(words, len(pad.columns)):
        player = _scorer(move, name, at)
        given = read_entry(pad, values, at, len(entries), is_out=player == out)
        entries[player] = entries[player] | given
    for player, entry in entries.items():
        if not arithmetic.is_whole(pad, entry, is_out=player == out):
            message = Message(
                "{name} is no longer out, so give their numbers too.",
                name=move.names[player],
                hint="Write it as: correct ROUND NAME VALUE... out=NAME.",
            )
            raise Refusal("missing_counts", message)
    lines = rounds.lines_for(move.state, entries, at, out)
    mended = tuple(
        (each.player, shown(pad, each.values, is_out=each.player == out))
        for each in lines
        if each.values != past.lines[each.player].values or past.out != out == each.player
    )
    _emit(move, Corrected(at, tuple(Change(at, each) for each in lines), out, mended))


def _by_player(words: Sequence[str], columns: int) -> Iterator[tuple[str, Sequence[str]]]:
    """A name can be a number, so they are told apart by counting."""
    while words:
        name, *rest = words
        keyed = next((at for at, word in enumerate(rest) if "=" not in word), len(rest))
        size = keyed or columns
        if not rest:
            raise usage_error(VERBS["correct"].usage)
        yield name, rest[:size]
        words = rest[size:]


def _turn(move: Move, which: str, words: Sequence[str]) -> None:
    at, past = _numbered(move, which)
    player = move.names.find(words[0])
    if at > move.state.played or player in move.state.left:  # else it may be a forgotten turn
        _scorer(move, words[0], at)
    old = past.lines.get(player)
    line = turns.turn_line(move, player, words[1:], at, old.values if old else {})
    mended = () if line == old else ((player, shown(move.pad, line.values)),)
    _emit(move, Corrected(at, (Change(at, line),), None, mended))


def _box(move: Move, which: str, words: Sequence[str]) -> None:
    pad, player = move.pad, move.names.find(words[0])
    old = move.state.lines_of(player)
    box, at = _box_and_turn(move, which, words, old)
    value = {box.name: arithmetic.read_value(words[-1], box, 1, len(move.state.seated))}
    filled = [each.values for each in old]
    is_moved = box.name not in filled[at - 1] and not box.optional
    kept = _optional(move, filled[at - 1]) if is_moved else filled[at - 1]
    filled[at - 1] = kept | value
    arithmetic.check_card(pad, {name: n for each in filled for name, n in each.items()})
    lines = list(turns.box_lines(pad, player, filled))
    changes = tuple(Change(n, line) for n, line in enumerate(lines, 1) if line != old[n - 1])
    _emit(move, Corrected(at, changes, None, ((player, shown(pad, value)),) if changes else ()))


def _optional(move: Move, turn: Entry) -> Entry:
    return {name: n for name, n in turn.items() if column_called(move.pad, name).optional}


def _box_and_turn(
    move: Move, which: str, words: Sequence[str], old: Sequence[Line]
) -> tuple[Column, int]:
    """An empty box, named with a round, takes the place of the box that was filled then."""
    pad, is_round = move.pad, which.isdecimal()
    if len(words) not in ({2, 3} if is_round else {2}):
        raise usage_error("correct BOX NAME VALUE, or correct ROUND NAME [BOX] VALUE")
    box = (
        None
        if is_round and len(words) == 2
        else column_called(pad, words[1] if is_round else which)
    )
    if box and (at := next((n for n, each in enumerate(old, 1) if box.name in each.values), 0)):
        return box, at
    if is_round:
        at, past = _numbered(move, which)
        filled = past.lines[_scorer(move, words[0], at)].values
        return box or next(each for each in pad.required if each.name in filled), at
    assert box is not None
    if not (box.optional and old):
        message = Message("{box} is still empty, so enter it in the usual way.", box=box.label)
        raise Refusal("box_empty", message)
    return box, len(old)


def _emit(move: Move, correction: Corrected) -> None:
    if correction.shown:
        move.emit(correction)
    else:
        move.notes.append(Message("That is what the sheet already has."))
