"""Counts that are possible but unlikely."""

from device.games.commotion.cards import DECK, FRONT, spoken
from device.games.commotion.state import State
from device.games.players import Names
from device.games.text import listing, plural


def doubts_about(name: str, arena: int, left: int, dealt: int) -> tuple[str, ...]:
    if arena < dealt - left:
        return (f"{name} used {plural(dealt - left, 'Feeder')} but has only {arena} in the Arena.",)
    if left and arena + left > len(DECK) - FRONT:
        return (f"{name}'s count leaves too few cards for a Front Five.",)
    return ()


def round_doubts(state: State, names: Names) -> tuple[str, ...]:
    """What to raise before scoring, however each count was entered and by whom."""
    if state.phase != "counting" or state.missing:
        return ()
    doubts: list[str] = []
    for player in state.round.players:
        if count := state.count_of(player):
            doubts += doubts_about(names[player], *count, state.seats[player].dealt)
    if skipped := state.round.arena.skipped:
        doubts.append(f"Skipped and never tapped: {listing(map(spoken, skipped))}.")
    return tuple(doubts)
