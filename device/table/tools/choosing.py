"""`choose`: who starts, by lot."""

from collections.abc import Sequence
from random import Random

from device.common.messages import Message
from device.games.players import clean_name
from device.games.refusal import Refusal
from device.games.text import fold, listing, quoted
from device.table.tools.views import ChosenView
from device.table.work import Work

KEY = "chosen"
MOST_NAMES = 24


def handle(work: Work, words: Sequence[str], chance: Random) -> None:
    names = _named(work, words) if words else _seated(work)
    name = chance.choice(names)
    told = Message("{name} starts, drawn from {names}.", name=name, names=listing(names))
    work.announce("choose", told)
    chosen: ChosenView = {"seq": work.table_state.seq, "name": name}
    work.store.meta.put(KEY, chosen)


def _seated(work: Work) -> list[str]:
    if (play := work.table_state.play) is None:
        raise Refusal(
            "no_game",
            Message(
                "No game is on the table, so name the people to choose from.",
                hint="Such as: choose Ann Bo Cy",
            ),
        )
    return play.names.of(play.game.seated(play.state))


def _named(work: Work, words: Sequence[str]) -> list[str]:
    """They need not be players. One whom the table knows is spelt as it knows them."""
    if len(words) > MOST_NAMES:
        raise Refusal(
            "too_many",
            Message(
                "Name at most {most} people to choose from, not {given}.",
                most=MOST_NAMES,
                given=len(words),
            ),
        )
    known = {fold(name): name for name in work.table_state.lobby.known}
    names: dict[str, str] = {}
    for name in map(clean_name, words):
        if fold(name) in names:
            raise Refusal(
                "duplicate_name",
                Message("{name} is named twice, which would be unfair.", name=quoted(name)),
            )
        names[fold(name)] = known.get(fold(name), name)
    return [*names.values()]
