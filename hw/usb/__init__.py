"""USB devices that type: tag readers and number pads."""
