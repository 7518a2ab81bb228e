"""Commotion's bots, handicap, closest races and OLED screens."""
