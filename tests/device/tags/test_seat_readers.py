import pytest

from device.games.commotion.cards import DECK
from device.games.refusal import Refusal
from device.records import story
from device.tags.scanned import uid_for
from tests.support.commotion import column
from tests.support.hardware import CLASSIC, LONG, NTAG, NTAG_TWIN
from tests.support.tables import play, refused, seeded_table
from tests.support.tags import load_deck, load_tags, uid

GOOD, OUT, BADGE = uid(900), uid(901), uid(902)


@pytest.fixture
def decks(table):
    load_tags(table, f"uid,command,player\n{GOOD},vote good,\n{OUT},out,\n{BADGE},,Bo")
    return {
        name: dict(zip(DECK, load_deck(table, name, first=100 * at), strict=True))
        for at, name in enumerate("xyz")
    }


def test_a_card_scores_for_the_readers_seat_whichever_deck_it_is_from(table, decks):
    x, _, z = decks.values()
    play(table, 'new commotion Ann "Bo = B" mode=live decks=x,-', "go")
    play(table, f"tap {x['start']} seat=2", f"tap {z['red 2']} seat=2", f"tap {x['red 3']}")
    again = refused(table, f"tap {x['start']} seat=1")
    assert again.message == "That card already counts for Bo = B this round."
    assert refused(table, f"tap {x['red 5']} seat=2").code == "no_pile"
    view = play(table, "insist", f"tap {OUT} seat=1")
    assert (column(view, "arena"), view["caller"]) == ([1, 3], "Ann")


def test_a_seat_that_is_empty_or_no_seat_is_refused(table, decks):
    start = decks["x"]["start"]
    play(table, "new commotion Ann Bo Cy mode=live", "leave Bo", "go")
    codes = [refused(table, f"tap {start} seat={seat}").code for seat in (2, 4, "x")]
    assert codes == ["empty_seat", "empty_seat", "not_a_number"]
    for line in (f"tap {start} seat=0", f"tap {start} seat=11", f"tap {start} sat=1", "tap seat=1"):
        refused(table, line)
    assert column(play(table, f"tap {start} seat=3"), "arena") == [0, None, 1]


def test_a_vote_card_is_the_seats_vote(table, decks):
    play(
        table, "new notion Ann Bo Cy Di mode=turns first=Ann", "play Ann", "challenge Bo", "dispute"
    )
    view = play(table, f"tap {GOOD} seat=3", f"tap {GOOD} seat=3")
    assert [each["name"] for each in view["ballot"]["voters"] if each["voted"]] == ["Cy"]


def test_a_badge_and_a_card_claim_a_deck(table, decks):
    play(table, "new commotion Ann Bo mode=live")
    assert refused(table, f"tap {decks['x']['stop']}").code == "not_started"
    view = play(table, f"tap {BADGE}", f"tap {decks['x']['stop']}")
    assert column(view, "deck") == ["y", "x"]
    assert refused(table, f"tap {decks['z']['stop']}").code == "deck_not_in_play"
    assert column(play(table, f"tap {BADGE}", f"tap {decks['z']['stop']}"), "deck") == ["y", "z"]


def test_a_wrong_holder_is_mended_until_the_round_is_scored(table, decks):
    x, y, _ = decks.values()
    play(table, "new commotion Ann Bo mode=live bonus=off", "go")
    play(table, *(f"tap {x[card]}" for card in ("start", "red 2", "red 3")), f"tap {y['start']}")
    play(table, f"tap {x['blue 2']} seat=1", "out Ann", "feeders Bo 13")
    assert refused(table, "deck Bo x", by="Bo").code == "keeper_only"
    assert "First say who really has it" in refused(table, "deck Ann z").message
    view = play(table, "deck Bo x")
    assert column(view, "arena") == [2, 3]
    assert [pile["by"] for pile in view["piles"]] == ["Bo", "Ann"]
    assert column(play(table, "undo"), "arena") == [4, 1]
    view = play(table, "redo", "score")
    assert (column(view, "score"), column(view, "deck")) == ([7, -23], ["x", "y"])
    assert view["passing"] and not play(table, "deck Ann y")["passing"]


def test_mending_says_when_a_typed_count_hides_it(table, decks):
    play(table, "new commotion Ann Bo mode=tally", "out Ann", f"tap {decks['x']['stop']}")
    play(table, "count Bo 20 3")
    assert list(table.do("deck Bo x").warnings) == ["Bo's typed count of 20 overrides the taps."]


def test_seats_and_chores_outlast_a_restart_in_no_games_log(tmp_path):
    with seeded_table(tmp_path) as table:
        play(table, "new commotion Ann Bo", "enrol badge Ann", f"tap {NTAG}", "forget badge Ann")
        play(table, "reader spi0.0 2", "reader usb-1.2 shared", "reader spi0.1 1")
        before = play(table, "reader spi0.1 default")
        for line in ("reader kitchen 1", "reader spi0.0 11", "reader spi0.0"):
            refused(table, line)
    with seeded_table(tmp_path) as table, table.reading() as store:
        view = table.snapshot.public
        assert view["reader_seats"] == {"spi0.0": 2, "usb-1.2": None}
        assert view["news"] == before["news"] and len(view["news"]) == 6
        assert [told.line.verb for told in story.whole(store, 1)] == ["new"]
        assert [told.game for told in story.latest(store).lines] == [1, *[None] * 6]


def typed(table, number, *enrolled):
    load_tags(table, "\n".join(["uid,player", *(f"{tag},P{tag}" for tag in enrolled)]))
    with table.reading() as store:
        return uid_for(store, number)


def test_a_typed_number_finds_its_tag_in_any_form(table):
    forms = {
        CLASSIC: "e0020755 E0:02:07:55 3758229333 1426522848 962106709424 550702E0",
        "00000102": "0000000258 258 0033619968",
        NTAG: f"{NTAG} {int(NTAG, 16)} 04A1B2C3 3283263748 0077705923 C3D4E580 584193258143",
        LONG: f"{LONG} {int(LONG, 16)}",
    }
    for tag, numbers in forms.items():
        assert {typed(table, number, *forms) for number in numbers.split()} == {tag}
    listed = (
        "0XE0 0X02 0X07 0X55",
        "CARD UID: E0 02 07 55",
        "E0 2 7 55",
        "224,2,7,85",
        "224 2 7 85",
    )
    assert {typed(table, number, *forms) for number in listed} == {CLASSIC}


@pytest.mark.parametrize(
    ("number", "twins"),
    [("1426522848", (CLASSIC, "550702E0")), (str(0x8804A1B29F), (NTAG, NTAG_TWIN))],
)
def test_a_number_that_could_be_two_tags_names_both(table, number, twins):
    with pytest.raises(Refusal) as refusal:
        typed(table, number, *twins)
    assert refusal.value.code == "ambiguous_tag"
    assert all(f"P{tag}'s badge" in refusal.value.message for tag in twins)


def test_a_new_number_is_read_as_usb_readers_write_it(table):
    assert typed(table, "1426522848", NTAG) == CLASSIC
    for junk in ("HELLO", "12*", "9" * 60):
        with pytest.raises(Refusal, match="not a tag's number"):
            typed(table, junk, NTAG)
