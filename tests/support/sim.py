"""The simulator's parts, in the test's own process."""

from contextlib import contextmanager

from device.addons.catalog import faces
from device.addons.demo import stock_demo
from device.panel.panel import Panel
from hw.emulated.bench import QUICK, Bench
from hw.rig import Rig


@contextmanager
def simulated(table, settings=QUICK):
    """Gives the panel's parts of a WebContext, and stocks the table with the demo tags."""
    table.call(stock_demo)
    with Rig(settings, bench=Bench(settings)) as rig, Panel(table, rig, faces=faces()) as panel:
        yield {"rig": rig, "settle": panel.settle, "pause": panel.pause}
