"""A tap means what was under the finger. The page's clock moves only when a test moves it."""

import random

import pytest
from playwright.sync_api import expect

from tests.support.browser import caught_up, open_drawer, open_tab
from tests.support.scenes import WALKS, enact
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play
from tests.support.waiting import until

SETTLED_MS = 600
# They put another game on the table, which is a new page.
LEAVING = {"Rematch", "Park the game", "Watch bots play"}
# These are the same in every game, so one walk tries them.
FRAME = {"Sound and vibration", "Play", "Sheet", "Log", "Rules", "Tools"}
TABLE = {"Abandon the game", "Someone joins", "Someone leaves", "Leave the game", "Release a seat"}
TABLE |= {"Rename a player", "Take a seat too", "Play against bots", "Close"}
# Their controls are of the same kinds as those of another walk of that game.
VARIATIONS = {"commotion with tags", "notion", "perexod", "wizard", "scrabble"}

COUNT_REQUESTS = """() => {
  const send = window.fetch;
  window.requests = { made: 0, open: 0 };
  window.fetch = async (...given) => {
    if (!String(given[0]).includes("preview")) requests.made++; // a preview follows a timer
    requests.open++;
    const reply = await send(...given), body = await reply.json();
    return { json: async () => (requests.open--, body) };
  };
}"""
CONTROLS = """() => [...document.querySelectorAll("button, .close, input[type=checkbox]")]
  .filter((each) => each.offsetWidth && !each.matches(":disabled, [data-unguarded], [data-post] *"))
  .map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    const words = (each.ariaLabel ?? each.textContent).replace(/\\d+:\\d\\d/, "");
    const label = words.trim() || each.value;
    const isHit = each.contains(document.elementFromPoint(...at));
    return isHit && { label, at, repeats: "repeats" in each.dataset };
  }).filter(Boolean)"""
EFFECTS = """() => [
  requests.made,
  document.querySelectorAll("dialog[open] button").length,
  ...[...document.querySelectorAll("dialog[open], :checked, [aria-selected=true], [data-saved]")]
    .map((each) => each.ariaLabel ?? each.value + each.textContent),
]"""
IS_RACED_FOR = "at => document.elementFromPoint(...at).closest('[data-unguarded]') !== null"


class Finger:
    def __init__(self, page, table):
        self.page, self._table = page, table
        page.clock.install()
        page.reload()
        caught_up(page, table)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
        page.evaluate(COUNT_REQUESTS)

    def catch_up(self):
        state = "[requests.open, live.dataset.seq, live.dataset.connected]"

        def is_quiet():
            waiting, seq, connected = self.page.evaluate(state)
            if connected != "true":  # the stream's patience runs on the page's clock too
                self.page.clock.run_for(100)
            return (waiting, seq, connected) == (0, str(self._table.snapshot.seq), "true")

        until(is_quiet)

    def settle(self):
        self.catch_up()
        self.page.clock.run_for(SETTLED_MS)
        if self.page.evaluate("live.dataset.connected") != "true":
            self.settle()

    def controls(self):
        return {each["label"]: each for each in self.page.evaluate(CONTROLS)}

    def tap(self, at):
        self.page.mouse.click(*at)
        self.catch_up()

    def is_ignored(self, at, *, after_ms):
        self.page.clock.run_for(after_ms)
        if self.page.evaluate(IS_RACED_FOR, at):
            return True
        before = self.page.evaluate(EFFECTS), self._table.snapshot.seq
        self.tap(at)
        return (self.page.evaluate(EFFECTS), self._table.snapshot.seq) == before

    def start_again(self, moves):
        while ahead := len(self._table.snapshot.table_state.play.applied) - moves:
            play(self._table, "undo" if ahead > 0 else "redo")
        self.page.evaluate("""() => {
          document.querySelectorAll("dialog[open]").forEach((each) => each.close());
          document.querySelector("[role=tab]").click();
        }""")
        self.settle()


