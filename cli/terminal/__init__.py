"""The prompt, tables and the game as text."""
