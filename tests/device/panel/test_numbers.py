"""How many presses and keys a number takes, and where it starts."""

from random import Random
from statistics import mean

import pytest

from device.addons.commotion.starting import starting_value
from device.games.offers import Field
from device.games.players import PANEL
from device.panel.numbers import Number
from tests.support.panel import fewest_presses
from tests.support.scripts import BASE_ROUND
from tests.support.tables import play, scores

ROUND = ((31, 0), (24, 2), (17, 6), (8, 10))
TOTALS = [36, 20, 5, -12]


def turned(items, by):
    return [*items[-by:], *items[:-by]] if by else list(items)


@pytest.mark.parametrize("caller", range(4))
def test_the_round_takes_at_most_32_presses_wherever_the_caller_sits(hand, table, caller):
    play(table, "new commotion A B C D", "go")
    hand.press("action")
    hand.pick("ABCD"[caller])
    for arena, feeders in turned(ROUND, caller):
        hand.enter(arena, *[feeders] * bool(feeders))
    hand.press("ok")
    assert scores(hand.view) == turned(TOTALS, caller)
    assert hand.steps <= 32


@pytest.mark.parametrize(
    "keys",
    [
        "1" + "31\n24\n2\n17\n6\n8\n10\n\n",  # the caller's seat, and then every digit
        "*\n" + "31\n24\n2\n17\n\n8\n\n\n",  # Stop, the caller, and Enter for what is offered
    ],
)
def test_the_round_takes_at_most_20_keys(hand, table, keys):
    play(table, "new commotion A B C D", "go")
    hand.type(keys)
    assert scores(hand.view) == TOTALS
    assert hand.steps <= 20


def plausible_round(chance):
    """A caller plays 13 Feeders and 5 to 22 other cards. The rest fall short by any amount."""
    caller = chance.randrange(4)
    counts = []
    for seat in range(4):
        used = 13 if seat == caller else chance.randint(1, 12)
        counts.append((used + round(chance.uniform(5, 22) * (used + 3) / 16), 13 - used))
    return caller, counts


def presses_for(table, caller, counts):
    """Stop, the caller's row, each number as the panel would ask it, and Score."""
    presses = 2 + min(caller, 6 - caller) + 1
    play(table, "new commotion A B C D", f"out {'ABCD'[caller]}")
    for name, count in zip("ABCD", counts, strict=True):
        game, answers = table.snapshot.table_state.play, {}
        offer = next(each for each in table.snapshot.offers(PANEL) if each.player == name)
        for field, number in zip(offer.fields, count, strict=False):
            start = starting_value(game.state, game.names, offer, field, answers)
            presses += len(fewest_presses(Number("", field, print, start=start), number)) + 1
            answers[field.name] = number
        play(table, offer.line(answers))
    return presses


def test_other_rounds_are_quick_too(table):
    chance = Random(16)
    presses = sorted(presses_for(table, *plausible_round(chance)) for _ in range(50))
    assert mean(presses) <= 28 and presses[-1] <= 35


@pytest.mark.parametrize(("number", "most"), [(7, 6), (37, 9), (235, 14), (-40, 6), (-125, 12)])
def test_large_and_negative_numbers(hand, table, number, most):
    play(table, "new pad A B")
    hand.press("ok")
    hand.steps = 0
    hand.enter(number)
    assert hand.steps <= most
    hand.type(f"{number}\n")
    assert [each["points"] for each in hand.view["players"]] == [number, number]


def test_the_hints_name_the_step_and_the_next_one():
    page = Number("", Field("n", "Points", "number", (), -999, 999), print)
    seen = []
    for key in ("action", "action", "up", "action", "down", "action", "up"):
        page.press(key)
        seen.append((page.value, page.screen().hints["arrows"], page.screen().hints["action"]))
    assert seen[1:4] == [(0, "±100", "±1"), (100, "±100", "±10"), (100, "±10", "±1")]
    assert seen[-1] == (91, "±1", "±10")


@pytest.mark.parametrize("typed", ["53", "2.5", "-4", "-", "9" * 30])
def test_a_typed_number_that_cannot_be_is_refused_and_the_next_replaces_it(hand, table, typed):
    play(table, "new commotion A B", "out A")
    hand.type(f"\n{typed}\n")
    assert hand.view["missing"] == ["A", "B"]
    assert hand.screen.toast == "Type a whole number from 0 to 52."
    hand.type("29\b5\n")
    assert hand.view["players"][0]["arena"] == 25


def test_corrections_start_from_what_is_recorded(hand, table):
    play(table, "new commotion A B C D feeders.D=15", *BASE_ROUND)
    hand.menu("Correct a count")
    hand.pick("C")
    assert "Arena cards 9" in hand.text
    hand.press("ok")
    assert "Feeders left 11" in hand.text
    hand.hold("back")
    hand.menu("Set a handicap", "D")
    assert "Feeders dealt 15" in hand.text

    play(table, "new notion A B", "cards A 7", "cards B 2", "score")
    hand.hold("back")
    hand.menu("Correct a count")
    hand.pick("A")
    assert "Cards laid 7" in hand.text


def test_a_doubtful_count_can_be_changed_or_kept(hand, table):
    play(table, "new commotion A B", "out A")
    hand.press("ok")
    hand.enter(3)
    assert hand.text.endswith("Is that right? Change Keep")
    hand.press("back")
    assert hand.view["missing"] == ["A", "B"] and "Arena cards 3" in hand.text
    hand.enter(4)
    hand.press("ok")
    assert hand.view["players"][0]["arena"] == 4 and hand.screen.title == "B's count"


def test_back_never_takes_back_somebody_elses_count(hand, table):
    play(table, "new commotion A B", "out A")
    hand.press("ok")
    hand.enter(3)
    play(table, "count B 18 4", by="B")
    assert hand.screen.hints["back"] == "Close"
    hand.press("back")
    assert hand.view["missing"] == []
