"""Notion on phones."""
