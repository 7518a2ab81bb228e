"""Following an enrolment in the terminal, while its tags arrive on the reader."""

import select
import sys
from collections.abc import Iterator
from pathlib import Path

from cli.access.running import find_running, sentence_of
from cli.terminal.output import say, warn
from cli.terminal.session import Session
from device.games.commands import line_of
from device.games.text import fold
from device.table.views import EnrolmentView, ViewerView

_LOOK_EVERY_SECONDS = 0.15
_WITH_READER = "Hold each tag to the reader, or type its UID. Ctrl-C leaves the rest for later."
_WITHOUT_READER = (
    "No table is running, so the reader is off. Type each UID, "
    "or press Ctrl-C and start `tallymate run` to tap them."
)
_TYPED = {
    "b": "enrol back",
    "s": "enrol skip",
    "m": "enrol missing",
    "f": "forget tag",
    "d": "enrol done",
}


def follow_enrolment(session: Session, data: Path) -> None:
    """Until it ends. Ctrl-C or the end of input leaves it open, to be taken up again."""
    warn(_WITH_READER if find_running(data) else _WITHOUT_READER)
    shown, hinted = None, set[str]()
    typed = _typed_lines()
    try:
        while enrolment := (view := session.look()).get("enrolment"):
            if hints := [hint for hint in _hints(view) if hint not in hinted]:
                warn(f"Type {', '.join(hints)}.")
                hinted.update(hints)
            if enrolment != shown:
                say(_asking(shown := enrolment))
            if line := next(typed):
                reply = session.send(_command(line))
                if not reply["ok"]:
                    warn(sentence_of(reply["error"]))
    except (KeyboardInterrupt, StopIteration):
        warn("Still open: `tallymate tags enrol` takes it up, and `enrol done` ends it.")
        return
    for told in [told for told in view.get("news", ()) if told["verb"] == "tags"][-1:]:
        say(told["text"])


def _hints(view: ViewerView) -> Iterator[str]:
    labels = {
        " ".join(word for word in offer["words"] if isinstance(word, str)): offer["label"]
        for offer in view["offers"]
    }
    return (f"{key} for {labels[line]}" for key, line in _TYPED.items() if line in labels)


def _asking(enrolment: EnrolmentView) -> str:
    progress = f" ({enrolment['done']} of {enrolment['total']} done)" if enrolment["total"] else ""
    last = enrolment["problem"] or enrolment["note"]
    return f"{last} Tap: {enrolment['prompt']}{progress}".lstrip()


def _command(typed: str) -> str:
    for key, line in _TYPED.items():
        if fold(typed) in {key, line, line.split()[1]}:
            return line
    return line_of("tap", typed.removeprefix("tap "))


def _typed_lines() -> Iterator[str]:
    """An empty one whenever nothing was typed for a while."""
    # Unbuffered, so that select sees every line and none is taken from the prompt that follows.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
        while True:
            if not select.select([keyboard], [], [], _LOOK_EVERY_SECONDS)[0]:
                yield ""
            elif line := keyboard.readline(200):
                yield line.decode(errors="replace").strip()
            else:
                return
