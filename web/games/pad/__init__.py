"""What the score pads add to the web face."""
