"""The OLED's screens for the table's tools, as a tour for the gallery."""

from tests.support.tables import play


def tour(hand, table, clock):
    hand.press("up")
    yield "tools"
    hand.pick("Dice", "Roll 5d6")
    yield "dice"
    hand.press("down", "ok", "down", "down", "ok", "down")
    yield "dice-keeping"
    hand.press("action")
    yield "dice-rolled-again"
    play(table, "dice 12d100-1000")
    yield "dice-twelve"
    play(table, "timer 90")
    yield "countdown"
    clock.now += 90_000
    yield "countdown-spent"
    hand.press("back")
    yield "countdown-when-idle"
    play(table, "new notion Ann Bo Zoë Женя", "timer 45")
    hand.wait(5000)
    yield "countdown-in-a-game"
    play(table, "timer off", "dice d20")
    yield "dice-from-a-phone"
    play(table, "choose")
    yield "who-starts"
    play(table, 'poll "Shall we order pizza after this round?"', "vote Bo yes")
    hand.wait(5000)
    yield "poll"
    hand.press("down")
    yield "poll-more"
    hand.hold("back")
    yield "poll-behind-the-game"
    play(table, "hands no Ann")
    yield "poll-closed"
    hand.press("ok")
    yield "poll-votes"
