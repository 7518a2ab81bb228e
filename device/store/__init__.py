"""SQLite: the journal, migrations and backups."""
