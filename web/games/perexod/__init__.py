"""Perexod on phones."""
