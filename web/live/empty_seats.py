"""Where the cards are on phones, it says who has none, before Go deals to nobody."""

from functools import partial

from web.live.looks import Look
from web.live.regions import Data, Region


def _empty_seats(look: Look, *, for_seats: bool) -> Data:
    view = look.view
    is_told = view["viewer"]["keeper"] or (for_seats and view["viewer"]["seat"])
    if view["over"] or not is_told:
        return {"empty": []}
    free = {seat["name"] for seat in view["seats"] if not seat["taken"]}
    people = (each for each in view["players"] if not each.get("bot"))
    return {"empty": [each["name"] for each in people if each["name"] in free]}


def empty_seats_region(*, for_seats: bool) -> Region:
    """A keeper is always told. Seats are too, in a game that any of them can start."""
    more = partial(_empty_seats, for_seats=for_seats)
    return Region("empty-seats", "regions/empty_seats.html", ("viewer",), more=more)


EMPTY_SEATS = empty_seats_region(for_seats=False)
