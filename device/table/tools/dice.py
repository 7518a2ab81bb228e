"""`dice`: a handful of dice, some of which can be kept while the rest are rolled again."""

import re
from collections.abc import Sequence
from random import Random

from device.common.messages import Joined, Message
from device.games.commands import number, usage_error
from device.games.refusal import Malformed, Refusal
from device.games.text import fold, quoted
from device.table.tools.views import DiceView
from device.table.work import Work

KEY = "dice"
USAGE = "dice [SPEC] | keep [PLACE...] | off"
MOST_DICE, FEWEST_SIDES, MOST_SIDES, MOST_MODIFIER = 12, 2, 100, 1000
USUAL = ("d6", "2d6", "5d6", "d20")

# German and Russian players write 3W6 and 3к6.
_SPEC = re.compile(r"([0-9]{1,9})?[dwкд]([0-9]{1,9})(?: ?([-+−]) ?([0-9]{1,9}))?")
_KEEPING = "Count the dice from the left: `dice keep 1 3` keeps the first and the third."


def spec_of(count: int, sides: int, modifier: int = 0) -> str:
    """As `dice` takes it: "d6", "2d6+1"."""
    return f"{count if count > 1 else ''}d{sides}{f'{modifier:+}' if modifier else ''}"


def handle(work: Work, words: Sequence[str], chance: Random) -> None:
    match [*map(fold, words)]:
        case ["off"]:
            _put_away(work)
        case ["keep", *places]:
            _roll_the_rest(work, places, chance)
        case ["off", *_]:
            raise usage_error(USAGE)
        case _:
            count, sides, modifier = _read(" ".join(words) if words else "d6")
            _land(work, [chance.randint(1, sides) for _ in range(count)], sides, modifier)


def _read(spec: str) -> tuple[int, int, int]:
    if (found := _SPEC.fullmatch(fold(spec))) is None:
        raise Malformed(
            "bad_dice",
            Message(
                "{given} does not name any dice. Write them like d20, 5d6 or 2d6+1.",
                given=quoted(spec),
            ),
        )
    count, sides, sign, added = found.groups()
    return (
        number(count or "1", Message("The number of dice"), 1, MOST_DICE),
        number(sides, Message("The number of sides"), FEWEST_SIDES, MOST_SIDES),
        number(
            sign + added if sign else "0",
            Message("The number added"),
            -MOST_MODIFIER,
            MOST_MODIFIER,
        ),
    )


def _roll_the_rest(work: Work, words: Sequence[str], chance: Random) -> None:
    last: DiceView | None = work.store.meta.get(KEY)
    if last is None:
        raise Refusal(
            "no_dice", Message("No dice are out. Roll some first.", hint="Such as: dice 5d6")
        )
    work.require_fresh(last["seq"], "dice")
    count, sides = len(last["faces"]), last["sides"]
    what = Message("A die's place", hint=_KEEPING)
    kept = sorted(number(word, what, 1, count) for word in words)
    if len(set(kept)) < len(kept):
        raise Refusal(
            "repeated_die",
            Message("One die is named twice. Name dice by place, not by face.", hint=_KEEPING),
        )
    if len(kept) == count:
        raise Refusal("all_kept", Message("Every die is kept, so there is none to roll."))
    faces = [
        face if place in kept else chance.randint(1, sides)
        for place, face in enumerate(last["faces"], 1)
    ]
    _land(work, faces, sides, last["modifier"], kept, last["rolls"] + 1 if kept else 1)


def _land(
    work: Work,
    faces: list[int],
    sides: int,
    modifier: int,
    kept: Sequence[int] = (),
    rolls: int = 1,
) -> None:
    spec, total = spec_of(len(faces), sides, modifier), sum(faces) + modifier
    shown, listed = spec.replace("-", "−"), Joined(map(str, faces), ", ")
    if kept:
        told = Message(
            "Roll {number} of {dice}, keeping {kept}: {faces}.",
            number=rolls,
            dice=shown,
            kept=Joined((str(faces[place - 1]) for place in kept), ", "),
            faces=listed,
        )
    else:
        told = Message("Rolled {dice}: {faces}.", dice=shown, faces=listed)
    if faces != [total]:
        told = Joined([told, Message("Total {total}.", total=total)])
    work.announce("dice", told)
    dice: DiceView = {
        "seq": work.table_state.seq,
        "spec": spec,
        "sides": sides,
        "modifier": modifier,
        "faces": faces,
        "total": total,
        "kept": [*kept],
        "rolls": rolls,
    }
    work.store.meta.put(KEY, dice)


def release(work: Work) -> None:
    """A move in the game ends the throw, so the next player keeps nothing of it."""
    if (last := work.store.meta.get(KEY)) and last["kept"]:
        work.store.meta.put(KEY, {**last, "kept": []})


def _put_away(work: Work) -> None:
    if work.store.meta.get(KEY) is None:
        work.said.append(Message("No dice are out."))
    else:
        work.store.meta.put(KEY, None)
        work.announce("dice", Message("The dice were put away."))
