"""What a game may add to the web face. A game with none of this still plays on phones."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from flask import Blueprint

from device.store.store import Store
from device.table.views import PublicView
from web.games.setup_page import SetupPage
from web.live.game_pages import GamePages
from web.server.links import Link


@dataclass(frozen=True)
class GameSite:
    """The files in its `templates/` and `static/` are known by the game's name: notion/rack.html.

    Where they exist, `static/theme.css` is on every page, `new_players.html` and `new_options.html`
    are on the New game page, `needs.html` and `set_up.html` are in How to play, `sim_hint.html` is
    on the simulator's page, `working.html` explains a cell of the score sheet, and
    `statistics.html` follows the game's statistics. A game with a tagged deck needs `card.html`,
    whose macro `card` draws one.
    """

    folder: Path
    pages: Callable[[PublicView], GamePages]  # it returns constants, so a mode can have its own
    blueprints: tuple[Blueprint, ...] = ()
    links: tuple[Link, ...] = ()  # in the menu
    # What `statistics.html` gets as `extra`, for everyone or for one player.
    statistics: Callable[[Store, str | None], Mapping[str, object]] | None = None
    setup_page: SetupPage = field(default_factory=SetupPage)
