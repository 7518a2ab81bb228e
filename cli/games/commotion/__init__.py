"""Commotion in the terminal."""
