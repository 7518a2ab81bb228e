from itertools import pairwise
from xml.etree import ElementTree

import pytest

from device.games.refusal import Refusal
from device.records import history, story
from device.records.chart import WIDTH, chart
from device.records.rounds import telling_rounds
from device.store.folder import Folder
from device.store.store import reading
from tests.support.commotion import round_of
from tests.support.records import COMMOTION, NOTION, finished, load, points_of, quick_game
from tests.support.tables import play
from tests.support.waiting import until

SVG = "{http://www.w3.org/2000/svg}"


def sheet_of(table, number):
    with table.reading() as store:
        return history.sheet_of(store, history.find(store, number))


def many_games(count, first=0):
    return "Round,Ann,Bo\n" + "".join(f"1,{n},5\n2,3,4\n" for n in range(first, first + count))


def test_a_sheet_shows_the_correction_and_the_latecomer(table):
    play(table, *COMMOTION)
    sheet = sheet_of(table, 1)
    assert points_of(sheet) == {"Ann": [29, 10, 30], "Bo": [8, 10, 10], "Cy": [None, 24, -13]}
    assert [(each.name, each.rank) for each in sheet.ranking] == [("Ann", 1), ("Bo", 2), ("Cy", 3)]
    assert sheet.outcome == "Ann won after 3 rounds"


def test_notion_keeps_its_answer_and_votes_under_todays_names(table):
    play(table, *NOTION, "rename Cy Cyrus", "new commotion Ann Bo")
    notes = " ".join(sheet_of(table, 1).record.rows[0].notes)
    assert "A <b>wet</b> dog" in notes
    assert "Cyrus good" in notes


def test_the_list_has_every_status_and_the_game_on_the_table_does_not_lag(table, data):
    quick_game(table, "Ann", "Bo")
    play(table, "new notion Ann Bo", "abandon", "new notion Ann Bo", "new commotion Ann Bo")
    play(table, *round_of("Bo", Ann="18 4", Bo="24 0"))
    with reading(Folder(data)) as store:
        games = history.page(store).games
    assert [each.status for each in games] == ["playing", "parked", "abandoned", "finished"]
    assert games[0].record.totals == (10, 29)


def test_whoever_left_ranks_last(table):
    play(table, "new commotion A B C target=40", *round_of("C", A="18 4", B="9 11", C="30 0"))
    play(table, "leave C", *round_of("A", A="30 0", B="9 11"))
    assert [each.name for each in sheet_of(table, 1).ranking] == ["A", "B", "C"]


def test_pages_hold_each_game_once(table):
    load(table, many_games(45), game="notion")
    numbers, before = [], None
    with table.reading() as store:
        for size in (20, 20, 5):
            page = history.page(store, before=before)
            assert len(page.games) == size
            numbers += [each.number for each in page.games]
            before = page.older
    assert (numbers, before) == (list(range(45, 0, -1)), None)


def test_the_first_page_is_no_more_work_with_ten_times_the_games(table):
    def sqlite_steps():
        steps = []
        with table.reading() as store:
            store.connection.set_progress_handler(lambda: steps.append(1), 1)
            history.page(store)
        return len(steps)

    load(table, many_games(200), game="notion")
    with_few = sqlite_steps()
    load(table, many_games(1800, 200), game="notion")
    assert sqlite_steps() == with_few


def test_a_missing_game_or_store_is_no_failure(data):
    with reading(Folder(data)) as store:
        assert history.page(store).games == []
        with pytest.raises(Refusal, match="no game 7"):
            history.find(store, 7)
    assert not data.exists()


def test_the_log_says_who_entered_what(table):
    play(table, "new commotion Ann Bo", "out Ann")
    play(table, "count Bo 18 4", by="Bo")
    play(table, "undo")
    with table.reading() as store:
        lines = [(told.line.text, told.line.by) for told in story.whole(store, 1)]
    assert lines[0][0].startswith("Game 1 began: Perpetual Commotion.")
    assert lines[2:] == [
        ("Bo counted Arena 18, Feeders 4.", "Bo"),
        ("Undone: Bo counted Arena 18, Feeders 4.", "the terminal"),
    ]


