"""A round that was never scored. It may hold a penalty, a latecomer's start or only a name."""

from device.games.record import Cell, Record, Row


def with_everyone(record: Record) -> tuple[Row, ...]:
    """The rows, and a last one for players who are in none, whom a list of cells would lose."""
    seen = {cell.player for row in record.rows for cell in row.cells}
    if not (idle := tuple(Cell(player, 0, 0) for player in record.players if player not in seen)):
        return record.rows
    number = max((row.number for row in record.rows if row.scored), default=0) + 1
    return (*record.rows, Row(number, idle, scored=False))
