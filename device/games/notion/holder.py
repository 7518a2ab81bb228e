"""The virtual card holder: which deck goes in it, and dealing from it."""

from collections.abc import Mapping
from typing import Any

from device.games.notion.deck import STANDARD_DECK
from device.games.notion.draft import Draft
from device.games.notion.events import Drew, Shuffled
from device.games.notion.state import State
from device.games.refusal import Refusal, near_match
from device.games.text import fold, listing, quoted

SHELF = "clues"  # each entry is {"name": str, "cards": [str], "chosen": bool}
STANDARD = "standard"


def deck_called(name: str | None, shelf: Mapping[str, Any]) -> tuple[str, ...]:
    """With no name, the list that the table has chosen."""
    for kept in shelf.values():
        if kept["chosen"] if name is None else fold(kept["name"]) == fold(name):
            return tuple(kept["cards"])
    if name is None or fold(name) == STANDARD:
        return STANDARD_DECK
    raise unknown_list(name, shelf)


def unknown_list(name: str, shelf: Mapping[str, Any]) -> Refusal:
    known = [STANDARD, *(kept["name"] for kept in shelf.values())]
    return Refusal(
        "unknown_list",
        f"There is no clue list called {quoted(name)}.{near_match(name, known)} "
        f"The table has {listing(known)}.",
    )


def fill_holder(draft: Draft) -> None:
    deck = deck_called(draft.state.options.clues, draft.context.shelf(SHELF))
    draft.emit(Shuffled(tuple(draft.context.chance("deck").sample(deck, len(deck)))))
    size = rack_size(draft.state, on_table=0)
    if size < draft.state.options.rack:
        draft.warnings.append(f"The list has {len(deck)} clues, so each rack holds {size}.")


def rack_size(state: State, *, on_table: int) -> int:
    """A short list is shared out evenly, with a card kept back for the starter."""
    in_racks = sum(map(len, state.racks.values()))
    deck = len(state.holder) + len(state.used) + in_racks + on_table
    return min(state.options.rack, (deck - 1) // len(state.seated))


def front_cards(draft: Draft, count: int) -> tuple[str, ...]:
    """The next cards of the holder, after shuffling the used ones back if it is short."""
    state = draft.state
    if len(state.holder) < count and state.used:
        chance = draft.context.chance("shuffle", len(state.scored), len(state.used))
        draft.emit(Shuffled(tuple(chance.sample(sorted(state.used), len(state.used)))))
    return draft.state.holder[:count]


def refill_racks(draft: Draft) -> None:
    """At the start of a round, with the starter already turned."""
    size = rack_size(draft.state, on_table=1)
    for player in draft.state.present:
        if cards := front_cards(draft, max(0, size - len(draft.state.rack(player)))):
            draft.emit(Drew(player, cards))
