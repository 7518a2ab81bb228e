"""The table's tools in the terminal, as scripts and people use them."""

import json

from tests.support.command import tallymate

SCRIPT = 'dice 2d6+1\nnew commotion Ann Bo\ntimer 90\npoll "Tea?"\nvote Ann no\nclose\n'


def test_a_script_reads_the_tools_from_the_view(data):
    done = tallymate("play", "--json", "--data", data, stdin=SCRIPT)
    rolled, _, timed, asked, _, closed = (json.loads(e)["view"] for e in done.stdout.splitlines())
    assert rolled["dice"]["total"] == sum(rolled["dice"]["faces"]) + 1
    assert timed["countdown"]["seconds"] == 90
    assert (asked["ballot"]["choices"], closed["ballot"]) == (["yes", "no"], None)


def test_the_text_view_and_help_have_them(data):
    script = f"help dice\n{SCRIPT}dice 3d6\ndice keep 2\nchoose Bo\nshow\n"
    lines = tallymate("play", "--data", data, stdin=script).stdout.splitlines()
    assert lines[0].startswith("dice [SPEC] | keep [PLACE...] | off: Roll d6")
    poll, dice, chosen, countdown = lines[-5:-1]
    assert poll == "Poll: Tea? The answer is no, with 1 of 1."
    assert dice.startswith("Dice 3d6: ") and dice.split()[3].startswith("[")
    assert (chosen, countdown) == ("Chosen to start: Bo", "Countdown: set to 1:30")
