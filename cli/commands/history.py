"""`status`, `games` and `log`. They only read, so they work with or without a running table."""

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from cli.access.reading import read_store
from cli.access.running import find_running
from cli.commands.options import data_option
from cli.terminal.output import say, say_json
from cli.terminal.tables import say_table
from device.games.text import plural
from device.records import history, story
from device.store.folder import Folder
from device.store.store import reading

_POLL_SECONDS = 0.2
_COUNT = click.IntRange(0, 10**9)
_NUMBER = click.IntRange(1, 10**9)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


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
            [_marked(each["name"], [m for m in ("bot", "left") if each.get(m)]), each["score"]]
            for each in found["players"]
        ],
    )


def _status(data: Path) -> dict[str, Any]:
    running = find_running(data)
    with read_store(data) as store:
        counts, play = store.games.count_by_status(), history.on_the_table(store)
        seq = story.last_seq(store)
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


@click.command()
@click.argument("number", type=_NUMBER, required=False)
@click.option("--limit", type=_NUMBER, default=history.PAGE, help="How many games to list.")
@click.option("--before", type=_NUMBER, metavar="NUMBER", help="List games older than this one.")
@click.option("--log", "with_log", is_flag=True, help="Follow the game's sheet with its log.")
@json_option
@data_option
def games(
    number: int | None, limit: int, before: int | None, with_log: bool, as_json: bool, data: Path
) -> None:
    """List the games, newest first, or show the sheet of game NUMBER."""
    if number is None and with_log:
        raise click.UsageError("--log needs a game's number: tallymate games 3 --log")
    if number is None:
        with read_store(data) as store:
            page = history.page(store, before=before, size=limit)
        _say_page(page, as_json)
        return
    with read_store(data) as store:
        sheet = history.sheet_of(store, history.find(store, number))
        lines = list(story.whole(store, number)) if with_log else []
    if as_json:
        told = {"log": [line.as_json() for line in lines]} if with_log else {}
        say_json({**sheet.as_json(), **told})
        return
    _say_sheet(sheet)
    if lines:
        say()
        _say_lines(lines, as_json=False)


def _say_page(page: history.Page, as_json: bool) -> None:
    if as_json:
        say_json({"games": [sheet.summary() for sheet in page.games], "older": page.older})
        return
    if not page.games:
        say("No games to list. `tallymate play` starts one, and `tallymate import` reads a sheet.")
        return
    rows = [
        [sheet.number, sheet.date, sheet.stored.game.title(), _scores(sheet), sheet.outcome]
        for sheet in page.games
    ]
    say_table(["No.", "Date", "Game", "Scores", "Result"], rows, left=5)
    if page.older is not None:
        say(f"\nOlder games: tallymate games --before {page.older}")


def _marked(name: str, marks: Iterable[str]) -> str:
    words = ", ".join(mark for mark in marks if mark != "winner")
    return f"{name} ({words})" if words else name


def _scores(sheet: history.GameSheet) -> str:
    return ", ".join(f"{_marked(each.name, each.marks)} {each.total}" for each in sheet.ranking)


def _say_sheet(sheet: history.GameSheet) -> None:
    record, round_name = sheet.record, sheet.rules.round_name
    source = ", imported" if sheet.stored.imported else ""
    say(f"Game {sheet.number}, {sheet.rules.title}, {sheet.date}{source}. {sheet.outcome}.\n")
    rows: list[list[object]] = [
        [row.number, *(cell and cell.points for cell in sheet.cells_of(row))] for row in record.rows
    ]
    header = [round_name, *(_marked(each.name, each.marks) for each in sheet.results)]
    say_table(header, [*rows, ["Total", *record.totals]])
    notes = [
        f"{round_name} {row.number}: {' '.join(row.notes)}" for row in record.rows if row.notes
    ]
    if notes or record.notes:
        say("\n".join(["", *notes, *record.notes]))


@click.command()
@click.option("-f", "--follow", is_flag=True, help="Go on printing as play goes on, until Ctrl-C.")
@click.option(
    "-n", "--lines", type=_COUNT, default=story.PAGE, help="How many past lines to print."
)
@click.option("--game", type=_NUMBER, metavar="NUMBER", help="Only this game.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")
@data_option
def log(follow: bool, lines: int, game: int | None, as_json: bool, data: Path) -> None:
    """Print what happened at the table, and who entered it."""
    with read_store(data) as store:
        if game is not None:
            history.find(store, game)
        past, seq = story.latest(store, game, size=lines), story.last_seq(store)
    if past.older is not None and lines and not as_json:
        say(f"(The last {plural(lines, 'line')}; --lines gives more.)")
    _say_lines(past.lines, as_json)
    with suppress(KeyboardInterrupt):
        while follow:
            time.sleep(_POLL_SECONDS)
            # Opened afresh each time, so that it outlasts a restart or a restore.
            with reading(Folder(data)) as store:
                news, seq = list(story.since(store, seq)), max(seq, story.last_seq(store))
            _say_lines((told for told in news if game in {None, told.game}), as_json)


def _say_lines(lines: Iterable[story.Told], as_json: bool) -> None:
    for told in lines:
        if as_json:
            say_json(told.as_json())
        else:
            say(f"{told.time}  {told.line.text}  [{told.line.by}]")
