"""Perpetual Notion with no phone: buttons, seat buttons, badges and the terminal."""

import pytest

from tests.support.command import replies, running_table, tallymate
from tests.support.gallery import assert_tidy
from tests.support.notion import clues
from tests.support.panel import at_panel
from tests.support.tables import play, scores
from tests.support.tags import load_tags, uid


@pytest.fixture
def hand(table):
    with at_panel(table) as at_it:
        yield at_it


def test_turns_to_25_on_buttons_alone(hand):
    hand.press("ok")
    hand.pick("Perpetual Notion")
    hand.enter(3)
    hand.pick("Cards", "Press for each play", "Start")
    names = [player["name"] for player in hand.view["players"]]
    first = names.index(hand.view["turn"])
    a, b, c = names[first:] + names[:first]

    def totals():
        return [scores(hand.view)[names.index(name)] for name in (a, b, c)]

    hand.press("ok", "ok", "ok", "ok", "ok", "up", "ok")  # one play too many, undone
    assert f"{b} plays 1" in hand.text
    hand.press("action")
    hand.pick(c)
    hand.press("ok")
    hand.pick("Put it to a vote")
    hand.press("ok", "down", "down")
    assert "bad 2" in hand.text
    assert totals() == [0, 1, 3]

    hand.press("back", "ok", "down", "ok", "action")
    assert hand.labels == [b]  # c has passed, and a made the play
    hand.pick(b)
    hand.press("ok")
    hand.pick("accepts")
    assert "good answer" in hand.text
    assert totals() == [2, 1, 3]

    hand.press("ok", *["ok"] * 34, "action")
    hand.pick(a)
    hand.press("ok")
    hand.pick("concedes")
    assert (totals(), hand.view["winners"]) == ([25, 12, 3], [a])
    assert a in hand.text


def test_tally_on_buttons(hand, table):
    play(table, "new notion A B C D")
    hand.press("ok")
    hand.pick("C", "A")
    hand.press("ok", "ok", "down")
    hand.pick("B", "D", "Done")
    hand.press("back", "ok")
    hand.enter(3, 2, 2, 2)
    assert "A +5 B +2 C +0 D +2" in hand.text
    hand.press("ok")
    hand.menu("Count, with no challenge")
    hand.enter(1, 1, 1, 0)
    hand.press("ok")
    hand.menu("Correct a verdict")
    hand.enter(1)
    hand.pick("bad")
    assert scores(hand.view) == [1, 3, 6, 2]


def test_the_first_seat_button_challenges_and_then_they_vote(hand, table):
    play(table, "new notion A B C D mode=turns first=A", "play A", "play B")
    hand.press("seat2", "seat4", "seat1")
    assert hand.view["headline"] == "D challenges B."
    play(table, "dispute")
    hand.press("seat1")
    hand.hold("seat3")
    hand.hold("seat4")
    assert scores(hand.view) == [1, 0, 0, 1]


def test_in_tally_a_seat_button_asks_whom_it_challenges(hand, table):
    play(table, "new notion A B C")
    hand.press("seat3", "seat1")
    assert hand.labels == ["A", "B"]
    hand.pick("B")
    assert hand.view["headline"] == "C challenges B."


def test_a_badge_rolls_and_then_plays(hand, table):
    load_tags(table, f"uid,player\n{uid(1)},A")
    play(table, "new notion A B mode=turns die=on faces=2 first=A")
    hand.tap(uid(1))
    hand.tap(uid(1))
    assert (hand.view["turn"], hand.view["players"][0]["cards"]) == ("B", 2)


@pytest.mark.parametrize("mode", ["tally", "turns", "screen"])
def test_a_full_table_of_long_names_fits_the_oled(hand, table, mode):
    names = [f"{letter}nastasia-Wilhelmina-May" for letter in "ABCDEFGH"]
    play(table, f"new notion {' '.join(names)} mode={mode} die=on first={names[0]}")

    def step(line, **by):
        play(table, line, **by)
        hand.wait(3000)
        assert_tidy(hand.screen)

    for name in names[:6] if mode != "tally" else ():
        step("roll 2")
        step(f"play {name}{' 1 2' if mode == 'screen' else ''}", by=name)
    for line in (f"challenge {names[0]} {names[5]}", f"answer {'sponge ' * 17}", "accept"):
        step(line)


def test_a_script_plays_every_mode(data):
    *_, last = replies(
        data,
        *("new notion A B C D first=A", "challenge C A", 'answer "a sponge"', "dispute"),
        *("vote B good", "vote D good", "vote C bad"),
        *("cards A 3", "cards B 2", "cards C 2", "cards D 2", "score"),
    )
    assert scores(last["view"]) == [5, 2, 0, 2]
    script = ("new notion A B mode=turns die=on first=A", "roll 2", "play A", "challenge B")
    assert scores(replies(data, *script, "concede")[-1]["view"]) == [0, 2]
    script = "new notion A B mode=screen die=off first=A target=1\nsit A\nplay A 1\nstand\npass B\n"
    done = tallymate("play", "--data", data, stdin=script)
    assert done.returncode == 0 and "A wins" in done.stdout


def test_a_list_is_loaded_while_the_table_runs(data, tmp_path):
    file = tmp_path / "Café night.txt"
    file.write_text("\r\n".join(clues(30)), encoding="utf-16")
    with running_table(data, "--headless", "--no-web"):
        assert "30 clues" in tallymate("clues", "import", file, "--data", data).stdout
        assert tallymate("clues", "use", "standard", "--data", data).returncode == 0
    listed = tallymate("clues", "list", "--data", data).stdout
    assert listed.splitlines() == ["standard: 336 clues, in use", "Café night: 30 clues"]
    exported = tallymate("clues", "export", "café night", "--data", data).stdout
    assert exported.splitlines() == clues(30)
