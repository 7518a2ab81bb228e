"""All that Commotion adds to the web face."""

from pathlib import Path

from web.games.commotion import filters, handicap, new_game, pages
from web.games.site import GameSite

SITE = GameSite(
    Path(__file__).parent,
    pages.pages,
    blueprints=(filters.blueprint, handicap.blueprint),
    statistics=handicap.for_the_last_table,
    setup_page=new_game.SETUP_PAGE,
)
