"""Carrying a player's new name into the commands and options that the table keeps as text."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from device.games.catalog import GAMES
from device.games.commands import Command, is_option, parse, split_options
from device.games.protocol import INNER_COMMAND, Verb
from device.games.refusal import Refusal
from device.games.text import fold


@dataclass(frozen=True)
class Renaming:
    """A rename, or a merge. A deck or a card that is called the same is left alone."""

    old: str
    new: str
    table_verbs: Mapping[str, Verb]

    def name(self, word: str) -> str:
        return self.new if fold(word) == fold(self.old) else word

    def line(self, line: str) -> str:
        """As it was written, unless it names the player."""
        try:
            command = parse(line)
        except Refusal:
            return line  # what is no command names nobody
        renamed = self._command(command)
        return line if renamed == command else renamed.line

    def options(self, options: Mapping[str, str], naming: Collection[str]) -> dict[str, str]:
        """`naming` are the keys whose values are players. In a merge, `new`'s option wins."""
        renamed: dict[str, str] = {}
        for key, value in options.items():
            stem, dot, name = key.partition(".")
            new_key = f"{stem}{dot}{self.name(name)}"
            if new_key == key or new_key not in options:
                renamed[new_key] = self.name(value) if key in naming else value
        return renamed

    def _command(self, command: Command) -> Command:
        owners = (self.table_verbs, *(game.verbs for game in GAMES.values()))
        verbs = [each[command.verb] for each in owners if command.verb in each]
        places = [place for verb in verbs for place in verb.players]
        words = command.words
        if INNER_COMMAND in places and words:
            if len(words) == 1:
                return Command(command.verb, (self.line(words[0]),))
            inner = self._command(Command(fold(words[0]), words[1:]))
            return Command(command.verb, (words[0], *inner.words))
        naming = {place for place in places if isinstance(place, str)}
        naming.update(key for game in GAMES.values() for key in game.player_options)
        plain = [index for index, word in enumerate(words) if not is_option(word)]
        named = set() if _leaves_name_out(verbs, len(plain)) else _at(places, plain)
        return Command(
            command.verb,
            tuple(
                self.name(word) if index in named else self._option(word, naming)
                for index, word in enumerate(words)
            ),
        )

    def _option(self, word: str, naming: Collection[str]) -> str:
        if not is_option(word):
            return word
        given = split_options([word])[1]
        renamed = self.options(given, naming)
        return word if renamed == given else "=".join(renamed.popitem())


def _at(places: Sequence[int | slice | str], plain: list[int]) -> set[int]:
    found: set[int] = set()
    for place in places:
        if isinstance(place, slice):
            found.update(plain[place])
        elif isinstance(place, int) and -len(plain) <= place < len(plain):
            found.add(plain[place])
    return found


def _leaves_name_out(verbs: Sequence[Verb], words: int) -> bool:
    """As the card "vote good" does, whose player comes from a badge."""
    return all(verb.gap_for_name(words) == 0 for verb in verbs)
