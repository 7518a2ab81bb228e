"""The real drivers on an emulated bench."""

from contextlib import contextmanager
from dataclasses import replace

from hw.emulated.bench import QUICK, Bench
from hw.rig import Rig

CLASSIC, NTAG, LONG = "E0020755", "04A1B2C3D4E580", "0102030405060708090A"
# Shares its first cascade level with NTAG.
NTAG_TWIN = "04A1B2AABB6181"


def quick(**changes):
    """The tests' settings with some changed, as in `quick(reader={"gone_ms": 100})`."""
    parts = {name: replace(getattr(QUICK, name), **values) for name, values in changes.items()}
    return replace(QUICK, **parts)


@contextmanager
def running(settings=QUICK, bench=None):
    """A rig on a bench, which gathers the `inputs` and the fault `reports` that it passes on."""
    rig = Rig(settings, bench=bench or Bench(settings))
    rig.inputs, rig.reports = [], []
    rig.when_input = rig.inputs.append
    rig.when_fault = lambda *report: rig.reports.append(report)
    with rig:
        yield rig
