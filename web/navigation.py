"""The pages in the menu."""

from dataclasses import dataclass

from device.games.players import Actor


@dataclass(frozen=True)
class Link:
    label: str
    path: str
    keeper: bool = False  # shown only to keepers
    simulated: bool = False  # shown only under --sim


LINKS = (
    Link("Scoreboard", "/"),
    Link("New game", "/new", keeper=True),
    Link("History and stats", "/history"),
    Link("Seats and codes", "/seats"),
    Link("Big screen", "/screen"),
    Link("Perexod cards", "/library"),
    Link("Tags", "/tags", keeper=True),
    Link("Notion clues", "/clues", keeper=True),
    Link("Simulator", "/sim", keeper=True, simulated=True),
)


def links_for(actor: Actor, *, simulated: bool) -> list[Link]:
    return [
        link
        for link in LINKS
        if (actor.keeper or not link.keeper) and (simulated or not link.simulated)
    ]
