"""One module for each `tallymate` command."""
