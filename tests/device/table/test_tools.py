"""Dice, the countdown and who starts, on a real table."""

from collections import Counter

import pytest

from device.common.messages import hint_of
from device.games.players import SPECTATOR
from tests.support.panel import StillClock
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, refused, scores, seeded_table

ALL = ("dice 5d6", "dice keep 1", "timer 60", "choose", 'poll "Tea?"', "vote A yes", "close")


@pytest.mark.parametrize(
    ("line", "count", "sides", "added"),
    [
        ("dice", 1, 6, 0),
        ("dice d20", 1, 20, 0),
        ("dice 2D6+1", 2, 6, 1),
        ("dice 3d4 - 20", 3, 4, -20),
        ("dice 12d100", 12, 100, 0),
        ("dice 3W6", 3, 6, 0),
        ("dice 2к8+1", 2, 8, 1),
    ],
)
def test_dice_roll_with_no_game_and_are_logged(table, line, count, sides, added):
    view = play(table, line)
    faces = view["dice"]["faces"]
    assert len(faces) == count and all(1 <= face <= sides for face in faces)
    assert view["dice"]["total"] == sum(faces) + added
    assert ", ".join(map(str, faces)) in view["news"][-1]["text"]
    assert table.snapshot.view(SPECTATOR)["dice"] == view["dice"]


def test_every_face_and_every_name_comes_up(table):
    faces = Counter(face for _ in range(50) for face in play(table, "dice 12d6")["dice"]["faces"])
    assert sorted(faces) == [1, 2, 3, 4, 5, 6] and min(faces.values()) > 40
    play(table, "new commotion A B C", "leave C")
    assert {play(table, "choose")["chosen"]["name"] for _ in range(40)} == {"A", "B"}


def test_kept_dice_stay_and_the_rest_roll(table):
    first = play(table, "dice 12d100+5")["dice"]
    second = play(table, "dice keep 12 1 3")["dice"]
    assert [second["faces"][at] for at in (0, 2, 11)] == [first["faces"][at] for at in (0, 2, 11)]
    assert second["faces"] != first["faces"] and second["total"] == sum(second["faces"]) + 5
    assert (second["kept"], second["rolls"]) == ([1, 3, 12], 2)
    assert play(table, "dice keep 2")["dice"]["rolls"] == 3
    afresh = play(table, "dice keep")["dice"]
    assert (afresh["spec"], afresh["kept"], afresh["rolls"]) == ("12d100+5", [], 1)
    assert refused(table, "dice keep 1", seen=second["seq"]).code == "stale"
    assert play(table, "dice off")["dice"] is None
    assert refused(table, "dice keep 1").code == "no_dice"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dice 13d6", "number of dice must be from 1 to 12, not 13"),
        ("dice 0d6", "number of dice must be from 1 to 12, not 0"),
        ("dice d1", "sides must be from 2 to 100, not 1"),
        ("dice d101", "sides must be from 2 to 100, not 101"),
        ("dice d6+1001", "number added must be from −1000 to 1000"),
        ("dice six", '"six" does not name any dice'),
        ("dice 2d6 3d6", "does not name any dice"),
        ('dice ""', "does not name any dice"),
        ("dice keep 3", "place must be from 1 to 2, not 3"),
        ("dice keep 1 1", "named twice"),
        ("dice keep 1 2", "Every die is kept"),
        ("timer", "missing"),
        ("timer 0", "seconds must be from 1 to 7200, not 0"),
        ("timer soon", 'not "soon"'),
        ("choose", "name the people"),
        ("choose Ann ann", "named twice"),
        ("choose " + " ".join(f"P{each}" for each in range(25)), "at most 24"),
        ('poll "Tea?"', "no game is on the table"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(table, line, cause):
    play(table, "dice 2d6", "timer 30")
    assert cause in refused(table, line).message


def test_roll_points_to_the_dice_when_there_is_no_game(table):
    refusal = refused(table, "roll")
    assert refusal.code == "no_game" and "`dice`" in hint_of(refusal.message)


def test_seats_use_the_tools_and_spectators_do_not(table):
    play(table, "new commotion A B")
    for line in ("dice", "timer 5", "choose", 'poll "Tea?"'):
        assert refused(table, line, by=SPECTATOR).code == "spectator"
        assert play(table, line, by="B")["news"][-1]["by"] == "B"


def test_the_tools_change_no_score_and_stay_out_of_undo(table):
    before = play(table, "new commotion A B C D", *BASE_ROUND)
    after = play(table, *ALL)
    assert scores(after) == scores(before) != [0, 0, 0, 0]
    assert table.do("undo", seen=before["seq"]).ok
    undone = table.snapshot.public
    assert scores(undone) == [0, 0, 0, 0]
    assert all(undone[key] == after[key] for key in ("dice", "countdown", "chosen", "poll"))
    assert scores(play(table, *ALL, "redo")) == scores(before)


def test_a_countdown_is_on_the_tables_clock_and_outlasts_a_restart(data):
    clock = StillClock()
    clock.now = 5000
    with seeded_table(data, clock=clock) as table:
        countdown = play(table, "timer 90")["countdown"]
        assert (countdown["seconds"], countdown["since"], countdown["until"]) == (90, 5000, 95_000)
        clock.now = 20_000
        shown = play(table, "timer 90", "dice 3d6", "choose Ann Bo")
        assert shown["countdown"]["until"] == 110_000
    with seeded_table(data, clock=clock) as table:
        view = table.snapshot.public
        assert all(view[key] == shown[key] for key in ("dice", "countdown", "chosen", "news"))
        assert play(table, "timer OFF")["countdown"] is None


def test_a_new_game_clears_all_but_a_running_countdown(data):
    clock = StillClock()
    with seeded_table(data, clock=clock) as table:
        view = play(table, "dice", "choose A B", "timer 60", "new commotion A B")
        assert (view["dice"], view["chosen"], view["countdown"]["seconds"]) == (None, None, 60)
        clock.now = 60_000
        assert play(table, "new notion A B")["countdown"] is None


def test_the_chosen_is_spelt_as_known_and_follows_a_rename(table):
    assert play(table, "new commotion Ann Bo", "choose ann")["chosen"]["name"] == "Ann"
    assert play(table, "rename Ann Anna")["chosen"]["name"] == "Anna"


def test_a_move_reads_nothing_of_the_tools_from_the_store(table):
    play(table, "new commotion A B C D", "dice 5d6", "timer 60", 'poll "Tea?"', "go")
    statements = []
    table.call(lambda work: work.store.connection.set_trace_callback(statements.append))
    play(table, "out A", "count B 18 4")
    assert any("INSERT INTO journal" in each for each in statements)
    assert not any(f"'{key}'" in each for each in statements for key in ("dice", "countdown"))
