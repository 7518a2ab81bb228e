"""A family's own pad, as someone would write it."""

from device.addons.pad.keeping import import_pad, own_files
from device.games.players import TERMINAL

CAFE = """\
# Grandmère's rules
key = "cafe"
title = "Café Crème"
scoring = ["A cup is 3.", "A spill costs 1."]
players = [2, 4]
points = "3 * cups - spills"  # it was 2 until Easter
target = 50

[[columns]]
name = "cups"
label = "Cups"
least = 0
most = 9

[[columns]]
name = "spills"
label = "Spills"
least = 0

[[checks]]
holds = "sum(all_cups) <= 12"
message = "There are only 12 cups."

[[examples]]
values = [{ cups = 4, spills = 1 }, { cups = 0, spills = 2 }]
points = [11, -2]
"""


def changed(old, new, text=CAFE):
    assert old in text
    return text.replace(old, new, 1)


def load(table, text=CAFE, **options):
    return import_pad(table, text.encode() if isinstance(text, str) else text, options, TERMINAL)


def kept(table):
    with table.reading() as store:
        return own_files(store)
