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
