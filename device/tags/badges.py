"""Badges and command cards, alone and in pairs."""

from dataclasses import asdict, dataclass

from device.common.messages import Message
from device.games import ballots
from device.games.commands import Command, line_of, parse, split_options
from device.games.offers import Offer
from device.games.refusal import Refusal
from device.games.text import listing
from device.store.store import Store
from device.store.tags import Tag
from device.table.renaming import Renaming
from device.table.table import Table
from device.table.tools.polling import awaits_vote_of
from device.table.views import BadgeView
from device.table.work import Work
from device.tags.offers import usual_commands
from device.tags.seats import nobody_in, player_in

PAIRING_MS = 15_000
SEATING_MS = 120_000

_KEY = "badge"
BLANKS = {"?", "NAME"}


@dataclass(frozen=True)
class _Waiting:
    """The first half of a pair: badges, or a command card that lacks a name."""

    players: list[str]
    command: str | None
    until: int
    game: int | None


def look_up(table: Table, uid: str) -> Tag | None:
    """What a tag is, for a face whose own question it may answer."""
    with table.reading() as store:
        return store.tags.get(uid)


def choice_on(card: str, verb: str) -> str | None:
    """The one word of a command card for `verb` that leaves the name out: "good" of a vote."""
    command = parse(card)
    words = [word for word in command.words if word not in BLANKS]
    return words[0] if command.verb == verb and len(words) == 1 else None


def waiting_view(store: Store) -> BadgeView | None:
    view: BadgeView | None = store.meta.get(_KEY)
    return view


def stop_waiting(work: Work) -> None:
    _take_waiting(work)


def rename_waiting(store: Store, renaming: Renaming) -> None:
    if (stored := waiting_view(store)) is not None:
        players = list(dict.fromkeys(map(renaming.name, stored["players"])))
        command = stored["command"] and renaming.line(stored["command"])
        store.meta.put(_KEY, {**stored, "players": players, "command": command})


def follow_move(work: Work) -> None:
    """A move ends the wait, or the next tag would pair with one whose purpose has passed.

    Only another player's own move leaves it, and only while the round, turn and ballot stand.
    """
    if (stored := waiting_view(work.store)) is None:
        return
    play, actor = work.play, work.actor
    mover = None if actor.keeper or actor.seat is None else play.names[actor.seat]
    moved_on = play.over or play.last_seq in play.changed_at.values()
    if moved_on or mover is None or mover in stored["players"]:
        work.store.meta.put(_KEY, None)


def tap_badge(work: Work, name: str) -> None:
    waiting, play = _take_waiting(work), work.table_state.play
    if waiting and waiting.command is not None:
        work.run(_with_name(work, parse(waiting.command), name) or waiting.command)
    elif awaits_vote_of(work.table_state, name):
        _wait(work, [name], None, PAIRING_MS)
        work.said.append(Message("{name}: Now tap a command card.", name=name))
    elif play is None or play.over:
        players = [*dict.fromkeys([*(waiting.players if waiting else ()), name])]
        _wait(work, players, None, SEATING_MS)
        work.said.append(
            Message(
                'Seated clockwise: {players}. Tap a badge, or a "new" card.',
                players=listing(players),
            )
        )
    elif waiting and (offer := _naming_another(work, waiting.players[-1], name)) is not None:
        work.run(offer.line({offer.fields[0].name: name}))
    elif (offer := _obvious_move(work, name)) is not None:
        work.run(offer.line())
    else:
        _wait(work, [name], None, PAIRING_MS)
        aimed = (_naming_another(work, name, other) for other in play.names.by_id.values())
        if offer := next(filter(None, aimed), None):
            question = offer.fields[0].label
            work.said.append(
                Message("{name}: {question} Tap a badge.", name=name, question=question)
            )
        else:
            work.said.append(Message("{name}: Now tap a command card.", name=name))


