"""The rules, as pure functions. Time, chance and names are passed in."""
