"""Entering counts, confirming a round, and mending one."""

from collections.abc import Mapping
from dataclasses import replace

from device.games.commands import Command, check_options, number, split_options, usage_error
from device.games.commotion.cards import DECK, FRONT
from device.games.commotion.doubts import doubts_about, round_doubts
from device.games.commotion.events import Corrected, Counted, Ended, ScoredRound
from device.games.commotion.scoring import line_for, score_round, sheet_so_far, winner_after
from device.games.commotion.state import State
from device.games.commotion.verbs import VERBS, acting_player, require_mode, require_phase
from device.games.context import Context
from device.games.players import PlayerId
from device.games.protocol import Decision
from device.games.refusal import Refusal
from device.games.text import fold, plural

_REAL_CARDS = ("count", "live", "tally")


def count(state: State, command: Command, context: Context) -> Decision:
    require_mode(state, "`count`", *_REAL_CARDS)
    (name, arena, feeders), front = _words_and_front(command, 3)
    player = acting_player(state, name, context)
    require_phase(state, context, "counting")
    return _counted(state, player, _arena(arena), feeders, front, context)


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
            f"No tags count {context.names[player]}'s Arena cards. "
            "Give both numbers; `count NAME ARENA FEEDERS` takes them.",
        )
    return _counted(state, player, typed, left, front, context)


def score(state: State, command: Command, context: Context) -> Decision:
    command.expect(VERBS["score"].usage, 0)
    require_phase(state, context, "counting")
    if state.missing:
        raise Refusal(
            "counts_missing",
            f"There is no count yet for {context.names.listing(state.missing)}. "
            "Enter each one, even if it is zero.",
        )
    for line in sheet_so_far(state).lines:
        typed = state.round.counts.get(line.player)
        if typed is None or typed.arena is None:  # taps may have come since any check
            name = context.names[line.player]
            _refuse_impossible(name, line.arena, line.feeders, is_caller=False)
    return Decision(score_round(state), round_doubts(state, context.names))


def correct(state: State, command: Command, context: Context) -> Decision:
    words, options = split_options(command.words)
    check_options(options, ["caller"])
    if len(words) != 4 and not (len(words) == 1 and options):
        raise usage_error(VERBS["correct"].usage)
    if state.phase == "counting" and words == (str(state.number),):
        return _rename_caller(state, options["caller"], context)
    if not state.sheets:
        raise Refusal("nothing_scored", "No round is scored yet. Enter the count again instead.")
    old = state.sheets[number(words[0], "The round", 1, len(state.sheets)) - 1]
    sheet, warnings = _mended(state, old, words[1:], options, context)
    changed = tuple(line.player for line in sheet.lines if line not in old.lines)
    corrected = Corrected(sheet, changed, winner=None)
    return Decision((replace(corrected, winner=winner_after(state, corrected)),), warnings)


def _mended(
    state: State,
    old: ScoredRound,
    words: tuple[str, ...],
    options: Mapping[str, str],
    context: Context,
) -> tuple[ScoredRound, tuple[str, ...]]:
    """Only a changed count and a changed caller are scored again. Other lines stay as stored."""
    names = context.names
    counts = {line.player: (line.arena, line.feeders) for line in old.lines}
    dealt = {line.player: line.dealt for line in old.lines}
    warnings: tuple[str, ...] = ()
    if words:
        player = names.find(words[0], counts)
        counts[player] = _arena(words[1]), _feeders(words[2], names[player], dealt[player])
        warnings = _doubts(names[player], *counts[player], dealt[player])
    sheet = old
    if "caller" in options:
        sheet = replace(old, caller=_caller(options["caller"], tuple(counts), context))
    callers = {old.caller} ^ {sheet.caller}
    lines = []
    for line in old.lines:
        player, count = line.player, counts[line.player]
        if player in callers or count != (line.arena, line.feeders):
            _refuse_impossible(names[player], *count, is_caller=player == sheet.caller)
            lines.append(line_for(sheet, state, player, count, line.dealt))
        else:
            lines.append(line)
    return replace(sheet, lines=tuple(lines), extras=state.extras_in(old.number)), warnings


def _rename_caller(state: State, word: str, context: Context) -> Decision:
    """Before the round is scored, so that the counts already entered are kept."""
    caller = _caller(word, state.round.players, context)
    if caller is not None and (entered := state.round.counts.get(caller)):
        _refuse_impossible(context.names[caller], 0, entered.feeders, is_caller=True)
    return Decision((Ended(caller, context.now),))


def _caller(word: str, players: tuple[PlayerId, ...], context: Context) -> PlayerId | None:
    return None if fold(word) == "nobody" else context.names.find(word, players)


def _words_and_front(command: Command, length: int) -> tuple[tuple[str, ...], int | None]:
    words, options = split_options(command.words)
    check_options(options, ["front"])
    if len(words) != length:
        raise usage_error(VERBS[command.verb].usage)
    front = number(options["front"], "The cards in front", 0, FRONT + 1) if options else None
    return words, front


def _arena(word: str) -> int:
    return number(word, "The Arena count", 0, len(DECK))


def _feeders(word: str, name: str, dealt: int) -> int:
    return number(word, f"{name}'s Feeders", 0, dealt)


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
    left = _feeders(word, name, dealt)
    _refuse_impossible(name, arena, left, front or 0, is_caller=player == state.round.caller)
    if front is not None and front < FRONT:
        left = max(0, left - (FRONT - front))
    still_tapping = typed is None and state.settings.mode == "tally"
    warnings = () if still_tapping else _doubts(name, arena, left, dealt)
    return Decision((Counted(player, typed, left),), warnings)


def _refuse_impossible(
    name: str, arena: int, left: int, front: int = 0, *, is_caller: bool
) -> None:
    if is_caller and left:
        raise Refusal(
            "caller_has_feeders",
            f"{name} cannot be Out with {plural(left, 'Feeder')} left. "
            "Mend the count, or the caller; `correct ROUND caller=NAME` does that.",
        )
    if is_caller and front > FRONT:
        raise Refusal("caller_has_six", f"{name} cannot be Out with six cards in front.")
    if arena + left + front > len(DECK):
        raise Refusal(
            "too_many_cards",
            f"That gives {name} {arena + left + front} cards, and a deck has {len(DECK)}. "
            "Count again.",
        )


def _doubts(name: str, arena: int, left: int, dealt: int) -> tuple[str, ...]:
    return tuple(f"{doubt} Is that right?" for doubt in doubts_about(name, arena, left, dealt))
