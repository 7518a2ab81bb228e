"""Slow cases that vary one which always runs. `make test THOROUGH=1` runs them too."""

import pytest


def cases(names, *, thorough):
    assert set(thorough) < set(names)
    return [pytest.param(each, marks=[pytest.mark.thorough] * (each in thorough)) for each in names]
