"""The options that commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs

from cli.service.settings import load_config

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


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

FILE = click.Path(path_type=Path, readable=False)  # whoever opens it has the better message
GAME_NUMBER = click.IntRange(1, 10**9)
