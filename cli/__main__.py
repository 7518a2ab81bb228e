"""`python -m cli` is the `tallymate` command."""

from cli.main import main

main()
