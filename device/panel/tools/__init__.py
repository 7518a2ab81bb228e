"""Dice, the countdown, who starts and the poll, on the OLED."""
