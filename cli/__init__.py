"""The `tallymate` command: the only place that wires the parts together."""