def tap_command(work: Work, line: str) -> None:
    waiting, command = _take_waiting(work), parse(line)
    players = waiting.players if waiting else []
    if command.verb == "tap":
        raise Refusal("tag_loop", Message("A command card cannot tap another tag. Enrol it again."))
    if command.verb == "new" and len(split_options(command.words)[0]) == 1:
        work.run(line_of("new", *command.words, *players))
    elif _with_name(work, command, "?") is None:
        work.run(line)
    elif players:
        work.run(_with_name(work, command, players[-1]) or line)
    elif set(command.words) - BLANKS:
        # Left waiting, a Good card tapped twice would cast the next player's vote.
        raise Refusal("whose", Message("Whose is that? Tap a badge first, then this card."))
    else:
        _ask_who(work, command)


def tap_own_command(work: Work, line: str, seat: int) -> bool:
    """On a seat's reader, a card that leaves the name out is that seat's. False for any other."""
    command = parse(line)
    if command.verb in {"tap", "new"} or _with_name(work, command, "?") is None:
        return False
    if (name := player_in(work, seat)) is None:
        raise nobody_in(seat)
    work.run(_with_name(work, command, name) or line)
    return True


def take_badge(work: Work) -> str | None:
    """The name on the badge that is waiting for a second tag in this game, which it now has."""
    waiting = _take_waiting(work)
    return waiting.players[-1] if waiting and waiting.players and not work.play.over else None


def _ask_who(work: Work, command: Command) -> None:
    able = {offer.player for offer in _offers(work) if offer.verb == command.verb}
    if len(able) == 1 and (only := able.pop()) is not None:
        work.run(line_of(command.verb, only))
    else:
        _wait(work, [], command.line, PAIRING_MS)
        labels = {card.value: card.label for card in usual_commands()}
        card = labels.get(command.verb, command.verb.capitalize())
        work.said.append(Message("{card}: who? Tap a badge.", card=card))


def _with_name(work: Work, command: Command, name: str) -> str | None:
    """The line with `name` where the card leaves one out, or None if it leaves none out."""
    words = list(command.words)
    if BLANKS & set(words):
        return line_of(command.verb, *(name if word in BLANKS else word for word in words))
    play = work.table_state.play
    of_poll = ballots.VERBS.get(command.verb) if work.table_state.open_poll else None
    if play is None or (verb := play.game.verbs.get(command.verb, of_poll)) is None:
        return None
    if (gap := verb.gap_for_name(len(split_options(words)[0]))) is None:
        return None
    words.insert(gap, name)
    return line_of(command.verb, *words)


def _offers(work: Work) -> list[Offer]:
    play = work.table_state.play
    return play.game.offers(play.state, work.actor, play.names) if play else []


def _obvious_move(work: Work, name: str) -> Offer | None:
    """What this player is expected to do, or the one thing they can, if it asks nothing more."""
    own = [offer for offer in _offers(work) if offer.player == name]
    likely = [offer for offer in own if offer.primary] or own
    if len(likely) != 1 or likely[0].fields or likely[0].confirm or likely[0].preview:
        return None
    return likely[0]


def _naming_another(work: Work, name: str, other: str) -> Offer | None:
    """This player's move whose one blank is another player, such as whom they challenge."""
    for offer in _offers(work) if other != name else ():
        blank = offer.fields[0] if offer.player == name and len(offer.fields) == 1 else None
        if blank and any(each.value == other for each in blank.choices):
            return offer
    return None


def _wait(work: Work, players: list[str], command: str | None, for_ms: int) -> None:
    play = work.table_state.play
    waiting = _Waiting(players, command, work.now + for_ms, play.id if play else None)
    work.store.meta.put(_KEY, asdict(waiting))
    work.changed()


def _take_waiting(work: Work) -> _Waiting | None:
    if (stored := work.store.meta.get(_KEY)) is None:
        return None
    work.store.meta.put(_KEY, None)
    work.changed()
    waiting, play = _Waiting(**stored), work.table_state.play
    same_game = waiting.game == (play.id if play else None)
    return waiting if same_game and 0 < waiting.until - work.now <= SEATING_MS else None
