"""The part of a view that differs between viewers. It is the same object until it changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from device.games.offers import Offer
from device.games.players import Actor, PlayerId
from device.table.desks import Desk
from device.table.memo import Memo
from device.table.play import Play
from device.table.table_state import TableState
from device.table.views import OwnView, PublicView, RightsView, YouView


@dataclass(frozen=True, eq=False)
class OwnPart:
    rights: RightsView
    you: YouView | None
    find_offers: Callable[[], list[Offer]]

    @cached_property
    def offers(self) -> list[Offer]:
        """The game's, then the table's. A page that is all cards never asks for them."""
        return self.find_offers()

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(offer.verb for offer in self.offers)

    @cached_property
    def view(self) -> OwnView:
        offers = [offer.as_json() for offer in self.offers]
        return {"viewer": self.rights, "you": self.you, "offers": offers}


_SPECTATORS = OwnPart({"keeper": False, "seat": None}, None, list)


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

    def find_offers() -> list[Offer]:
        moves = memo.get(
            ("game", rights), (of_game, of_desks), lambda: _moves(play, public, desks, rights)
        )
        by_desk = moving | memo.get(("desks", rights), of_desks, ask_the_rest)
        return [*moves, *(offer for desk in desks for offer in by_desk[desk])]

    def make() -> OwnPart:
        you = _you(table_state, public, rights.seat)
        seat = you["name"] if you else None
        return OwnPart({"keeper": rights.keeper, "seat": seat}, you, find_offers)

    return memo.get(rights, (of_game, of_desks, moving), make)


def _you(table_state: TableState, public: PublicView, seat: PlayerId | None) -> YouView | None:
    if (play := table_state.play) is None or seat is None:
        return None
    you = {"name": play.names[seat], **play.game.private(play.state, seat, play.names)}
    if public["ballot"] is None and (poll := table_state.open_poll):
        you["vote"] = poll.own_vote(play, seat, table_state.seating.holders_of(seat))
    return cast(YouView, you)


def _moves(
    play: Play | None, public: PublicView, desks: Sequence[Desk], rights: Actor
) -> list[Offer]:
    if play is None:
        return []
    state = play.state
    for desk in desks:
        state = desk.state_for_offers(state, public)
    return play.game.offers(state, rights, play.names)
