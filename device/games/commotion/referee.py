"""`screen`: the device deals, and judges every card in its order of arrival."""

from device.common.figures import decimal
from device.common.messages import Message, Plural
from device.games.commands import Command, check_options, number, split_options
from device.games.commotion.cards import (
    DECK,
    FRONT,
    Card,
    card_in_sentence,
    card_name,
    height_of,
    parse_card,
)
from device.games.commotion.events import (
    CountdownCut,
    Dealt,
    Ended,
    Flipped,
    Laid,
    SixthAdded,
    Started,
    Stuck,
)
from device.games.commotion.folding import after, apply
from device.games.commotion.hands import FLIP
from device.games.commotion.scoring import score_round
from device.games.commotion.state import Round, State
from device.games.commotion.verbs import VERBS, acting_player, require_mode, require_phase
from device.games.context import Context
from device.games.players import Names, PlayerId
from device.games.protocol import Decision, Event
from device.games.refusal import Refusal

RACE_MS = 2000  # a card later than this was not racing


def margin_in_words(margin: int) -> str:
    if margin < 100:
        return Message("{milliseconds} ms", milliseconds=max(margin, 1))
    return Message("{seconds} s", seconds=decimal(margin / 1000, 2))


class LostRace(Refusal):
    """The card's place was taken a moment ago."""

    def __init__(self, loser: PlayerId, first: Laid, margin: int, names: Names) -> None:
        super().__init__(
            "lost_race",
            Message(
                "{name} was first by {margin}.",
                name=names[first.player],
                margin=margin_in_words(margin),
            ),
        )
        self.loser = loser
        self.first = first
        self.margin = margin


def start(state: State, context: Context, elapsed: int | None) -> tuple[Event, ...]:
    """Count down to Go, dealing first unless the round is being resumed."""
    started = Started(context.now + 1000 * state.settings.countdown, elapsed)
    if elapsed is not None:
        return (started,)
    deals = (
        Dealt(player, tuple(context.chance("deal", state.number, player).sample(DECK, len(DECK))))
        for player in state.round.players
    )
    events = (*deals, started)
    return (*events, *resolve_stall(after(state, events), context))


def wake(state: State, context: Context) -> tuple[Event, ...]:
    if not state.settings.on_screen or state.phase != "playing":
        return ()
    plays = state.round.plays
    return start(state, context, plays[-1].elapsed if plays else 0)


def lay(state: State, command: Command, context: Context) -> Decision:
    require_mode(state, "`lay`", "screen")
    words, options = split_options(command.words)
    check_options(options, ["slot"])
    name, *card_words = Command(command.verb, words).expect(VERBS["lay"].usage, 2, 3)
    player, card = acting_player(state, name, context), parse_card(" ".join(card_words))
    touched = number(options.get("slot", "1"), Message("The slot"), 1, FRONT + 1) - 1
    early = _cut_countdown(state, player, context)
    state = after(state, early)
    round_, hand = state.round, state.round.hands[player]
    slot = next((each for each in (touched, *range(FRONT + 1)) if hand.slots[each] == card), None)
    if slot is None:
        context.require_seat(player)
        if card != hand.playmaker:
            raise Refusal(
                "not_in_hand",
                Message(
                    "You have no {card} in front or on top of your Playmakers.",
                    card=card_name(card),
                ),
            )
    pile = round_.arena.place_for(card)
    if pile is None:
        raise _no_place(round_, player, card, context)
    refilled = slot is not None and len(hand.front) <= FRONT and bool(hand.feeders)
    laid = Laid(player, card, pile, slot, refilled, round_.elapsed(context.now))
    state = apply(state, laid)
    just_able = state.round.hands[player].may_call_out and not hand.may_call_out
    if just_able and is_stalled(state.round):
        return Decision((*early, laid, Stuck()))
    return Decision((*early, laid, *resolve_stall(state, context)))


def flip(state: State, command: Command, context: Context) -> Decision:
    require_mode(state, "`flip`", "screen")
    (name,) = command.expect(VERBS["flip"].usage, 1)
    player = acting_player(state, name, context)
    context.require_seat(player)
    early = _cut_countdown(state, player, context)
    hand = state.round.hands[player]
    if not hand.playmakers:
        raise Refusal(
            "no_playmakers", Message("You have no Playmakers left. Play from your front row.")
        )
    count = min(FLIP, len(hand.face_down or hand.face_up))
    return Decision((*early, Flipped(player, count, turned_over=not hand.face_down)))


def call(state: State, caller: PlayerId | None, context: Context) -> tuple[Event, ...]:
    """Decide `out` or `stall`."""
    if caller is None:
        if not state.round.stuck:
            context.require_keeper(
                Message("Only a keeper can end a round while cards can be played.")
            )
        return _finish(state, None, context)
    hand, name = state.round.hands[caller], context.names[caller]
    if hand.feeders:
        raise Refusal(
            "feeders_left",
            Plural(
                "{name} has {count} Feeder left. Out needs none.",
                "{name} has {count} Feeders left. Out needs none.",
                len(hand.feeders),
                name=name,
            ),
        )
    if not hand.may_call_out:
        raise Refusal(
            "six_in_front",
            Message("{name} has six cards in front. Play one before Out.", name=name),
        )
    return _finish(state, caller, context)


def is_stalled(round_: Round) -> bool:
    """Whether no card fits. Every Playmaker counts, since flipping brings each to the top."""
    wanted, hands = round_.arena.wanted, round_.hands.values()
    return all(wanted.isdisjoint((*hand.front, *hand.playmakers)) for hand in hands)


def resolve_stall(state: State, context: Context) -> tuple[Event, ...]:
    """At a stall, add sixth cards; if they do not help, score the round with no caller."""
    if not is_stalled(state.round):
        return ()
    hands = state.round.hands
    takers = tuple(player for player, hand in hands.items() if hand.feeders and None in hand.slots)
    events = (SixthAdded(takers),) if takers else ()
    state = after(state, events)
    return (*events, *_finish(state, None, context)) if is_stalled(state.round) else events


def _finish(state: State, caller: PlayerId | None, context: Context) -> tuple[Event, ...]:
    ended = Ended(caller, context.now)
    return ended, *score_round(apply(state, ended))


def _cut_countdown(state: State, player: PlayerId, context: Context) -> tuple[Event, ...]:
    """Phones and bots wait out the countdown. A typed move ends it for all, to be fair."""
    require_phase(state, context, "playing")
    return (CountdownCut(player, context.now),) if context.now < state.round.go_at else ()


def _no_place(round_: Round, player: PlayerId, card: Card, context: Context) -> Refusal:
    elapsed = round_.elapsed(context.now)
    for play in reversed(round_.plays):
        margin = max(0, elapsed - play.elapsed)
        if margin > RACE_MS:
            break
        # Any two 2s want the same Start.
        same_place = play.card == card or height_of(play.card) == height_of(card) == 2
        if same_place and play.player != player:
            return LostRace(player, play, margin, context.names)
    return Refusal("no_pile", Message("No pile takes {card}.", card=card_in_sentence(card)))
