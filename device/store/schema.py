"""The store's format. A released step is never edited: a change is a further step."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from device.store.checksums import JOURNAL, SELF_SEALING, teach_checksums
from device.store.codec import dumps
from device.store.journal import editing_journal

APPLICATION_ID = 0x54414C59  # "TALY"

_FORMAT_1 = f"""
PRAGMA application_id = {APPLICATION_ID};

CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid TEXT NOT NULL,
    name TEXT NOT NULL,
    folded TEXT UNIQUE,  -- null once merged, which frees the name
    merged_into INTEGER REFERENCES players,
    last_game INTEGER NOT NULL DEFAULT 0,
    is_bot INTEGER NOT NULL DEFAULT 0  -- in that game
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid TEXT NOT NULL,
    game TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'over', 'abandoned')),
    started_at REAL NOT NULL,
    updated_at REAL NOT NULL,
    seed BLOB NOT NULL,
    fingerprint TEXT UNIQUE,  -- set for an imported game, which has a record and no journal
    options TEXT NOT NULL DEFAULT '{{}}',
    record TEXT
);
CREATE INDEX games_by_status ON games (status, id);

CREATE TABLE game_players (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX games_by_player ON game_players (player_id);

CREATE TABLE journal (
    seq INTEGER PRIMARY KEY,
    game_id INTEGER REFERENCES games ON DELETE CASCADE,
    action TEXT NOT NULL,
    verb TEXT NOT NULL,
    target INTEGER,
    body TEXT NOT NULL,
    source TEXT NOT NULL,
    keeper INTEGER NOT NULL,
    seat INTEGER,
    at REAL NOT NULL,
    clock INTEGER NOT NULL
);
CREATE INDEX journal_by_game ON journal (game_id);
CREATE TRIGGER journal_is_never_edited BEFORE UPDATE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER journal_goes_only_with_its_game BEFORE DELETE ON journal
WHEN old.game_id IS NULL OR EXISTS (SELECT 1 FROM games WHERE id = old.game_id)
BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;

CREATE TABLE receipts (
    seat INTEGER NOT NULL,
    id TEXT NOT NULL,
    PRIMARY KEY (seat, id)
) WITHOUT ROWID;

CREATE TABLE sign_ins (
    token_hash TEXT PRIMARY KEY,
    keeper INTEGER NOT NULL,
    seat INTEGER REFERENCES players
);

CREATE TABLE tags (
    uid TEXT PRIMARY KEY,
    deck TEXT,
    card TEXT,
    player_id INTEGER REFERENCES players,
    command TEXT,
    library_card TEXT
);

CREATE TABLE shelf (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (kind, key)
);
"""

# Records are left without a checksum: `Games` vouches for each once it has checked it.
_FORMAT_2 = """
ALTER TABLE meta ADD COLUMN checksum INTEGER;
ALTER TABLE players ADD COLUMN checksum INTEGER;
ALTER TABLE journal ADD COLUMN checksum INTEGER;
ALTER TABLE sign_ins ADD COLUMN checksum INTEGER;
ALTER TABLE tags ADD COLUMN checksum INTEGER;
ALTER TABLE shelf ADD COLUMN checksum INTEGER;

ALTER TABLE games ADD COLUMN rules INTEGER NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN moves INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN checksum INTEGER;
ALTER TABLE games ADD COLUMN record_moves INTEGER;
ALTER TABLE games ADD COLUMN record_checksum INTEGER;
UPDATE games SET moves = (SELECT count(*) FROM journal WHERE game_id = id AND action != 'note');

ALTER TABLE game_players ADD COLUMN is_bot INTEGER NOT NULL DEFAULT 0;
ALTER TABLE game_players ADD COLUMN checksum INTEGER;
UPDATE game_players SET is_bot = 1 WHERE (game_id, player_id) IN (
    SELECT games.id, bot.value
    FROM games, json_each(iif(json_valid(record), record, '{}'), '$.bots') AS bot
);
ALTER TABLE players DROP COLUMN is_bot;
CREATE INDEX players_by_merge ON players (merged_into);

CREATE TABLE custody (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    spell INTEGER NOT NULL,
    token_hash TEXT NOT NULL,
    checksum INTEGER,
    PRIMARY KEY (game_id, seat, spell, token_hash)
) WITHOUT ROWID;
-- Whoever has a seat is taken to have had its secrets. If a phone had released the seat since the
-- game's last move, nobody is: the empty token matches no sign-in.
CREATE TEMP VIEW released AS
SELECT game_id, player_id FROM game_players, meta,
    json_each(iif(json_valid(meta.value), meta.value, '{}')) AS mark
WHERE meta.key = 'released from a phone' AND mark.key = CAST(player_id AS TEXT) AND mark.value >
    (SELECT max(seq) FROM journal WHERE game_id = game_players.game_id AND action != 'note');
INSERT INTO custody SELECT game_id, player_id, -1, '', NULL FROM released;
INSERT INTO custody SELECT game_id, seat, -1, token_hash, NULL
FROM sign_ins JOIN game_players ON player_id = seat JOIN games ON id = game_id
WHERE fingerprint IS NULL AND (game_id, seat) NOT IN released;
DROP VIEW released;
DELETE FROM meta WHERE key IN ('released from a phone', 'invitations');
"""


def _seal_format_1(connection: sqlite3.Connection) -> None:
    """Notes become JSON. What else is not JSON is damaged, and gets a checksum that says so."""
    with editing_journal(connection):
        connection.execute(
            "UPDATE journal SET body = json_quote(CAST(body AS TEXT)) WHERE action = 'note'"
        )
        for seal in (*SELF_SEALING, JOURNAL):
            connection.execute(seal.renewal)
        for table, damaged in (
            ("meta", "NOT json_valid(value)"),
            ("shelf", "NOT json_valid(body)"),
            ("journal", "action = 'do' AND NOT json_valid(body)"),
        ):
            connection.execute(f"UPDATE {table} SET checksum = -1 WHERE {damaged}")


# From a game's name, and an event's kind and fields, to the kind and fields that it has now.
Upgrade = Callable[[str, str, dict[str, Any]], tuple[str, dict[str, Any]]]


@dataclass(frozen=True)
class Step:
    """From one format to the next. Its parts run in this order."""

    tables: str = ""
    rows: Callable[[sqlite3.Connection], None] | None = None
    events: Upgrade | None = None


# Format 3 may hold score pads, and imports that are hidden.
_FORMAT_3 = "CREATE INDEX games_by_date ON games (started_at, id);"

MIGRATIONS = (Step(_FORMAT_1), Step(_FORMAT_2, _seal_format_1), Step(_FORMAT_3))
FORMAT = len(MIGRATIONS)


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, steps: Sequence[Step] = MIGRATIONS) -> None:
    """Bring a store up to date. A step is one transaction, so a power cut leaves it whole."""
    teach_checksums(connection)
    for done in range(format_of(connection), len(steps)):
        step = steps[done]
        try:
            connection.executescript(f"BEGIN IMMEDIATE; {step.tables}")
            if step.rows is not None:
                step.rows(connection)
            if step.events is not None:
                _upgrade_events(connection, step.events)
            connection.execute(f"PRAGMA user_version = {done + 1}")
            connection.commit()
        finally:
            connection.rollback()


def _upgrade_events(connection: sqlite3.Connection, upgrade: Upgrade) -> None:
    """A damaged entry is left as it is, so that it is still known to be damaged."""
    entries = connection.execute(
        "SELECT seq, game, body FROM journal JOIN games ON id = game_id "
        f"WHERE action = 'do' AND {JOURNAL.holds} ORDER BY seq"
    )
    with editing_journal(connection):
        for seq, game, body in entries:
            if (upgraded := _upgraded(game, body, upgrade)) != body:
                connection.execute("UPDATE journal SET body = ? WHERE seq = ?", (upgraded, seq))
                connection.execute(f"{JOURNAL.renewal} WHERE seq = ?", (seq,))


def _upgraded(game: str, body: str, upgrade: Upgrade) -> str:
    events = []
    for event in json.loads(body):
        match event:
            case [str(kind), dict(fields)]:
                events.append(upgrade(game, kind, fields))
            case _:
                return body  # damaged before format 1 had checksums
    return dumps(events)
