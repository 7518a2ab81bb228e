"""Signing phones in and out."""

import secrets
import time
from dataclasses import replace

from device.games.commands import Command
from device.games.offers import Field, Offer, choices_of
from device.games.players import SPECTATOR, Actor, PlayerId
from device.games.protocol import Verb, View
from device.games.refusal import Forbidden, Refusal
from device.table.desks import Desk
from device.table.seating import hashed, new_code, renew_codes
from device.table.secrecy import is_at_the_table
from device.table.table_state import TableState
from device.table.work import Work

_INVITATION_LENGTH = 7
_INVITATION_MINUTES = 10
_INVITATIONS = "open invitations"

# Its seat, when it ends by the table's clock and by the date, and the seat's sign-ins. Either time
# alone can be set back: the clock by a restart after a quiet spell, the date by a boot.
_Invitation = tuple[PlayerId, int, float, list[str]]


def sign_in(work: Work, code: str, player: str | None, token: str | None) -> str:
    """Trade a code for a token. A phone that shows its `token` keeps it, and gains the role."""
    seating, typed = work.table_state.seating, hashed("".join(code.split()).upper())
    invited = _invitations(work).get(typed)
    keeper = typed == hashed(seating.keeper_code)
    if not (keeper or invited or typed == hashed(seating.code)):
        raise Forbidden("wrong_code", "That is not this table's code. Read it from the device.")
    before = seating.actor_for(token) if token else None
    if token is None or before is None:
        token, before = secrets.token_urlsafe(24), SPECTATOR
    seat = before.seat
    if invited:
        seat = invited[0]
        _keep_invitations(work, but_for=seat)
    elif player is not None:
        seat = _free_seat(work, player, before.seat)
    work.actor = replace(before, keeper=before.keeper or keeper, seat=seat)
    work.store.sign_ins.put(hashed(token), work.actor)
    work.reload()
    if seat is not None and seat != before.seat:
        name = work.store.players.people()[seat].name
        work.announce("seat", f"A phone {'joined' if invited else 'took'} {name}'s seat.")
    return token


def invite(work: Work) -> str:
    """A code that lets one more phone share the actor's seat."""
    seat = work.actor.seat
    if seat is None:
        raise Forbidden("no_seat", "Only a seat can invite a teammate. Take a seat first.")
    code, until = new_code(_INVITATION_LENGTH), work.now + _INVITATION_MINUTES * 60_000
    hosts = sorted(work.table_state.seating.holders_of(seat))
    invitation = seat, until, time.time() + _INVITATION_MINUTES * 60, hosts
    others = _keep_invitations(work, but_for=seat)
    work.store.meta.put(_INVITATIONS, {**others, hashed(code): invitation})
    return code


def _invitations(work: Work) -> dict[str, _Invitation]:
    """One stands only while a phone that had the seat when it was made has it still."""
    stored, seating = work.store.meta.get(_INVITATIONS, {}), work.table_state.seating
    return {
        code: (seat, until, date, hosts)
        for code, (seat, until, date, hosts) in stored.items()
        if until > work.now and date > time.time() and seating.holders_of(seat) & set(hosts)
    }


def _keep_invitations(work: Work, *, but_for: PlayerId) -> dict[str, _Invitation]:
    kept = {code: each for code, each in _invitations(work).items() if each[0] != but_for}
    work.store.meta.put(_INVITATIONS, kept)
    return kept


def _free_seat(work: Work, name: str, own: PlayerId | None) -> PlayerId:
    play = work.play
    seat = play.names.find(name, play.game.seated(play.state))
    if seat in play.record.bots:
        raise Refusal("seat_taken", f"A bot plays {play.names[seat]}'s seat. Choose another.")
    if seat != own and work.table_state.seating.is_taken(seat):
        raise Refusal(
            "seat_taken",
            f"{play.names[seat]}'s seat is taken. Ask that phone for an invitation, "
            "or a keeper to release it.",
        )
    return seat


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
                f"Your teammate's code is {invite(work)}. "
                f"It works once, within {_INVITATION_MINUTES} minutes."
            )
        else:
            _renew(work)

    def offers(self, table_state: TableState, status: View, viewer: Actor) -> list[Offer]:
        if table_state.play is None:
            return []
        play, offers = table_state.play, []
        seats = play.game.seated(play.state) if viewer.keeper else filter(None, [viewer.seat])
        taken = [seat for seat in seats if _is_worth_releasing(table_state, viewer, seat)]
        if taken:
            whose = Field("player", "Whose seat?", "choice", choices_of(play.names.of(taken)))
            offers.append(
                Offer("Release a seat", ("release", whose), confirm="Sign its phones out?")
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
            f"{work.play.names[seat]}'s seat holds secrets, so only the panel or the terminal can "
            "sign it out.",
        )
    work.store.sign_ins.release(seat)
    work.reload()
    work.announce("release", f"{work.play.names[seat]}'s seat was released.")


def _renew(work: Work) -> None:
    if is_at_the_table(work.actor):
        work.store.custody.lift_all()
    renew_codes(work.store)
    work.store.sign_ins.clear()
    work.reload()
    work.announce("renew", "The codes were renewed, and every phone was signed out.")
