"""Perexod's card library and OLED screens."""
