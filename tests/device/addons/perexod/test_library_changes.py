"""Changing the library, and how a game on the table follows."""

import pytest

from device.addons.perexod import cards
from device.addons.perexod.cards_file import import_cards
from device.common.messages import hint_of
from device.games.players import TERMINAL
from tests.support.damage import edit
from tests.support.perexod import fill_library, play_perexod
from tests.support.tables import play, refused, scores, seat, seeded_table
from tests.support.tags import uid

PAPER = ("new perexod Ann Bo", "take Ann 2 blue", "take Bo 6 red")
RAIN = 'library keep event Rain day=1 effects="gain all 1 red"'


def kept(table):
    with table.reading() as store:
        entries = cards.library_entries(store)
    return {each.key: each.card.text for each in entries if each.origin == "invented"}


def offer(table, label):
    return next((o for o in table.snapshot.offers(seat(table, "Ann")) if o.label == label), None)


def menu(table, label):
    field = next(each for each in offer(table, label).fields if each.name == "card")
    return {choice.label: choice.value for choice in field.choices}


@pytest.mark.parametrize("title", ["Rain", "Hail"])
def test_a_tag_follows_its_card_through_an_edit(table, title):
    play(table, RAIN, "enrol library Rain", f"tap {uid(1)}")
    play(table, f'library keep event {title} day=1 effects="gain all 1 blue" replaces=rain')
    assert len(kept(table)) == 1
    assert scores(play(table, *PAPER, f"tap {uid(1)}")) == [9, 9]
    assert scores(play(table, f"event {title} again")) == [12, 12]
    assert len(kept(table)) == 1


def test_an_edit_works_in_a_full_library_and_can_be_edited_back(table, monkeypatch):
    monkeypatch.setattr(cards, "MAX_INVENTED", 1)
    play(table, "library keep chance Fox text=Red")
    said = table.do("library keep chance Fox text=Grey replaces=fox").said[0]
    assert (kept(table), hint_of(said)) == ({"fox-2": "Grey"}, "Its key is fox-2.")
    for key in ("fox-2", "fox"):
        play(table, f"library keep chance Fox text=Red replaces={key}")
        assert kept(table) == {"fox": "Red"}


@pytest.mark.parametrize(
    ("line", "by", "code"),
    [
        ("library keep chance Owl replaces=fox", TERMINAL, "already_kept"),
        ("library keep event Fox replaces=fox", TERMINAL, "bad_day"),
        ("library keep chance Wolf replaces=wolf", TERMINAL, "unknown_card"),
        ("library keep chance Wolf replaces=roundtrip", TERMINAL, "stock_card"),
        ("library keep chance Wolf replaces=fox", "Ann", "keeper_only"),
    ],
)
def test_a_refused_edit_loses_nothing(table, line, by, code):
    play(table, *PAPER, "library keep chance Fox", "library keep chance Owl")
    assert refused(table, line, by=by).code == code
    assert list(kept(table)) == ["fox", "owl"]


def test_a_game_does_not_bring_the_old_face_back(table):
    play(table, *PAPER, "chance Ann Fox on Bo text=Red")
    play(table, "library keep chance Fox text=Grey replaces=fox")
    play_perexod(table)
    assert kept(table) == {"fox-2": "Grey"}


def test_menus_follow_the_library_during_a_game(data):
    with seeded_table(data) as table:
        play(table, "library keep chance Owl", "library keep chance Hare", *PAPER)
        assert {"Owl", "Hare"} <= set(menu(table, "Play a Chance"))
        play(table, RAIN, "library remove hare", "library keep chance Lark replaces=owl")
        import_cards(table, b"kind,title\nchance,Fox", {}, TERMINAL)
    with seeded_table(data) as table:
        chances = set(menu(table, "Play a Chance"))
        assert chances & {"Owl", "Hare", "Lark", "Fox"} == {"Lark", "Fox"}
        line = offer(table, "An Event happens").line(
            {"card": menu(table, "An Event happens")["Rain"]}
        )
        assert scores(play(table, line, by="Ann")) == [7, 7]


@pytest.mark.parametrize(
    ("cards_are", "label"), [("paper", "Play a Chance"), ("screen", "Take a library card")]
)
def test_a_new_card_is_offered_at_once(table, cards_are, label):
    play(table, f"{PAPER[0]} cards={cards_are}", *PAPER[1:])
    assert "Fox" not in menu(table, label)
    play(table, "library keep chance Fox")
    assert "Fox" in menu(table, label)


def test_a_damaged_card_is_left_out_of_the_menus(data):
    with seeded_table(data) as table:
        play(table, *PAPER, "library keep chance Fox", "library keep chance Owl")
    edit(table.folder.store, "UPDATE shelf SET body = replace(body, 'Fox', 'Fax')")
    with seeded_table(data) as table:
        assert set(menu(table, "Play a Chance")) & {"Fox", "Fax", "Owl"} == {"Owl"}


def test_a_move_does_not_read_the_library_for_the_menus(table):
    statements = []
    play(table, *PAPER, RAIN, "begin")
    table.call(lambda work: work.store.connection.set_trace_callback(statements.append))
    play(table, "chance Ann lucky-find on Bo", "end")
    assert "Rain" in menu(table, "An Event happens")
    assert statements and not [each for each in statements if "FROM shelf" in each]


def test_library_cards_beyond_the_menu_are_reached_by_title(table):
    fill_library(table, 60)
    play(table, *PAPER)
    assert offer(table, "Play an older Chance") is None
    play(table, "library keep chance Fox", *PAPER)
    assert "Own 0" not in menu(table, "Play a Chance")
    assert offer(table, "Void an older card") is None
    line = offer(table, "Play an older Chance").line({"card": "Own 0"})
    assert scores(play(table, line, by="Ann")) == [7, 6]
