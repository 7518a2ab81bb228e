"""The `tallymate` command."""

import io
import os
import sys
from pkgutil import resolve_name

import click

from cli.games.catalog import TERMINALS
from cli.terminal.output import warn
from device.common.messages import with_hint
from device.games.refusal import TallymateError, near_match
from device.games.text import quoted
from hw.errors import HardwareError

# Where each command lives. Only the one in use is imported,
# so that a quick question does not wait for Flask or the drivers.
COMMANDS = {
    "run": "cli.commands.run:run",
    "play": "cli.commands.play:play",
    "join": "cli.commands.join:join",
    "status": "cli.commands.status:status",
    "log": "cli.commands.log:log",
    "games": "cli.commands.games:games",
    "stats": "cli.commands.stats:stats",
    "export": "cli.commands.export:export",
    "import": "cli.commands.import_games:import_games",
    "backup": "cli.commands.backup:backup",
    "restore": "cli.commands.restore:restore",
    "tags": "cli.commands.tags:tags",
    **{name: at for game in TERMINALS.values() for name, at in game.commands.items()},
    "doctor": "cli.commands.doctor:doctor",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = resolve_name(COMMANDS[cmd_name])
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {quoted(args[0])}.{near_match(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tallymate", message="Tallymate %(version)s")
def tallymate() -> None:
    """Keep score, run votes and roll dice for Perpetual Commotion, Perpetual Notion and Perexod.

    Try it with no hardware: tallymate run --sim
    """


def main() -> None:
    """Exits with 0 when done, 1 when refused or failed, and 2 for wrong usage."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        tallymate.main(prog_name="tallymate")  # click itself keeps a broken pipe quiet
    except (TallymateError, HardwareError) as error:
        warn(with_hint(error.message) if isinstance(error, TallymateError) else str(error))
    except OSError as error:
        warn(f"{error.filename or 'Reading or writing'} failed: {error.strerror or error}.")
        _drop_unwritten_output()
    except Exception as error:
        if os.environ.get("TALLYMATE_DEBUG"):
            raise
        warn(f"Tallymate failed: {error!r}. Set TALLYMATE_DEBUG=1 to see where, and report it.")
    sys.exit(1)


def _drop_unwritten_output() -> None:
    """Else Python tries a full disk again as it exits, and prints that failure its own way."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
