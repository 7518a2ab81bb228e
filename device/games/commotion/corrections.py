"""Correcting a count or the caller of a round."""

from collections.abc import Mapping
from dataclasses import replace

from device.common.messages import Message
from device.games.commands import Command, check_options, number, split_options, usage_error
from device.games.commotion.counts import (
    count_warnings,
    read_arena,
    read_feeders,
    refuse_impossible,
)
from device.games.commotion.events import Corrected, Ended, ScoredRound
from device.games.commotion.scoring import line_for, winner_after
from device.games.commotion.state import State
from device.games.commotion.verbs import VERBS
from device.games.context import Context
from device.games.players import PlayerId
from device.games.protocol import Decision
from device.games.refusal import Refusal
from device.games.text import fold


def correct(state: State, command: Command, context: Context) -> Decision:
    words, options = split_options(command.words)
    check_options(options, ["caller"])
    if len(words) != 4 and not (len(words) == 1 and options):
        raise usage_error(VERBS["correct"].usage)
    if state.phase == "counting" and words == (str(state.number),):
        return _rename_caller(state, options["caller"], context)
    if not state.sheets:
        raise Refusal(
            "nothing_scored", Message("No round is scored yet. Enter the count again instead.")
        )
    old = state.sheets[number(words[0], Message("The round"), 1, len(state.sheets)) - 1]
    sheet, warnings = _corrected(state, old, words[1:], options, context)
    changed = tuple(line.player for line in sheet.lines if line not in old.lines)
    corrected = Corrected(sheet, changed, winner=None)
    return Decision((replace(corrected, winner=winner_after(state, corrected)),), warnings)


def _corrected(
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
        player = _player_of(old.number, words[0], tuple(counts), context)
        counts[player] = read_arena(words[1]), read_feeders(words[2], names[player], dealt[player])
        warnings = count_warnings(names[player], *counts[player], dealt[player])
    sheet = old
    if "caller" in options:
        sheet = replace(old, caller=_caller(old.number, options["caller"], tuple(counts), context))
    callers = {old.caller} ^ {sheet.caller}
    lines = []
    for line in old.lines:
        player, count = line.player, counts[line.player]
        if player in callers or count != (line.arena, line.feeders):
            refuse_impossible(names[player], *count, is_caller=player == sheet.caller)
            lines.append(line_for(sheet, state, player, count, line.dealt))
        else:
            lines.append(line)
    return replace(sheet, lines=tuple(lines), extras=state.extras_in(old.number)), warnings


def _rename_caller(state: State, word: str, context: Context) -> Decision:
    """Before the round is scored, so that the counts already entered are kept."""
    caller = _caller(state.number, word, state.round.players, context)
    if caller is not None and (entered := state.round.counts.get(caller)):
        refuse_impossible(context.names[caller], 0, entered.feeders, is_caller=True)
    return Decision((Ended(caller, context.now),))


def _caller(
    round_: int, word: str, players: tuple[PlayerId, ...], context: Context
) -> PlayerId | None:
    return None if fold(word) == "nobody" else _player_of(round_, word, players, context)


def _player_of(round_: int, word: str, players: tuple[PlayerId, ...], context: Context) -> PlayerId:
    player = context.names.find(word)
    if player not in players:
        raise Refusal(
            "unknown_player",
            Message(
                "{name} did not play round {number}.", name=context.names[player], number=round_
            ),
        )
    return player
