"""The score sheet: a row for each Day, with today as it stands."""

from device.common.messages import Message, Plural
from device.games.perexod.card_events import ChancePlayed, EventHappened
from device.games.perexod.events import DayEnded, Standing
from device.games.perexod.state import State
from device.games.players import Names, PlayerId
from device.games.protocol import Event
from device.games.record import START, Cell, Record, Roll, Row


def _cell(standing: Standing, before: int, start: int) -> Cell:
    terms = zip(standing.pieces, standing.prices, strict=True)
    working = " + ".join(f"{count}×{price}" for count, price in terms)
    working += f" − {before}" if before else ""
    facts = standing.pieces.by_colour | ({START: start} if start else {})
    return Cell(standing.player, standing.value - before, standing.value, working, facts)


def _note(event: Event, names: Names) -> str:
    if isinstance(event, EventHappened):
        return Message("Event: “{title}”.", title=event.card.title)
    if isinstance(event, ChancePlayed):
        return Message("{name} played “{title}”.", name=names[event.player], title=event.card.title)
    return event.describe(names) or ""


def _today(state: State) -> list[DayEnded]:
    """The Day as if it ended now, so that the sheet's totals are the live scores."""
    if state.phase == "over" or not state.holdings:
        return []
    present = state.holdings if state.phase == "opening" else state.present
    standings = (state.standing(player) for player in state.players if player in present)
    return [DayEnded(state.day, tuple(standings))]


def _notes(state: State, day: int, names: Names, most: int | None) -> list[str]:
    events = state.chronicle.get(day, ())
    left_out = 0 if most is None else max(0, len(events) - most)
    notes = [_note(event, names) for event in events[left_out:]]
    if left_out:
        notes.insert(
            0,
            Plural(
                "The log has {count} earlier move of this Day.",
                "The log has {count} earlier moves of this Day.",
                left_out,
            ),
        )
    return notes


def rows(state: State, names: Names, *, most_notes: int | None = None) -> tuple[Row, ...]:
    totals: dict[PlayerId, int] = dict.fromkeys(state.players, 0)
    starts, made = dict(state.starts), []
    for ended in (*state.days, *_today(state)):
        cells = tuple(
            _cell(each, totals[each.player], starts.pop(each.player, 0)) for each in ended.standings
        )
        totals |= {cell.player: cell.total for cell in cells}
        notes = _notes(state, ended.day, names, most_notes)
        scored = ended.day <= len(state.days)
        made.append(
            Row(ended.day, cells, tuple(notes if scored else [Message("So far."), *notes]), scored)
        )
    return tuple(made)


def record(state: State, names: Names) -> Record:
    days = rows(state, names)
    totals = {cell.player: cell.total for row in days for cell in row.cells}
    laws = (
        Message(
            "Law since Day {day}, {card}", day=day, card=state.cards[number].summary(as_law=True)
        )
        for number, day in state.laws.items()
    )
    return Record(
        players=state.players,
        totals=tuple(totals.get(player, 0) for player in state.players),
        rows=days,
        over=state.phase == "over",
        winners=state.winners,
        left=tuple(player for player in state.players if player not in state.seated),
        rolls=tuple(Roll(each.player, each.face, each.virtual) for each in state.rolls),
        notes=(*laws, *(amendment.summary for amendment in state.amendments)),
    )
