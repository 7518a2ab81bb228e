"""Trading a code or an invitation for a token."""

import secrets
import time
from dataclasses import replace

from device.common.messages import Message
from device.games.players import SPECTATOR, PlayerId
from device.games.refusal import Forbidden, Refusal
from device.table.seating import hashed, new_code
from device.table.work import Work

_INVITATION_LENGTH = 7
INVITATION_MINUTES = 10
_INVITATIONS = "open invitations"
_GIVEN = "given invitations"  # the latest, each with whether it was used
_GIVEN_KEPT = 50

# Its seat, when it ends by the table's clock and by the date, and the seat's sign-ins. Either time
# alone can be set back: the clock by a restart after a quiet spell, the date by a boot.
_Invitation = tuple[PlayerId, int, float, list[str]]


def sign_in(work: Work, code: str, player: str | None, token: str | None) -> str:
    """Trade a code for a token. A phone that shows its `token` keeps it, and gains the role."""
    seating, typed = work.table_state.seating, hashed("".join(code.split()).upper())
    invited = _invitations(work).get(typed)
    keeper = typed == hashed(seating.keeper_code)
    if not (keeper or invited or typed == hashed(seating.code)):
        raise Forbidden("wrong_code", _why_not(work, typed))
    before = seating.actor_for(token) if token else None
    if token is None or before is None:
        token, before = secrets.token_urlsafe(24), SPECTATOR
    seat = before.seat
    if invited:
        seat = invited[0]
        _keep_invitations(work, but_for=seat)
        _note_invitation(work, typed, used=True)
    elif player is not None:
        seat = _free_seat(work, player, before.seat)
    work.actor = replace(before, keeper=before.keeper or keeper, seat=seat)
    work.store.sign_ins.put(hashed(token), work.actor)
    work.reload()
    if seat is not None and seat != before.seat:
        name = work.store.players.people()[seat].name
        joined = Message("A phone joined {name}'s seat.", name=name)
        work.announce(
            "seat", joined if invited else Message("A phone took {name}'s seat.", name=name)
        )
    return token


def invite(work: Work) -> str:
    """A code that lets one more phone share the actor's seat."""
    seat = work.actor.seat
    if seat is None:
        raise Forbidden("no_seat", Message("Only a seat can invite a teammate. Take a seat first."))
    code, until = new_code(_INVITATION_LENGTH), work.now + INVITATION_MINUTES * 60_000
    hosts = sorted(work.table_state.seating.holders_of(seat))
    invitation = seat, until, time.time() + INVITATION_MINUTES * 60, hosts
    others = _keep_invitations(work, but_for=seat)
    work.store.meta.put(_INVITATIONS, {**others, hashed(code): invitation})
    _note_invitation(work, hashed(code), used=False)
    return code


def _note_invitation(work: Work, code: str, *, used: bool) -> None:
    others = [each for each in work.store.meta.get(_GIVEN, []) if each[0] != code]
    work.store.meta.put(_GIVEN, [*others, [code, used]][-_GIVEN_KEPT:])


def _why_not(work: Work, code: str) -> Message:
    used = dict(work.store.meta.get(_GIVEN, [])).get(code)
    if used is None:
        return Message("That is not this table's code. Read it from the device.")
    if used:
        return Message("That invitation has been used already. Ask your teammate for a new one.")
    return Message("That invitation has expired. Ask your teammate for a new one.")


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
        raise Refusal(
            "seat_taken",
            Message("A bot plays {name}'s seat. Choose another.", name=play.names[seat]),
        )
    if seat != own and work.table_state.seating.is_taken(seat):
        raise Refusal(
            "seat_taken",
            Message(
                "{name}'s seat is taken. Ask that phone for an invitation, or a keeper to release "
                "it.",
                name=play.names[seat],
            ),
        )
    return seat
