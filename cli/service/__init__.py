"""Settings, start-up and systemd."""
