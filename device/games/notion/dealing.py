"""Dealing from the virtual card holder, in `screen` mode."""

from device.common.messages import Plural
from device.games.notion.clue_lists import SHELF, deck_called
from device.games.notion.events import Drew, Shuffled
from device.games.notion.move import Move
from device.games.notion.state import State


def fill_holder(move: Move) -> None:
    context = move.context
    deck = deck_called(move.state.options.clues, context.shelf(SHELF), context.language())
    move.emit(Shuffled(tuple(context.chance("deck").sample(deck, len(deck)))))
    size = rack_size(move.state, on_table=0)
    if size < move.state.options.rack:
        move.warnings.append(
            Plural(
                "The list has {count} clue, so each rack holds {size}.",
                "The list has {count} clues, so each rack holds {size}.",
                len(deck),
                size=size,
            )
        )


def rack_size(state: State, *, on_table: int) -> int:
    """A short list is shared out evenly, with a card kept back for the starter."""
    in_racks = sum(map(len, state.racks.values()))
    deck = len(state.holder) + len(state.used) + in_racks + on_table
    return min(state.options.rack, (deck - 1) // len(state.seated))


def front_cards(move: Move, count: int) -> tuple[str, ...]:
    """The next cards of the holder, after shuffling the used ones back if it is short."""
    state = move.state
    if len(state.holder) < count and state.used:
        chance = move.context.chance("shuffle", len(state.scored), len(state.used))
        move.emit(Shuffled(tuple(chance.sample(sorted(state.used), len(state.used)))))
    return move.state.holder[:count]


def refill_racks(move: Move) -> None:
    """At the start of a round, with the starter already turned."""
    size = rack_size(move.state, on_table=1)
    for player in move.state.present:
        if cards := front_cards(move, max(0, size - len(move.state.rack(player)))):
            move.emit(Drew(player, cards))
