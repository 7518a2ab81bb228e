"""The terminal's lists say what to type next."""

from tests.support.command import tallymate
from tests.support.tables import seeded_table


def test_an_empty_list_of_tags_says_how_to_start(data):
    with seeded_table(data):
        pass
    listed = tallymate("tags", "list", "--data", data).stdout
    assert listed == "No tag is enrolled. Start with: enrol deck NAME\n"
