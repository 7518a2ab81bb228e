"""Lines that several tests play."""

BASE_ROUND = ("out A", "count A 24 0", "count B 18 4", "count C 9 11", "count D 3 13", "score")
