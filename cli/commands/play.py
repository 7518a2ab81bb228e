"""`tallymate play`: table commands from a file, a pipe or a prompt."""

import re
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from cli.access.link import link_to
from cli.access.running import sentence_of
from cli.commands.options import FILE, data_option, encoding_option
from cli.terminal.enrolling import follow_enrolment
from cli.terminal.hints import possible_now, usage
from cli.terminal.output import say, say_json, warn, wrapped
from cli.terminal.prompt import prompted_lines
from cli.terminal.session import OWN_VERBS, Session
from cli.terminal.text_view import render
from device.files.lines import stream_lines
from device.files.text import STANDARD_INPUT, open_bytes
from device.games.commands import MAX_LINE, is_blank
from device.games.text import fold
from device.table.views import ViewerView

_LOOKS = {"show", *OWN_VERBS}
_EXPLAINS = {"help", "rules"}
_ENROLS = {"enrol", "audit", "identify"}
# Outside quotes: a # that stands alone, or apart. "Ann #2" keeps it.
_COMMENT = re.compile(r'((?:"[^"]*+"|[“„][^”“]*+[”“]|[^"“„])*?)(?:\s#(?:\s|$)|\s\s#|\t#)')


@click.command()
@click.argument("file", required=False, type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print each reply as a line of JSON.")
@click.option("--keep-going", is_flag=True, help="Carry on after a refused line.")
@encoding_option
@data_option
def play(
    file: Path | None, as_json: bool, keep_going: bool, encoding: str | None, data: Path
) -> None:
    """Give table commands, from FILE, a pipe or a prompt.

    \b
    new commotion Ann Bo
    out Ann
    count Ann 24 0
    count Bo 18 4
    score
    """
    with ExitStack() as stack:
        source = stack.enter_context(open_bytes(file or STANDARD_INPUT))
        session = Session(stack.enter_context(link_to(data)))
        stack.callback(session.leave)
        if source.isatty():
            _converse(session, data, as_json=as_json)
            return
        lines = map(_uncommented, stream_lines(source, longest=MAX_LINE, encoding=encoding))
        if not _run_script(session, lines, as_json=as_json, keep_going=keep_going):
            sys.exit(1)


def _uncommented(line: str) -> str:
    return found[1] if len(line) <= MAX_LINE and (found := _COMMENT.match(line)) else line


def _run_script(session: Session, lines: Iterable[str], *, as_json: bool, keep_going: bool) -> bool:
    """Whether every line was accepted. As text, it ends on the view if that is still unseen."""
    all_accepted, unseen = True, None
    for number, line in enumerate(lines, 1):
        if is_blank(line):
            continue
        reply = session.send(line)
        if as_json:
            say_json(reply)
        elif reply["ok"]:
            _tell(line, reply)
            is_of_a_game = reply["view"]["game"] and _verb(line) not in _EXPLAINS
            unseen = reply["view"] if is_of_a_game else None
            if _verb(line) == "show":
                say(render(reply["view"]))
                unseen = None
        if not reply["ok"]:
            warn(f"Line {number}: {sentence_of(reply['error'])}")
            all_accepted = False
            if not keep_going:
                break
    if unseen is not None:
        say(f"\n{render(unseen)}")
    return all_accepted


def _converse(session: Session, data: Path, *, as_json: bool) -> None:
    shown = _show(session.look(), None) if not as_json else None
    warn("Tab completes, `?` lists what can be done now, `help` every command; `quit` ends.")
    for line in prompted_lines(session, data):
        if line.strip() == "?":
            say("\n".join(possible_now(session.look()["offers"])))
        elif not is_blank(line):
            reply = session.send(line)
            if as_json:
                say_json(reply)
            elif reply["ok"] and reply["view"]["enrolment"] and _verb(line) in _ENROLS:
                follow_enrolment(session, data)
            elif reply["ok"]:
                _tell(line, reply)
                shown = _show(reply["view"], None if _verb(line) in _LOOKS else shown)
            else:
                warn(sentence_of(reply["error"]))


def _show(view: ViewerView, shown: str | None) -> str:
    """Print the view and the likely next step, unless it looks as it did."""
    if (text := render(view)) != shown:
        say(f"\n{text}")
        if likely := [usage(offer) for offer in view["offers"] if offer.get("primary")]:
            say(f"Next: {likely[0]}")
    return text


def _tell(line: str, reply: dict[str, Any]) -> None:
    for sentence in reply["said"]:
        say(wrapped(sentence) if _verb(line) == "rules" else sentence)
    for warning in reply["warnings"]:
        warn(f"Warning: {warning}")
    for hint in reply.get("hints", ()):
        say(hint)
    if fold(line) == "help":
        say("\n".join(f"{verb.usage}: {verb.help}" for verb in OWN_VERBS.values()))
        say("\n".join(["", "Possible now:", *possible_now(reply["view"]["offers"])]))


def _verb(line: str) -> str:
    return fold(line.split()[0])
