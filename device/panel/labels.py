"""Short words that many screens put beside a button."""

from device.common.messages import Message
from device.games.offers import Offer

BACK = Message("Back")
CHOOSE = Message("Choose")
CLOSE = Message("Close")
DONE = Message("Done")
MENU = Message("Menu")
NEXT = Message("Next")
SCORES = Message("Scores")

# The verbs of the table, and of the parts that games share.
_SHORT_VERBS = {
    "close": CLOSE,
    # Translators: a show of hands, in a vote.
    "hands": Message("Hands"),
    "redo": Message("Redo"),
    "rematch": Message("Rematch"),
    "resume": Message("Resume"),
    "roll": Message("Roll"),
    # Translators: a verb, to score the round.
    "score": Message("Score"),
    "undo": Message("Undo"),
    "vote": Message("Vote"),
}


def short_label(offer: Offer) -> str:
    return offer.short or _SHORT_VERBS.get(offer.verb, offer.label)