def test_the_logs_pages_join_up_across_entries_that_say_nothing(table):
    play(table, "new commotion Ann Bo mode=screen countdown=0", "go")
    for _ in range(4):
        play(table, *["flip Ann"] * 70, by="Ann")
        play(table, "stop", "go")
    with table.reading() as store:
        page = story.latest(store, 1, size=3)
        lines = page.lines
        while page.older:
            page = story.latest(store, 1, before=page.older, size=3)
            lines = page.lines + lines
        assert len(lines) == 10
        assert lines == list(story.whole(store, 1)) == list(story.since(store, 0))


def test_each_scored_round_is_told_once(table):
    said = []
    with telling_rounds(table, said.append):
        play(table, *COMMOTION, "rename Cy Cyd", "park", "resume 1", *NOTION)
        until(lambda: len(said) >= 5)
    assert len(said) == 5
    assert said[0] == "Game 1, Perpetual Commotion, Round 1: Ann +29 = 29, Bo +10 = 10."
    assert said[2].endswith("Cy −13 = 11. Ann wins with 69!")
    assert said[3].startswith("Game 2, Perpetual Notion, Round 1: Ann +5 = 5")


def test_the_chart_draws_each_total_at_its_height(table):
    play(table, *COMMOTION)
    svg = ElementTree.fromstring(chart(sheet_of(table, 1)))
    ticks = {text.text: float(text.get("y")) for text in svg.iter(f"{SVG}text")}
    lines = [line.get("points").split() for line in svg.iter(f"{SVG}polyline")]
    totals = [
        [
            round(20 * (float(at.split(",")[1]) - ticks["0"]) / (ticks["20"] - ticks["0"]))
            for at in line
        ]
        for line in lines
    ]
    assert totals == [[0, 29, 39, 69], [0, 8, 18, 28], [0, 24, 11]]


def test_a_long_games_chart_keeps_its_ends_and_peaks_in_few_points(table):
    spikes = {1234: 400, 1235: -400, 2001: -200, 2002: 200, 3000: 100}
    rounds = (f"{spikes.get(number, 0)},{number % 2}" for number in range(1, 3001))
    load(table, "\n".join(["Ann,Bo", *rounds]), game="commotion")
    svg = ElementTree.fromstring(chart(finished(table)[0]))
    ticks = {text.text: float(text.get("y")) for text in svg.iter(f"{SVG}text")}
    rounds_at = {text.text: float(text.get("x")) for text in svg.iter(f"{SVG}text")}
    ann, bo = (
        [tuple(map(float, at.split(","))) for at in line.get("points").split()]
        for line in svg.iter(f"{SVG}polyline")
    )
    assert len(ann) <= len(bo) <= 50
    assert ann == sorted(ann, key=lambda place: place[0])
    totals = [round(1000 * (y - ticks["0"]) / (ticks["1k"] - ticks["0"]), -1) for _, y in ann]
    assert [total for total in totals if total] == [400, -200, 100]
    assert ann[0][0] == bo[0][0] and ann[-1][0] == bo[-1][0] == rounds_at["3000"]
    assert all(len(line) <= 11 for line in svg.iter(f"{SVG}g"))


@pytest.mark.parametrize("score", [0, -7, 123456])
def test_ten_level_players_are_told_apart_without_colour(table, score):
    names = ["<b>&amp;", "W" * 24, *"ABCDEFGH"]
    load(table, f"{','.join(names)}\n{','.join([str(score)] * 10)}\n", game="notion")
    svg = ElementTree.fromstring(chart(finished(table)[0]))
    markers = {(line[-1].get("d"), line[-1].get("class")) for line in svg.iter(f"{SVG}g")}
    assert len(markers) == 10
    labels = list(svg.iter(f"{SVG}text"))[-10:]
    assert [label.text for label in labels[:3]] == ["<b>&amp;", "WWWWW…", "A"]
    heights = sorted(float(label.get("y")) for label in labels)
    assert min(b - a for a, b in pairwise(heights)) > 12
    assert heights[0] > 0
    assert float(labels[1].get("x")) + 6 * 12 <= WIDTH


def test_there_is_no_chart_before_the_first_round(table):
    play(table, "new commotion Ann Bo")
    assert chart(sheet_of(table, 1)) is None
