"""A correction changes only what was corrected, whatever has become of the rules since."""

from dataclasses import replace

from device.games.commotion import GAME, scoring
from device.games.commotion.events import Figures
from device.games.notion import corrections
from device.store.codec import decode_events
from tests.support.commotion import commotion, round_of
from tests.support.notion import notion, points
from tests.support.tables import play, scores, seeded_table

ROUND = round_of("Ann", Ann="24 0", Bo="18 4", Cy="9 11")


def test_a_game_keeps_the_figures_that_it_began_under(data, monkeypatch):
    with seeded_table(data) as table:
        play(table, "new commotion Ann Bo Cy", *ROUND, "roll 2", *ROUND)
    changes = {"FEEDER_COST": 3, "BONUS": 7, "RAISED_BONUSES": ((2, 15),), "PENALTY": 12}
    for name, value in changes.items():
        monkeypatch.setattr(scoring, name, value)
    with seeded_table(data) as table:
        assert scores(play(table, "correct 1 Ann 25 0")) == [64, 20, -26]
        assert scores(play(table, "correct 2 Bo 19 4")) == [64, 21, -26]
        assert scores(play(table, "roll 8", *ROUND)) == [83, 31, -39]
        notes = [row.notes[0] for row in table.snapshot.record.rows[1:]]
        assert notes == ["Ann rolled 2. Out is worth 10.", "Ann rolled 8. Roller loses 10."]
        assert scores(play(table, "rematch", *ROUND, "roll 8")) == [19, 6, -24]


def test_a_game_stored_without_figures_has_the_first_releases():
    [began] = decode_events(GAME, '[["began",{"settings":{},"seats":[{"player":1}]}]]')
    assert began.figures == Figures(2, 5, ((2, 10), (6, 20)), 10)


def test_commotion_scores_again_only_a_changed_count_or_caller():
    game = commotion("A B C D bonus=off")
    game.do(*round_of("A", A="24 0", B="18 0", C="9 11", D="12 5"))
    game.state = replace(game.state, figures=Figures(feeder_cost=3))
    game.do("correct 1 D 12 6")
    assert game.scores == [29, 18, -13, -6]
    game.do("correct 1 caller=B")
    assert game.scores == [24, 23, -13, -6]


def test_notion_scores_again_only_those_whom_a_verdict_ties(monkeypatch):
    game = notion("A B C D target=99")
    game.do("challenge C A", "accept", "cards A 3", "cards B 2", "cards C 2", "cards D 1", "score")
    released = corrections.scores_for

    def tenfold(*round_):
        return tuple(replace(each, points=each.points * 10) for each in released(*round_))

    monkeypatch.setattr(corrections, "scores_for", tenfold)
    game.do("correct 1 D 4")
    assert points(game) == [5, 2, 0, 40]
    game.do("correct 1 C 1")
    assert points(game) == [40, 2, 0, 40]
    game.do("correct 1 verdict bad C D")
    assert points(game) == [30, 2, 50, 0]
