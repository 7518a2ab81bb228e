"""Which regions make up the scoreboard, the big screen and the score sheet's own page."""

from dataclasses import replace
from functools import cache, lru_cache
from zlib import crc32

from device.games.protocol import AnyGame
from device.table.snapshot import Snapshot
from device.table.views import PublicView
from web.games.catalog import SITES
from web.live import frame_regions as frame
from web.live.game_pages import Cover, GamePages
from web.live.regions import Layout, Region
from web.live.shared_regions import NO_SHEET
from web.live.tool_regions import TOOLS, TOOLS_ON_SCREEN, TRAY
from web.server.assets import edition
from web.server.callers import Viewer

_PLAIN = GamePages()
_NO_GAME = GamePages(stage=(), screen=(frame.LOBBY,))


def scoreboard(snapshot: Snapshot, viewer: Viewer) -> Layout:
    view = snapshot.public
    pages = _pages_for(view)
    layout = _scoreboard(_rules_of(snapshot), pages, viewer.actor.keeper)
    if pages.cover and pages.cover.is_up(view, snapshot.own_part(viewer.actor)):
        return _covered(layout, pages.cover)
    return layout


def big_screen(snapshot: Snapshot, viewer: Viewer) -> Layout:
    view = snapshot.public
    return _big_screen(view["engine"], _pages_for(view))


def sheet(snapshot: Snapshot, viewer: Viewer, *, last_round: int | None) -> Layout:
    view = snapshot.public
    return _sheet(view["engine"], _pages_for(view), viewer.actor.keeper, last_round)


def _rules_of(snapshot: Snapshot) -> AnyGame | None:
    play = snapshot.table_state.play
    return play.game if play else None


def _pages_for(view: PublicView) -> GamePages:
    if view["engine"] is None:
        return _NO_GAME
    return SITES[view["engine"]].pages(view) if view["engine"] in SITES else _PLAIN


def _in_slots(
    kind: str,
    slots: dict[str, tuple[Region, ...]],
    styles: tuple[str, ...],
    scripts: tuple[str, ...],
) -> Layout:
    regions = tuple(region for held in slots.values() for region in held)
    # A new edition has new scripts.
    name = " ".join([edition(), kind, *(region.name for region in regions)])
    places = {slot: {region.name for region in held} for slot, held in slots.items()}
    return Layout(name, regions, styles, scripts, slots=places)


@lru_cache
def _scoreboard(game: AnyGame | None, pages: GamePages, keeper: bool) -> Layout:
    slots = {
        "title": (frame.TITLE, frame.WHOAMI),
        "faults": (frame.FAULTS,),
        "top": (pages.status, pages.hint),
        "tray": (TRAY,),
        "tools": (TOOLS,),
        "play": (*(() if keeper else (frame.SEAT,)), *pages.stage, frame.LOBBY),
        "sheet": (NO_SHEET, pages.sheet),
        "log": (frame.NEWS,),
        "foot": (frame.LATEST, pages.strip),
        "more": (*pages.more, frame.TABLE, *((frame.KEEPERS_SEAT,) if keeper else ())),
        "cover": pages.cover.regions if pages.cover else (),
    }
    scripts = (
        "tabs.js",
        "calls.js",
        "awake.js",
        "tools.js",
        *pages.scripts,
        *((pages.correcting,) if keeper else ()),
    )
    # The Rules tab is no region, so another variant needs the page again.
    kind = f"{game.name} {crc32(game.variant.encode())}" if game else ""
    return _in_slots(
        kind, slots, ("scoreboard.css", "rules.css", "tools.css", *pages.styles), scripts
    )


@lru_cache
def _covered(layout: Layout, cover: Cover) -> Layout:
    """It keeps its name and its places, so that the phone need not load the page again."""
    shown = {frame.FAULTS, *cover.regions}
    regions = (
        each if each in shown else Region(each.name, "regions/covered.html")
        for each in layout.regions
    )
    return replace(layout, regions=tuple(regions), behind=layout)


@cache
def _big_screen(game: str | None, pages: GamePages) -> Layout:
    slots = {
        "table": (frame.FAULTS, frame.TITLE, *pages.screen, TOOLS_ON_SCREEN),
        "standings": (pages.standings, frame.SPOKEN),
    }
    return _in_slots(
        str(game),
        slots,
        (*pages.styles, "tools.css", "screen.css"),
        ("screen.js", "voice.js", "awake.js"),
    )


@lru_cache
def _sheet(game: str | None, pages: GamePages, keeper: bool, last_round: int | None) -> Layout:
    name = f"{edition()} {game} {pages.sheet.template} {keeper}"
    regions, scripts = (frame.FAULTS, NO_SHEET, pages.sheet), (pages.correcting,) * keeper
    return Layout(name, regions, pages.styles, scripts, last_round)
