"""What a draft makes of the trial numbers, or the field that is at fault."""

from dataclasses import dataclass, field, replace

from device.common.messages import Message
from device.games.commands import number
from device.games.pad import arithmetic
from device.games.pad.formulas import BadFormula
from device.games.pad.pads import MOST_PLAYERS, MOST_ROUNDS, Column, Example, Pad
from device.games.pad.trials import points_of
from device.games.pad.vetting import BadPad
from device.games.refusal import Refusal
from device.store.store import Store
from web.games.pad.draft import Draft
from web.games.pad.drafting import drafted, field_at, whole_number

_USUAL_PLAYERS = 2
_SAMPLES = (7, 3, 12, 5, 9, 2, 4)


@dataclass
class Preview:
    seats: range  # from 1
    out: int
    points: list[int] = field(default_factory=list)
    samples: dict[str, int] = field(default_factory=dict)  # for trial fields that are left empty
    fault: str = ""
    at: str = ""  # the field
    can_save: bool = False  # a fault of the trial numbers is no fault of the pad


def preview_of(draft: Draft, store: Store) -> Preview:
    players = _within(draft["trial.players"], MOST_PLAYERS) or _USUAL_PLAYERS
    preview = Preview(range(1, players + 1), _within(draft["trial.out"], players) or 1)
    if not draft["title"].strip() and not draft["tried"]:
        draft = Draft(draft, title="…")  # no complaint of an empty title until Save is pressed
    try:
        pad = drafted(draft, store).pad
        preview.can_save = True
        _try(pad, draft, preview)
    except BadPad as fault:
        preview.fault, preview.at = fault.message, field_at(draft, fault.path)
    except Refusal as refusal:
        preview.fault = refusal.message
    return preview


def _within(typed: str, most: int) -> int | None:
    value = whole_number(typed)
    return value if value in range(1, most + 1) else None


def _try(pad: Pad, draft: Draft, preview: Preview) -> None:
    trial = _trial(pad, draft, preview)
    try:
        # First without the checks, so that made-up numbers which fail one still show points.
        preview.points = points_of(replace(pad, checks=()), trial)
        points_of(pad, trial)
    except BadFormula as fault:
        preview.at = _field_of(pad, draft, fault.text)
        raise
    except Refusal as refusal:
        preview.fault = Message("A check stops these trial numbers: {why}", why=refusal.message)


def _trial(pad: Pad, draft: Draft, preview: Preview) -> Example:
    def read(name: str, what: str, most: int, usual: int) -> int:
        preview.at, preview.samples[name] = name, usual
        return number(draft[name].strip() or str(usual), what, 1, most)

    players = read("trial.players", Message("The number of players"), MOST_PLAYERS, _USUAL_PLAYERS)
    round_ = 1
    if pad.style != "boxes":
        round_ = read("trial.round", Message("The round"), MOST_ROUNDS, 1)
    cells = [
        (seat, f"trial.{seat}.{row}", column)
        for seat in preview.seats
        for row, column in zip(draft.rows("columns"), pad.columns, strict=True)
    ]
    for at, (_, name, column) in enumerate(cells):
        if not column.optional:
            preview.samples[name] = _sample(column, round_, players, at)
    values: tuple[dict[str, int], ...] = tuple({} for _ in preview.seats)
    for seat, name, column in cells:
        if word := draft[name].strip() or str(preview.samples.get(name, "")):
            preview.at = name
            values[seat - 1][column.name] = arithmetic.read_value(word, column, round_, players)
    preview.at = ""
    return Example(values, round=round_, out=preview.out if pad.asks_out else None)


def _sample(column: Column, round_: int, players: int, at: int) -> int:
    """A small number that the column takes."""
    span = arithmetic.allowed(column, round_, players).span
    span = span[len(range(span.start, 0, span.step)) :] or span
    return span[_SAMPLES[at % len(_SAMPLES)] % len(span)]


def _field_of(pad: Pad, draft: Draft, text: str) -> str:
    formulas = [
        (("points",), pad.points),
        *((("columns", at, "points"), each.points) for at, each in enumerate(pad.columns)),
        *((("bonuses", at, "points"), each.points) for at, each in enumerate(pad.bonuses)),
        *((("checks", at, "holds"), each.holds) for at, each in enumerate(pad.checks)),
    ]
    failed = (path for path, typed in formulas if typed and pad.formula(typed).text == text)
    return field_at(draft, next(failed))
