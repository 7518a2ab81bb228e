"""Taking back an import of games."""

from collections.abc import Callable

from device.common.messages import Message, Plural
from device.games.commands import Command, number, usage_error
from device.games.protocol import Verb
from device.games.refusal import Refusal
from device.games.text import fold
from device.table.desks import Desk
from device.table.work import Work

_SWEPT_AT_ONCE = 1000
_VERB = Verb("unimport [NUMBER] confirm", "Take back a whole import of games.", keeper=True)


class ImportsDesk(Desk):
    verbs = {"unimport": _VERB}

    def handle(self, work: Work, command: Command) -> None:
        """NUMBER is any of the import's games. With none, it is the latest import."""
        words = [*map(fold, command.words)]
        if is_confirmed := words[-1:] == ["confirm"]:
            words.pop()
        if len(words) > 1:
            raise usage_error(_VERB.usage)
        imports = work.store.imports.latest()
        if words:
            game = number(words[0], Message("A game's number"), 1, 999_999_999)
            imports = [each for each in imports if each[0].first <= game <= each[0].last]
        if not imports:
            raise Refusal("no_import", Message("There is no such import to take back."))
        which, count = imports[0]
        if not is_confirmed:
            raise Refusal(
                "unconfirmed",
                Plural(
                    "Taking back that import deletes {count} game.",
                    "Taking back that import deletes {count} games.",
                    count,
                    hint=f"If you are sure: unimport {which.first} confirm",
                ),
            )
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
