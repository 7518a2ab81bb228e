"""Whole games of Commotion with nothing but the device."""

from device.games.commotion.cards import DECK
from tests.support.panel import at_panel
from tests.support.tables import scores, seeded_table
from tests.support.tags import load_deck


def real_die(hand, face):
    hand.press("down")
    hand.enter(face)


def test_to_150_on_five_buttons_through_a_restart(data):
    with seeded_table(data) as table, at_panel(table, address=None) as hand:
        hand.press("ok")
        hand.pick("Perpetual Commotion")
        hand.enter(4)
        hand.pick("Start")
        for face, totals in ((4, [29, 10, -13, -23]), (6, [87, 30, -39, -69])):
            hand.press("ok", "action")
            hand.pick("Player 1")
            hand.enter(24, 18, 4, 9, 11, 3, 13)
            hand.press("ok")
            assert scores(hand.view) == totals
            real_die(hand, face)

    with seeded_table(data) as table, at_panel(table, address=None) as hand:
        assert "Round 3" in hand.text and "Out is worth 20" in hand.text
        hand.press("action")
        hand.pick("Player 1")
        hand.enter(24, 12, 8, 12, 8, 12, 8)
        hand.press("ok")
        assert scores(hand.view) == [131, 26, -43, -73]

        hand.press("ok")
        gain = {2: 35, 4: 60, 6: 45, 8: 20}.get(hand.view["die"], 30)
        hand.press("ok", "action")
        hand.pick("Player 1")
        hand.enter(25, 12, 6, 12, 6, 12, 6)
        hand.press("ok")
        assert scores(hand.view) == [131 + gain, 26, -43, -73]
        assert f"The winner {131 + gain} Player 1" in hand.text
        hand.hears("win")

        hand.press("up", "ok")
        assert not hand.view["over"]
        hand.menu("Redo")
        hand.press("ok")
        assert hand.view["winners"] == ["Player 1"]
        hand.press("ok", "ok")
        assert (hand.view["round"], scores(hand.view)) == (1, [0, 0, 0, 0])


def test_to_150_on_tags_in_live(table):
    decks = [load_deck(table, name, first=100 * at) for at, name in enumerate(("Sun", "Moon"))]
    with at_panel(table) as hand:
        hand.press("ok")
        hand.pick("Perpetual Commotion")
        hand.enter(2)
        hand.pick("Cards", "Tap as you play", "Start")
        # The decks change hands each round, and the cards score for whoever holds them.
        for face, totals in ((4, [31, -3]), (6, [93, -9]), (2, [139, -12]), (None, [175, -15])):
            own, other = decks
            hand.press("ok")
            hand.tap(*own[:26], *other[26:35])
            assert hand.view["arena"] == [DECK[34]]
            assert "Y9" in hand.text
            hand.press("action")
            hand.pick("Player 1")
            hand.enter(6)
            hand.press("ok")
            assert scores(hand.view) == totals
            if face:
                real_die(hand, face)
            decks.reverse()
        assert "The winner 175 Player 1" in hand.text
