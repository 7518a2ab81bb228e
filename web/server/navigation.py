"""The pages in the menu."""

from device.common.messages import Joined, Message
from device.games.players import Actor
from web.games.catalog import SITES
from web.server.links import Link

LINKS = (
    Link(Message("Scoreboard"), "/"),
    Link(Message("New game"), "/new", keeper=True),
    Link(Message("How to play"), "/rules"),
    Link(Message("History and stats"), "/history"),
    Link(Message("Seats and codes"), "/seats"),
    Link(Message("Big screen"), "/screen"),
    Link(Message("Tags"), "/tags", keeper=True),
    *(link for site in SITES.values() for link in site.links),
    Link(Message("Device"), "/device", keeper=True),
    # The globe is for someone who cannot read the menu as it is.
    Link(Joined(["🌐", Message("Language")]), "/language"),
    Link(Message("Simulator"), "/sim", keeper=True, simulated=True),
)


def links_for(actor: Actor, *, simulated: bool) -> list[Link]:
    return [
        link
        for link in LINKS
        if (actor.keeper or not link.keeper) and (simulated or not link.simulated)
    ]
