"""Seating the players at the start, and those who come and go."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from device.common.messages import Message
from device.games.commands import Command, check_options, choice, number, split_options
from device.games.commotion import referee
from device.games.commotion.decks import (
    deck_warnings,
    first_decks,
    first_warnings,
    note_tags,
    spare_deck,
)
from device.games.commotion.events import Began, DeckTaken, Handicapped, Left, PlayerJoined, Seat
from device.games.commotion.folding import after, apply
from device.games.commotion.scoring import new_figures, winner_after
from device.games.commotion.settings import FEEDERS, MOST_FEEDERS, OPTIONS, SEATS, SPEEDS, Settings
from device.games.commotion.state import Phase, State
from device.games.commotion.verbs import VERBS, require_phase
from device.games.context import Context
from device.games.players import Names, PlayerId
from device.games.protocol import Decision
from device.games.refusal import Refusal
from device.games.standings import latecomer, leaver
from device.games.tagging import NO_DECK

_UNFINISHED: tuple[Phase, ...] = ("roll", "ready", "playing", "stopped", "counting")


def begin(players: Sequence[PlayerId], options: Mapping[str, str], context: Context) -> Decision:
    check_options(options, OPTIONS)
    settings = Settings.read(options)
    decks = first_decks(options.get("decks"), len(players), settings, context)
    handicaps = _per_player("feeders", options, context.names)
    bots = _per_player("bot", options, context.names)
    seats = tuple(
        Seat(
            player,
            deck,
            _dealt(handicaps.get(player, str(FEEDERS))),
            _speed(bots.get(player), settings),
        )
        for player, deck in zip(players, decks, strict=True)
    )
    began = Began(settings, seats, new_figures())
    events = (began, *note_tags(apply(State(), began), context))
    warnings = first_warnings(after(State(), events), context, chosen="decks" in options)
    return Decision(events, warnings)


def _dealt(word: str) -> int:
    return number(word, Message("Feeders"), 1, MOST_FEEDERS)


def _speed(word: str | None, settings: Settings) -> str | None:
    if word is None:
        return None
    if not settings.on_screen:
        raise Refusal(
            "wrong_mode",
            Message(
                "Bots cannot hold real cards. They need a game played on phones.",
                hint="That is `mode=screen`.",
            ),
        )
    return choice(word, Message("A bot's speed"), SPEEDS)


def _per_player(stem: str, options: Mapping[str, str], names: Names) -> dict[PlayerId, str]:
    return {
        names.find(key.removeprefix(f"{stem}.")): value
        for key, value in options.items()
        if key.startswith(f"{stem}.")
    }


def rematch_options(state: State, names: Names) -> dict[str, str]:
    options = state.settings.as_options()
    if not state.settings.on_screen:
        del options["countdown"]
    seats = [state.seats[player] for player in state.seated]
    if any(seat.deck for seat in seats):
        options["decks"] = ",".join(seat.deck or NO_DECK for seat in seats)
    for seat in seats:
        if seat.dealt != FEEDERS:
            options[f"feeders.{names[seat.player]}"] = str(seat.dealt)
        if seat.bot:
            options[f"bot.{names[seat.player]}"] = seat.bot
    return options


def handicap(state: State, command: Command, context: Context) -> Decision:
    name, word = command.expect(VERBS["handicap"].usage, 2)
    player = context.names.find(name, state.seated)
    if state.phase not in {"roll", "ready"}:
        raise Refusal(
            "too_late", Message("A handicap is set before a round starts. Wait for the next.")
        )
    return Decision((Handicapped(player, _dealt(word)),))


def join(state: State, command: Command, context: Context) -> Decision:
    """A player who comes back keeps their total, raised to the lowest if they ask."""
    require_phase(state, context, *_UNFINISHED)
    words, options = split_options(command.words)
    check_options(options, ["bot"])
    newcomer = latecomer(Command(command.verb, words), context, state.seated, SEATS)
    player, totals = newcomer.player, state.totals
    start = 0
    if newcomer.on_lowest:
        start = min(totals[each] for each in state.seated)
        start = max(0, start - totals[player]) if player in totals else start
    seat = state.seats.get(player, Seat(player))
    seat = replace(seat, bot=_speed(options.get("bot"), state.settings) or seat.bot)
    if player not in state.round.players:
        seat = replace(seat, deck=spare_deck(state, context))
    joined = PlayerJoined(seat, state.round.stage == "ready", start)
    notes = (DeckTaken(player, seat.deck).describe(context.names),) if seat.deck else ()
    warnings = deck_warnings(seat.deck, state, context)
    return Decision((joined, *note_tags(state, context)), warnings, notes)


def leave(state: State, command: Command, context: Context) -> Decision:
    """The deck in their hands leaves with them, and the others go on passing theirs."""
    require_phase(state, context, *_UNFINISHED)
    player = leaver(command, context, state.seated, SEATS, playing=state.round.players)
    counted = state.phase == "counting" and player not in state.missing
    left = Left(player, counted and player in state.round.players)
    if state.round.stage == "ready":  # a round under way is played out first
        return Decision((replace(left, winner=winner_after(state, left)),))
    if state.round.hands:
        return Decision((left, *referee.resolve_stall(apply(state, left), context)))
    return Decision((left,))
