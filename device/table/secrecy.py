"""The one rule on secrets: whoever takes a seat never gains what another sign-in had in it.

The writer calls `guard` after every job, whatever the job was, so no command need think of this.
It records which sign-ins hold a seat during each of its spells of secrets (`Play.spells`). After
that only they may have the seat in that spell, with any teammate whom they invite, until the panel
or the terminal releases the seat.
"""

from dataclasses import dataclass

from device.common.messages import Message
from device.games.players import Actor, PlayerId
from device.games.refusal import Forbidden
from device.table.table_state import TableState
from device.table.work import Work


def is_at_the_table(actor: Actor) -> bool:
    return actor.keeper and actor.source in {"panel", "terminal"}


@dataclass(frozen=True)
class _Secret:
    """A seat's secrets at one moment."""

    game_id: int
    seat: PlayerId
    spell: int


def guard(before: TableState, work: Work) -> None:
    """Refuse a job that shows a seat's secrets to a stranger, or takes them from their owners."""
    is_seated_alike = work.table_state.seating is before.seating
    if is_seated_alike and work.table_state.looks_like(before):
        return
    secrets, earlier = _secrets_in(work.table_state), _secrets_in(before)
    if is_seated_alike and secrets == earlier:
        return
    custody, play = work.store.custody, work.table_state.play
    for secret in secrets:
        custody.place_upgraded(secret.game_id, secret.seat, secret.spell)
        owners = custody.owners(secret.game_id, secret.seat, secret.spell)
        holders = work.table_state.seating.holders_of(secret.seat)
        if not owners or holders & owners:
            custody.grant(secret.game_id, secret.seat, secret.spell, holders)
        elif holders:
            _turn_away(work, secret.seat)
        elif play and not play.over and not _has_owner_seated(work.table_state, owners):
            was_so = secret in earlier and not _has_owner_seated(before, owners)
            if not (was_so or is_at_the_table(work.actor)):
                raise Forbidden(
                    "holds_secrets",
                    Message(
                        "That would leave {name}'s secrets without their phone. "
                        "Do it on the panel or in the terminal, and release {name}'s seat there.",
                        name=play.names[secret.seat],
                    ),
                )


def _secrets_in(table_state: TableState) -> list[_Secret]:
    if (play := table_state.play) is None:
        return []
    seated = play.game.seated(play.state)
    return [
        _Secret(play.id, seat, play.spells.number_of(seat))
        for seat in seated
        if seat in play.spells.holding
    ]


def _has_owner_seated(table_state: TableState, owners: set[str]) -> bool:
    """A phone that has moved to another seat can come back for its secrets."""
    sign_ins = table_state.seating.sign_ins
    return any(owner in sign_ins and sign_ins[owner].seat is not None for owner in owners)


def _turn_away(work: Work, seat: PlayerId) -> None:
    """Whoever presses Undo on the panel has not meant to allow anything, so the phone goes."""
    name = work.play.names[seat]
    if not is_at_the_table(work.actor):
        raise Forbidden(
            "holds_secrets",
            Message(
                "{name}'s secrets were on another phone. To move them, release {name}'s seat on "
                "the panel or in the terminal.",
                name=name,
            ),
        )
    work.store.sign_ins.vacate(seat)
    work.reload()
    work.announce(
        "release",
        Message(
            "{name}'s secrets were on another phone, so the seat is kept for that one until it "
            "is released.",
            name=name,
        ),
    )
