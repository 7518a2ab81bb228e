"""Looking for damage in a whole store. It reads every row, so it is done beside play."""

import sqlite3

from device.store.checksums import JOURNAL, SEALS


def has_damage(connection: sqlite3.Connection) -> bool:
    if any(seal.fails_in(connection) for seal in SEALS):
        return True
    return bool(short_of_moves(connection, counting="1"))


def short_of_moves(connection: sqlite3.Connection, counting: str = JOURNAL.holds) -> list[int]:
    """The games whose journals have lost a move."""
    rows = connection.execute(
        "SELECT id FROM games WHERE moves != (SELECT count(*) FROM journal "
        f"WHERE game_id = id AND action != 'note' AND {counting})"
    )
    return [game_id for (game_id,) in rows]
