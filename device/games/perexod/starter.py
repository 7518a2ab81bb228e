"""The cards that come with the game."""

from device.games.perexod.cards import Card, make_card
from device.games.perexod.stock_faces import FROM_THE_RULES, STARTERS, Face


def _card(face: Face) -> Card:
    kind, day = ("event", str(face.day)) if face.day else ("chance", "")
    return make_card(kind, face.title, face.text, day, face.effects)


BUILT_IN = tuple(map(_card, FROM_THE_RULES))
STARTER_SET = tuple(map(_card, STARTERS))
STOCK = {card.key: card for card in (*BUILT_IN, *STARTER_SET)}
