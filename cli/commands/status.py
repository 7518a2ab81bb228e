"""`tallymate status`: whether the table runs, and the game on it."""

from pathlib import Path
from typing import Any

import click

from cli.access.reading import read_store
from cli.access.running import find_running
from cli.commands.options import data_option, json_option
from cli.terminal.history import marked
from cli.terminal.output import say, say_json
from cli.terminal.tables import say_table
from device.records import history


@click.command()
@json_option
@data_option
def status(as_json: bool, data: Path) -> None:
    """Show whether the table runs, and the game on it."""
    found = _status(data)
    if as_json:
        say_json(found)
        return
    say(f"Running at {found['url']}." if found["running"] else "Not running.")
    counts = [f"{count} {word}" for word, count in found["games"].items()]
    say(f"Games in {data}: {', '.join(counts)}.")
    for part, fault in found["faults"].items():
        say(f"Fault ({part}): {fault}")
    if found["game"] is None:
        say("No game is on the table.")
        return
    say(f"\nGame {found['game_id']}, {found['title']}, {found['round_name']} {found['round']}.")
    say(f"{found['headline']}\n")
    say_table(
        ["Player", "Score"],
        [
            [marked(each["name"], [m for m in ("bot", "left") if each.get(m)]), each["score"]]
            for each in found["players"]
        ],
    )


def _status(data: Path) -> dict[str, Any]:
    running = find_running(data)
    with read_store(data) as store:
        counts, play = store.games.count_by_status(), history.on_the_table(store)
        seq = store.last_seq()
    found: dict[str, Any] = {
        "running": running is not None,
        "url": running and (*running.addresses, running.url)[0],
        "pid": running and running.pid,
        "data": str(data),
        "faults": running.request("/api/view").get("faults", {}) if running else {},
        "games": {
            "finished": counts.get("over", 0),
            "parked": counts.get("open", 0) - (play is not None and not play.over),
            "abandoned": counts.get("abandoned", 0),
        },
        "seq": seq,
        "game": None,
    }
    if play is not None:
        rules = play.game
        found.update(rules.view(play.state, play.names))
        found.update(game=rules.name, game_id=play.id, title=rules.title)
        found.update(round_name=rules.round_name)
    return found
