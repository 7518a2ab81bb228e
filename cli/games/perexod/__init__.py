"""Perexod in the terminal."""
