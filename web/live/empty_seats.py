"""Where the cards are on phones, a keeper is told who has none, before Go deals to nobody."""

from web.live.looks import Look
from web.live.regions import Data, Region


def _empty_seats(look: Look) -> Data:
    view = look.view
    if view["over"] or not view["viewer"]["keeper"]:
        return {"empty": []}
    free = {seat["name"] for seat in view["seats"] if not seat["taken"]}
    people = (each for each in view["players"] if not each.get("bot"))
    return {"empty": [each["name"] for each in people if each["name"] in free]}


EMPTY_SEATS = Region("empty-seats", "regions/empty_seats.html", ("viewer",), more=_empty_seats)
