"""The pages in the menu."""

from device.games.players import Actor
from web.games.catalog import SITES
from web.server.links import Link

LINKS = (
    Link("Scoreboard", "/"),
    Link("New game", "/new", keeper=True),
    Link("History and stats", "/history"),
    Link("Seats and codes", "/seats"),
    Link("Big screen", "/screen"),
    Link("Tags", "/tags", keeper=True),
    *(link for site in SITES.values() for link in site.links),
    Link("Simulator", "/sim", keeper=True, simulated=True),
)


def links_for(actor: Actor, *, simulated: bool) -> list[Link]:
    return [
        link
        for link in LINKS
        if (actor.keeper or not link.keeper) and (simulated or not link.simulated)
    ]
