"""Signing phones in and out."""

import secrets
import time
from collections.abc import Iterable
from dataclasses import replace

from device.games.commands import Command
from device.games.offers import Field, Offer, choices_of
from device.games.players import SPECTATOR, Actor, PlayerId
from device.games.protocol import Verb, View
from device.games.refusal import Forbidden, Refusal
from device.table.desks import Desk
from device.table.seating import hashed, new_code, renew_codes
from device.table.sitting import Sitting
from device.table.work import Work

_INVITATION_LENGTH = 7
_INVITATION_MINUTES = 10
_RELEASED = "released from a phone"  # by seat: the seq at which it last was

# Its seat, and when it ends by the table's clock and by the date. Either alone can be set back:
# the clock by a restart after a quiet spell, the date by a boot.
_Invitation = tuple[PlayerId, int, float]


def sign_in(work: Work, code: str, player: str | None, token: str | None) -> str:
    """Trade a code for a token. A phone that shows its `token` keeps it, and gains the role."""
    seating, typed = work.sitting.seating, hashed("".join(code.split()).upper())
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
    invitation = seat, until, time.time() + _INVITATION_MINUTES * 60
    others = _keep_invitations(work, but_for=seat)
    work.store.meta.put("invitations", {**others, hashed(code): invitation})
    return code


def _invitations(work: Work) -> dict[str, _Invitation]:
    stored = work.store.meta.get("invitations", {})
    return {
        code: (seat, until, date)
        for code, (seat, until, date) in stored.items()
        if until > work.now and date > time.time()
    }


def _keep_invitations(work: Work, *, but_for: PlayerId) -> dict[str, _Invitation]:
    kept = {code: each for code, each in _invitations(work).items() if each[0] != but_for}
    work.store.meta.put("invitations", kept)
    return kept


def _free_seat(work: Work, name: str, own: PlayerId | None) -> PlayerId:
    play = work.play
    seat = play.names.find(name, play.game.seated(play.state))
    if seat in play.record.bots:
        raise Refusal("seat_taken", f"A bot plays {play.names[seat]}'s seat. Choose another.")
    if seat != own and work.sitting.seating.is_taken(seat):
        raise Refusal(
            "seat_taken",
            f"{play.names[seat]}'s seat is taken. Ask that phone for an invitation, "
            "or a keeper to release it.",
        )
    return seat


class SeatsDesk(Desk):
    verbs = {
        "release": Verb("release NAME", "Sign a seat's phones out, so another may take it."),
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

    def offers(self, sitting: Sitting, status: View, viewer: Actor) -> list[Offer]:
        if sitting.play is None:
            return []
        play, offers = sitting.play, []
        seats = play.game.seated(play.state) if viewer.keeper else filter(None, [viewer.seat])
        taken = [
            seat
            for seat in seats
            if sitting.seating.is_taken(seat) and _may_release(sitting, viewer, seat)
        ]
        if taken:
            whose = Field("player", "Whose seat?", "choice", choices_of(play.names.of(taken)))
            offers.append(
                Offer("Release a seat", ("release", whose), confirm="Sign its phones out?")
            )
        return offers


def _may_release(sitting: Sitting, actor: Actor, seat: PlayerId) -> bool:
    """A keeper's phone could take the freed seat and read its cards, so that needs the table."""
    play = sitting.play
    if play is not None and play.game.holds_secrets(play.state, seat):
        return _is_at_the_table(actor)
    return actor.may_act_for(seat)


def _is_at_the_table(actor: Actor) -> bool:
    return actor.keeper and actor.source in {"panel", "terminal"}


def _mark_released(work: Work, seats: Iterable[PlayerId]) -> None:
    """These seats may hold secrets in a game that is not on the table."""
    if not _is_at_the_table(work.actor):
        marks = {str(seat): work.sitting.seq for seat in seats if seat != work.actor.seat}
        work.store.meta.put(_RELEASED, work.store.meta.get(_RELEASED, {}) | marks)


def require_seats_kept(work: Work) -> None:
    """For a game that comes back: or a phone could park it, free a seat, take that and look."""
    play, marks = work.play, work.store.meta.get(_RELEASED, {})
    for seat in () if _is_at_the_table(work.actor) else play.game.seated(play.state):
        if marks.get(str(seat), 0) > play.last_seq and play.game.holds_secrets(play.state, seat):
            raise Forbidden(
                "holds_secrets",
                f"{play.names[seat]} has hidden cards in that game, and a phone has since released "
                "the seat. Resume it from the panel or the terminal.",
            )


def _require_release(work: Work, seat: PlayerId) -> None:
    work.context(work.play).require_acting_for(seat)
    if not _may_release(work.sitting, work.actor, seat):
        raise Forbidden(
            "holds_secrets",
            f"{work.play.names[seat]}'s seat holds secrets, so only the panel or the terminal can "
            "sign it out.",
        )


def _release(work: Work, name: str) -> None:
    seat = work.play.names.find(name)
    _require_release(work, seat)
    _mark_released(work, [seat])
    work.store.sign_ins.release(seat)
    _keep_invitations(work, but_for=seat)
    work.reload()
    work.announce("release", f"{work.play.names[seat]}'s seat was released.")


def _renew(work: Work) -> None:
    if (play := work.sitting.play) is not None:
        for seat in filter(work.sitting.seating.is_taken, play.game.seated(play.state)):
            _require_release(work, seat)
    _mark_released(work, filter(None, (each.seat for each in work.store.sign_ins.all().values())))
    renew_codes(work.store)
    work.store.sign_ins.clear()
    work.store.meta.put("invitations", {})
    work.reload()
    work.announce("renew", "The codes were renewed, and every phone was signed out.")
