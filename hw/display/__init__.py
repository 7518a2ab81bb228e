"""The OLED."""
