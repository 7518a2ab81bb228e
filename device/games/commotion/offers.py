"""What a keeper or a seat can do now."""

from collections.abc import Iterator
from dataclasses import replace

from device.common.messages import Message
from device.games.commotion.cards import DECK, FRONT, card_in_sentence, card_name
from device.games.commotion.doubts import round_doubts
from device.games.commotion.scoring import FACES
from device.games.commotion.settings import (
    FEEDERS,
    MOST_FEEDERS,
    SEATS,
    SPEED_CHOICES,
    bot_names,
)
from device.games.commotion.state import State
from device.games.offers import Choice, Field, Offer, Within, choices_of
from device.games.players import Actor, Names, PlayerId
from device.games.standings import roster_offers, score_offer
from device.games.tagging import NO_DECK

# Mid-range counts, so that buttons reach the real one in few presses.
_USUAL_ARENA = 12
_USUAL_PLAYMAKERS = 9  # what a caller plays besides their Feeders

# Offered again after every move on a phone.
_FLIP = Message("Flip Playmakers")
_PAUSE = Offer(Message("Pause"), ("stop",))


def offers(state: State, viewer: Actor, names: Names) -> list[Offer]:
    players = [player for player in state.round.players if viewer.may_act_for(player)]
    found: list[Offer] = []
    if state.roller is not None and viewer.may_act_for(state.roller):
        found += _rolling(names[state.roller])
    elif state.phase == "ready":
        found.append(Offer(Message("Go"), ("go",), primary=True))
    elif state.phase == "counting":
        found += _counting(state, players, names)
        if viewer.source != "terminal":
            found += _short_front(state, players, names)
    if state.settings.on_screen:
        found += _on_screen(state, viewer, players, names)
    else:
        found += _ending(state, players, names)
    if state.settings.uses_tags and state.phase in {"roll", "ready"} and state.tagged:
        found += [_choosing_deck(state, player, names) for player in players]
    if viewer.keeper:
        found += [*_placing(state, names), *_correcting(state, names)]
        if state.tagged and state.phase in {"playing", "stopped", "counting"}:
            found.append(_mending_deck(state, names))
        if state.phase in {"roll", "ready"}:
            found += [*_adding_bot(state, names), _handicap(state, names)]
    if state.phase != "over" and (viewer.keeper or state.phase != "playing"):
        found += roster_offers(state.seated, SEATS, viewer, names)
    return found


def basis_in_play(state: State, viewer: Actor) -> object:
    """While cards are played on phones, most moves leave a seat's hand and offers as they were."""
    round_ = state.round
    if not round_.hands or state.phase != "playing":
        return None
    hand = None if viewer.seat is None else round_.hands.get(viewer.seat)
    fitting = hand and hand.within_reach & round_.arena.wanted
    callers = viewer.keeper and [each.may_call_out for each in round_.hands.values()]
    table = state.seats, state.left, state.sheets, round_.players
    return hand, fitting, callers, round_.stuck, table


def _rolling(name: str) -> list[Offer]:
    face = Field(
        "face", Message("It shows"), "number", minimum=FACES[0], maximum=FACES[-1], default=4
    )
    return [
        Offer(Message("Roll the die"), ("roll",), player=name, primary=True),
        Offer(Message("Enter a real die"), ("roll", face)),
    ]


def _out(name: str) -> Offer:
    return Offer(Message("{name} is Out", name=name), ("out", name), player=name)


def _ending(state: State, players: list[PlayerId], names: Names) -> Iterator[Offer]:
    started_without_go = state.phase == "ready" and not state.settings.follows_play
    if state.phase not in {"playing", "stopped"} and not started_without_go:
        return
    if state.phase == "playing":
        yield Offer(Message("Stop"), ("stop",), primary=True)
    for player in players:
        yield replace(_out(names[player]), primary=state.phase == "stopped" and len(players) == 1)
    yield Offer(
        Message("Nobody is Out"), ("stall",), confirm=Message("End the round with no caller?")
    )
    if state.phase == "stopped":
        yield Offer(Message("Carry on"), ("go",))


