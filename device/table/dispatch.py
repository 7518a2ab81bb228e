"""Who serves a command: a desk, or the rules of the game on the table."""

from collections.abc import Sequence

from device.common.messages import Joined, Message
from device.games import ballots
from device.games.catalog import GAMES, game_called
from device.games.commands import Command, usage_error
from device.games.context import keeper_only
from device.games.how_to_play import as_lines
from device.games.players import clean_name
from device.games.protocol import INNER_COMMAND, Decision, Event, Verb, View
from device.games.refusal import Forbidden, Malformed, Refusal, suggestion
from device.games.text import fold, listing, quoted
from device.store.store import Store
from device.table.desks import Desk
from device.table.memo import Memo
from device.table.renaming import Renaming
from device.table.snapshot import public_view
from device.table.table_state import TableState
from device.table.tools import polling
from device.table.tools.poll import Poll
from device.table.views import PublicView
from device.table.work import Work

_HELP_LISTS = "`help` lists the commands."
_DICE = Message("The table has dice of its own, among its tools.", hint="Try `dice` or `dice 2d6`.")
_LOOKING = {
    "show": Verb("show", "Show the game."),
    "help": Verb("help [COMMAND]", "List the commands."),
    "rules": Verb("rules [GAME]", "Explain how to play a game, or the one on the table."),
    "preview": Verb(
        "preview COMMAND...",
        "See what a deal or a card would do, without doing it.",
        players=(INNER_COMMAND,),
    ),
}


