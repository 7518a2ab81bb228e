"""Lines that several tests play."""

BASE_ROUND = ("out A", "count A 24 0", "count B 18 4", "count C 9 11", "count D 3 13", "score")

# Round 2 is ready to score. Bo has rolled an 8, and Cy has joined on 10.
AFTER_AN_8 = (
    *("new commotion Ann Bo", "out Bo", "count Ann 18 4", "count Bo 24 0", "score"),
    *("join Cy lowest", "roll 8", "out Ann", "count Ann 15 0", "count Bo 18 7", "count Cy 20 3"),
)

# Round 2 is ready to score, and Cy has joined on 3.
WITH_A_LATECOMER = (
    *("new notion Ann Bo first=Ann", "cards Ann 3", "cards Bo 4", "score"),
    *("join Cy lowest", "cards Ann 1", "cards Bo 1", "cards Cy 2"),
)

# Rounds that are ready to score, each with what is doubtful about it.
DOUBTFUL = (
    (
        ("new commotion A B mode=tally decks=a,b", "out A", "place a", "place b", "feeders B 13"),
        "A used 13 Feeders but has only 1 in the Arena.",
    ),
    (
        ("new notion A B", "challenge B A", "accept", "cards A 0", "cards B 2"),
        "A was challenged but laid no card.",
    ),
)
