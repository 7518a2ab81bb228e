"""Score pads on phones."""
