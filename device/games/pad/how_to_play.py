"""How a pad scores. The game's own rules are its publisher's to teach."""

from collections.abc import Iterator

from device.common.messages import Message, Plural
from device.games.how_to_play import (
    ANN,
    BO,
    CY,
    DI,
    GOAL,
    NEEDS,
    Score,
    Scores,
    Section,
    bullets,
    players,
)
from device.games.pad.entries import shown
from device.games.pad.pads import Example, Pad

_ENTERING = {
    "rounds": Message(
        "After each round, enter everyone's numbers and score the round. "
        "Players with a phone can enter their own."
    ),
    "turns": Message("Enter each player's points after their turn. They count at once."),
    "boxes": Message("Fill each box once, in any order. It counts at once."),
}
_EXAMPLE_NAMES = (ANN, BO, CY, DI)


def how_to_play(pad: Pad) -> tuple[Section, ...]:
    wins = (
        Message("The lowest total wins, and a tie is shared.")
        if pad.wins == "lowest"
        else Message("The highest total wins, and a tie is shared.")
    )
    needs = bullets(players(pad.seats), Message("The game itself, and its own rules"))
    examples = [
        _example(pad, each) for each in pad.examples if len(each.values) <= len(_EXAMPLE_NAMES)
    ]
    return (
        Section(GOAL, (wins, *_ending(pad))),
        Section(NEEDS, (needs,), "needs"),
        Section(Message("Scoring"), (*pad.scoring, _ENTERING[pad.style])),
        *([Section(Message("For example"), tuple(examples))] if examples else []),
    )


def _ending(pad: Pad) -> Iterator[str]:
    if pad.target:
        yield Message(
            "The game usually ends with the round in which anyone reaches {target}.",
            target=pad.target,
        )
    if isinstance(pad.rounds, int):
        yield Plural(
            "It usually lasts {count} round.", "It usually lasts {count} rounds.", pad.rounds
        )
    if pad.style == "boxes":
        yield Message("The game ends when every box is filled.")
    elif pad.target is None and pad.rounds is None:
        yield Message("Unless you set a target or a number of rounds, a keeper finishes the game.")


def _example(pad: Pad, example: Example) -> Scores:
    lines = zip(_EXAMPLE_NAMES, example.values, example.points, strict=False)
    return Scores(
        tuple(
            Score(name, points, shown(pad, values, is_out=seat == example.out))
            for seat, (name, values, points) in enumerate(lines, 1)
        )
    )
