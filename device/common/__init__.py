"""What every part of the device needs, the rules included."""
