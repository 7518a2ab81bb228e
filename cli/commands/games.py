"""`tallymate games`: the list of games, or one game's sheet."""

import shlex
from pathlib import Path
from typing import Any

import click

from cli.access.reading import read_store
from cli.commands.options import GAME_NUMBER, data_option, json_option
from cli.terminal.history import marked, say_lines
from cli.terminal.output import plain, say, say_json
from cli.terminal.tables import say_table
from device.records import history, story


@click.command()
@click.argument("number", type=GAME_NUMBER, required=False)
@click.option("--limit", type=GAME_NUMBER, default=history.PAGE, help="How many games to list.")
@click.option(
    "--before", type=GAME_NUMBER, metavar="NUMBER", help="List games older than this one."
)
@click.option("--game", metavar="TITLE", help="List only this game, by its title or key.")
@click.option("--player", metavar="NAME", help="List only the games of this player.")
@click.option("--log", "with_log", is_flag=True, help="Follow the game's sheet with its log.")
@json_option
@data_option
def games(
    number: int | None,
    limit: int,
    before: int | None,
    game: str | None,
    player: str | None,
    with_log: bool,
    as_json: bool,
    data: Path,
) -> None:
    """List the games, latest date first, or show the sheet of game NUMBER."""
    if number is None and with_log:
        raise click.UsageError("--log needs a game's number: tallymate games 3 --log")
    if number is None:
        game, player = game and plain(game), player and plain(player)
        with read_store(data) as store:
            page = history.page(store, before=before, size=limit, game=game, player=player)
        filters = {"--game": game, "--player": player}
        _say_page(page, as_json, [word for each in filters.items() if each[1] for word in each])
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
        say_lines(lines, as_json=False)


def _say_page(page: history.Page, as_json: bool, filters: list[Any]) -> None:
    if as_json:
        say_json({"games": [sheet.summary() for sheet in page.games], "older": page.older})
        return
    if not page.games and filters:
        say("No game matches. `tallymate games` lists them all.")
        return
    if not page.games:
        say("No games to list. `tallymate play` starts one, and `tallymate import` reads a sheet.")
        return
    rows = [
        [sheet.number, sheet.date, sheet.rules.short_title, _scores(sheet), sheet.outcome]
        for sheet in page.games
    ]
    say_table(["No.", "Date", "Game", "Scores", "Result"], rows, left=5)
    if page.older is not None:
        say(f"\nOlder games: tallymate games {shlex.join([*filters, '--before'])} {page.older}")


def _scores(sheet: history.GameSheet) -> str:
    return ", ".join(
        marked(each.name, each.marks) + f" {each.total}" * sheet.has_scores
        for each in sheet.ranking
    )


def _say_sheet(sheet: history.GameSheet) -> None:
    record, round_name = sheet.record, sheet.rules.round_name
    source = ", imported" if sheet.stored.imported else ""
    say(f"Game {sheet.number}, {sheet.rules.title}, {sheet.date}{source}. {sheet.outcome}.\n")
    rows: list[list[object]] = [
        [row.number, *(cell and cell.points for cell in sheet.cells_of(row))] for row in record.rows
    ]
    header = [round_name, *(marked(each.name, each.marks) for each in sheet.results)]
    if sheet.has_scores:
        say_table(header, [*rows, ["Total", *record.totals]])
    else:
        say(f"Played by {_scores(sheet)}. No scores were kept.")
    notes = [
        f"{round_name} {row.number}: {' '.join(row.notes)}" for row in record.rows if row.notes
    ]
    if notes or record.notes:
        say("\n".join(["", *notes, *record.notes]))
