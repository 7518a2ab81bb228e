"""Notion's clue lists and OLED screens."""
