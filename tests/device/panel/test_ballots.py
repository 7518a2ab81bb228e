import pytest

from hw.events import Held
from tests.support.panel import at_panel
from tests.support.tables import play, seeded_table
from tests.support.tags import load_tags, uid
from tests.support.waiting import until

# A defends, so B, C and D vote.
DISPUTE = ("new notion A B C D mode=turns first=A", "play A", "challenge B", "dispute")


def voted(hand):
    return [voter["name"] for voter in hand.view["ballot"]["voters"] if voter["voted"]]


def told(hand):
    return hand.view["news"][-1]["text"]


def by_phone(hand, choice):
    play(hand.table, f"vote B {choice}", by="B")


def by_panel(hand, choice):
    hand.press("ok", "up" if choice == "good" else "down")


def by_seat_button(hand, choice):
    (hand.press if choice == "good" else hand.hold)("seat2")


def by_cards(hand, choice):
    hand.tap(uid(1), uid(2 if choice == "good" else 3))


def with_cards(table):
    rows = (f"{uid(1)},B,", f"{uid(2)},,vote good", f"{uid(3)},,vote bad")
    load_tags(table, "\n".join(["uid,player,command", *rows]))


@pytest.mark.parametrize("cast", [by_phone, by_panel, by_seat_button, by_cards])
def test_neither_oled_nor_buzzer_tells_a_sealed_vote(tmp_path, cast):
    traces = []
    for choice in ("good", "bad"):
        with seeded_table(tmp_path / choice) as table:
            with_cards(table)
            play(table, *DISPUTE)
            with at_panel(table) as hand:
                cast(hand, choice)
                assert voted(hand) == ["B"]
                frames = [hand.oled.tobytes()]
                hand.hold("back")
                hand.press("up")
                frames.append(hand.oled.tobytes())
                hand.rig.buzzer.play("click")
                hand.hears("click")
                traces.append((frames, hand.bench.ear.tones))
                play(table, "close")
                assert f"B {choice}" in told(hand)
    assert traces[0] == traces[1]


def test_votes_one_at_a_time_are_revealed_together(hand, table):
    play(table, *DISPUTE, "vote C bad")
    assert "1 of 3 in" in hand.text
    hand.press("ok")
    assert "Your vote B" in hand.text
    hand.press("up")
    assert "Your vote D" in hand.text
    hand.press("down")
    assert hand.view["ballot"] is None
    assert "bad 2, good 1 B good C bad D bad" in hand.text
    hand.press("ok")
    assert hand.screen.title == "The outcome" and "Round 1" in hand.text


def test_with_three_choices_each_voter_picks_from_a_list(hand, table):
    play(table, "new perexod A B C", *(f"take {name} 6 red" for name in "ABC"), "begin")
    hand.hold("back")
    hand.press("seat1")
    assert voted(hand) == []
    hand.press("ok")
    for voter, choice in zip("ABC", "CCA", strict=True):
        assert (hand.screen.title, hand.labels) == (f"{voter} votes", ["A", "B", "C"])
        hand.pick(choice)
    assert hand.text.startswith("C 12, A 6 A C B C C A")
    assert hand.view["turn"] == "C"


def test_a_voter_can_be_skipped_and_the_ballot_closed(hand, table):
    play(table, *DISPUTE)
    hand.press("ok", "ok", "up", "ok")
    assert voted(hand) == ["C"]
    hand.menu("Close the ballot")
    hand.press("ok")
    assert "The votes: C good." in told(hand)


def test_a_question_too_long_for_home_can_be_read_in_full(hand, table):
    answer = "A lighthouse keeper's cat asleep on a warm stone in the evening"
    play(table, *DISPUTE[:3], f'answer "{answer}"', "dispute")
    hand.menu("Read the question")
    assert answer in hand.text


def test_a_show_of_hands(hand, table):
    play(table, *DISPUTE)
    hand.press("down")
    hand.pick("B", "D", "Done")
    assert "The votes: B good, C bad, D good." in told(hand)


