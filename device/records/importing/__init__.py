"""Adding finished games to the history from a file, of any kind that Tallymate reads."""
