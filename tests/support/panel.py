"""A hand at the table device: real presses on mock pins, real tags on the emulated reader."""

from contextlib import contextmanager

from PIL import Image

from device.addons.catalog import faces
from device.common.wording import ENGLISH
from device.panel.drawing.blocks import Rows
from device.panel.panel import Panel
from device.panel.questions import Number, Stepped
from hw.emulated.bench import QUICK, Bench
from hw.events import Repeated
from hw.rig import Rig
from tests.support.waiting import until

ADDRESS = "http://192.168.1.23:8080"


@contextmanager
def at_panel(table, *, address=ADDRESS, settings=QUICK, display=True, wording=ENGLISH):
    """The panel's own clock stands still until `hand.wait`, so no message times out by itself."""
    bench = Bench(settings)
    with Rig(settings, bench=bench, display=display) as rig:
        hand = Hand(table, rig, address, wording)
        with hand.panel:
            yield hand


def enlarged(image, scale=4):
    return image.convert("L").resize(
        (image.width * scale, image.height * scale), Image.Resampling.NEAREST
    )


class StillClock:
    """Milliseconds that pass only when a test says so."""

    now = 0

    def __call__(self):
        return self.now


class Hand:
    """Every action returns once the panel has acted and drawn. `steps` counts the presses."""

    def __init__(self, table, rig, address, wording=ENGLISH):
        self.table = table
        self.rig = rig
        self.bench = rig.bench
        self.address = address
        self.steps = 0
        self.watches_rolls = False
        self._clock = StillClock()
        self.panel = Panel(
            table, rig, lambda: self.address, clock=self._clock, faces=faces(), wording=wording
        )

    def settle(self):
        assert self.panel.settle(), "The panel is stuck"
        if self.panel.controller.is_rolling and not self.watches_rolls:
            self.wait(2000)

    def wait(self, milliseconds):
        """Move the panel's clock on."""
        assert self.panel.settle()
        self._clock.now += milliseconds
        self.settle()

    def press(self, *buttons):
        self.settle()
        for button in buttons:
            self.steps += 1
            self.bench.press(button)
        self.settle()

    def hold(self, button):
        self.steps += 1
        self.bench.press(button, hold=True)
        self.settle()

    def hold_for_repeats(self, button, repeats):
        """At least that many: the driver goes on repeating until it sees the button come up."""
        self.bench.push(button)
        until(lambda: Repeated(button, repeats) in self.bench.events.copy())
        self.bench.release(button)
        self.settle()

    def tap(self, *uids):
        for uid in uids:
            self.bench.tap(uid)
        self.settle()

    @property
    def view(self):
        return self.table.snapshot.public

    @property
    def screen(self):
        """The description of what is up now, also after a change made elsewhere."""
        self.settle()
        return self.panel.screen

    @property
    def text(self):
        """Every word as it was drawn, in one line: what is cut off is not in it."""
        return " ".join(
            text for text, _ in self.screen.draw(self.panel.controller.ui.wording).written
        )

    @property
    def oled(self):
        """The glass, decoded from the bytes that the driver sent."""
        self.settle()
        return self.bench.oled()

    def save(self, path, scale=4):
        enlarged(self.oled, scale).save(path)

    def _menu(self):
        menus = [block for block in self.screen.body if isinstance(block, Rows)]
        assert menus, f"No menu is open: {self.text}"
        return menus[0]

    @property
    def labels(self):
        return [label for label, _ in self._menu().rows]

    def move_to(self, label):
        """The shortest way to the row with this label, or else the first that contains it."""
        menu, labels = self._menu(), self.labels
        found = [each for each in labels if each == label] or [e for e in labels if label in e]
        assert found, f"No {label!r} among {labels}"
        down = (labels.index(found[0]) - menu.cursor) % len(labels)
        self.press(*min(["down"] * down, ["up"] * (len(labels) - down), key=len))

    def pick(self, *labels):
        """Choose a row in the open menu, then one in the menu that it opens, and so on."""
        for label in labels:
            self.move_to(label)
            self.press("ok")

    def menu(self, *labels):
        """Open the menu from home, and pick."""
        self.settle()
        assert self.panel.controller.ui.page is None, f"Not at home: {self.text}"
        self.press("back")
        self.pick(*labels)

    def enter(self, *numbers):
        """Answer one number question after another."""
        for number in numbers:
            self.settle()
            page = self.panel.controller.ui.page
            assert isinstance(page, Number), f"No number is asked for: {self.text}"
            while isinstance(page, Stepped) and page.is_rough:
                step = page.step
                nearest = round((number - (page.value or 0)) / step)
                self.press(*["up" if nearest > 0 else "down"] * abs(nearest), "ok")
            if page.value is None:
                self.press("up")
            difference = number - page.value
            self.press(*["up" if difference > 0 else "down"] * abs(difference))
            assert page.value == number, f"{number} is out of range: {self.text}"
            self.press("ok")

    def hears(self, sound):
        """Wait until the buzzer has played it."""
        until(lambda: sound in self.bench.ear.sounds)
