"""Computer players, who use only the view and the commands of a seat."""
