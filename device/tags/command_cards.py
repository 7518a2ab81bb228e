"""Checking a command card as it is enrolled, and not only when it is tapped in mid-game."""

from collections.abc import Sequence

from device.common.messages import Message
from device.games.catalog import GAMES, game_called
from device.games.commands import line_of, parse, split_options, usage_error
from device.games.context import Context
from device.games.players import Names, clean_name
from device.games.refusal import Refusal
from device.games.text import clean_text
from device.table.games_desk import require_seats
from device.table.work import Work
from device.tags.badges import BLANKS

MAX_COMMAND = 300
# Other refusals may pass by the time of the tap: badges name players, and decks get enrolled.
_MISTAKES = {"unknown_option", "bad_choice", "not_a_number", "out_of_range"}


def command_line(text: str, work: Work) -> str:
    """A line fit for a command card."""
    line = clean_text(text, Message("A command"), MAX_COMMAND)
    command = parse(line)
    if command.verb == "tap":
        raise Refusal(
            "tag_loop", Message("A command card cannot tap another tag. Give it the command.")
        )
    if command.verb == "new":
        _try_new(command.words, work)
    elif not any(command.verb in game.verbs for game in GAMES.values()):
        said = len(work.said)
        work.run(line_of("help", command.verb))  # refuses a verb that the table does not know
        del work.said[said:]
    return line


def _try_new(words: Sequence[str], work: Work) -> None:
    plain, options = split_options(words)
    if not plain:
        raise usage_error("new GAME [NAME...] [option=value...]")
    game = game_called(plain[0], work.shelf)
    players = [word if word in BLANKS else clean_name(word) for word in plain[1:]]
    if players:
        require_seats(game, len(players))
    names = Names(dict(enumerate(players or ["?"] * game.seats[0], 1)))
    context = Context(work.actor, names, work.now, b"", frozenset(), work.shelf, game.rules_version)
    try:
        game.start(list(names.by_id), options, context)
    except Refusal as refusal:
        if refusal.code in _MISTAKES or (players and refusal.code == "unknown_player"):
            raise
