"""People's score sheets: cut into blocks, given a plan, and read by that plan alone."""
