import json
import os
import pty
import select

import pytest

from cli.terminal.hints import completions, usage
from cli.terminal.text_view import render
from tests.support.command import PATIENCE_S, replies, started, tallymate
from tests.support.tables import play

SCRIPT = "# Friday\n\nnew commotion Zoë “Jean Luc”\nscor\nout\tzoë\n"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_script_stops_at_a_refusal_and_names_its_line(data, encoding):
    raw = SCRIPT.replace("\n", "\r\n").encode(encoding)
    done = tallymate("play", "--json", "--data", data, stdin=raw)
    first, second = map(json.loads, done.stdout.splitlines())
    assert [player["name"] for player in first["view"]["players"]] == ["Zoë", "Jean Luc"]
    assert (done.returncode, second["error"]["code"]) == (1, "unknown_verb")
    assert done.stderr.startswith('Line 4: There is no command "scor". Did you mean "score"?')


def test_keep_going_carries_on_and_still_fails(data):
    script = f"{SCRIPT}rename Zoë \x1b[2Jx\n\x1b]0;title\x07\nshow {'x' * 9000}\n"
    done = tallymate("play", "--keep-going", "--data", data, stdin=script)
    assert done.returncode == 1
    assert "Zoë called Out." in done.stdout
    assert [line[:6] for line in done.stderr.splitlines()] == [f"Line {n}" for n in (4, 6, 7, 8)]
    assert "\x1b" not in done.stdout + done.stderr


def test_a_reader_that_has_gone_ends_it_quietly(data):
    with started("play", "--data", data) as process:
        process.stdout.close()
        process.stdin.write("help\n")
        process.stdin.close()
        assert (process.wait(), process.stderr.read()) == (1, "")


def test_the_prompt_completes_survives_refusals_and_remembers(data):
    def converse(*exchanges):
        ours, theirs = pty.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        with started("play", "--data", data, env={"TERM": "dumb"}, **streams) as process:
            os.close(theirs)
            for keys, expected in (("", ""), *exchanges):
                os.write(ours, keys.encode())
                shown = ""
                while expected not in shown or not shown.endswith("> "):
                    assert select.select([ours], [], [], PATIENCE_S)[0], shown
                    shown += os.read(ours, 4096).decode()
            os.write(ours, b"\x04")
            assert process.wait(PATIENCE_S) == 0
        os.close(ours)

    converse(
        ('ne\tcomm\tAnn "Jean Luc"\n', "Next: go"),
        ("score\n", "has not ended"),
        ("?\n", "Ann is Out"),
        ('out "Jean L\t\n', "Jean Luc called Out."),
    )
    converse(("undo\n", "Undone"), ("\x10\x10\n", "Jean Luc called Out."))
    assert replies(data, "show")[0]["view"]["caller"] == "Jean Luc"


def test_completion_and_help_follow_the_offers(table):
    view = play(table, "show")
    assert completions(view, ["new", "undo"], [], "N") == ["new"]
    assert "mode=screen" in completions(view, [], ["new", "commotion", "Ann"], "mo")
    view = play(table, 'new commotion Ann "Jean Luc"', "out Ann")
    assert sorted(completions(view, [], ["count"], "")) == ['"Jean Luc"', "Ann"]
    assert completions(view, [], ["count", "Ann"], "") == []
    assert 'count "Jean Luc" ARENA FEEDERS' in map(usage, view["offers"])


def test_the_text_view_lines_up_wide_names(table):
    lines = ["new commotion 小明 Annika", "out Annika", "count Annika 24 0", "count 小明 9 11"]
    assert render(play(table, *lines, "score", "roll 6")).splitlines()[1:3] == [
        "  小明     -13",
        "  Annika    29",
    ]


def test_the_text_view_shows_a_seat_its_own_cards_and_the_keeper_none(table):
    keepers = render(play(table, "new perexod Ann Bo cards=screen"))
    assert "Prices: red 1, yellow 2, blue 3" in keepers
    assert "Your drafts: [mixed-up-coats]" in render(play(table, "pick Bo mixed-up-coats", by="Bo"))
    assert "coats" not in render(play(table, "show"))


def test_the_rules_are_printed_with_no_scoreboard_after_them(tmp_path, table):
    printed = tallymate(
        "play", "--data", tmp_path / "own", stdin="new notion Ann Bo\nrules\n"
    ).stdout
    assert printed.endswith("\n".join(table.do("rules notion").said) + "\n")
    assert completions(play(table, "show"), [], ["rules"], "p") == ["perexod", "pad"]
