"""Entering counts, and confirming a round."""

from device.common.messages import Joined, Message, Plural
from device.games.commands import Command, check_options, number, split_options, usage_error
from device.games.commotion.cards import DECK, FRONT
from device.games.commotion.doubts import doubts_about, round_doubts
from device.games.commotion.events import Counted
from device.games.commotion.scoring import score_round, sheet_so_far
from device.games.commotion.settings import Mode
from device.games.commotion.state import State
from device.games.commotion.verbs import VERBS, acting_player, require_mode, require_phase
from device.games.context import Context
from device.games.players import PlayerId
from device.games.protocol import Decision
from device.games.refusal import Refusal

_REAL_CARDS: tuple[Mode, ...] = ("count", "live", "tally")


def count(state: State, command: Command, context: Context) -> Decision:
    require_mode(state, "`count`", *_REAL_CARDS)
    (name, arena, feeders), front = _words_and_front(command, 3)
    player = acting_player(state, name, context)
    require_phase(state, context, "counting")
    return _counted(state, player, read_arena(arena), feeders, front, context)


def feeders(state: State, command: Command, context: Context) -> Decision:
    require_mode(state, "`feeders`", *_REAL_CARDS)
    (name, left), front = _words_and_front(command, 2)
    player = acting_player(state, name, context)
    require_phase(state, context, "counting")
    earlier = state.round.counts.get(player)
    typed = earlier.arena if earlier else None
    if typed is None and not state.has_tags(player):
        raise Refusal(
            "no_taps",
            Message(
                "No tags count {name}'s Arena cards. Give both numbers.",
                name=context.names[player],
                hint="`count NAME ARENA FEEDERS` takes them.",
            ),
        )
    return _counted(state, player, typed, left, front, context)


def score(state: State, command: Command, context: Context) -> Decision:
    command.expect(VERBS["score"].usage, 0)
    require_phase(state, context, "counting")
    if state.missing:
        raise Refusal(
            "counts_missing",
            Message(
                "There is no count yet for {names}. Enter each one, even if it is zero.",
                names=context.names.listing(state.missing),
            ),
        )
    for line in sheet_so_far(state).lines:
        typed = state.round.counts.get(line.player)
        if typed is None or typed.arena is None:  # taps may have come since any check
            name = context.names[line.player]
            refuse_impossible(name, line.arena, line.feeders, is_caller=False)
    return Decision(score_round(state), round_doubts(state, context.names))


def _words_and_front(command: Command, length: int) -> tuple[tuple[str, ...], int | None]:
    words, options = split_options(command.words)
    check_options(options, ["front"])
    if len(words) != length:
        raise usage_error(VERBS[command.verb].usage)
    front = (
        number(options["front"], Message("The cards in front"), 0, FRONT + 1) if options else None
    )
    return words, front


def read_arena(word: str) -> int:
    return number(word, Message("The Arena count"), 0, len(DECK))


def read_feeders(word: str, name: str, dealt: int) -> int:
    return number(word, Message("{name}'s Feeders", name=name), 0, dealt)


def _counted(
    state: State,
    player: PlayerId,
    typed: int | None,
    word: str,
    front: int | None,
    context: Context,
) -> Decision:
    name, dealt = context.names[player], state.seats[player].dealt
    arena = state.round.cards_of(player) if typed is None else typed
    left = read_feeders(word, name, dealt)
    refuse_impossible(name, arena, left, front or 0, is_caller=player == state.round.caller)
    if front is not None and front < FRONT:
        left = max(0, left - (FRONT - front))
    still_tapping = typed is None and state.settings.mode == "tally"
    warnings = () if still_tapping else count_warnings(name, arena, left, dealt)
    return Decision((Counted(player, typed, left),), warnings)


def refuse_impossible(name: str, arena: int, left: int, front: int = 0, *, is_caller: bool) -> None:
    if is_caller and left:
        raise Refusal(
            "caller_has_feeders",
            Plural(
                "{name} cannot be Out with {count} Feeder left. Mend the count, or the caller.",
                "{name} cannot be Out with {count} Feeders left. Mend the count, or the caller.",
                left,
                name=name,
                hint="`correct ROUND caller=NAME` changes the caller.",
            ),
        )
    if is_caller and front > FRONT:
        raise Refusal(
            "caller_has_six", Message("{name} cannot be Out with six cards in front.", name=name)
        )
    if arena + left + front > len(DECK):
        raise Refusal(
            "too_many_cards",
            Message(
                "That gives {name} {cards} cards, and a deck has {deck}. Count again.",
                name=name,
                cards=arena + left + front,
                deck=len(DECK),
            ),
        )


def count_warnings(name: str, arena: int, left: int, dealt: int) -> tuple[str, ...]:
    question = Message("Is that right?")
    return tuple(Joined([doubt, question]) for doubt in doubts_about(name, arena, left, dealt))
