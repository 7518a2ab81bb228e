"""All that Commotion adds to the web face."""

from pathlib import Path

from web.games.commotion import filters, handicap, pages
from web.games.site import GameSite

SITE = GameSite(
    Path(__file__).parent,
    pages.pages,
    blueprints=(filters.blueprint, handicap.blueprint),
    statistics=handicap.for_the_last_table,
)
