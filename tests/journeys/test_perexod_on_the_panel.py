"""A whole game of Perexod with real cards, on five buttons and with nothing typed."""

from tests.support.panel import at_panel
from tests.support.tables import scores, seeded_table


def holdings(hand):
    return [tuple(player["resources"].values()) for player in hand.view["players"]]


def end_the_day(hand):
    day = hand.view["round"]
    while hand.view["round"] == day and not hand.view["over"]:
        assert f"Day {day}: {hand.view['turn']}" in hand.text
        hand.press("ok")


def test_seven_days_through_a_restart(data):
    with seeded_table(data) as table, at_panel(table, address=None) as hand:
        hand.press("ok")
        hand.pick("Perexod")
        hand.enter(3)
        hand.pick("Start")
        hand.press("ok")
        hand.pick("6 red", "2 blue", "3 yellow")
        assert "Day 1: morning Prices R1 Y2 B3 = Player 1 6 0 0 6" in hand.text

        hand.press("down")
        hand.pick("Welcome basket")
        assert "Welcome basket Event Everyone gains 2 red." in hand.text
        hand.press("ok", "ok")
        assert hand.view["turn"] == "Player 2"
        hand.menu("Propose a Law", "Welcome basket")
        hand.press("ok", "down", "up", "up")
        assert "yes 9, no 8 Player 1 no Player 2 yes Player 3 yes" in hand.text
        hand.press("ok")
        assert "passes, with 9 of 17" in hand.text
        hand.press("ok")
        assert "1 Law" in hand.text and "§ Welcome basket" in hand.text

        hand.press("down")
        hand.enter(0, 1)
        hand.pick("yellow")
        assert "Rounding loses 1" in hand.text and "9 to give and 9 to receive" in hand.text
        assert holdings(hand)[1] == (2, 0, 2)
        hand.press("ok")
        assert holdings(hand)[1] == (2, 1, 1)
        hand.menu("Trade", "Player 1")
        hand.enter(0, 0, 1, 4)
        hand.press("ok")
        assert holdings(hand) == [(4, 0, 1), (6, 1, 0), (2, 3, 0)]
        end_the_day(hand)
        assert "Welcome basket Law" in hand.text

    with seeded_table(data) as table, at_panel(table, address=None) as hand:
        assert holdings(hand) == [(6, 0, 1), (8, 1, 0), (4, 3, 0)]
        hand.press("ok")
        assert hand.labels == ["Player 1", "Player 3", "Vote on it"]
        hand.pick("Player 3")

        hand.press("action")
        hand.pick("Player 1", "A new card", "Player 2")
        assert "Card 1 Chance Player 1 plays it on Player 2." in hand.text
        hand.press("ok")
        hand.pick("Pieces", "Player 2")
        hand.enter(-3)
        hand.pick("red", "A price", "blue", "Up 1", "For good", "Done")
        assert "R1 Y2 B4" in hand.text and holdings(hand)[1] == (5, 1, 0)

        hand.menu("Raise a dispute")
        assert "Adopt Amendment 1?" in hand.text
        hand.press("ok", "up", "up", "up", "back")
        hand.menu("Laws in force")
        assert "Amendment 1: As written on paper." in hand.text
        hand.hold("back")
        end_the_day(hand)

        for _ in range(3, 7):
            hand.press("ok", "ok")
            end_the_day(hand)
        hand.press("ok", "ok")
        assert "Day 7: Player 2" in hand.text
        hand.press("action")
        hand.pick("Player 2", "–D", "Double red", "Player 2")
        hand.press("ok")
        end_the_day(hand)
        assert scores(hand.view) == [20, 32, 20]
        assert "The winner 32 Player 2" in hand.text
        hand.hears("win")
