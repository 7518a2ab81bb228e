"""Whose a reader is. The table remembers it by where the reader is plugged in."""

import re
from collections.abc import Sequence

from device.common.messages import Message
from device.games.commands import number
from device.games.refusal import Refusal
from device.games.text import fold, quoted
from device.games.views import PlayerView
from device.store.store import Store
from device.table.work import Work
from hw.settings import MOST_SEATS

SHARED, AS_IN_SETTINGS = "shared", "default"

_KEY = "reader seats"
_PLACE = re.compile(r"spi[01]\.[012]|usb-[^\s/]{1,60}")
_MOST_REMEMBERED = 64


def reader_seats(store: Store) -> dict[str, int | None]:
    """By place. None is a reader that everyone shares, whatever the settings file says."""
    seats: dict[str, int | None] = store.meta.get(_KEY, {})
    return seats


def seat_number(word: str) -> int:
    return number(word, Message("The seat"), 1, MOST_SEATS)


def player_at(players: Sequence[PlayerView], seat: int | None) -> str | None:
    """Those who have left keep their place, so nobody's reader, button or digit moves."""
    if seat is None or seat > len(players) or players[seat - 1]["left"]:
        return None
    return players[seat - 1]["name"]


def player_in(work: Work, seat: int) -> str | None:
    if (play := work.table_state.play) is None:
        return None
    return player_at(play.game.view(play.state, play.names)["players"], seat)


def nobody_in(seat: int) -> Refusal:
    return Refusal(
        "empty_seat",
        Message("That reader is seat {seat}'s, and nobody is playing there.", seat=seat),
    )


def give_reader(work: Work, place_word: str, seat_word: str) -> None:
    place, choice = place_word.lower(), fold(seat_word)
    if not _PLACE.fullmatch(place):
        raise Refusal(
            "bad_reader",
            Message(
                "{place} is not a place for a reader.",
                place=quoted(place_word),
                hint="`tallymate doctor` gives each reader's place, such as spi0.0.",
            ),
        )
    seats = reader_seats(work.store)
    seats.pop(place, None)
    if choice == AS_IN_SETTINGS:
        news = Message("A reader follows the settings file again.")
    elif choice == SHARED:
        seats[place] = None
        news = Message("A reader is now shared.")
    else:
        seats[place] = seat = seat_number(seat_word)
        news = Message("Seat {seat} was given a reader.", seat=seat)
    work.store.meta.put(_KEY, dict(list(seats.items())[-_MOST_REMEMBERED:]))
    work.announce_chore("reader", news)