def double_tap_everything(finger, table, tried, left_out, chance):
    """Each control of the scene, and of the drawers that they open. Returns those that failed."""
    moves, failed = len(table.snapshot.table_state.play.applied), []
    finger.start_again(moves)
    phase = table.snapshot.public["phase"]
    paths = [(label,) for label in finger.controls()]
    while paths:
        *way, label = path = paths.pop()
        key = (phase, label) if not way else (*way, "a number") if label.isdigit() else path
        if key in tried or label in left_out:
            continue
        tried[key] = False
        for opener in way:
            finger.tap(finger.controls()[opener]["at"])
            finger.settle()
        control = finger.controls().get(label)
        if control and not control["repeats"]:
            tried[key] = not finger.is_ignored(control["at"], after_ms=0)
            if not finger.is_ignored(control["at"], after_ms=chance.randint(150, 300)):
                failed.append(path)
            if not way and finger.page.locator("dialog[open]").count():
                paths += [(label, inner) for inner in finger.controls()]
        finger.start_again(moves)
    return failed


def _walkers():
    """A keeper has a seat's controls and more, except where a seat holds cards."""
    for walk in [each for each in WALKS if " for " not in each][1:]:
        first, second = ("seat", "keeper") if "on phones" in walk else ("keeper", "seat")
        yield pytest.param(walk, first, marks=[pytest.mark.thorough] * (walk in VARIATIONS))
        yield pytest.param(walk, second, marks=pytest.mark.thorough)


@pytest.mark.parametrize(("walk", "viewer"), [*_walkers()])
def test_a_second_tap_and_a_tap_just_after_anothers_move_do_nothing(phones, table, walk, viewer):
    finger, tried, chance, failed = None, {}, random.Random(walk), {}
    left_out = LEAVING if walk == "notion in turns" else LEAVING | FRAME | TABLE
    for scene, steps in WALKS[walk].items():
        before = finger.controls() if finger else {}
        enact(table, steps)
        if finger is None:
            finger = Finger(phones.keeper() if viewer == "keeper" else phones.seat("Ann"), table)
        finger.catch_up()
        newcomers = [each for label, each in finger.controls().items() if label not in before]
        finger.page.clock.run_for(chance.randint(150, 300))
        for control in newcomers if before else ():
            if not finger.is_ignored(control["at"], after_ms=0):
                failed[scene, "after another's move"] = control["label"]
        if found := double_tap_everything(finger, table, tried, left_out, chance):
            failed[scene] = found
    assert failed == {}
    assert sum(tried.values()) > 1, tried  # first taps that did something


def test_a_change_under_a_resting_finger_cancels_its_tap(phones, table):
    play(table, "new commotion A B", "out A", "count A 20 0")
    finger = Finger(phones.keeper(), table)
    finger.settle()
    page, undo = finger.page, finger.page.get_by_role("button", name="Undo")
    undo.hover()
    page.mouse.down()
    play(table, "count A 21 0")
    finger.settle()
    page.mouse.up()
    assert page.evaluate("requests.made") == 0
    undo.click()
    until(lambda: table.snapshot.public["players"][0]["arena"] == 20)


def test_a_tap_on_the_dimmed_page_closes_the_drawer_and_presses_nothing_behind(phones, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    page, seq = phones.keeper(), table.snapshot.seq
    open_tab(page, "Sheet")
    behind = page.get_by_role("switch").bounding_box()
    drawer = open_drawer(page, "Correct B, round 1")
    drawer.get_by_role("button", name="Correct it").click(trial=True)
    page.touchscreen.tap(behind["x"] + 5, behind["y"] + 5)
    expect(page.locator("#correction")).to_be_hidden()
    expect(page.get_by_role("switch")).to_be_checked()
    assert table.snapshot.seq == seq


def test_opposites_never_take_each_others_place(phones, table):
    def place_of(label):
        return page.get_by_role("button", name=label, exact=True).bounding_box()

    def overlap(one, other):
        return one["x"] < other["x"] + other["width"] and other["x"] < one["x"] + one["width"]

    play(table, "new commotion A B")
    page = phones.keeper()
    go = place_of("Go")
    play(table, "go")
    stop = place_of("Stop")
    play(table, "stop")
    assert not overlap(go, stop) and not overlap(stop, place_of("Carry on"))
    undo = page.get_by_role("button", name="Undo").bounding_box()
    play(table, "undo", "undo")
    assert not overlap(undo, page.get_by_role("button", name="Redo").bounding_box())
