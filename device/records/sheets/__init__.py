"""Finished games from a paper or spreadsheet score sheet, or from our own CSV export."""
