"""History, statistics and exports."""
