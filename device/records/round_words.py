"""A game's word for a round, inside a sentence. A word of the game's own keeps its capital."""

from device.common.messages import Message
from device.games.protocol import Game


def round_noun(round_name: str) -> str:
    # Translators: a round of a game, inside a sentence such as "Totals by round".
    return Message("round") if round_name == Game.round_name else round_name


def rounds_noun(round_name: str) -> Message:
    if round_name == Game.round_name:
        return Message("rounds")
    # Translators: the plural of a game's own word for a round.
    return Message("{round}s", round=round_name)
