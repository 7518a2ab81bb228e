"""Two tables that differ only in a secret must look the same to everyone else, on every face."""

import json
import time

import pytest

from device.addons.notion.clues import import_clues
from device.games.commands import line_of
from device.games.players import TERMINAL
from device.records import story
from tests.support.clients import Clients, give
from tests.support.notion import clues, rack
from tests.support.panel import at_panel
from tests.support.tables import play, seeded_table

PAGES = ("/api/view", "/", "/screen", "/history", "/history/1", "/data/export/json")


@pytest.fixture(autouse=True)
def _one_moment(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_700_000_000.0)


def start(table, cards):
    import_clues(table, "\n".join(cards).encode(), {}, TERMINAL)
    play(table, "new notion A B C D mode=screen first=A rack=5")


def seen_by_others(table, probes):
    """All that anyone but B can get: pages, JSON, refusals, the OLED and the log."""
    clients = Clients(table)
    viewers = [clients.script(), clients.keeper(), clients.terminal(), clients.seat("C")]
    pages = [viewer.get(path) for viewer in viewers for path in PAGES]
    refusals = [give(viewer, line) for viewer in viewers for line in probes]
    assert {page.status_code for page in pages} == {200}
    assert not any(each.json["ok"] for each in refusals)
    with at_panel(table) as hand:
        frames = [hand.oled.tobytes()]
        hand.press("back")
        frames += [hand.oled.tobytes(), hand.labels]
    with table.reading() as store:
        log = json.dumps([told.as_json() for told in story.whole(store, 1)])
    return [each.text for each in pages + refusals], frames, log


def test_a_sealed_vote(tmp_path):
    def with_vote(choice):
        with seeded_table(tmp_path / choice, clock=lambda: 0) as table:
            start(table, clues(40))
            play(table, "play A 1", by="A")
            play(table, "challenge C", "answer a sponge", "dispute", "vote D good")
            assert play(table, f"vote B {choice}", by="B")["you"]["vote"] == choice
            play(table, "undo", "redo")
            return seen_by_others(table, ["vote B maybe", "preview close", "preview vote C bad"])

    assert with_vote("good") == with_vote("bad")


def test_a_rack(tmp_path):
    with seeded_table(tmp_path / "peek") as table:
        start(table, clues(40))
        held = rack(table, "B")

    def with_cards(name, cards):
        with seeded_table(tmp_path / name, clock=lambda: 0) as table:
            start(table, cards)
            play(table, "play A 1", by="A")
            probes = [line_of(*verb, "B", held[0]) for verb in (["play"], ["preview", "play"])]
            return rack(table, "B"), seen_by_others(table, [*probes, "play B 1", "play B"])

    # The same shuffle, with other words on just the cards that B is dealt.
    swapped = [f"Another {card}" if card in held else card for card in clues(40)]
    (one, first), (other, second) = with_cards("one", clues(40)), with_cards("other", swapped)
    assert not set(one) & set(other)
    assert first == second
