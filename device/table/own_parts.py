"""The part of a view that differs between viewers. It is the same object until it changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from device.games.offers import Offer
from device.games.players import Actor
from device.table.desks import Desk
from device.table.memo import Memo
from device.table.play import Play
from device.table.table_state import TableState
from device.table.views import OwnView, PublicView, RightsView, YouView


@dataclass(frozen=True)
class OwnPart:
    rights: RightsView
    you: YouView | None
    offers: list[Offer]  # the game's, then the table's

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(offer.verb for offer in self.offers)

    @cached_property
    def view(self) -> OwnView:
        offers = [offer.as_json() for offer in self.offers]
        return {"viewer": self.rights, "you": self.you, "offers": offers}


_SPECTATORS = OwnPart({"keeper": False, "seat": None}, None, [])


def own_part(
    table_state: TableState, public: PublicView, desks: Sequence[Desk], viewer: Actor, memo: Memo
) -> OwnPart:
    rights, play = table_state.rights_of(viewer), table_state.play
    if not rights.may_act:
        return _SPECTATORS
    of_game = play and play.basis(play.game.seat_basis(play.state, rights), rights.seat)
    of_desks = table_state.desks_basis, public["ballot"] is None  # a poll waits for the game's
    moving = {
        each: each.offers(table_state, public, rights) for each in desks if each.follows_moves
    }

    def ask_the_rest() -> dict[Desk, list[Offer]]:
        steady = (each for each in desks if not each.follows_moves)
        return {each: each.offers(table_state, public, rights) for each in steady}

    def make() -> OwnPart:
        you, moves = memo.get(
            ("game", rights),
            (of_game, of_desks),
            lambda: _from_the_game(play, public, desks, rights),
        )
        poll = None if public["ballot"] else table_state.open_poll
        if poll and you and play and rights.seat:
            holders = table_state.seating.holders_of(rights.seat)
            you = {**you, "vote": poll.own_vote(play, rights.seat, holders)}
        by_desk = moving | memo.get(("desks", rights), of_desks, ask_the_rest)
        offers = [*moves, *(offer for desk in desks for offer in by_desk[desk])]
        return OwnPart({"keeper": rights.keeper, "seat": you["name"] if you else None}, you, offers)

    return memo.get(rights, (of_game, of_desks, moving), make)


def _from_the_game(
    play: Play | None, public: PublicView, desks: Sequence[Desk], rights: Actor
) -> tuple[YouView | None, list[Offer]]:
    if play is None:
        return None, []
    game, state, names, seat = play.game, play.state, play.names, rights.seat
    you = None if seat is None else {"name": names[seat], **game.private(state, seat, names)}
    for desk in desks:
        state = desk.state_for_offers(state, public)
    return cast(YouView | None, you), game.offers(state, rights, names)
