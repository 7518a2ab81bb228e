"""How a command gets to the table or its store."""
