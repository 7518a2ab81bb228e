"""Pads whose numbers count as they are entered: turn by turn, or box by box."""

from collections.abc import Iterator, Sequence

from device.common.messages import Message
from device.games.commands import usage_error
from device.games.pad import arithmetic
from device.games.pad.entries import column_called, read_entry, shown
from device.games.pad.events import Marked
from device.games.pad.move import Move
from device.games.pad.pads import Entry, Pad
from device.games.pad.state import Line
from device.games.players import PlayerId
from device.games.refusal import Refusal


def take_turn(move: Move, player: PlayerId, words: tuple[str, ...]) -> None:
    state = move.state
    number = state.number + (player in state.round(state.number).lines)
    line = turn_line(move, player, words, number, old={})
    if state.turn is not None and state.turn != player and state.latest is not None:
        move.warnings.append(Message("It was {name}'s turn.", name=move.names[state.turn]))
    move.emit(Marked(number, line, line.points))
    move.end_if_due()


def turn_line(move: Move, player: PlayerId, words: Sequence[str], number: int, old: Entry) -> Line:
    pad, players = move.pad, len(move.state.seated)
    entry = old | read_entry(pad, words, number, players, is_out=False)
    if not arithmetic.is_whole(pad, entry, is_out=False):
        raise Refusal("missing_counts", Message("Enter all of the turn's numbers together."))
    points = arithmetic.own_points(pad, entry, number, players)
    assert points is not None  # a turn's formula sees nobody else's numbers
    return Line(player, entry, points)


def fill_box(move: Move, player: PlayerId, words: tuple[str, ...]) -> None:
    if len(words) != 2:
        raise usage_error("enter NAME BOX VALUE")
    state, pad = move.state, move.pad
    box, card = column_called(pad, words[0]), state.cards[player]
    if box.name in card:
        message = Message(
            "{name} already has {number} for {box}. A keeper can correct it.",
            name=move.names[player],
            number=card[box.name],
            box=box.label,
            hint=f"Type `correct {box.name} NAME VALUE`.",
        )
        raise Refusal("box_filled", message)
    filled = {box.name: arithmetic.read_value(words[1], box, 1, len(state.seated))}
    arithmetic.check_card(pad, card | filled)
    turns = [each.values for each in state.lines_of(player)]
    if not box.optional:
        turns.append(filled)
    elif turns:  # it is no turn of its own
        turns[-1] = turns[-1] | filled
    else:
        raise Refusal("too_soon", Message("Fill another box before {box}.", box=box.label))
    *_, line = box_lines(pad, player, turns)
    gained = arithmetic.card_points(pad, card | filled) - arithmetic.card_points(pad, card)
    named = box.label if gained == filled[box.name] else shown(pad, filled)
    move.emit(Marked(len(turns), line, gained, named))
    move.end_if_due()


def box_lines(pad: Pad, player: PlayerId, turns: Sequence[Entry]) -> Iterator[Line]:
    """Each turn is worth what it added to the card, so a bonus lands where it was earned."""
    card: Entry = {}
    total = 0
    for turn in turns:
        card |= turn
        before, total = total, arithmetic.card_points(pad, card)
        yield Line(player, turn, total - before)
