"""The store's format. A released step is never edited: a change is a further step."""

import sqlite3
from collections.abc import Sequence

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

MIGRATIONS = (_FORMAT_1,)
FORMAT = len(MIGRATIONS)


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, steps: Sequence[str] = MIGRATIONS) -> None:
    """Bring a store up to date. A step is one transaction, so a power cut leaves it whole."""
    for done in range(format_of(connection), len(steps)):
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE; {steps[done]}; PRAGMA user_version = {done + 1}; COMMIT"
            )
        finally:
            connection.rollback()
