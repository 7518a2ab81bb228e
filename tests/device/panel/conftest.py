import pytest

from tests.support.panel import at_panel


@pytest.fixture
def hand(table):
    with at_panel(table) as opened:
        yield opened
