import pytest

from tests.support.hardware import running


@pytest.fixture
def rig():
    with running() as rig:
        yield rig


@pytest.fixture
def bench(rig):
    return rig.bench
