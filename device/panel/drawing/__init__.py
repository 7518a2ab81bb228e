"""What the OLED can show: fonts, a canvas, and screens as frozen descriptions."""
