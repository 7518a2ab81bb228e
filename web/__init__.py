"""Phone pages, the JSON API, the live stream and the simulator page."""
