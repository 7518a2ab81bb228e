"""All that Perexod adds to the web face."""

from pathlib import Path

from device.common.messages import Message
from web.games.perexod import designer, filters, library, new_game, pages, printables
from web.games.site import GameSite
from web.server.links import Link

SITE = GameSite(
    Path(__file__).parent,
    pages.pages,
    blueprints=(filters.blueprint, library.blueprint, designer.blueprint, printables.blueprint),
    links=(Link(Message("Perexod cards"), "/library"),),
    setup_page=new_game.SETUP_PAGE,
)
