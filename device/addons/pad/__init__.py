"""What score pads add to the device."""
