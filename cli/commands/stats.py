"""`stats`: what the finished games add up to."""

from pathlib import Path
from pkgutil import resolve_name

import click

from cli.access.reading import read_store
from cli.commands.options import data_option, json_option
from cli.games.catalog import TERMINALS
from cli.terminal.output import say, say_json
from cli.terminal.tables import say_table
from device.games.catalog import playable
from device.games.refusal import Refusal, near_match
from device.games.text import fold, quoted
from device.records.statistics import GameFigures, PlayerFigures, statistics
from device.store.store import Store


@click.command()
@click.argument("players", nargs=-1)
@click.option("--game", metavar="KEY", help="Only this game or pad, by its key or title.")
@json_option
@data_option
def stats(players: tuple[str, ...], game: str | None, as_json: bool, data: Path) -> None:
    """Show statistics for everyone or for PLAYERS, and any handicap that they suggest."""
    with read_store(data) as store:
        names = [_known(store, name) for name in players]
        shown = statistics(store, names)
        if game is not None:
            game = fold(game)
            shown = [each for each in shown if game in {each.rules.key, fold(each.rules.title)}]
            if not shown:
                click.Choice(list(playable(store.shelf.of))).convert(game, None, None)
        extras = [
            resolve_name(terminal.statistics)(store, names if game in {None, name} else None)
            for name, terminal in TERMINALS.items()
            if terminal.statistics
        ]
    if as_json:
        fields = {key: value for extra, _ in extras for key, value in extra.items()}
        say_json({"games": [each.as_json() for each in shown], **fields})
        return
    if not shown:
        say("No finished game to count yet.")
    for figures in shown:
        _say_game(figures)
    for line in (line for _, lines in extras for line in lines):
        say(line)


def _known(store: Store, name: str) -> str:
    people = store.players.people()
    for person in people.values():
        if fold(person.name) == fold(name):
            return person.name
    hint = near_match(name, (person.name for person in people.values()))
    raise Refusal("unknown_player", f"Nobody called {quoted(name)} has played here.{hint}")


def _say_game(figures: GameFigures) -> None:
    say(f"{figures.rules.title}: {figures.extent}\n")
    unit, rates = figures.rules.round_name.lower(), figures.rates
    labels = ["Player", "Games won", "Average total", f"Average {unit}", f"Best {unit}"]
    say_table(
        [label.replace(" ", "\n") for label in (*labels, *(rate.label for rate in rates))],
        [
            [
                *(each.name, each.won, each.average_total, each.average_round),
                each.best and each.best.points,
                *map(each.share, rates),
            ]
            for each in figures.players
        ],
    )
    if meetings := [_meetings(each) for each in figures.players if each.against]:
        say("\nHead to head (finished ahead–behind):")
        say("\n".join(meetings))
    if faces := figures.faces:
        say()
        rows = [[name, *(counts[face] for face in faces)] for name, counts in figures.die_record]
        say_table(["Face rolled", *map(str, faces)], rows)
    say()


def _meetings(player: PlayerFigures) -> str:
    return f"  {player.name}: " + ", ".join(
        f"v {name} {met}" for name, met in player.against.items()
    )
