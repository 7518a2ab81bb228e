"""The real drivers on an emulated bench."""

from contextlib import contextmanager
from dataclasses import replace

from hw.emulated.bench import QUICK, Bench
from hw.emulated.usb import UsbDevice
from hw.rig import Rig
from hw.settings import ListedReader

CLASSIC, NTAG, LONG = "E0020755", "04A1B2C3D4E580", "0102030405060708090A"
# Shares its first cascade level with NTAG.
NTAG_TWIN = "04A1B2AABB6181"


def quick(**changes):
    """The tests' settings with some changed, as in `quick(reader={"gone_ms": 100})`."""
    parts = {name: replace(getattr(QUICK, name), **values) for name, values in changes.items()}
    return replace(QUICK, **parts)


def with_readers(*readers):
    """The tests' settings with these `[[readers]]`. RC522s get a chip select and a pin each."""
    wiring = iter([{}, {"spi_device": 1, "reset_pin": 14}])
    listed = (
        ListedReader(**{**vars(QUICK.reader), **({} if "kind" in each else next(wiring)), **each})
        for each in readers
    )
    return replace(QUICK, readers=tuple(listed))


def plug_in(rig, model, port="usb-test-1"):
    device = rig.bench.usb.plug_in(UsbDevice(model, port))
    rig.bench.usb.wait_until_noticed()
    return device


def unplug(rig, device):
    rig.bench.usb.unplug(device)
    rig.bench.usb.wait_until_noticed()


@contextmanager
def running(settings=QUICK, bench=None):
    """A rig on a bench, which gathers the `inputs` and the fault `reports` that it passes on."""
    rig = Rig(settings, bench=bench or Bench(settings))
    rig.inputs, rig.reports = [], []
    rig.when_input = rig.inputs.append
    rig.when_fault = lambda *report: rig.reports.append(report)
    with rig:
        yield rig
