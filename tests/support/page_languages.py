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
from device.games.commands import line_of
from tests.browser.test_one_screen import MISFITS
from tests.support.browser import Phones, caught_up, chromium, serve
from tests.support.pseudo import LONG_PSEUDO
from tests.support.records import COMMOTION
from tests.support.routes import page_paths
from tests.support.scenes import WALKS, enact
from tests.support.sim import simulated
from tests.support.tables import play, seeded_table

CODES = (*list(languages())[1:], "pseudo")

# Whatever sticks out of the page, a tab or a drawer. With `words`, also labels that do not fit.
OVERFLOW = """(words) => {
  const found = [], range = document.createRange();
  const isWide = (box) => box.scrollWidth > box.clientWidth + 1;
  const isAName = (text) => /[MW]{9}|123456/.test(text.data); // or a number, too long on purpose
  function lookAtWords(label) {
    const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
    const { left, right } = label.getBoundingClientRect();
    for (let text; (text = texts.nextNode()); ) {
      if (isAName(text) || text.parentElement.closest(".unseen")) continue;
      for (const { 0: word, index } of text.data.matchAll(/[\\p{L}\\u00ad]+/gu)) {
        if (word.includes("\\u00ad")) continue; // it may break there
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [first, second] = range.getClientRects();
        if (second && second.top > first.top + 4) found.push(`broken: ${word}`);
        if (first && (first.right > right || first.left < left)) found.push(`cut: ${text.data}`);
      }
    }
  }
  function look(within) {
    const boxes = [within, ...within.querySelectorAll(".fills, .aside, .tabs")];
    found.push(...boxes.filter(isWide).map((box) => box.id || box.className || "the page"));
    const labels = "button, .button, summary, th, dt, h1, h2, .top p, .votes span, #countdown";
    for (const label of words ? within.querySelectorAll(labels) : []) {
      if (label.offsetWidth) lookAtWords(label);
    }
  }
  for (const tab of [...document.querySelectorAll("[role=tab]")].reverse()) {
    tab.click();
    look(document.getElementById(tab.getAttribute("aria-controls")));
  }
  look(document.documentElement);
  const tops = [...document.querySelectorAll(".tab-bar button")].map((each) => each.offsetTop);
  if (words && new Set(tops).size > 1) found.push("the tabs take two rows");
  const drawers = [...document.querySelectorAll(".drawer")];
  drawers.forEach((each) => (each.open = true));
  drawers.forEach((each) => look(each.querySelector(".drawer-body")));
  drawers.forEach((each) => (each.open = false));
  return [...new Set(found)];
}"""

_A_SHEET, _A_ROW, _TALLEST = 10, 5, 1300


def misfits(page, code):
    """The pseudo-language may wrap and scroll, but nothing in it may stick out sideways."""
    is_real = code != "pseudo"
    return page.evaluate(
        f"""(words) => [
          ...(words && document.getElementById("play-tab") ? ({MISFITS})() : []),
          ...({OVERFLOW})(words),
        ]""",
        is_real,
    )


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


def phases(browser, table, walks, codes=CODES, *, swapped=False):
    """Each scene's name, a language, and its page. Languages take turns at being the keeper's."""
    with _keepers(browser, table, codes) as pages:
        for walk in walks:
            for at, (scene, steps) in enumerate(WALKS[walk].items()):
                enact(table, steps)
                if at == 0:
                    _sit_down(table, pages.values(), swapped + list(WALKS).index(walk))
                for code, page in pages.items():
                    caught_up(page, table)
                    yield f"{walk}: {scene}", code, page
            for page in pages.values():
                page.goto("about:blank")
            for line in ("timer off", "dice off"):
                table.do(line)


def _sit_down(table, pages, first_keeper):
    """Every other phone is the first player's and a keeper's. The rest are the second player's."""
    seating, seats = table.snapshot.table_state.seating, table.snapshot.public["seats"]
    for seat in seats:
        table.do(line_of("release", seat["name"]))
    names = [*(seat["name"] for seat in seats), None, None]
    tokens = [table.join(seating.keeper_code, names[0]), table.join(seating.code, names[1])]
    for at, page in enumerate(pages, first_keeper):
        cookie = next(each for each in page.context.cookies() if each["name"] == "tallymate")
        page.context.add_cookies([{**cookie, "value": tokens[at % 2]}])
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
        "phases-swapped": lambda browser, table: phases(browser, table, WALKS, codes, swapped=True),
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
                if found := misfits(page, code):
                    print(code, name, found)
        for code, taken in shots.items():
            size = _A_ROW if kind == "pages" else _A_SHEET
            for at in range(0, len(taken), size):
                _sheet(taken[at : at + size]).save(folder / f"{kind}-{code}-{at // size + 1}.png")


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    _save(Path(sys.argv[1]), sys.argv[2:] or CODES)
