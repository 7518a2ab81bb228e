from unittest.mock import patch

from device.games.offers import Field, Offer
from device.panel.forms import can_fill
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, scores, seat


def test_only_typed_text_keeps_an_offer_off_the_panel():
    def offer(name, **more):
        return Offer("Label", ("verb", Field(name, "Label", "text", **more)))

    assert not can_fill(offer("answer"))
    assert can_fill(offer("answer", optional=True))
    assert can_fill(offer("deck", default="1"))
    assert can_fill(offer("name"))


def test_back_returns_to_the_previous_answer(hand, table):
    play(table, "new commotion A B", "out A", "count A 20 0")
    hand.press("ok")
    hand.enter(15)
    hand.press("back")
    assert "Arena cards 15" in hand.text
    hand.enter(16, 7)
    assert (hand.view["players"][1]["arena"], hand.view["players"][1]["feeders"]) == (16, 7)


def test_a_number_stops_at_its_limit(hand, table):
    play(table, "new commotion A B", "out A", "count A 20 0")
    hand.press("ok", "ok", *["up"] * 8)
    assert "Feeders left 13" in hand.text


def test_undo_and_redo_say_what_they_move(hand, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    hand.press("up")
    assert "Undo this? Round 1 scored: A +29" in hand.text
    hand.press("back")
    assert scores(hand.view) == [29, 10, -13, -23]
    hand.press("up", "ok")
    assert scores(hand.view) == [0, 0, 0, 0]
    assert "Undone: Round 1 scored" in hand.text
    hand.menu("Redo")
    assert "Redo this? Round 1 scored: A +29" in hand.text
    hand.press("ok")
    assert scores(hand.view) == [29, 10, -13, -23]


def test_a_correction_is_previewed_before_it_is_stored(hand, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    hand.menu("Correct a count")
    hand.pick("B")
    hand.enter(16, 4)
    assert "Round 1 would be: B 16 − 2×4 = 8. Go ahead?" in hand.text
    assert scores(hand.view)[1] == 10
    hand.press("ok")
    assert scores(hand.view) == [29, 8, -13, -23]


def test_an_impossible_correction_is_explained_and_can_be_mended(hand, table):
    play(table, "new commotion A B C D", *BASE_ROUND)
    hand.menu("Correct a count")
    hand.pick("A")
    hand.enter(20, 2)
    assert "Not possible" in hand.text
    hand.press("ok")
    hand.enter(0)
    hand.press("ok")
    assert scores(hand.view)[0] == 25


def test_a_warning_is_shown(hand, table):
    play(table, "new commotion A B", "out A")
    hand.press("ok")
    hand.enter(12)
    assert "only 12" in hand.text
    assert hand.view["players"][0]["arena"] == 12


def test_a_count_from_a_phone_drops_only_that_players_form(hand, table):
    play(table, "new commotion A B C", "out A", "count A 20 0")
    hand.press("ok", "up")
    play(table, "count C 9 11", by="C")
    assert "B's count" in hand.text and "13" in hand.text
    play(table, "count B 18 4", by="B")
    hand.press("up", "up")
    assert "Done elsewhere B counted" in hand.text
    hand.press("ok")
    assert "All in" in hand.text and hand.view["players"][1]["arena"] == 18


def test_an_undo_is_dropped_when_the_last_move_is_another(hand, table):
    play(table, "new commotion A B C", "out A")
    hand.press("up")
    play(table, "count B 18 4", by="B")
    assert "Undo this?" not in hand.text


def test_undo_meets_a_flip_that_the_panel_had_no_need_to_draw(hand, table):
    play(table, "new commotion A B mode=screen countdown=0", "go")
    hand.settle()
    flipped = play(table, "flip A", by="A")["you"]
    hand.bench.press("back")
    hand.pick("Undo")
    hand.press("ok")
    assert table.snapshot.view(seat(table, "A"))["you"] != flipped
    assert hand.view["phase"] == "playing"


def test_a_press_that_loses_the_race_to_the_table_is_refused_as_stale(hand, table):
    play(table, "new commotion A B C", "out A")
    hand.press("up")
    submit = table.submit

    def after_a_phone(line, actor, **more):
        submit("count B 18 4", seat(table, "B"))
        return submit(line, actor, **more)

    with patch.object(table, "submit", after_a_phone):
        hand.press("ok")
    assert "Look again" in hand.text
    assert hand.view["missing"] == ["A", "C"]


def test_a_form_does_not_outlive_its_round_or_game(hand, table):
    play(table, "new commotion A B C D", "out A", "count A 24 0")
    hand.menu("A's count")
    play(table, *BASE_ROUND[2:])
    hand.wait(3000)
    assert "A rolls" in hand.text
    hand.menu("Someone leaves")
    play(table, "new commotion A B C D")
    assert "Who leaves?" not in hand.text


def test_the_cursor_keeps_its_row_while_the_menu_changes(hand, table):
    play(table, "new commotion A B C", "out A")
    hand.press("back")
    hand.move_to("C's count")
    play(table, "count A 20 0")
    hand.press("ok")
    assert hand.screen.title == "C's count"


def test_a_corrections_question_says_what_would_happen(hand, table):
    play(table, "new commotion A B C D target=30", *BASE_ROUND)
    hand.menu("Correct a caller", "A")
    assert "Round 1 would not change. Go ahead?" in hand.text
    hand.hold("back")
    hand.menu("Correct a count", "A")
    hand.enter(25, 0)
    assert "A would win. Go ahead?" in hand.text and not hand.view["over"]
    hand.press("ok")
    assert hand.view["news"][-1]["text"].startswith("Round 1 corrected: A 25")
