"""Perexod's screens, for the gallery."""

from tests.support.tables import play

_BASKETS = ("6 red", "2 blue", "1 red 1 yellow 1 blue", "3 yellow")


def a_week(hand, table, clock):
    play(table, "new perexod Ann Bo Zoë", "take Ann 6 red")
    yield "perexod-opening"
    hand.press("ok")
    yield "perexod-basket"
    hand.pick("2 blue", "1 red, 1 yellow, 1 blue")
    yield "perexod-morning"
    hand.press("down")
    hand.pick("Sunflowers")
    yield "perexod-event"
    hand.press("ok", "ok")
    yield "perexod-turn"
    hand.press("down")
    hand.enter(1)
    hand.pick("red")
    hand.press("ok")
    hand.menu("Propose a Law", "Sunflowers")
    yield "perexod-ballot"
    play(table, "vote Ann yes", "vote Bo yes", "vote Zoë no")
    yield "perexod-reveal"
    play(table, "end", "end")
    hand.wait(5000)
    yield "perexod"
    hand.press("down")
    hand.enter(5)
    hand.pick("blue")
    yield "perexod-bank"
    hand.press("ok", "back")
    yield "perexod-menu"
    hand.pick("Laws in force")
    yield "perexod-laws"
    hand.hold("back")
    play(table, "chance Zoë double-red on Bo")
    yield "perexod-chance"
    play(table, "chance Zoë new on Bo")
    yield "perexod-unknown-card"
    hand.press("ok")
    yield "perexod-ruling"
    play(table, "offer Ann 1 blue for 2 red with Bo")
    yield "perexod-offer"


def a_crowd(hand, table, clock):
    names = ("Ann", "Bo", "Zoë", "Женя", "Eve", "Fritz", '"Grandma Wilhelmina"', "Hal")
    play(table, f"new perexod {' '.join(names)}")
    play(
        table, *(f"take {name} {basket}" for name, basket in zip(names, _BASKETS * 2, strict=True))
    )
    hand.press("ok")
    yield "perexod-tie"
    hand.pick("Bo")
    play(table, "adjust Bo +123456 red")
    yield "perexod-eight"
    hand.menu("Holdings")
    hand.press("down")
    yield "perexod-holdings"


PEREXOD = (a_week, a_crowd)