def test_the_booth_closes_when_that_vote_comes_from_a_phone(hand, table):
    play(table, *DISPUTE)
    hand.press("ok")
    by_phone(hand, "good")
    assert "Your vote" not in hand.text


@pytest.mark.parametrize(("answer", "vote"), [("ok", "bad"), ("back", "good")])
def test_a_vote_is_replaced_from_the_menu_after_a_question(hand, table, answer, vote):
    play(table, *DISPUTE)
    by_phone(hand, "good")
    hand.menu("B votes")
    hand.press("down")
    assert "B has already voted. Replace that vote?" in hand.text
    hand.press(answer)
    play(table, "close")
    assert f"The votes: B {vote}." in told(hand)


def test_a_show_of_hands_asks_before_it_replaces_a_vote_cast_meanwhile(hand, table):
    play(table, *DISPUTE)
    hand.press("down")
    by_phone(hand, "bad")
    hand.pick("B", "Done")
    assert "B has already voted." in hand.text and voted(hand) == ["B"]
    hand.press("ok")
    assert told(hand).startswith("B's vote was replaced.")


def test_a_badge_calls_its_voter_to_the_buttons(hand, table):
    load_tags(table, f"uid,player\n{uid(1)},D")
    play(table, *DISPUTE)
    hand.tap(uid(1))
    hand.press("up")
    assert voted(hand) == ["D"]


def test_a_vote_card_is_for_the_voter_on_the_screen_and_counts_once(hand, table):
    load_tags(table, f"uid,player,command\n{uid(1)},C,\n{uid(3)},,vote bad")
    play(table, *DISPUTE)
    hand.tap(uid(1))
    hand.press("up", "ok")
    assert "Your vote B" in hand.text
    hand.tap(uid(3))
    hand.tap(uid(3))
    play(table, "close")
    assert "The votes: B bad, C good." in told(hand)


def test_a_badge_whose_booth_was_left_takes_no_card(hand, table):
    with_cards(table)
    play(table, *DISPUTE)
    hand.tap(uid(1))
    hand.press("back")
    hand.tap(uid(3))
    assert voted(hand) == [] and "Whose is that?" in hand.text


def test_seat_buttons_vote_as_their_players(hand, table):
    play(table, *DISPUTE)
    hand.press("seat1")
    hand.hears("error")
    hand.press("seat2", "seat9")
    hand.hold("seat3")
    assert voted(hand) == ["B", "C"]
    assert hand.view["news"][-1]["by"] == "C"
    assert not any(voter["secret"] for voter in hand.view["ballot"]["voters"])
    hand.press("seat4")
    assert "The votes: B good, C bad, D good." in told(hand)


def test_a_held_seat_button_does_nothing_until_it_comes_up(hand, table):
    play(table, *DISPUTE)
    hand.bench.push("seat2")
    until(lambda: hand.bench.events[-1] == Held("seat2"))
    hand.settle()
    assert voted(hand) == []
    hand.bench.release("seat2")
    hand.settle()
    assert voted(hand) == ["B"]


def test_a_button_that_was_down_before_the_ballot_does_not_vote(hand, table):
    play(table, *DISPUTE[:2])
    hand.bench.push("seat2")
    hand.settle()
    play(table, "dispute")
    hand.bench.release("seat2")
    hand.settle()
    assert voted(hand) == []


def test_the_first_seat_button_wins_a_challenge_or_an_out(hand, table):
    play(table, *DISPUTE[:2])
    hand.press("seat3", "seat2")
    assert hand.view["challenge"]["challenger"] == "C"
    play(table, "new commotion A B C", "go")
    hand.press("seat2", "seat1")
    assert hand.view["caller"] == "B"


def test_a_seat_button_stays_its_players_when_someone_leaves(hand, table):
    play(table, "new commotion A B C", "leave A", "go")
    hand.press("seat1", "seat3")
    assert hand.view["caller"] == "C"
