"""What is kept from one snapshot to the next is what working it out afresh would give."""

import json
import random

import pytest

from device.games.players import PANEL, SPECTATOR
from device.table.memo import Memo
from device.table.snapshot import Snapshot
from tests.support.snooping import SETUPS, Snoops
from tests.support.tables import play, seat
from tests.support.thorough import cases
from web.live import layouts
from web.live.framers import PageFramer, ViewFramer
from web.live.renderer import Renderer
from web.live.views import ViewWriter
from web.server.callers import Credentials


def afresh(table):
    def work_out(work):
        public = work.desks.public_view(work.store, work.table_state, Memo())
        return Snapshot(0, work.table_state, public, {}, work.desks.desks)

    return table.call(work_out)


class OpenPage:
    """A phone that applies each frame to what it holds."""

    def __init__(self, renderer, token):
        self.credentials, self._held, self.frames = Credentials(token), {}, 0
        self._framer = PageFramer(renderer, layouts.scoreboard, self.credentials, set())

    def shows(self, snapshot):
        frame, self._framer = self._framer.frame(snapshot)
        if frame:
            self.frames += 1
            self._held |= json.loads(frame.partition(b"data: ")[2])["regions"]
        return {name: html for name, (_, html) in self._held.items()}


@pytest.mark.parametrize("setup", cases(SETUPS, thorough=["notion, votes", "perexod, on paper"]))
def test_views_and_pages_are_as_if_nothing_were_kept(table, clients, setup):
    templates, views = clients.app.jinja_env, ViewWriter()
    renderer, snoops, pages = Renderer(templates), Snoops(table, setup, random.Random(setup)), {}
    streams = {}
    for _ in range(120):
        snoops.step()
        kept, fresh = table.snapshot, afresh(table)
        assert kept.record == fresh.record
        assert kept.view(PANEL) == fresh.view(PANEL)
        seated = {table.actor_for(token): token for token in snoops.tokens}
        for token in (None, *seated.values()):
            actor = (token and table.actor_for(token)) or SPECTATOR
            stream = streams.get(token) or ViewFramer(views, Credentials(token))
            frame, streams[token] = stream.frame(kept)
            wanted = json.loads(json.dumps(fresh.view(actor)))
            assert json.loads(frame.partition(b"data: ")[2]) == wanted
            assert json.loads(views.written(kept, actor)) == wanted
            page = pages.setdefault(token, OpenPage(renderer, token))
            viewer, shown = page.credentials.viewer(fresh), page.shows(kept)
            for region in Renderer(templates).page(
                layouts.scoreboard(fresh, viewer), fresh, viewer
            ):
                assert shown[region.name] == region.html, snoops.history[-5:]


def test_a_flip_leaves_the_other_seats_parts_alone(table):
    play(table, "new commotion A B mode=screen countdown=0", "go")
    play(table, "flip A", by="A")
    before = {name: table.snapshot.own_part(seat(table, name)) for name in "AB"}
    play(table, "flip A", by="A")
    assert table.snapshot.own_part(seat(table, "A")) != before["A"]
    assert table.snapshot.own_part(seat(table, "B")) is before["B"]


def open_pages(table, clients, names):
    renderer, code = Renderer(clients.app.jinja_env), table.snapshot.table_state.seating.code
    return [OpenPage(renderer, table.join(code, name)) for name in names]


def test_a_flip_is_sent_to_no_page_but_its_own(table, clients):
    play(table, "new commotion A B mode=screen countdown=0", "go")
    pages = open_pages(table, clients, "AB")
    for flips in range(4):
        if flips:
            play(table, "flip A", by="A")
        seen = table.snapshot.seq - flips
        for page in pages:
            page.shows(table.snapshot)
    assert [page.frames for page in pages] == [4, 1]
    assert table.do("flip B", seat(table, "B"), seen=seen).ok


def test_regions_behind_a_hand_are_empty_until_it_is_put_down(table, clients):
    play(table, "new commotion A B mode=screen countdown=0", "go")
    (page,) = open_pages(table, clients, "A")
    filled = {name for name, html in page.shows(table.snapshot).items() if html}
    assert filled == {"hand-rivals", "hand-arena", "hand"}
    play(table, "stop")
    filled = {name for name, html in page.shows(table.snapshot).items() if html}
    assert "hand" not in filled
    assert {"status", "arena", "standings", "news"} <= filled


@pytest.mark.parametrize(
    "setup, move",
    [
        (("new commotion A B mode=screen countdown=0", "go"), "flip A"),
        (("new commotion A B", "out A", "count A 20 0"), "count A 21 0"),
    ],
)
def test_a_move_reads_nothing_from_the_store(table, setup, move):
    statements = []
    play(table, *setup)
    table.call(lambda work: work.store.connection.set_trace_callback(statements.append))
    play(table, move, by="A")
    assert any(each.startswith("INSERT") for each in statements)
    assert [each for each in statements if each.startswith("SELECT")] == []
