"""The keeper's `pads` command."""

from collections.abc import Mapping
from typing import ClassVar

from device.addons.pad.keeping import by_title, own_files, remove
from device.common.messages import Message
from device.games.commands import Command, choice, usage_error
from device.games.pad.files import shipped_files
from device.games.protocol import Verb
from device.store.store import Store
from device.table.desks import Desk
from device.table.work import Work

_VERB = Verb("pads [list|remove KEY]", "List the score pads, or remove one of yours.", keeper=True)


class PadsDesk(Desk):
    verbs: ClassVar[Mapping[str, Verb]] = {"pads": _VERB}

    def handle(self, work: Work, command: Command) -> None:
        action, *words = command.words or ("list",)
        is_listing = choice(action, Message("The action"), ("list", "remove", "delete")) == "list"
        if is_listing == bool(words):
            raise usage_error(_VERB.usage)
        if is_listing:
            work.said += summary(work.store)
        else:
            remove(work, " ".join(words))


def summary(store: Store) -> list[str]:
    own, shipped = by_title(own_files(store)), by_title(shipped_files())
    return [
        *(Message("{key}: {title}, your own", key=pad.key, title=pad.title) for pad in own),
        *(Message("{key}: {title}", key=pad.key, title=pad.title) for pad in shipped),
    ]
