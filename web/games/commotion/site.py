"""All that Commotion adds to the web face."""

from pathlib import Path

from web.games.commotion import handicap, pages
from web.games.site import GameSite

SITE = GameSite(
    Path(__file__).parent,
    pages.pages,
    blueprints=(handicap.blueprint,),
    statistics=handicap.for_the_last_table,
)
