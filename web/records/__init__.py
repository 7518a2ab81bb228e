"""The table's memory on a phone: history, statistics, players and data."""
