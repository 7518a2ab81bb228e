"""What the score pads add to the terminal."""
