"""Renaming and merging the players whom the table knows."""

from device.common.messages import Joined, Message
from device.games.commands import Command
from device.games.offers import Field, Offer, choices_of
from device.games.players import MAX_NAME, Actor, PlayerId, clean_name
from device.games.protocol import Verb
from device.games.refusal import Refusal, suggestion
from device.games.text import quoted
from device.table.desks import Desk
from device.table.table_state import TableState
from device.table.views import PublicView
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
            said = Message("{was} is now called {now}.", was=was, now=now)
        else:
            now = _merge(work, player, _known(work, second))
            said = Message("{was} was merged into {now}.", was=was, now=now)
        work.desks.follow_rename(work, was, now)
        work.reload()
        work.announce(command.verb, said)

    def offers(self, table_state: TableState, status: PublicView, viewer: Actor) -> list[Offer]:
        if not viewer.keeper or table_state.play is None:
            return []
        seated = table_state.names.of(table_state.play.game.seated(table_state.play.state))
        who = Field("player", Message("Who?"), "choice", choices_of(seated))
        name = Field("name", Message("New name"), "text", minimum=1, maximum=MAX_NAME)
        return [Offer(Message("Rename a player"), ("rename", who, name))]


def _known(work: Work, name: str) -> PlayerId:
    player = work.store.players.find(name)
    if player is None:
        unknown = Message("Nobody called {name} has played here.", name=quoted(name))
        close = suggestion(name, work.table_state.lobby.known)
        raise Refusal("unknown_player", Joined([unknown, close]))
    return player


def _rename(work: Work, player: PlayerId, name: str) -> str:
    if work.store.players.find(name) not in {None, player}:
        raise Refusal(
            "duplicate_name",
            Message(
                "Another player is called {name}. If they are one person, merge them.",
                name=quoted(name),
                hint="`merge NAME INTO` does that.",
            ),
        )
    work.store.players.rename(player, name)
    return name


def _merge(work: Work, player: PlayerId, into: PlayerId) -> str:
    players = work.store.players
    if player == into:
        raise Refusal("same_player", Message("Name two different players to merge."))
    if shared := players.games_of(player) & players.games_of(into):
        raise Refusal(
            "played_together",
            Message(
                "Both had a seat in game {number}, so they cannot be one player.",
                number=min(shared),
            ),
        )
    players.merge(player, into)
    return players.people()[into].name
