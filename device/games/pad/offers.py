"""What a seat or a keeper can do now."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from device.common.messages import Joined, Message, Term
from device.games.offers import Choice, Field, Offer, choices_of
from device.games.pad import arithmetic, rounds
from device.games.pad.pads import Column
from device.games.pad.state import State
from device.games.pad.views import phase_of
from device.games.players import Actor, Names, PlayerId
from device.games.standings import roster_offers, score_offer

_COUNTED_IN_ONES = 20
_ON_HIGHEST = Choice("highest", Message("The highest score"))


def offers(state: State, viewer: Actor, names: Names) -> list[Offer]:
    mending = [*_corrections(state, names)] if viewer.keeper else []
    if state.over:
        return mending
    own = [each for each in state.playing if viewer.may_act_for(each)]
    moves = _for_rounds if state.pad.style == "rounds" else _for_turns
    ending = [_finish(state)] if viewer.keeper else []
    return [*moves(state, own, viewer, names), *mending, *ending, *_roster(state, viewer, names)]


@lru_cache(maxsize=128)
def blank(column: Column, number: int, players: int, saved: int | None = None) -> Field:
    takes = arithmetic.allowed(column, number, players)
    steps = (
        (10 * column.step, column.step) if len(takes.span) > _COUNTED_IN_ONES else (column.step,)
    )
    return Field(
        column.name, column.label, "number", (), takes.least, takes.most, saved, steps=steps
    )


def _for_rounds(state: State, own: list[PlayerId], viewer: Actor, names: Names) -> Iterator[Offer]:
    phase, awaited = phase_of(state), state.missing_ahead or state.missing
    if phase == "ready":
        yield score_offer(rounds.doubts(state, names))
    if phase == "out":
        yield from _outs(own, names, primary=True)
    for player in sorted(own, key=lambda each: each not in awaited):
        columns = arithmetic.needed(state.pad, is_out=player == state.out)
        entry, players = state.entries.get(player, {}), len(state.playing)
        blanks = [
            replace(field, keyed=True) if phase == "ahead" else field
            for each in columns
            if each.ahead or phase != "ahead"
            for field in [blank(each, state.number, players, entry.get(each.name))]
        ]
        if blanks:
            yield _entering(names[player], blanks, primary=player in awaited and phase != "out")
    if state.out is not None and viewer.keeper:
        yield from _outs([each for each in own if each != state.out], names, primary=False)


def _entering(name: str, blanks: list[Field], *, primary: bool) -> Offer:
    label = Message("{name}'s score", name=name)
    return Offer(label, ("enter", name, *blanks), name, primary, short=Message("Enter"))


def _outs(players: list[PlayerId], names: Names, *, primary: bool) -> Iterator[Offer]:
    for name in names.of(players):
        yield Offer(Message("{name} is out", name=name), ("out", name), name, primary)


def _for_turns(state: State, own: list[PlayerId], viewer: Actor, names: Names) -> Iterator[Offer]:
    pad, players = state.pad, len(state.playing)
    for player in sorted(own, key=lambda each: each != state.turn):
        if pad.style == "turns":
            number = state.number + (player in state.round(state.number).lines)
            blanks = [blank(each, number, players) for each in pad.columns]
        else:
            empty = tuple(each for each in pad.columns if each.name not in state.cards[player])
            blanks = [*_box_blanks(empty, players)] if empty else []
        if blanks:
            yield _entering(names[player], blanks, primary=player == state.turn)


@lru_cache(maxsize=32)
def _box_blanks(boxes: tuple[Column, ...], players: int) -> tuple[Field, Field]:
    choices = tuple(Choice(each.name, each.label) for each in boxes)
    ranges = [arithmetic.allowed(each, 1, players) for each in boxes]
    least, most = min(each.least for each in ranges), max(each.most for each in ranges)
    return (
        Field("box", Message("Which box?"), "choice", choices),
        Field("value", Term("noun", "Score"), "number", (), least, most, steps=(10, 1)),
    )


def _corrections(state: State, names: Names) -> Iterator[Offer]:
    """One player's numbers. The pad's own screens can also mend a whole round."""
    pad, last = state.pad, state.last_entered
    if not last:
        return
    who = Field("name", Message("Whose score?"), "choice", choices_of(names.of(state.players)))
    if pad.style == "boxes":
        box, value = _box_blanks(pad.columns, len(state.playing))
        yield Offer(Message("Correct a box"), ("correct", box, who, value))
    else:
        which = Field("round", Message("Which round?"), "number", (), 1, last, last)
        blanks = (blank(each, last, len(state.playing)) for each in pad.columns)
        yield Offer(Message("Correct a score"), ("correct", which, who, *blanks))


def _finish(state: State) -> Offer:
    lost = Message("This round's numbers have not been scored.") if state.entries else None
    question = Joined([lost, Message("End the game on the totals as they stand?")])
    return Offer(Message("Finish the game"), ("finish",), confirm=question)


def _roster(state: State, viewer: Actor, names: Names) -> Iterator[Offer]:
    for offer in roster_offers(state.seated, state.pad.seats, viewer, names):
        if offer.verb == "join" and state.pad.style == "boxes":
            yield replace(offer, words=offer.words[:-1])
        elif offer.verb == "join" and state.pad.wins == "lowest":  # zero would be a head start
            start = offer.fields[-1]
            choices = (_ON_HIGHEST, start.choices[0])
            start = replace(start, choices=choices, default=_ON_HIGHEST.value)
            yield replace(offer, words=(*offer.words[:-1], start))
        else:
            yield offer
