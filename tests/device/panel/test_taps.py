import pytest

from device.games.commotion.cards import DECK
from tests.support.tables import play, refused
from tests.support.tags import load_deck, load_tags, stored_tags, uid


@pytest.fixture
def cards(table):
    """A `live` round under way, and the tags of A's cards."""
    uids = load_deck(table, "x")
    load_deck(table, "y", first=100)
    play(table, "new commotion A B mode=live decks=x,y", "go")
    return dict(zip(DECK, uids, strict=True))


@pytest.fixture
def badges(table):
    names = {name: uid(900 + at) for at, name in enumerate("ABC")}
    load_tags(table, "\n".join(["uid,player", *(f"{tag},{name}" for name, tag in names.items())]))
    return names


def test_a_tap_beeps_and_shows_on_the_arena(hand, cards):
    hand.tap(cards["start"], cards["red 2"])
    assert "A played red 2. R2" in hand.text
    hand.hears("tap")


def test_a_refused_tap_beeps_low_says_why_and_changes_nothing(hand, cards):
    seq = hand.view["seq"]
    hand.tap(uid(999))
    assert "is not enrolled" in hand.text
    assert hand.view["seq"] == seq
    hand.hears("error")
    hand.tap(cards["start"])
    assert "A played a Start. St" in hand.text


def test_ok_insists_on_a_card_after_a_gap(hand, cards):
    hand.tap(cards["start"], cards["red 3"])
    assert "No pile takes red 3." in hand.text and hand.screen.hints["ok"] == "Accept it anyway"
    assert refused(hand.table, "place y blue 5").remedy
    hand.press("ok")
    assert (hand.view["arena"], hand.view["skipped"]) == (["red 3"], ["red 2"])


def test_a_refusal_goes_by_itself_and_never_blocks_action(hand, cards):
    hand.tap(cards["start"], cards["red 3"])
    hand.wait(10_000)
    assert "No pile" not in hand.text
    hand.tap(cards["red 4"])
    hand.press("action")
    assert hand.view["phase"] == "stopped"


def test_two_tags_at_once(hand, cards):
    hand.bench.lay([cards["start"], cards["red 2"]])
    assert "One card at a time" in hand.text
    assert hand.view["arena"] == []


def test_taps_and_presses_keep_their_order_while_the_display_is_gone(hand, cards):
    hand.bench.fault("display", "unplugged")
    for card in ("start", "red 2", "red 3", "red 4"):
        hand.bench.tap(cards[card])
    hand.press("action")
    assert (hand.view["arena"], hand.view["phase"]) == (["red 4"], "stopped")


def test_a_player_changes_deck_before_go(hand, table, cards):
    play(table, "undo")
    hand.menu("A's deck")
    assert hand.screen.title == "A's deck"
    hand.pick("No tags")
    assert hand.view["players"][0]["deck"] is None


def test_badges_seat_players_in_the_order_tapped(hand, table, badges):
    play(table, "new commotion A B", "abandon")
    hand.press("ok")
    hand.pick("Commotion")
    hand.tap(badges["C"], badges["A"])
    hand.pick("Done", "Start")
    assert [seat["name"] for seat in hand.view["seats"]] == ["C", "A"]


def test_badges_tapped_before_choosing_a_game_are_its_players(hand, badges):
    hand.tap(badges["B"], badges["C"])
    hand.press("ok")
    hand.pick("Commotion", "Done", "Start")
    assert [seat["name"] for seat in hand.view["seats"]] == ["B", "C"]


def test_a_badge_answers_any_who(hand, table, badges):
    play(table, "new commotion A B C", "go")
    hand.press("action")
    hand.tap(badges["B"])
    assert hand.view["caller"] == "B"
    hand.tap(badges["C"])
    assert hand.screen.title == "C's count"
    hand.press("back")
    hand.menu("Change the caller")
    hand.tap(badges["C"])
    assert hand.view["caller"] == "C"


def test_a_badge_opens_that_players_count(hand, table, badges):
    play(table, "new commotion A B C", "out A")
    hand.tap(badges["C"])
    hand.enter(10, 9)
    assert hand.view["missing"] == ["A", "B"]


def test_a_deck_is_enrolled_card_by_card_with_back_and_skip(hand, table):
    hand.menu("Tags", "Enrol a deck")
    assert "0/52 Start" in hand.text
    hand.tap(uid(0), uid(1))
    assert "2/52 Red 3" in hand.text
    hand.press("up")
    assert "1/52 Red 2" in hand.text
    hand.press("down")
    hand.tap(uid(0))
    assert "already" in hand.text
    hand.tap(uid(2))
    assert "3/52 Red 4" in hand.text
    hand.press("ok")
    assert "Enrolled 2 tags" in hand.text
    assert [(tag.uid, tag.card) for tag in stored_tags(table)] == [
        (uid(0), "start"),
        (uid(2), "red 3"),
    ]


def test_an_audit_names_the_lost_card_and_replaces_it(hand, table):
    uids = load_deck(table, "x")
    hand.menu("Tags", "Audit a deck", "x")
    hand.tap(uids[0])
    play(table, *(f"tap {each}" for each in uids[2:]))
    assert "51/52 Missing: red 2" in hand.text
    hand.press("down")
    hand.tap(uid(500))
    assert "Deck x is complete" in hand.text


def test_a_stray_card_is_identified(hand, table):
    uids = load_deck(table, "x")
    hand.menu("Tags", "Identify")
    hand.tap(uids[6])
    assert "red 7 of deck x" in hand.text
    hand.press("ok")
    assert hand.view["enrolment"] is None


def test_action_stops_a_round_while_a_tag_is_being_enrolled(hand, table):
    play(table, "new commotion A B", "go", "enrol badge A")
    hand.press("action")
    assert hand.view["phase"] == "stopped"


def test_every_screen_learns_why_the_reader_refused_a_tag_during_enrolment(hand, table):
    play(table, "enrol deck Fox")
    hand.tap(uid(1), "08A1B2C3")
    assert "phone" in hand.view["enrolment"]["problem"]
    assert "Not accepted" in hand.text
    before = hand.view
    assert refused(table, f"tap {uid(1)}").code == "duplicate_tag"
    assert hand.view == before
    hand.tap(uid(2))
    assert (hand.view["enrolment"]["problem"], hand.view["enrolment"]["done"]) == ("", 2)
    hand.bench.lay([uid(3), uid(4)])
    assert "One card" in hand.text
    assert "Two tags" in hand.view["enrolment"]["problem"]
