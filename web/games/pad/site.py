"""All that score pads add to the web face."""

from pathlib import Path

from web.games.pad import editor, library, new_game, pages
from web.games.site import GameSite

SITE = GameSite(
    Path(__file__).parent,
    pages.pages,
    blueprints=(library.blueprint, editor.blueprint),
    links=(library.LINK,),
    setup_page=new_game.SETUP_PAGE,
)
