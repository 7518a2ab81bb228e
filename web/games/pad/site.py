"""All that score pads add to the web face."""

from pathlib import Path

from web.games.pad import new_game, pages
from web.games.site import GameSite

SITE = GameSite(Path(__file__).parent, pages.pages, setup_page=new_game.SETUP_PAGE)
