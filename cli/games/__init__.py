"""What each game adds to the `tallymate` command."""
