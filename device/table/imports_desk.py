"""Taking back an import."""

from collections.abc import Callable

from device.common.messages import Message, Plural
from device.games.commands import Command, line_of, number, usage_error
from device.games.protocol import Verb
from device.games.refusal import Refusal
from device.games.text import fold
from device.store.imports import Import
from device.table.desks import Desk
from device.table.work import Work

_SWEPT_AT_ONCE = 1000
_VERB = Verb("unimport [NUMBER|file] confirm", "Take back a whole import.", keeper=True)


class ImportsDesk(Desk):
    verbs = {"unimport": _VERB}

    def handle(self, work: Work, command: Command) -> None:
        """NUMBER is any of an import's games, and `file` the latest import of anything else."""
        words = [*map(fold, command.words)]
        if is_confirmed := words[-1:] == ["confirm"]:
            words.pop()
        if len(words) > 1:
            raise usage_error(_VERB.usage)
        imports, upload = work.store.imports.latest(), work.store.last_upload.get()
        if words == ["file"]:
            imports = []
        elif words:
            game, upload = number(words[0], Message("A game's number"), 1, 999_999_999), None
            imports = [each for each in imports if each[0].first <= game <= each[0].last]
        if not imports and not upload:
            raise Refusal("no_import", Message("There is no such import to take back."))
        if not is_confirmed:
            hint = f"If you are sure: {line_of('unimport', *words, 'confirm')}"
            why = Message("Taking back an import removes all that it added.", hint=hint)
            raise Refusal("unconfirmed", why)
        if upload and (not imports or upload[0] > imports[0][0].at):
            _take_back_upload(work)
        else:
            _take_back_games(work, *imports[0])


def _take_back_upload(work: Work) -> None:
    if not work.store.last_upload.take_back():
        raise Refusal(
            "changed_since",
            Message(
                "Some of what that file brought has been changed since, so it is kept.",
                hint="`unimport NUMBER confirm` takes back an import of games.",
            ),
        )
    work.reload()
    work.announce("unimport", Message("The latest imported file was taken back."))


def _take_back_games(work: Work, which: Import, count: int) -> None:
    work.store.imports.show(which, is_shown=False)
    if work.store.imports.sweep(which, _SWEPT_AT_ONCE):
        work.store.players.forget_unused()
    work.reload()
    work.announce(
        "unimport",
        Plural(
            "An import of {count} game was taken back.",
            "An import of {count} games was taken back.",
            count,
        ),
    )


def sweep_hidden(call: Callable[[Callable[[Work], bool]], bool]) -> None:
    """Delete what is left of imports that failed or were taken back. None may be under way."""
    while call(_sweep_some):
        pass


def _sweep_some(work: Work) -> bool:
    """False if there was nothing to do."""
    hidden = work.store.imports.hidden()
    if hidden and work.store.imports.sweep(hidden[0], _SWEPT_AT_ONCE):
        work.store.players.forget_unused()
    return bool(hidden)
