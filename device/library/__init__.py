"""What a table keeps between games: invented cards and clue lists."""
