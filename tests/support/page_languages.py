"""Every phone page, and the scoreboard in every phase, in every language.

`python -m tests.support.page_languages FOLDER [LANGUAGE...]` saves sheets of them.
"""

import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from device.common.languages import languages
from tests.support.browser import Phones, caught_up, chromium, serve
from tests.support.pseudo import LONG_PSEUDO
from tests.support.records import COMMOTION
from tests.support.routes import page_paths
from tests.support.scenes import WALKS, enact
from tests.support.sim import simulated
from tests.support.tables import play, seeded_table

CODES = (*list(languages())[1:], "pseudo")

# Whatever sticks out of the page, of a tab or a drawer, or of its own button.
OVERFLOW = """() => {
  const found = [], isWide = (box) => box.scrollWidth > box.clientWidth + 1;
  const look = (within) => {
    if (isWide(within)) found.push(within.id || within.className || "the page");
    for (const each of within.querySelectorAll("button, .button, summary, .fills, .aside")) {
      if (each.offsetWidth && isWide(each)) found.push(each.textContent.trim().slice(0, 60));
    }
  };
  const tabs = [...document.querySelectorAll("[role=tab]")].reverse();
  for (const tab of tabs) {
    tab.click();
    look(document.getElementById(tab.getAttribute("aria-controls")));
  }
  look(document.documentElement);
  for (const drawer of document.querySelectorAll(".drawer")) {
    const path = [];
    for (let at = drawer; at; at = at.parentElement.closest(".drawer")) path.unshift(at);
    path.forEach((each) => each.showModal());
    look(drawer.querySelector(".drawer-body"));
    path.forEach((each) => each.close());
  }
  return [...new Set(found)];
}"""

_A_SHEET, _A_ROW, _TALLEST = 10, 5, 1300


@contextmanager
def _keepers(browser, table, codes, **parts):
    """A keeper's phone for each language, all at one table."""
    with ExitStack() as stack:

        def phones(**more):
            server = stack.enter_context(serve(table, **parts, **more))
            return stack.enter_context(Phones(browser, table, server.port))

        real, pseudo = phones(), phones(wording=LONG_PSEUDO)
        yield {
            code: pseudo.keeper("/join") if code == "pseudo" else real.keeper("/join", locale=code)
            for code in codes
        }


def phases(browser, table, walks, codes=CODES):
    """Each scene's name, a language, and its page, for a keeper who also sits in Ann's seat."""
    with _keepers(browser, table, codes) as pages:
        for walk in walks:
            for at, (scene, steps) in enumerate(WALKS[walk].items()):
                enact(table, steps)
                if at == 0:
                    _sit_down_together(table, pages.values())
                for code, page in pages.items():
                    caught_up(page, table)
                    yield f"{walk}: {scene}", code, page
            for page in pages.values():
                page.goto("about:blank")


def _sit_down_together(table, pages):
    seats = table.snapshot.public["seats"]
    if seats and seats[0]["taken"]:
        play(table, "release Ann")
    token = table.join(table.snapshot.table_state.seating.keeper_code, "Ann" if seats else None)
    for page in pages:
        cookie = next(each for each in page.context.cookies() if each["name"] == "tallymate")
        page.context.add_cookies([{**cookie, "value": token}])
        page.goto("/")


def other_pages(browser, table, codes=CODES):
    """Each route's path, a language, and its page with every fold open."""
    play(table, *COMMOTION)
    with simulated(table) as parts, _keepers(browser, table, codes, **parts) as pages:
        for path in page_paths(table, **parts):
            for code, page in pages.items():
                if path == "/screen" and code in languages():
                    play(table, f"device language {code}")
                page.goto(path)
                page.evaluate(
                    "document.querySelectorAll('main details').forEach(d => d.open = true)"
                )
                yield path, code, page


def _sheet(shots):
    rows = [shots[at : at + _A_ROW] for at in range(0, len(shots), _A_ROW)]
    heights = [max(image.height for _, image in row) + 20 for row in rows]
    sheet = Image.new("RGB", (370 * _A_ROW, sum(heights)), "gray")
    for down, row in enumerate(rows):
        for across, (name, image) in enumerate(row):
            x, y = 370 * across + 5, sum(heights[:down])
            ImageDraw.Draw(sheet).text((x, y + 4), name)
            sheet.paste(image, (x, y + 18))
    return sheet


def _save(folder, codes):
    tours = {
        "phases": lambda browser, table: phases(browser, table, WALKS, codes),
        "pages": lambda browser, table: other_pages(browser, table, codes),
    }
    for kind, tour in tours.items():
        shots = defaultdict(list)
        with (
            chromium() as browser,
            tempfile.TemporaryDirectory() as data,
            seeded_table(Path(data)) as table,
        ):
            for name, code, page in tour(browser, table):
                clip = {"x": 0, "y": 0, "width": 360, "height": _TALLEST}
                picture = page.screenshot(full_page=True, clip=clip)
                shots[code].append((name, Image.open(BytesIO(picture))))
                if found := page.evaluate(OVERFLOW):
                    print(code, name, found)
        for code, taken in shots.items():
            size = _A_SHEET if kind == "phases" else _A_ROW
            for at in range(0, len(taken), size):
                _sheet(taken[at : at + size]).save(folder / f"{kind}-{code}-{at // size + 1}.png")


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    _save(Path(sys.argv[1]), sys.argv[2:] or CODES)
