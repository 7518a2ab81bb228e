import json

from tests.support.command import running_table, started, tallymate
from tests.support.waiting import until

PARTS = ["Reader", "Display", "Buttons", "Buzzer", "Disk", "Sync"]
BUTTONS = ["Up", "Down", "OK", "Back", "Action"]


def failures(findings):
    # How fast this machine's disk is, is not under test.
    return {each["name"]: each for each in findings if not each["ok"] and each["name"] != "Sync"}


def test_emulated_parts_pass_every_check(data):
    done = tallymate("doctor", "--sim", "--seats", "2", "--json", "--data", data)
    findings = json.loads(done.stdout)["findings"]
    assert [each["name"] for each in findings] == [*PARTS, *BUTTONS, "Seat 1", "Seat 2", "Tag"]
    assert failures(findings) == {}
    assert not data.exists()


def test_it_asks_the_running_table_and_says_what_to_do(data):
    with running_table(data, "--sim", "--no-web") as (_, running):
        running.request("/api/sim/fault", {"part": "display", "fault": "unplugged"})
        until(lambda: running.request("/api/view")["faults"])
        done = tallymate("doctor", "--hands", "--wait", "0.05", "--data", data)
    said = " ".join(done.stdout.split())
    assert done.returncode == 1
    assert "ok Reader RC522" in said
    assert "FAIL Display The display does not answer" in said
    assert "SDA to GPIO 2 (pin 3)" in said
    assert "FAIL Back no press in 0.05 s Wire Back between GPIO 23 (pin 16) and ground" in said
    assert "FAIL Tag none was read" in said
    assert "To mend: Display," in done.stderr


def test_presses_that_it_asks_for_are_kept_from_the_game(data):
    with running_table(data, "--sim") as (_, running):
        seq = running.request("/api/commands", {"line": "new commotion Ann Ben"})["view"]["seq"]
        with started("doctor", "--hands", "--wait", 60, "--json", "--data", data) as doctor:
            for asked in doctor.stderr:
                if asked.startswith("Press "):
                    running.request("/api/sim/button", {"button": asked[6:-2].lower()})
                elif asked.startswith("Tap "):
                    running.request("/api/sim/cards", {"uids": ["E0020755"]})
            findings = json.load(doctor.stdout)["findings"]
        assert running.request("/api/view")["seq"] == seq
    assert [each["name"] for each in findings] == [*PARTS, "Store", *BUTTONS, "Tag"]
    assert failures(findings) == {}
    assert findings[-1]["detail"] == "read E0020755"
