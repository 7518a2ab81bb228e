"""What a browser with an empty cache fetches for each game's scoreboard."""

from tests.bench.processes import scratch
from tests.support.browser import Phones, chromium, serve
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, seeded_table

LIMIT_KB = 60
GAMES = {
    "Commotion": ["new commotion A B C D", *BASE_ROUND, "roll 1", "go"],
    "Commotion `screen`": ["new commotion A B C D mode=screen countdown=0", "go"],
    "Notion `screen`": ["new notion A B C D mode=screen"],
    "Perexod `screen`": ["new perexod A B C D cards=screen"],
}
_TRANSFERRED = """() => ["navigation", "resource"]
    .flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


def _kilobytes(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.clearBrowserCache")
    page.goto(page.url)
    page.wait_for_timeout(500)
    return page.evaluate(_TRANSFERRED) / 1000


def run():
    sizes = {}
    with chromium() as browser:
        for name, lines in GAMES.items():
            with scratch() as data, seeded_table(data) as table, serve(table) as server:
                play(table, *lines)
                with Phones(browser, table, server.port) as phones:
                    pages = (phones.spectator(), phones.seat("A"), phones.keeper())
                    sizes[name] = max(map(_kilobytes, pages))
    figure = "; ".join(f"{name} {size:.0f} KB" for name, size in sizes.items())
    measure = "First load of the scoreboard, the heaviest of spectator, seat and keeper"
    return [(measure, figure, f"{LIMIT_KB} KB", max(sizes.values()) <= LIMIT_KB)]
