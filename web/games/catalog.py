"""What each game adds to the web face."""

from web.games.commotion.site import SITE as COMMOTION
from web.games.notion.site import SITE as NOTION
from web.games.pad.site import SITE as PAD
from web.games.perexod.site import SITE as PEREXOD
from web.games.site import GameSite

SITES: dict[str, GameSite] = {
    "commotion": COMMOTION,
    "notion": NOTION,
    "perexod": PEREXOD,
    "pad": PAD,
}
