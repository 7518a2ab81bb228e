"""Checks of the machine and its parts, for `tallymate doctor` and the panel's self-test."""
