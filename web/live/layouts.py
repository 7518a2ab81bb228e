"""Which regions make up the scoreboard, the big screen and the score sheet's own page."""

from dataclasses import replace
from functools import cache, lru_cache

from device.table.snapshot import Snapshot
from device.table.views import PublicView
from web.games.catalog import SITES
from web.live import shared_regions
from web.live.game_pages import Cover, GamePages
from web.live.regions import Layout, Region
from web.server.assets import edition
from web.server.callers import Viewer

_PLAIN = GamePages()
_NO_GAME = GamePages(board=(), screen=(shared_regions.LOBBY,))


def scoreboard(snapshot: Snapshot, viewer: Viewer) -> Layout:
    view = snapshot.public
    pages = _pages_for(view)
    layout = _scoreboard(view["game"], pages, viewer.actor.keeper)
    if pages.cover and pages.cover.is_up(view, snapshot.own_part(viewer.actor)):
        return _covered(layout, pages.cover)
    return layout


def big_screen(snapshot: Snapshot, viewer: Viewer) -> Layout:
    view = snapshot.public
    return _big_screen(view["game"], _pages_for(view))


def sheet(snapshot: Snapshot, viewer: Viewer, *, last_round: int | None) -> Layout:
    return _sheet(snapshot.public["game"], viewer.actor.keeper, last_round)


def _pages_for(view: PublicView) -> GamePages:
    if view["game"] is None:
        return _NO_GAME
    return SITES[view["game"]].pages(view) if view["game"] in SITES else _PLAIN


@cache
def _scoreboard(game: str | None, pages: GamePages, keeper: bool) -> Layout:
    board = list(pages.board)
    # A rematch belongs under the result, and undo under the moves, above what is only read.
    board.insert(1, shared_regions.LOBBY)
    if shared_regions.STEPS not in board:
        above = board.index(pages.standings) if pages.standings in board else len(board)
        board.insert(above, shared_regions.STEPS)
    regions = (
        shared_regions.FAULTS,
        shared_regions.SEAT,
        *board,
        shared_regions.NEWS,
        shared_regions.TABLE,
    )
    # A keeper has a longer menu, and a new edition has new scripts.
    parts = [edition(), str(game), str(keeper), *(each.name for each in pages.board)]
    scripts = (*pages.scripts, "corrections.js") if keeper else pages.scripts
    return Layout(" ".join(parts), regions, pages.styles, scripts)


@cache
def _covered(layout: Layout, cover: Cover) -> Layout:
    """It keeps its name and its places, so that the phone need not load the page again."""
    shown = {shared_regions.FAULTS, *cover.regions}
    regions = (
        each if each in shown else Region(each.name, "regions/covered.html")
        for each in layout.regions
    )
    return replace(layout, regions=tuple(regions))


@cache
def _big_screen(game: str | None, pages: GamePages) -> Layout:
    regions = (shared_regions.FAULTS, *pages.screen, pages.standings)
    parts = [edition(), str(game), *(each.name for each in pages.screen)]
    return Layout(" ".join(parts), regions, (*pages.styles, "screen.css"), ("screen.js",))


@lru_cache
def _sheet(game: str | None, keeper: bool, last_round: int | None) -> Layout:
    name = f"{edition()} {game} {keeper}"
    scripts = ("corrections.js",) if keeper else ()
    regions = (shared_regions.FAULTS, shared_regions.NO_SHEET, shared_regions.SHEET)
    return Layout(name, regions, scripts=scripts, last_round=last_round)