def _counting(state: State, players: list[PlayerId], names: Names) -> list[Offer]:
    missing = [player for player in players if player in state.missing]
    found = [] if state.missing else [score_offer(round_doubts(state, names))]
    for player in missing + [player for player in players if player not in missing]:
        found.append(_count(state, player, names, typed=not _tapped(state, player)))
    if found and (missing or not state.missing):
        found[0] = replace(found[0], primary=True)
    overrides = [
        replace(
            _count(state, player, names, typed=True),
            label=Message("Type {name}'s count", name=names[player]),
            player=None,
        )
        for player in players
        if _tapped(state, player)
    ]
    # A caller whose cards were tapped has nothing to enter.
    return [*(offer for offer in found if offer.fields or offer.verb == "score"), *overrides]


def _short_front(state: State, counters: list[PlayerId], names: Names) -> Iterator[Offer]:
    """A count with gaps in front. It is a separate offer, to save presses in the usual one."""
    players = [player for player in counters if player != state.round.caller]
    if not players:
        return
    who = Field("name", Message("Whose count?"), "choice", choices_of(names.of(players)))
    name = who if len(players) > 1 else names[players[0]]
    dealt = max(state.seats[player].dealt for player in players)
    left = _feeders(dealt, dealt * 2 // 3)
    front = Field("front", Message("Cards in front"), "number", (), 0, FRONT, FRONT - 1, keyed=True)
    label, short = Message("Count with gaps in front"), Message("Under 5 in front?")
    if all(_tapped(state, player) for player in players):
        yield Offer(label, ("feeders", name, left, front), short=short)
    else:
        yield Offer(label, ("count", name, _arena(_USUAL_ARENA), left, front), short=short)


def _tapped(state: State, player: PlayerId) -> bool:
    """Whether Feeders are all that this player has still to give."""
    count = state.round.counts.get(player)
    if count and count.arena is not None:
        return False
    waiting_for_taps = state.arena_count(player) is None and state.feeders_count(player) is not None
    return state.has_tags(player) and not waiting_for_taps


def _count(state: State, player: PlayerId, names: Names, *, typed: bool) -> Offer:
    name, dealt = names[player], state.seats[player].dealt
    arena, left = state.arena_count(player), state.feeders_count(player)
    called = player == state.round.caller
    if arena is None:
        arena = min(dealt + _USUAL_PLAYMAKERS, len(DECK)) if called else _USUAL_ARENA
    feeders = "0" if called else _feeders(dealt, dealt * 2 // 3 if left is None else left)
    if typed:
        return Offer(
            Message("{name}'s count", name=name),
            ("count", name, _arena(arena), feeders),
            player=name,
        )
    return Offer(Message("{name}'s Feeders", name=name), ("feeders", name, feeders), player=name)


def _arena(default: int) -> Field:
    return Field("arena", Message("Arena cards"), "number", maximum=len(DECK), default=default)


def _feeders(dealt: int, default: int) -> Field:
    return Field("feeders", Message("Feeders left"), "number", maximum=dealt, default=default)


def _which_deck(state: State, default: str | None = None) -> Field:
    held = [deck for each in state.seated if (deck := state.seats[each].deck)]
    decks = (
        *choices_of(dict.fromkeys([*state.tagged, *held])),
        Choice(NO_DECK, Message("No tags")),
    )
    return Field("deck", Message("Deck"), "choice", decks, default=default)


def _mending_deck(state: State, names: Names) -> Offer:
    who = Field("name", Message("Whose deck?"), "choice", choices_of(names.of(state.round.players)))
    return Offer(Message("Correct a deck"), ("deck", who, _which_deck(state)))


def _choosing_deck(state: State, player: PlayerId, names: Names) -> Offer:
    which = _which_deck(state, state.seats[player].deck or NO_DECK)
    return Offer(Message("{name}'s deck", name=names[player]), ("deck", names[player], which))


def _handicap(state: State, names: Names) -> Offer:
    who = Field("name", Message("For whom?"), "choice", choices_of(names.of(state.seated)))
    dealt = Field("feeders", Message("Feeders dealt"), "number", (), 1, MOST_FEEDERS, FEEDERS)
    return Offer(Message("Set a handicap"), ("handicap", who, dealt))


def _adding_bot(state: State, names: Names) -> Iterator[Offer]:
    if state.settings.on_screen and len(state.seated) + 1 in SEATS:
        name = bot_names(names.of(state.seats))[0]
        speed = Field(
            "bot", Message("Speed"), "choice", SPEED_CHOICES, default="steady", keyed=True
        )
        yield Offer(Message("Add a bot"), ("join", name, speed))


def _placing(state: State, names: Names) -> Iterator[Offer]:
    arena, seats = state.round.arena, state.seats
    cards = arena.skipped if state.phase != "over" else []
    if state.settings.mode == "live" and state.phase == "playing":
        cards += [card for card in DECK if card in arena.wanted]
    decks = tuple(
        Choice(deck, Message("{name} ({deck})", name=names[player], deck=deck))
        for player in state.round.players
        if (deck := seats[player].deck)
    )
    if cards and decks:
        whose = Field("deck", Message("Whose card?"), "choice", decks)
        choices = tuple(Choice(card, card_name(card)) for card in dict.fromkeys(cards))
        card = Field("card", Message("Card"), "choice", choices)
        yield Offer(Message("Enter an untapped card"), ("place", whose, card))


def _correcting(state: State, names: Names) -> Iterator[Offer]:
    if state.phase == "counting":
        caller = _caller(choices_of(names.of(state.round.players)))
        yield Offer(Message("Change the caller"), ("correct", str(state.number), caller))
    if not state.sheets:
        return
    last = len(state.sheets)
    played = _who_played(state, names)
    number = Field("round", Message("Round"), "number", minimum=1, maximum=last, default=last)
    who = Field("name", Message("Whose count?"), "choice", played)
    feeders = _feeders(max(seat.dealt for seat in state.seats.values()), 0)
    count = (number, who, _arena(_USUAL_ARENA), feeders)
    yield Offer(Message("Correct a count"), ("correct", *count), preview=True)
    yield Offer(Message("Correct a caller"), ("correct", number, _caller(played)), preview=True)


def _who_played(state: State, names: Names) -> tuple[Choice, ...]:
    """Someone who came late or left is a choice only for the rounds that they played."""
    spans: dict[PlayerId, list[range]] = {}
    for sheet in state.sheets:
        for line in sheet.lines:
            own = spans.setdefault(line.player, [])
            first = own.pop().start if own and own[-1].stop == sheet.number else sheet.number
            own.append(range(first, sheet.number + 1))
    all_rounds = [range(1, len(state.sheets) + 1)]
    return tuple(
        Choice(
            names[player],
            names[player],
            when=None if own == all_rounds else Within("round", tuple(own)),
        )
        for player, own in spans.items()
    )


def _caller(players: tuple[Choice, ...]) -> Field:
    choices = (*players, Choice("nobody", Message("Nobody")))
    return Field("caller", Message("Who called Out?"), "choice", choices, keyed=True)


def _on_screen(
    state: State, viewer: Actor, players: list[PlayerId], names: Names
) -> Iterator[Offer]:
    if state.phase not in {"playing", "stopped"}:
        return
    round_ = state.round
    if state.phase == "stopped":
        yield Offer(Message("Carry on"), ("go",), primary=True, short=Message("Go"))
    yield from (_out(names[player]) for player in players if round_.hands[player].may_call_out)
    if state.phase == "playing":
        if viewer.seat in round_.hands and viewer.seat is not None:
            yield from _playing(state, viewer.seat, names[viewer.seat])
        yield _PAUSE
    if viewer.keeper or round_.stuck:
        yield Offer(
            Message("End the round"), ("stall",), confirm=Message("Score the round with no caller?")
        )


def _playing(state: State, player: PlayerId, name: str) -> Iterator[Offer]:
    hand = state.round.hands[player]
    for card in dict.fromkeys([*hand.front, hand.playmaker]):
        if card and card in state.round.arena.wanted:
            label = Message("Play {card}", card=card_in_sentence(card))
            yield Offer(label, ("lay", name, card), player=name)
    if hand.playmakers:
        yield Offer(_FLIP, ("flip", name), player=name)
