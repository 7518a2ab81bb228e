"""Reader, display, buttons and buzzer. Knows no game."""
