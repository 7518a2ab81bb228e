"""The commands that sign phones out, or invite another to a seat."""

from device.common.messages import Message
from device.games.commands import Command
from device.games.offers import Field, Offer, choices_of
from device.games.players import Actor, PlayerId
from device.games.protocol import Verb
from device.games.refusal import Forbidden
from device.table.desks import Desk
from device.table.seating import renew_codes
from device.table.secrecy import is_at_the_table
from device.table.signing_in import INVITATION_MINUTES, invite
from device.table.table_state import TableState
from device.table.views import PublicView
from device.table.work import Work


class SeatsDesk(Desk):
    verbs = {
        "release": Verb(
            "release NAME", "Sign a seat's phones out, so another may take it.", players=(0,)
        ),
        "invite": Verb("invite", "Get a code that lets a teammate's phone share your seat."),
        "renew": Verb("renew", "Make new codes and sign every phone out.", keeper=True),
    }

    def handle(self, work: Work, command: Command) -> None:
        words = command.expect(self.verbs[command.verb].usage, int(command.verb == "release"))
        if command.verb == "release":
            _release(work, words[0])
        elif command.verb == "invite":
            work.said.append(
                Message(
                    "Your teammate's code is {code}. It works once, within {minutes} minutes.",
                    code=invite(work),
                    minutes=INVITATION_MINUTES,
                )
            )
        else:
            _renew(work)

    def offers(self, table_state: TableState, status: PublicView, viewer: Actor) -> list[Offer]:
        if table_state.play is None:
            return []
        play, offers = table_state.play, []
        seats = play.game.seated(play.state) if viewer.keeper else filter(None, [viewer.seat])
        taken = [seat for seat in seats if _is_worth_releasing(table_state, viewer, seat)]
        if taken:
            whose = Field(
                "player", Message("Whose seat?"), "choice", choices_of(play.names.of(taken))
            )
            offers.append(
                Offer(
                    Message("Release a seat"),
                    ("release", whose),
                    confirm=Message(
                        "Sign out the phones of {player}?", player=Message("this player")
                    ),
                )
            )
        return offers


def _is_worth_releasing(table_state: TableState, actor: Actor, seat: PlayerId) -> bool:
    """A free seat's secrets may still be kept for a phone that has left it."""
    if _has_live_secrets(table_state, seat):
        return is_at_the_table(actor)
    return table_state.seating.is_taken(seat)


def _has_live_secrets(table_state: TableState, seat: PlayerId) -> bool:
    play = table_state.play
    return play is not None and not play.over and play.game.holds_secrets(play.state, seat)


def _release(work: Work, name: str) -> None:
    """At the table it also lets the next phone have the seat's secrets: see `secrecy`."""
    seat = work.play.names.find(name)
    work.context(work.play).require_acting_for(seat)
    if is_at_the_table(work.actor):
        work.store.custody.lift(work.store.players.ids_of(name))
    elif _has_live_secrets(work.table_state, seat):
        raise Forbidden(
            "holds_secrets",
            Message(
                "{name}'s seat holds secrets, so only the panel or the terminal can sign it out.",
                name=work.play.names[seat],
            ),
        )
    work.store.sign_ins.release(seat)
    work.reload()
    work.announce("release", Message("{name}'s seat was released.", name=work.play.names[seat]))


def _renew(work: Work) -> None:
    if is_at_the_table(work.actor):
        work.store.custody.lift_all()
    renew_codes(work.store)
    work.store.sign_ins.clear()
    work.reload()
    work.announce("renew", Message("The codes were renewed, and every phone was signed out."))
