"""The options that commands share."""

import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import click
import platformdirs

from cli.service.settings import load_config
from cli.terminal.output import plain

Function = TypeVar("Function", bound=Callable[..., Any])


def find_data(named: str | None) -> Path:
    """The data folder: as named, else TALLYMATE_DATA, else the settings file's, else the user's."""
    if named is not None and not named.strip():
        raise click.BadParameter("it is empty. Name a folder.", param_hint="--data")
    if named := named or os.environ.get("TALLYMATE_DATA"):
        return Path(os.path.expanduser(named)).absolute()  # noqa: PTH111 (Path's may raise)
    return load_config().data or platformdirs.user_data_path("tallymate")


def data_option(command: Function) -> Function:
    """Adds `--data DIR`, and passes the folder to use as `data`."""
    return click.option(
        "--data",
        metavar="DIR",
        callback=lambda context, option, named: find_data(named),
        help="The data folder. Default: TALLYMATE_DATA, the settings file's, or your own.",
    )(command)


encoding_option = click.option(
    "--encoding", metavar="NAME", help="The file's encoding, such as windows-1250."
)


def import_options(command: Function) -> Function:
    """Adds what every import takes, and passes it as `shared`, ready for `Link.load`."""

    @click.option("--dry-run", is_flag=True, help="Show how the file is read, and store nothing.")
    @encoding_option
    @click.option("--sheet", metavar="NAME", help="Which sheet of a workbook to read.")
    @wraps(command)
    def gather(dry_run: bool, encoding: str | None, sheet: str | None, **others: Any) -> Any:
        shared = {"dry_run": "on" if dry_run else None, "encoding": encoding, "sheet": sheet}
        return command(shared={key: plain(each) for key, each in shared.items() if each}, **others)

    return cast(Function, gather)


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

FILE = click.Path(path_type=Path, readable=False)  # whoever opens it has the better message
GAME_NUMBER = click.IntRange(1, 10**9)
