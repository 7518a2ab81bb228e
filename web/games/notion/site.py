"""All that Notion adds to the web face."""

from pathlib import Path

from device.common.messages import Message
from web.games.notion import clues, new_game, pages
from web.games.site import GameSite
from web.server.links import Link

SITE = GameSite(
    Path(__file__).parent,
    pages.pages,
    blueprints=(clues.blueprint,),
    links=(Link(Message("Notion clues"), "/clues", keeper=True),),
    setup_page=new_game.SETUP_PAGE,
)
