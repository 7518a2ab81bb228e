"""Each game's part of the phone pages."""
