"""What Perexod needs of the table: previews, `insist`, undo, stale commands and restarts."""

import pytest

from device.games.players import PANEL, TERMINAL
from tests.support.perexod import play_perexod
from tests.support.tables import play, refused, scores, seat, seeded_table

BASKETS = ("take Ann 2 blue", "take Bo 6 red")
PAPER = ("new perexod Ann Bo", *BASKETS, "begin")


def test_a_preview_shows_the_loss_and_the_limit_and_changes_nothing(table):
    before = play(table, *PAPER)
    reply = table.do("preview bank Ann 0 red 1 blue for yellow")
    assert reply.warnings == ("Rounding loses 1: 3 is paid for 2, and there is no change.",)
    assert reply.said[-1] == "That leaves 9 to give and 9 to receive this turn."
    assert reply.view == before
    assert refused(table, "preview chance Ann fishing-trip on Ann").code == "no_preview"


def test_insist_overrides_a_rule_and_plays_an_unknown_card(table):
    play(table, *PAPER)
    refused(table, "bank Bo 4 red for blue")
    view = play(table, "insist")
    assert scores(view) == [6, 5]
    assert "overrode" in view["news"][-1]["text"]
    refused(table, 'event "Funny hats"')
    assert play(table, "insist")["revealed"][0]["title"] == "Funny hats"


def test_an_offer_that_was_replaced_cannot_be_accepted_unseen(table):
    play(table, *PAPER)
    seen = play(table, "trade Ann 1 blue for 1 red with Bo", by="Ann")["seq"]
    play(table, "trade Ann nothing for 6 red with Bo", by="Ann")
    assert refused(table, "accept", by="Bo", seen=seen).code == "stale"


def test_an_undone_draw_is_announced_without_its_card_and_comes_up_the_same(data):
    with seeded_table(data) as table:
        play(table, "new perexod Ann Bo cards=screen")
        play(
            table, *(f"write {name} chance Fox{name}{n}" for name in ("Ann", "Bo") for n in "1234")
        )
        play(table, *BASKETS, "end")
        hand = table.snapshot.view(seat(table, "Bo"))["you"]["hand"]
        told = play(table, "undo")["news"][-1]["text"]
        assert "Bo drew a Chance" in told
        assert "seen" in told
        assert "Fox" not in repr(table.snapshot.view(TERMINAL))
    with seeded_table(data) as table:
        play(table, "end")
        assert table.snapshot.view(seat(table, "Bo"))["you"]["hand"] == hand


def test_a_rematch_keeps_the_options(table):
    view = play(table, "new perexod Ann Bo cards=screen weight=value", "rematch")
    assert (view["cards"], view["weight"], view["phase"]) == ("screen", "value", "opening")


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        ("screen", 'write Ann chance Fox effects="gain target 7 blue"'),
        ("screen", "add Ann Fox"),
        ("paper", "event Owl"),
    ],
)
def test_insisting_tells_a_keeper_nothing_of_a_refused_draft(table, cards, line):
    play(table, f"new perexod Ann Bo cards={cards}", "take Ann 2 blue", "take Bo 6 red")
    play(table, "write Ann chance Fox", "write Ann event Owl day=6", by="Ann")
    play_perexod(table, until=7)
    assert refused(table, line, by="Ann").code == "last_day"
    assert refused(table, "insist").code == "nothing_to_insist"


def test_a_refusal_cannot_be_insisted_on_in_a_later_turn(table):
    play(table, "new perexod Ann Bo", "take Ann 2 blue", "take Bo 6 red", "begin")
    refused(table, "bank Bo 2 red for yellow")
    play(table, "end")
    assert refused(table, "insist").code == "stale"


def again(table, name):
    return next(o for o in table.snapshot.offers(seat(table, name)) if o.words[-1] == "again")


def test_an_event_entered_twice_is_questioned(table):
    play(table, *PAPER)
    play(table, "event welcome-basket", by="Ann")
    assert refused(table, 'event "Welcome basket"', by="Bo").code == "already_entered"
    assert scores(play(table, again(table, "Bo").line(), by="Bo")) == [10, 10]
    assert refused(table, "event welcome-basket", by=PANEL).code == "already_entered"
    view = play(table, "insist", by=PANEL)
    assert scores(view) == [12, 12]
    assert "overrode" not in view["news"][-1]["text"]
    assert scores(play(table, "end", "end", "event welcome-basket")) == [14, 14]


def test_a_script_that_enters_an_event_twice_is_warned(table):
    play(table, *PAPER, "event welcome-basket")
    reply = table.do("event welcome-basket")
    assert scores(reply.view) == [10, 10] and "already happened" in reply.warnings[0]


def test_a_chance_that_two_people_enter_is_questioned(table):
    line = "chance Ann mail-order:blue on Bo"
    play(table, *PAPER, line)
    assert refused(table, line, by="Ann").code == "already_entered"
    assert scores(play(table, again(table, "Ann").line(), line, by="Ann")) == [6, 15]
    assert refused(table, line, by=PANEL).code == "already_entered"
    assert scores(play(table, "insist", by=PANEL)) == [6, 18]
    play(table, "end")
    assert scores(play(table, line, by="Ann")) == [6, 21]
