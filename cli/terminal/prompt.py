"""The prompt on a terminal, with history and completion."""

import readline
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cli.terminal.hints import completions
from cli.terminal.output import plain, say
from cli.terminal.session import OWN_VERBS, Session
from device.games.commands import parse
from device.games.refusal import Refusal
from device.games.text import fold
from device.store.folder import Folder

_LINES_KEPT = 500


class _Completer:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._found: list[str] = []

    def __call__(self, start: str, index: int) -> str | None:
        if index == 0:
            self._found = self._complete(readline.get_line_buffer()[: readline.get_begidx()], start)
        return self._found[index] if index < len(self._found) else None

    def _complete(self, before: str, start: str) -> list[str]:
        # Readline breaks at every space, also inside a quoted name.
        before, mark, inside = before.rpartition('"') if before.count('"') % 2 else (before, "", "")
        try:
            command = parse(before) if before.strip() else None
        except Refusal:
            return []
        reply = self._session.send("help")
        verbs = [line.split()[0].rstrip(":") for line in reply["said"]]
        typed = [command.verb, *command.words] if command else []
        found = completions(reply["view"], [*verbs, *OWN_VERBS, "quit"], typed, inside + start)
        return [plain(word[len(mark + inside) :]) + " " * (word[-1] != "=") for word in found]


def prompted_lines(session: Session, data: Path) -> Iterator[str]:
    """Ctrl-C drops the line being typed; Ctrl-D or `quit` ends."""
    history = data / "history"
    with suppress(OSError):
        Folder(data).create_file(history)
        readline.read_history_file(history)
    readline.set_history_length(_LINES_KEPT)
    readline.set_completer(_Completer(session))
    readline.set_completer_delims(" \t")
    is_libedit = "libedit" in (readline.__doc__ or "")  # as on macOS
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
    try:
        while True:
            seat = session.look().get("viewer", {}).get("seat")
            try:
                line = input(plain(f"{seat or 'tallymate'}> "))
            except KeyboardInterrupt:
                say()
                continue
            except EOFError:
                say()
                return
            if fold(line) in {"quit", "exit"}:
                return
            yield line
    finally:
        with suppress(OSError):
            readline.write_history_file(history)
            history.chmod(Folder(data).file_mode)
