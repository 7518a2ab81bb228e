"""Counts that are possible but unlikely."""

from device.common.messages import Message, Plural
from device.games.commotion.cards import DECK, FRONT, card_in_sentence
from device.games.commotion.state import State
from device.games.players import Names
from device.games.text import listing


def doubts_about(name: str, arena: int, left: int, dealt: int) -> tuple[str, ...]:
    if arena < dealt - left:
        return (
            Plural(
                "{name} used {count} Feeder but has only {arena} in the Arena.",
                "{name} used {count} Feeders but has only {arena} in the Arena.",
                dealt - left,
                name=name,
                arena=arena,
            ),
        )
    if left and arena + left > len(DECK) - FRONT:
        return (Message("{name}'s count leaves too few cards for a Front Five.", name=name),)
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
        cards = listing(map(card_in_sentence, skipped))
        doubts.append(Message("Skipped and never tapped: {cards}.", cards=cards))
    return tuple(doubts)
