"""Games coming onto the table and leaving it."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import cast

from device.common.messages import Message
from device.games.catalog import GAMES, game_called, playable
from device.games.commands import Command, number, split_options, usage_error
from device.games.offers import Field, Offer
from device.games.players import Actor, PlayerId, clean_name
from device.games.protocol import AnyGame, Decision, Verb
from device.games.refusal import Refusal
from device.games.text import fold, quoted
from device.store.games import StoredGame
from device.table.desks import Desk
from device.table.lobby import remember_title
from device.table.play import Play
from device.table.renaming import Renaming
from device.table.table_state import TableState
from device.table.tools import polling
from device.table.views import PublicView
from device.table.work import Work


def secret_seed() -> bytes:
    return secrets.token_bytes(32)


class GamesDesk(Desk):
    verbs = {
        "new": Verb(
            "new GAME NAME... [option=value...]",
            "Start a game. An unfinished one is parked.",
            keeper=True,
            players=(slice(1, None),),
        ),
        "rematch": Verb("rematch", "Start again with the same players and options.", keeper=True),
        "park": Verb("park", "Put the game aside, to resume later.", keeper=True),
        "resume": Verb("resume [NUMBER]", "Bring back a parked game.", keeper=True),
        "abandon": Verb("abandon [NUMBER]", "End a game with no winner.", keeper=True),
        "delete": Verb("delete NUMBER confirm", "Remove a game for good.", keeper=True),
    }

    def __init__(self, new_seed: Callable[[], bytes] = secret_seed) -> None:
        self._new_seed = new_seed

    def handle(self, work: Work, command: Command) -> None:
        usage = self.verbs[command.verb].usage
        match command.verb, command.words:
            case "new", (name, *rest):
                names, options = split_options(rest)
                self._start(work, game_called(name, work.shelf), names, options)
            case "rematch", ():
                work.require_fresh(work.table_state.opened, "game")
                play, game = work.play, work.play.game
                seated = play.names.of(game.seated(play.state))
                as_it_is_now = playable(work.shelf).get(game.key, game)
                self._start(work, as_it_is_now, seated, game.options(play.state, play.names))
            case "park", ():
                work.require_fresh(work.table_state.opened, "game")
                _clear_table(work, work.play)
                _put_on_table(work, None)
            case "resume", (() | (_,)) as words:
                _resume(work, _numbered(work, words[0]) if words else _last_parked(work))
            case "abandon", (() | (_,)) as words:
                work.require_fresh(work.table_state.opened, "game")
                _abandon(work, _numbered(work, words[0] if words else str(work.play.id)))
            case "delete", (word, *confirmation):
                _delete(work, _game_number(work, word), [*map(fold, confirmation)] == ["confirm"])
            case _:
                raise usage_error(usage)

    def _start(
        self, work: Work, game: AnyGame, words: Sequence[str], options: Mapping[str, str]
    ) -> None:
        game = game.with_options(options)
        players = _enlist(work, game, words)
        if work.table_state.play is not None:
            _clear_table(work, work.table_state.play)
        seed, store = self._new_seed(), work.store
        game_id = store.games.add(game, at=time.time(), seed=seed)
        store.games.seat(game_id, players)
        names = store.players.names_in(game_id)
        play = Play(game_id, game, seed, names, game.blank, game.rules_version)
        decision = game.start(players, options, work.context(play))
        work.table_state = replace(work.table_state, play=play)
        work.enter("new", decision)
        if not work.play.record.bots:  # practice is not how the house plays
            _remember(work, game, game.options(work.play.state, play.names))
        _put_on_table(work, game_id)

    def follow_rename(self, work: Work, renaming: Renaming) -> None:
        house = work.store.meta.get("house options", {})
        naming = {key for game in GAMES.values() for key in game.player_options}
        for game in house:
            house[game] = renaming.options(house[game], naming)
        work.store.meta.put("house options", house)

    def offers(self, table_state: TableState, status: PublicView, viewer: Actor) -> list[Offer]:
        if not viewer.keeper:
            return []
        play, lobby, offers = table_state.play, table_state.lobby, []
        if play is not None and play.over:
            offers.append(Offer(Message("Rematch"), ("rematch",), primary=True))
        if play is None or play.over:
            has_deck = bool(status["tagged_decks"])
            offers += [lobby.setup(game, has_deck=has_deck) for game in lobby.games]
        else:
            offers.append(Offer(Message("Park the game"), ("park",)))
            offers.append(
                Offer(
                    Message("Abandon the game"),
                    ("abandon",),
                    confirm=Message(
                        "End this game of {title} with no winner?", title=play.game.short_title
                    ),
                )
            )
        if lobby.parked:
            which = Field("game", Message("Which game?"), "choice", lobby.parked)
            offers.append(Offer(Message("Resume a game"), ("resume", which)))
        return offers


def wake(work: Work) -> None:
    """Let the game on the table pick up after a pause."""
    if (play := work.table_state.play) is not None:
        work.enter("resume", Decision(play.game.wake(play.state, work.context(play))))


def require_seats(game: AnyGame, players: int) -> None:
    if players not in game.seats:
        raise Refusal(
            "player_count",
            Message(
                "{title} takes {fewest} to {most} players, not {players}. List them clockwise.",
                title=game.title,
                fewest=game.seats[0],
                most=game.seats[-1],
                players=players,
            ),
        )


def _enlist(work: Work, game: AnyGame, words: Sequence[str]) -> list[PlayerId]:
    require_seats(game, len(words))
    players: list[PlayerId] = []
    for word in words:
        # People list names as "Ann, Bo, Cy".
        name = clean_name(word if work.store.players.find(word) else word.removesuffix(","))
        player = work.store.players.enlist(name)
        if player in players:
            raise Refusal(
                "duplicate_name",
                Message("Two players are called {name}. Give one another name.", name=quoted(name)),
            )
        players.append(player)
    return players


def _remember(work: Work, game: AnyGame, chosen: dict[str, str]) -> None:
    """A house rule that this game had no use for is kept for the next one that has."""
    house = work.store.meta.get("house options", {})
    unused = {
        each.name for each in game.setup if each.default is not None and not each.applies(chosen)
    }
    kept = {name: value for name, value in house.get(game.series, {}).items() if name in unused}
    work.store.meta.put("house options", house | {game.series: chosen | kept})
    remember_title(work.store, game)


def _clear_table(work: Work, play: Play) -> None:
    polling.drop(work)
    work.summarise()
    if not play.over:
        work.announce(
            "park", Message("Game {number} is parked.", number=play.id, hint=_to_resume(play.id))
        )


def _to_resume(game_id: int) -> str:
    return f"`resume {game_id}` brings it back."


def _put_on_table(work: Work, game_id: int | None) -> None:
    if game_id is not None:
        work.store.sign_ins.follow_merges(game_id)
    work.store.meta.put("current", game_id)
    work.store.meta.put("opened", work.changed())
    work.table_state = replace(work.table_state, set_aside=None)
    work.reload()


def _is_on_table(work: Work, game_id: int) -> bool:
    return work.table_state.play is not None and work.table_state.play.id == game_id


def _game_number(work: Work, word: str) -> int:
    game_id = number(word, Message("A game's number"), 1, 999_999_999)
    if not work.store.games.has(game_id):
        raise Refusal(
            "unknown_game",
            Message(
                "There is no game {number}.", number=game_id, hint="`tallymate games` lists them."
            ),
        )
    return game_id


def _numbered(work: Work, word: str) -> StoredGame:
    return cast(StoredGame, work.store.games.get(_game_number(work, word)))


def _last_parked(work: Work) -> StoredGame:
    if not work.table_state.lobby.parked:
        raise Refusal("nothing_parked", Message("No game is parked.", hint="Start one with `new`."))
    return _numbered(work, work.table_state.lobby.parked[0].value)


def _resume(work: Work, game: StoredGame) -> None:
    if game.imported:
        raise Refusal(
            "imported",
            Message("Game {number} came from a sheet, so it cannot be played on.", number=game.id),
        )
    if _is_on_table(work, game.id):
        raise Refusal(
            "on_the_table", Message("Game {number} is already on the table.", number=game.id)
        )
    if work.table_state.play is not None:
        _clear_table(work, work.table_state.play)
    if game.status == "abandoned":
        work.store.games.set_status(game.id, "open")
    _put_on_table(work, game.id)
    work.announce("resume", Message("Game {number} is back on the table.", number=game.id))
    wake(work)


def _abandon(work: Work, game: StoredGame) -> None:
    if game.status != "open":
        raise Refusal("already_ended", Message("Game {number} has already ended.", number=game.id))
    if on_table := _is_on_table(work, game.id):
        polling.drop(work)
        work.summarise()
    work.store.games.set_status(game.id, "abandoned")
    work.announce(
        "abandon", Message("Game {number} was abandoned.", number=game.id, hint=_to_resume(game.id))
    )
    if on_table or game.id == work.table_state.set_aside:
        _put_on_table(work, None)
    else:
        work.reload()


def _delete(work: Work, game_id: int, confirmed: bool) -> None:
    """Also one that is set aside."""
    if not confirmed:
        hint = f"If you are sure: delete {game_id} confirm"
        raise Refusal(
            "unconfirmed",
            Message("Deleting game {number} cannot be undone.", number=game_id, hint=hint),
        )
    work.store.games.delete(game_id)
    if _is_on_table(work, game_id) or game_id == work.table_state.set_aside:
        _put_on_table(work, None)
    else:
        work.reload()
    work.announce_chore("delete", Message("Game {number} was deleted.", number=game_id))
