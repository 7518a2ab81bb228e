"""Renaming and merging the players whom the table knows."""

from device.games.commands import Command
from device.games.offers import Field, Offer, choices_of
from device.games.players import MAX_NAME, Actor, PlayerId, clean_name
from device.games.protocol import Verb, View
from device.games.refusal import Refusal, near_match
from device.games.text import quoted
from device.table.desks import Desk
from device.table.table_state import TableState
from device.table.work import Work


class PeopleDesk(Desk):
    verbs = {
        "rename": Verb("rename NAME NEW", "Change a player's name in every game.", keeper=True),
        "merge": Verb("merge NAME INTO", "Make two known players one.", keeper=True),
    }

    def handle(self, work: Work, command: Command) -> None:
        first, second = command.expect(self.verbs[command.verb].usage, 2)
        player = _known(work, first)
        was = work.store.players.people()[player].name
        if command.verb == "rename":
            now = _rename(work, player, clean_name(second))
            said = f"{was} is now called {now}."
        else:
            now = _merge(work, player, _known(work, second))
            said = f"{was} was merged into {now}."
        work.desks.follow_rename(work, was, now)
        work.reload()
        work.announce(command.verb, said)

    def offers(self, table_state: TableState, status: View, viewer: Actor) -> list[Offer]:
        if not viewer.keeper or table_state.play is None:
            return []
        seated = table_state.names.of(table_state.play.game.seated(table_state.play.state))
        who = Field("player", "Who?", "choice", choices_of(seated))
        name = Field("name", "New name", "text", minimum=1, maximum=MAX_NAME)
        return [Offer("Rename a player", ("rename", who, name))]


def _known(work: Work, name: str) -> PlayerId:
    player = work.store.players.find(name)
    if player is None:
        hint = near_match(name, work.table_state.lobby.known)
        raise Refusal("unknown_player", f"Nobody called {quoted(name)} has played here.{hint}")
    return player


def _rename(work: Work, player: PlayerId, name: str) -> str:
    if work.store.players.find(name) not in {None, player}:
        raise Refusal(
            "duplicate_name",
            f"Another player is called {quoted(name)}. If they are one person, use `merge`.",
        )
    work.store.players.rename(player, name)
    return name


def _merge(work: Work, player: PlayerId, into: PlayerId) -> str:
    players = work.store.players
    if player == into:
        raise Refusal("same_player", "Name two different players to merge.")
    if shared := players.games_of(player) & players.games_of(into):
        raise Refusal(
            "played_together",
            f"Both had a seat in game {min(shared)}, so they cannot be one player.",
        )
    players.merge(player, into)
    return players.people()[into].name
