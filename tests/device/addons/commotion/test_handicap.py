import pytest

from device.games.players import SPECTATOR, TERMINAL
from tests.support.commotion import column, round_of
from tests.support.handicaps import compare
from tests.support.panel import at_panel
from tests.support.tables import play, refused

# Ann earns 24 + 2×13 = 50 a round and Bo 18 + 2×6 = 30: each is 10 from the mean, or 4 Feeders.
ROUND = round_of("Ann", Ann="24 0", Bo="18 7")
UNEVEN = ("new commotion Ann Bo bonus=off target=80", *ROUND * 3)


@pytest.mark.parametrize("speeds", [("fast", "slow"), ("fast", "steady", "steady", "slow")])
def test_it_narrows_the_gap_between_unequal_bots(speeds):
    feeders, without, with_it = compare(speeds, seed=1)
    assert feeders["A"] > 13 > feeders[max(feeders)]
    assert without > 20
    assert abs(with_it) < without / 2


def test_it_leaves_equal_bots_nearly_level():
    feeders, _, _ = compare(("steady", "steady"), seed=1)
    assert all(abs(count - 13) <= 1 for count in feeders.values())


def test_it_is_offered_between_games_with_the_house_options(table):
    assert play(table, *UNEVEN[:-1])["handicap"] == {}
    assert play(table, "score")["handicap"] == {"Ann": 17, "Bo": 9}
    assert table.snapshot.offers(SPECTATOR) == []
    (offer,) = (each for each in table.snapshot.offers(TERMINAL) if "handicap" in each.label)
    view = play(table, offer.line())
    assert (column(view, "dealt"), view["target"]) == ([17, 9], 80)


def test_the_panel_can_start_it(table):
    play(table, *UNEVEN)
    with at_panel(table) as hand:
        hand.menu("Games", "Commotion with a handicap")
        assert "Ann 17, Bo 9" in hand.text
        hand.press("ok")
    assert column(table.snapshot.public, "dealt") == [17, 9]


def test_it_counts_the_game_on_the_table_and_gives_a_newcomer_thirteen(table):
    play(table, "new commotion Ann Bo bonus=off", *ROUND * 2)
    assert refused(table, "suggest").code == "too_few_rounds"
    play(table, *ROUND)
    assert table.do("suggest").said == ("Suggested Feeders: Ann 17, Bo 9.",)
    assert table.do("suggest Bo Zed Ann").said == ("Suggested Feeders: Bo 9, Zed 13, Ann 17.",)


def test_a_handicap_in_force_is_not_mistaken_for_form(table):
    play(table, "new commotion Ann Bo bonus=off feeders.Ann=17 feeders.Bo=9")
    play(table, *round_of("Ann", Ann="16 0", Bo="18 3") * 3)
    assert table.do("suggest").said == ("Suggested Feeders: Ann 17, Bo 9.",)


def test_old_rounds_are_forgotten(table):
    play(table, *UNEVEN, "new commotion Ann Bo bonus=off target=999")
    play(table, *round_of("Ann", Ann="20 0", Bo="22 1") * 12)
    assert table.do("suggest").said == ("Suggested Feeders: Ann 13, Bo 13.",)


def test_rounds_under_a_merged_name_count(table):
    play(table, *UNEVEN, "new notion Anna Cy", "park", "merge Ann Anna")
    assert table.snapshot.public["handicap"] == {"Anna": 17, "Bo": 9}
