"""Home screens: one face for each game, and for the moments that all games share."""
