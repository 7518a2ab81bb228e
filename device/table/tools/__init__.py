"""The table's tools, which belong to no game: dice, a countdown, who starts, and a poll."""
