"""The one vocabulary: a line of words, as every face makes it."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from device.common.messages import Joined, Message
from device.games.refusal import Malformed, Refusal, TooLarge, suggestion
from device.games.text import fold, listing, quoted

MAX_LINE = 4000

# Word processors curl quotes; inside straight quotes a curly one is only a letter.
_PIECE = re.compile(r'"((?:[^"]|"")*+)"|[“„”]([^“”"]*+)[”“"]|([^\s"“„”]+)|(\s+)')
_OPTION = re.compile(r"([A-Za-z_]+\..+)=([^=]*)|([A-Za-z_]+)=(.*)", re.DOTALL)
_UNSTORABLE = re.compile("[\\x00\\ud800-\\udfff]")
_NUMBER = re.compile(r"[-+−]?[0-9]{1,9}")


@dataclass(frozen=True)
class Command:
    verb: str
    words: tuple[str, ...] = ()

    @property
    def line(self) -> str:
        return line_of(self.verb, *self.words)

    def expect(self, usage: str, least: int, most: int | None = None) -> tuple[str, ...]:
        """The words, if there are from `least` to `most` of them (`least` exactly by default)."""
        if not least <= len(self.words) <= (least if most is None else most):
            raise usage_error(usage)
        return self.words


def usage_error(usage: str) -> Malformed:
    hint = f"Write it as: {usage}. Put double quotes around words with spaces."
    return Malformed("usage", Message("Something is missing or out of place.", hint=hint))


def is_blank(line: str) -> bool:
    """Whether a line is empty or a comment, and so gets no reply."""
    return line.strip()[:1] in {"", "#"}


def parse(line: str) -> Command:
    """Split at spaces. Double quotes group, and `""` inside them is one quote mark."""
    if len(line) > MAX_LINE:
        raise TooLarge(
            "too_large", Message("A command may have {most} characters. Shorten it.", most=MAX_LINE)
        )
    if is_blank(line):
        raise Malformed(
            "empty", Message("There is no command on this line.", hint="`help` lists them.")
        )
    if _UNSTORABLE.search(line):
        raise Malformed(
            "bad_text", Message("The line holds bytes that are not text. Type it again.")
        )
    words: list[str] = []
    position, in_word = 0, False
    while position < len(line):
        piece = _PIECE.match(line, position)
        if piece is None:
            raise Malformed(
                "open_quote", Message("A double quote is never closed. Add its partner.")
            )
        straight, curly, bare, space = piece.groups()
        position = piece.end()
        if space is None:
            text = straight.replace('""', '"') if straight is not None else curly or bare or ""
            words.append(words.pop() + text if in_word else text)
        in_word = space is None
    return Command(fold(words[0]), tuple(words[1:]))


def quote(word: str) -> str:
    if word and not re.search(r'[\s"“„”]', word):
        return word
    return '"' + word.replace('"', '""') + '"'


def line_of(*words: str | int) -> str:
    """The line that `parse` splits into these words. Build every line from users' text with it."""
    return " ".join(quote(str(word)) for word in words)


def is_option(word: str) -> bool:
    return _OPTION.fullmatch(word) is not None


def split_options(words: Iterable[str]) -> tuple[tuple[str, ...], dict[str, str]]:
    """Plain words, and `key=value` words by lower-case key. `key.NAME` keeps its NAME as typed."""
    plain: list[str] = []
    options: dict[str, str] = {}
    for word in words:
        found = _OPTION.fullmatch(word)
        if found is None:
            plain.append(word)
            continue
        stem, dot, name = (found[1] or found[3]).partition(".")
        key = stem.lower() + dot + name
        if key in options:
            raise Malformed(
                "repeated_option",
                Message("{option} is given twice. Give it once.", option=quoted(key)),
            )
        options[key] = found[2] if found[1] else found[4]
    return tuple(plain), options


def check_options(options: Iterable[str], known: Collection[str]) -> None:
    """Refuse keys outside `known`, where "team.NAME" stands for any `team.` key."""
    for key in options:
        stem, dot, _ = key.partition(".")
        if (f"{stem}.NAME" if dot else key) not in known:
            unknown = Message("There is no option {option}.", option=quoted(key))
            listed = (
                Message("The options are {options}.", options=listing(known))
                if known
                else Message("The options are none.")
            )
            raise Refusal("unknown_option", Joined([unknown, suggestion(key, known), listed]))


def number(word: str, what: str, least: int, most: int) -> int:
    """A whole number in a range. `what` starts a sentence: Message("The round")."""
    if not _NUMBER.fullmatch(word):
        raise Malformed(
            "not_a_number",
            Message(
                "{what} must be a whole number from {least} to {most}, not {given}.",
                what=what,
                least=least,
                most=most,
                given=quoted(word),
            ),
        )
    value = int(word.replace("−", "-"))
    if not least <= value <= most:
        raise Refusal(
            "out_of_range",
            Message(
                "{what} must be from {least} to {most}, not {given}.",
                what=what,
                least=least,
                most=most,
                given=value,
            ),
        )
    return value


def choice(word: str, what: str, choices: Sequence[str]) -> str:
    """The one of `choices` that `word` spells, whatever its case."""
    for each in choices:
        if fold(each) == fold(word):
            return each
    raise Refusal(
        "bad_choice",
        Message(
            "{what} must be {choices}, not {given}.",
            what=what,
            choices=listing(choices, "or"),
            given=quoted(word),
        ),
    )


def switch(word: str, what: str) -> bool:
    return choice(word, what, ("on", "off")) == "on"
