"""The OLED's screens and menus, and what a press or a tap does."""
