"""What a tagged card is to Commotion."""

import re

from device.common.messages import Message, Plural, Term
from device.games.commands import line_of
from device.games.commotion.cards import (
    DECK,
    START,
    card_name,
    colour_of,
    height_of,
    parse_card,
)
from device.games.offers import Choice
from device.games.tagging import TaggedDeck
from device.games.text import fold


def _read_card(text: str) -> str:
    """Also as people type it in a list: "Red7", "red-7", "7 red"."""
    parts = re.fullmatch(r"([a-z]+)[ _-]?0?(\d+)|0?(\d+)[ _-]?([a-z]+)", fold(text))
    return parse_card(f"{parts[1] or parts[4]} {parts[2] or parts[3]}" if parts else text)


def _heading(card: str) -> str:
    match colour_of(card), height_of(card):
        case "red", number:
            return Message("Red {number}", number=number)
        case "blue", number:
            return Message("Blue {number}", number=number)
        case "yellow", number:
            return Message("Yellow {number}", number=number)
        case "green", number:
            return Message("Green {number}", number=number)
    return Term("card", "Start") if card == START else Term("card", "Stop")


def _copies(count: int, card: str) -> str:
    """Only Starts and Stops come more than once in a deck."""
    if card == START:
        return Plural("{count} start", "{count} starts", count)
    return Plural("{count} stop", "{count} stops", count)


def _place(deck: str, card: str | None, uid: str) -> str:
    return line_of("place", deck, *filter(None, [card]), f"id={uid}")


TAGGED_DECK = TaggedDeck(
    cards=tuple(DECK),
    read_card=_read_card,
    line=_place,
    untimely=frozenset({"not_started", "not_ended", "roll_first", "game_over"}),
    unused=frozenset({"wrong_mode"}),
    label=card_name,
    heading=_heading,
    copies=_copies,
    played_by=lambda name: line_of(f"player={name}"),
    claim=lambda name, deck: line_of("deck", name, deck),
    unheld=frozenset({"deck_not_in_play"}),
)
COMMAND_CARDS = (
    Choice("roll", Message("Roll")),
    Choice("go", Message("Go")),
    Choice("stop", Message("Stop")),
    Choice("out", Message("Out")),
    Choice("score", Message("Score")),
)
