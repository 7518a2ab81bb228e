"""Notion in the terminal."""
