"""All that the score pads add to the web face."""

from pathlib import Path

from web.games.pad import editor, library
from web.games.site import GameSite
from web.live.game_pages import GamePages

_PAGES = GamePages()

SITE = GameSite(
    Path(__file__).parent,
    lambda view: _PAGES,
    blueprints=(library.blueprint, editor.blueprint),
    links=(library.LINK,),
)
