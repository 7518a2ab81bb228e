"""After an 8 or a late start, the log, the OLED and the line that `run` prints match the sheet."""

from device.games.commotion.events import Line, Scored, ScoredRound
from device.games.players import Names
from device.records.rounds import telling_rounds
from tests.support.panel import at_panel
from tests.support.scripts import AFTER_AN_8, WITH_A_LATECOMER
from tests.support.tables import play


def on_sheet(table):
    return [cell.points for cell in table.snapshot.record.rows[1].cells]


def test_commotion(table):
    printed = []
    play(table, *AFTER_AN_8)
    with at_panel(table) as hand, telling_rounds(table, printed.append):
        assert "Bo 18/7 −6 Cy 20/3 +24" in " ".join(hand.text.split())
        assert table.do("score").said == (
            "Round 2 scored: Ann +20, Bo −6 (+4 in play and −10 for rolling an 8), "
            "Cy +24 (+14 in play and +10 to start).",
        )
        hand.menu("Last round's sums")
        assert "(rolled an 8) = −6" in hand.text
    assert on_sheet(table) == [20, -6, 24]
    assert printed[0].endswith("Ann +20 = 30, Bo −6 = 23, Cy +24 = 24.")
    assert table.do("correct 2 Bo 19 7").said == (
        "Round 2 corrected: Bo 19 − 2×7 − 10 (rolled an 8) = −5.",
    )


def test_a_round_stored_without_its_extras_still_tells_of_the_8():
    sheet = ScoredRound(2, None, 8, 1, (Line(1, 18, 7, 13, 4, "18 − 2×7"),))
    assert "Bo −6 (+4 in play and" in Scored(sheet, None).describe(Names({1: "Bo"}))


def test_notion(table):
    play(table, *WITH_A_LATECOMER)
    with at_panel(table) as hand:
        assert "Cy +5" in hand.text
    assert "Ann 1, Bo 1, Cy 5 (2 in play and 3 to start)." in table.do("score").said[0]
    assert on_sheet(table) == [1, 1, 5]
    assert table.do("correct 2 Ann 2").said == (
        "Round 2 corrected: Ann 2, Bo 1, Cy 5 (2 in play and 3 to start).",
    )
