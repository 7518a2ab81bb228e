"""The routes that belong to no one game."""
