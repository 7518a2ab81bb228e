"""Pads at a real table: pickers, cards, records and exports."""

import json

from device.games.players import PANEL
from device.records.exports import FORMATS
from device.records.statistics import statistics
from tests.support.records import finished, load
from tests.support.tables import play, refused, scores, seeded_table
from tests.support.tags import uid

REFEREED = ["Perpetual Commotion", "Perpetual Notion", "Perexod"]


def one_round(table, options, a=5, b=9):
    return play(table, f"new pad A B rounds=1 {options}", f"enter A {a}", f"enter B {b}", "score")


def new_games(table):
    return [each for each in table.snapshot.offers(PANEL) if each.verb == "new"]


def exported(table, name):
    with table.reading() as store:
        return "".join(FORMATS[name].write(store))


def test_the_last_ten_titles_come_first_and_then_the_refereed_games(table):
    assert [each.label for each in new_games(table)][:4] == [*REFEREED, "Score pad"]
    for number in range(11):
        one_round(table, f'title="Game {number}"')
    play(table, "new skyjo A B", 'new pad A B title="game 5"', "park")
    titles = ["game 5", "Skyjo", *(f"Game {n}" for n in (10, 9, 8, 7, 6, 4, 3, 2))]
    assert [each.label for each in new_games(table)][:13] == [*titles, *REFEREED]


def test_a_title_starts_again_as_it_was_played(table):
    one_round(table, 'title="Lost Cities" wins=lowest')
    one_round(table, "title=Other target=7")
    view = play(table, new_games(table)[1].line())
    shown = [view[key] for key in ("game", "title", "ranking", "rounds", "target")]
    assert shown == ["pad", "Lost Cities", "lowest", 1, None]
    view = play(table, "rematch")
    assert [view[key] for key in ("game", "title", "ranking", "rounds", "target")] == shown


def test_a_sheet_keeps_its_rows_through_a_restart_and_a_rematch(data):
    with seeded_table(data) as table:
        play(table, "new categories A title=Wingspan rows=Birds,Eggs", "enter A birds 4")
    with seeded_table(data) as table:
        assert play(table, "enter A eggs 3")["winners"] == ["A"]
        assert [each["label"] for each in play(table, "rematch")["columns"]] == ["Birds", "Eggs"]


def test_records_keep_titles_apart_and_rank_each_its_own_way(table, tmp_path):
    for options in (
        "title=Golf wins=lowest",
        "title=golf wins=lowest",
        "title=Кости",
        "title=Golf",
    ):
        one_round(table, options)
    play(table, "new scrabble Solo", "enter Solo 3", "finish")
    with table.reading() as store:
        leaders = [
            (each.rules.title, each.games, each.players[0].name) for each in statistics(store)
        ]
    assert leaders == [
        ("golf", 2, "A"),
        ("Кости", 1, "B"),
        ("Golf", 1, "B"),
        ("Scrabble", 1, "Solo"),
    ]
    games = json.loads(exported(table, "bgstats"))["games"]
    assert [each["highestWins"] for each in games] == [False, True, True, True]
    assert len({each["uuid"] for each in games}) == len({each["id"] for each in games}) == 4
    text = exported(table, "csv")
    assert text.startswith("\ufeff")  # for the title's sake
    with seeded_table(tmp_path / "other") as other:
        load(other, text)
        assert [(each.rules.title, each.ranking[0].name) for each in finished(other)] == [
            (each.rules.title, each.ranking[0].name) for each in finished(table)
        ]


def test_two_phones_that_enter_one_turn_score_it_once(table):
    seen = play(table, "new scrabble A B")["seq"]
    assert table.do("enter A 24", seen=seen).ok
    assert refused(table, "enter A 24", by="A", seen=seen).code == "stale"


def test_seats_entering_one_round_do_not_disturb_each_other(table):
    seen = play(table, "new pad A B")["seq"]
    assert table.do("enter A 1", seen=seen).ok and table.do("enter B 2", seen=seen).ok
    play(table, "score")
    assert refused(table, "enter B 3", seen=seen).code == "stale"


def test_badges_and_command_cards_play_a_pad(table):
    cards = ("badge Ann", "badge Bo", 'command "new uno"', 'command "enter 20"', "command score")
    for number, card in enumerate(cards):
        play(table, f"enrol {card}", f"tap {uid(number)}")
    ann, bo, new, twenty, score = (f"tap {uid(number)}" for number in range(5))
    assert scores(play(table, ann, bo, new, ann, bo, twenty, score)) == [20, 0]


def test_a_rename_follows_a_team_into_the_rematch(table):
    play(table, "new pad A B C team.A=x team.B=x", "rename A Z", "rematch")
    assert scores(play(table, "enter Z 1", "enter B 2", "enter C 4", "score")) == [3, 3, 4]
