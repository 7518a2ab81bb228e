"""Pages and streams that follow the table as it changes."""
