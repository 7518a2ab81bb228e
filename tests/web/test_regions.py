import pytest
from jinja2 import DictLoader, Environment

from tests.support.http import Stream
from tests.support.tables import play, seat
from web.live.regions import Layout, Region
from web.live.renderer import Renderer
from web.server.callers import STRANGER, Viewer


def test_a_region_is_rendered_once_for_all_and_again_only_when_its_data_changes(table):
    drawn = []
    templates = Environment(loader=DictLoader({"round": "{{ note(view) }}"}))
    templates.globals["note"] = drawn.append
    renderer, layout = Renderer(templates), Layout("page", (Region("r", "round", ("round",)),))
    play(table, "new commotion A B")
    viewers = (STRANGER, Viewer(seat(table, "A"), True), Viewer(seat(table, "B"), True))
    for line in ("out A", "count A 20 0", "count B 9 9", "score"):
        play(table, line)
        for viewer in viewers:
            renderer.page(layout, table.snapshot, viewer)
    assert drawn == [{"round": 1}, {"round": 2}]


def test_a_phone_is_sent_only_the_regions_that_it_lacks(server, table):
    play(table, "new commotion A B")
    with Stream(server, path="/?live=") as fresh:
        everything = fresh.next("regions")["regions"]
    held = ".".join(digest for digest, _ in everything.values())
    with Stream(server, path=f"/?live={held}") as returning:
        assert returning.next("regions")["regions"] == {}
        play(table, "go")
        changed = {"status", "hint", "before-go", "latest", "news"}
        assert set(returning.next("regions")["regions"]) == changed


def test_a_page_that_failed_half_way_is_whole_the_next_time(table):
    failures = [None, RuntimeError()]

    def may_fail():
        if failures and (failure := failures.pop(0)):
            raise failure
        return ""

    sources = {"frail": "{{ may_fail() }}{{ view.phase }}", "sound": "{{ view.phase }}"}
    templates = Environment(loader=DictLoader(sources))
    templates.globals["may_fail"] = may_fail
    renderer = Renderer(templates)
    layout = Layout("page", tuple(Region(name, name, ("phase",)) for name in sources))
    play(table, "new commotion A B")
    renderer.page(layout, table.snapshot, STRANGER)
    play(table, "go")
    with pytest.raises(RuntimeError):
        renderer.page(layout, table.snapshot, STRANGER)
    shown = renderer.page(layout, table.snapshot, STRANGER)
    assert [each.html for each in shown] == ["playing", "playing"]


def test_what_the_cards_cover_is_compiled_before_they_are_put_down(server, table):
    play(table, "new commotion A B mode=screen countdown=0", "go")
    token = table.join(table.snapshot.table_state.seating.code, "A")
    with Stream(server, token, "/?live=") as phone:
        phone.next("regions")
        compiled = {name for _, name in server.app.jinja_env.cache}
        play(table, "stall")
        assert "Round" in phone.next("regions")["regions"]["sheet"][1]
        late = {name for _, name in server.app.jinja_env.cache} - compiled
        assert late <= {"working.html"}  # one line, which only a scored round includes


@pytest.mark.parametrize(
    ("lines", "hints"),
    [
        (
            ["new notion A B C mode=turns first=A", "play A", "challenge B"],
            {"A": "Name a thing", "B": "Accept the answer", "C": "New to this game?"},
        ),
        (
            ["new notion A B C mode=turns first=A", "play A"],
            {"A": "New to this game?", "B": "Add a clue", "C": "Challenge!"},
        ),
        (["new yahtzee A B"], {"A": "Touch the box", "B": "Round 1 of 13.<"}),
    ],
)
def test_only_a_seat_that_can_act_is_told_to(clients, table, lines, hints):
    play(table, *lines)
    for name, hint in hints.items():
        assert hint in clients.seat(name).get("/").text.partition('id="hint"')[2][:300]
