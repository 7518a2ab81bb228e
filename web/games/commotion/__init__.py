"""Commotion on phones."""
