import pytest

from tests.support.browser import server
from tests.support.clients import Clients

__all__ = ["server"]


@pytest.fixture
def clients(table):
    return Clients(table)
