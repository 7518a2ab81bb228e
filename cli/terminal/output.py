"""Writing to a terminal. Users' text stays text: it never carries escape codes."""

import json
import shutil
import sys
import textwrap

import click

from device.games.text import is_printable


def plain(text: str) -> str:
    return "".join(each if each == "\n" or is_printable(each) else "?" for each in text)


def wrapped(paragraph: str) -> str:
    """A terminal would break it in the middle of a word. A pipe gets it as one line."""
    if not sys.stdout.isatty():
        return paragraph
    return textwrap.fill(paragraph, shutil.get_terminal_size().columns, subsequent_indent="  ")


def say(text: str = "") -> None:
    click.echo(plain(text))


def warn(text: str) -> None:
    click.echo(plain(text), err=True)


def say_json(value: object) -> None:
    """One line, in ASCII whatever the terminal's encoding."""
    click.echo(json.dumps(value))


def print_file(text: str) -> None:
    """A file's content, as UTF-8 with its own line endings."""
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()
