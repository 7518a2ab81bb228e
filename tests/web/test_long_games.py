"""What a phone is sent stays the same size however long the game, and every round is in reach."""

import re
from dataclasses import replace
from html import unescape

import pytest

from device.records import history
from tests.support.browser import serve
from tests.support.long_games import KINDS, play_long, sizes
from tests.support.records import load
from tests.support.tables import seeded_table

PATHS = ("/", "/screen", "/sheet?round=20", "/api/view", "/history/{game}", "/history/{game}/log")
ROOM = 1.1  # for longer numbers, and a chart that has filled up


def measured(data, kind, rounds):
    with seeded_table(data / str(rounds)) as table, serve(table) as server:
        play_long(table, kind, rounds)
        return sizes(table, server, PATHS)


def walk(client, path, things, pattern):
    """All that matches on a page and on those that its link to earlier things leads to."""
    found, query = [], ""
    while query is not None:
        page = client.get(path + query).text
        found.append([int(number) for number in re.findall(pattern, page)])
        link = re.search(rf'href="[^"?]*(\?[^"#]*)[^"]*">Earlier {things}<', page)
        query = link and link[1]
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_pages_views_and_updates_are_no_larger_after_ten_times_the_rounds(tmp_path, kind):
    (few, few_sent), (many, many_sent) = (measured(tmp_path, kind, n) for n in (30, 300))
    assert {asked: size for asked, size in many.items() if size > ROOM * few[asked]} == {}
    assert many["/", "keeper"] < 56_000
    assert many_sent < min(ROOM * few_sent, 70_000)


def test_the_page_of_a_paper_game_of_3000_rounds_is_small(clients, table):
    load(table, "A,B,C,D\n" + "20,-3,7,12\n" * 3000, game="commotion")
    page = clients.script().get("/history/1").text
    assert len(page) < 17_000
    assert "total </span>60000<" in page


@pytest.mark.parametrize("path", ["/sheet", "/history/1"])
def test_the_pages_of_a_sheet_hold_every_round_once(clients, table, path):
    play_long(table, "notion", 23)
    pages = walk(clients.script(), path, "rounds", r'<th scope="row">(\d+)<')
    assert pages == [[*range(23, 13, -1)], [*range(13, 3, -1)], [3, 2, 1]]
    assert f'href="{path}?round=23' in clients.script().get(f"{path}?round=19").text


def test_a_short_sheet_has_no_pages(clients, table):
    play_long(table, "commotion", 10)
    page = clients.keeper().get("/").text
    assert "Correct A, round 1:" in page
    assert "other-rounds" not in page


def test_many_notes_are_shown_a_few_at_a_time(clients, table, monkeypatch):
    play_long(table, "notion", 1)
    whole = history.sheet_of

    def with_many_notes(*arguments):
        sheet = whole(*arguments)
        row = replace(sheet.record.rows[0], notes=tuple(f"Move {n}." for n in range(1, 501)))
        laws = tuple(f"<Law {n}>" for n in range(1, 13))
        return replace(sheet, record=replace(sheet.record, rows=(row,), notes=laws))

    monkeypatch.setattr(history, "sheet_of", with_many_notes)
    client = clients.script()
    assert walk(client, "/history/1", "notes", r"&lt;Law (\d+)") == [[*range(3, 13)], [1, 2]]
    assert "Earlier notes are in the game's log. Move 471." in unescape(
        client.get("/history/1").text
    )


@pytest.mark.parametrize("asked", ["/sheet?round=", "/history/1?round=", "/history/1?note="])
def test_what_is_not_a_place_in_the_list_is_refused_in_a_sentence(clients, table, asked):
    play_long(table, "commotion", 12)
    for text in ("x", "0", "-1", "1.5", "²", "<b>", "9" * 5000):
        reply = clients.script().get(asked + text)
        assert reply.status_code == 400, text
        assert "by its number" in reply.text and "<b>" not in reply.text and len(reply.text) < 4000
    for latest in ("", "999"):
        assert '<th scope="row">12<' in clients.script().get(asked + latest).text
