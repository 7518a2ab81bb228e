"""The options of `new`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from device.common.messages import Message
from device.games.commands import check_options, choice, number
from device.games.offers import Choice, Field, choices_of
from device.games.pad.events import Began
from device.games.pad.files import to_definition
from device.games.pad.pads import MOST_ROUNDS, MOST_TARGET, Pad, worked_out
from device.games.pad.vetting import LONGEST_LABEL, LONGEST_TITLE, MOST_BOXES, vet
from device.games.players import MAX_NAME, Names, PlayerId
from device.games.record import Ranking
from device.games.refusal import Refusal
from device.games.text import clean_text, fold

NO_LIMIT = "none"

_TITLE = Field("title", Message("Which game is it?"), "text", maximum=LONGEST_TITLE, keyed=True)
_WINS = (Choice("highest", Message("The highest")), Choice("lowest", Message("The lowest")))
_ROWS = Field(
    "rows", Message("The rows"), "text", maximum=MOST_BOXES * (LONGEST_LABEL + 1), keyed=True
)
_TEAM = Field(
    "team",
    Message("Team"),
    "choice",
    choices_of("ABCDEF"),
    optional=True,
    keyed=True,
    per_player=True,
)


def named(pad: Pad, options: Mapping[str, str]) -> Pad:
    """A pad for any game, as these options make it."""
    if not pad.any_game:
        return pad
    title = clean_text(
        options.get("title", ""), Message("The title"), LONGEST_TITLE, may_be_empty=True
    )
    if title and fold(title) != fold(pad.title):
        pad = replace(pad, title=title, about="", named=True)
    if "wins" in options:
        is_lowest = choice(options["wins"], Message("Who wins"), ("highest", "lowest")) == "lowest"
        wins: Ranking = "lowest" if is_lowest else "highest"
        pad = replace(pad, wins=wins)
    if pad.style == "boxes" and options.get("rows") not in {None, "", naming(pad)["rows"]}:
        labels = [
            clean_text(each, Message("A row's name"), LONGEST_LABEL)
            for each in options["rows"].split(",")
            if each.strip()
        ]
        rows = (
            replace(pad.columns[0], name=f"row-{at}", label=label)
            for at, label in enumerate(labels, 1)
        )
        pad = replace(pad, columns=tuple(rows), examples=())
        vet(pad)
    return pad


def naming(pad: Pad) -> dict[str, str]:
    """The options that `named` needs to make this pad again."""
    rows = {"rows": ",".join(each.label for each in pad.columns)} if pad.style == "boxes" else {}
    return {"title": pad.title, "wins": pad.wins, **rows}


def setup(pad: Pad) -> tuple[Field, ...]:
    fields = []
    if pad.any_game and not pad.named:
        wins = Field("wins", Message("Who wins"), "choice", _WINS, default=pad.wins, keyed=True)
        fields += [_TITLE, wins, *([_ROWS] if pad.style == "boxes" else [])]
    if pad.style != "boxes":
        rounds = pad.rounds if isinstance(pad.rounds, int) else None
        fields += [
            _limit("target", Message("Play to"), MOST_TARGET, pad.target, (100, 10, 1)),
            _limit("rounds", Message("Rounds"), MOST_ROUNDS, rounds, ()),
        ]
    if pad.deal or pad.style == "turns":
        label = Message("First dealer") if pad.style == "rounds" else Message("Who starts")
        fields.append(Field("first", label, "text", maximum=MAX_NAME, optional=True, keyed=True))
    if pad.style == "rounds" and pad.players[1] > 2:
        fields.append(_TEAM)
    return tuple(fields)


def _limit(name: str, label: str, most: int, usual: int | None, steps: tuple[int, ...]) -> Field:
    return Field(name, label, "number", (), 1, most, usual, usual is None, keyed=True, steps=steps)


def began(pad: Pad, players: Sequence[PlayerId], options: Mapping[str, str], names: Names) -> Began:
    fields = setup(replace(pad, named=False))
    check_options(
        options, [f"{each.name}.NAME" if each.per_player else each.name for each in fields]
    )
    target, rounds = pad.target, pad.rounds and worked_out(pad.rounds, players=len(players))
    if "target" in options:
        target = _read_limit(options["target"], Message("The target"), MOST_TARGET)
    if "rounds" in options:
        rounds = _read_limit(options["rounds"], Message("The number of rounds"), MOST_ROUNDS)
    first = names.find(options["first"], players) if options.get("first") else players[0]
    limits = {"target": target, "rounds": rounds}
    # Left out, the pad's own limits apply again, and they may depend on how many play.
    given = {name: str(limit or NO_LIMIT) for name, limit in limits.items() if name in options}
    teams = _teams(players, options, names)
    return Began(to_definition(pad), tuple(players), first, target, rounds or None, teams, given)


def _read_limit(word: str, what: str, most: int) -> int | None:
    return None if fold(word) == NO_LIMIT else number(word, what, 1, most)


def _teams(
    players: Sequence[PlayerId], options: Mapping[str, str], names: Names
) -> tuple[tuple[PlayerId, str], ...]:
    spellings: dict[str, str] = {}
    teams = {}
    for key, word in options.items():
        if key.startswith("team."):
            team = clean_text(word, Message("A team's name"), MAX_NAME)
            teams[names.find(key.partition(".")[2], players)] = spellings.setdefault(
                fold(team), team
            )
    if len(teams) == len(players) and len(spellings) == 1:
        raise Refusal("one_team", Message("Everyone is in the same team. Make two or more."))
    return tuple(teams.items())
