"""People's files, however they were saved: the one place that decodes, splits and writes them."""