class Dispatcher:
    def __init__(self, desks: Sequence[Desk]) -> None:
        self.desks = desks
        self._observers = [desk for desk in desks if type(desk).observe is not Desk.observe]
        self._desk_for = {verb: desk for desk in desks for verb in desk.verbs}
        self._table_verbs = _LOOKING | {
            name: desk.verbs[name] for name, desk in self._desk_for.items()
        }
        game_verbs = {verb for game in GAMES.values() for verb in game.verbs}
        if clashes := game_verbs & set(self._table_verbs):
            raise ValueError(f"Both a desk and a game serve {listing(sorted(clashes))}.")

    def verbs(self, table_state: TableState) -> dict[str, Verb]:
        of_game = table_state.play.game.verbs if table_state.play else {}
        return {**(ballots.VERBS if table_state.open_poll else {}), **of_game, **self._table_verbs}

    def dispatch(self, work: Work, command: Command) -> None:
        verb = self._verb(work, command.verb)
        if command.verb == "show":
            command.expect(verb.usage, 0)
        elif command.verb == "help":
            words = command.expect(verb.usage, 0, 1)
            listed = (
                [self._verb(work, fold(words[0]))]
                if words
                else self.verbs(work.table_state).values()
            )
            work.said += [f"{each.usage}: {each.help}" for each in listed]
        elif command.verb == "rules":
            work.said += _rules(work, command.expect(verb.usage, 0, 1))
        elif command.verb == "preview":
            self._preview(work, command)
        else:
            _require_rights(work, command.verb, verb)
            if (desk := self._desk_for.get(command.verb)) is not None:
                desk.handle(work, command)
            elif command.verb in ballots.VERBS and (
                poll := polling.poll_taking_votes(work.table_state)
            ):
                self._vote(work, poll, command)
            else:
                work.enter(command.verb, self._decide(work, command, verb))

    def observe(self, work: Work, events: tuple[Event, ...]) -> None:
        for desk in self._observers:
            desk.observe(work, events)

    def follow_rename(self, work: Work, old: str, new: str) -> None:
        for desk in self.desks:
            desk.follow_rename(work, Renaming(old, new, self._table_verbs))

    def public_view(self, store: Store, table_state: TableState, memo: Memo) -> PublicView:
        def ask(*, follows_moves: bool) -> View:
            status: View = {}
            for desk in self.desks:
                if desk.follows_moves == follows_moves:
                    status.update(desk.status(store, table_state))
            return status

        steady = memo.get("status", table_state.desks_basis, lambda: ask(follows_moves=False))
        return public_view(table_state, steady | ask(follows_moves=True))

    def _verb(self, work: Work, name: str) -> Verb:
        if (play := work.table_state.play) and name in play.game.verbs:
            return play.game.verbs[name]
        known = self.verbs(work.table_state)
        if name in known:
            return known[name]
        if name == "roll" and work.table_state.play is None:
            raise Refusal("no_game", Joined([Message("No game is on the table."), _DICE]))
        if owners := [each.family or each.title for each in GAMES.values() if name in each.verbs]:
            message = Message(
                "{title} has no such move: that is for {games}.",
                title=work.play.game.title,
                games=listing(owners),
                hint=_HELP_LISTS,
            )
            raise Refusal("wrong_game", Joined([message, _DICE]) if name == "roll" else message)
        unknown = Message("There is no command {word}.", word=quoted(name), hint=_HELP_LISTS)
        raise Malformed("unknown_verb", Joined([unknown, suggestion(name, known)]))

    def _decide(self, work: Work, command: Command, verb: Verb) -> Decision:
        work.require_fresh(work.table_state.opened, "game")
        if verb.target is not None:
            work.require_fresh(work.play.changed_at.get(verb.target, 0), verb.target)
        if command.verb == "join" and command.words:
            _introduce(work, clean_name(command.words[0]))
        play = work.play
        try:
            return play.game.decide(play.state, command, work.context(play))
        except Refusal as refusal:
            self._tell_desks(work, command, refusal)
            raise

    def _vote(self, work: Work, poll: Poll, command: Command) -> None:
        try:
            polling.decide(work, poll, command)
        except Refusal as refusal:
            self._tell_desks(work, command, refusal)
            raise

    def _tell_desks(self, work: Work, command: Command, refusal: Refusal) -> None:
        for desk in self.desks:
            desk.refused(work, command, refusal)

    def _preview(self, work: Work, outer: Command) -> None:
        if not outer.words:
            raise usage_error(_LOOKING["preview"].usage)
        command = Command(fold(outer.words[0]), outer.words[1:])
        verb = self._verb(work, command.verb)
        _require_rights(work, command.verb, verb)
        if not verb.preview:
            raise Refusal("no_preview", Message("That command has no preview. Give it as it is."))
        decision = self._decide(work, command, verb)
        work.warnings += decision.warnings
        foretold = Joined(event.foretell(work.play.names) for event in decision.events)
        work.said += filter(None, [foretold, *decision.notes])


def _rules(work: Work, words: Sequence[str]) -> list[str]:
    if words:
        game = game_called(words[0], work.shelf)
    elif work.table_state.play is not None:
        game = work.play.game
    else:
        hint = f"Type {listing((f'`rules {name}`' for name in GAMES), 'or')}."
        titles = listing((each.title for each in GAMES.values()), "or")
        which = Message(
            "No game is on the table. Ask for the rules of {games}.", games=titles, hint=hint
        )
        return [which]
    title = Message("How to play {game}", game=game.title)
    return [title, *filter(None, [game.about]), *as_lines(game.how_to_play)]


def _require_rights(work: Work, name: str, verb: Verb) -> None:
    if not work.actor.may_act:
        raise Forbidden(
            "spectator", Message("You are watching. Take a seat, or use the keeper code.")
        )
    if verb.keeper and not work.actor.keeper:
        hint = f"`{name}` is a keeper's command."
        raise keeper_only(Message("Only a keeper can do that.", hint=hint))


def _introduce(work: Work, name: str) -> None:
    """Give a latecomer an id, since the rules cannot."""
    play = work.play
    if fold(name) not in map(fold, play.names.by_id.values()):
        work.store.games.seat(play.id, [work.store.players.enlist(name)])
        work.reload()
