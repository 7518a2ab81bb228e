"""Score pads in the terminal."""
