"""Whole games through the real `tallymate play`."""

import json

from tests.support.command import replies, running_table, started, tallymate
from tests.support.tables import scores

ROUND = ["out Ann", "count Ann 24 0", "count Bo 18 4", "score"]


def test_commotion_to_150_from_a_file(data, tmp_path):
    lines = ["new commotion Ann Bo", *ROUND]
    for face in (2, 4, 8, 6):
        lines += [f"roll {face}", *ROUND]
    (script := tmp_path / "evening.txt").write_text("\n".join(lines))
    done = tallymate("play", script, "--data", data)
    assert done.returncode == 0
    assert "* Ann   184\n  Bo     60\n" in done.stdout
    view = replies(data, "show")[0]["view"]
    assert (view["over"], view["winners"], scores(view)) == (True, ["Ann"], [184, 60])


def test_a_killed_table_resumes_with_all_that_it_acknowledged(data):
    with running_table(data, "--headless") as (process, _):
        before = replies(data, "new commotion Ann Bo", *ROUND, "roll 4", "out Bo")[-1]["view"]
        process.kill()
        process.wait()
    assert (data / "run.json").exists()
    assert "No table is running" in tallymate("join", "--data", data).stderr
    with running_table(data, "--headless"):
        assert replies(data, "show")[0]["view"] == before
        view = replies(data, "count Ann 10 2", "count Bo 20 0", "score")[-1]["view"]
    assert scores(view) == [41, 60]
    assert replies(data, "undo")[0]["view"]["round"] == 2


def test_hidden_cards_are_played_from_seats_through_a_running_table(data):
    with running_table(data, "--no-web"), started("play", "--json", "--data", data) as play:

        def give(line):
            print(line, file=play.stdin, flush=True)
            return json.loads(play.stdout.readline())["view"]

        assert give("new notion Ann Bo Cy mode=screen first=Ann")["you"] is None
        for name in ("Ann", "Bo", "Cy", "Ann"):
            card = give(f"sit {name}")["you"]["rack"][0]
            assert give(f'play {name} "{card}"')["chain"][-1]["cards"] == [card]
        assert give("stand")["you"] is None
        play.stdin.close()
        assert play.wait() == 0
        assert not any(seat["taken"] for seat in replies(data, "show")[0]["view"]["seats"])
