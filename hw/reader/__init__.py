"""The RC522 tag reader."""
