"""A plain `pip install`, libraries and all, of a wheel and of the last commit."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.installed import ROOT, build_wheel, install, play_simulated


def run():
    for name, source in (("a wheel", build_wheel), ("a git URL", lambda _: f"git+{ROOT.as_uri()}")):
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            over = play_simulated(install(folder / "venv", source(folder)), folder)["over"]
        figure = "played to its end" if over else "not finished"
        yield f"A simulated game, installed from {name} in a clean venv", figure, "it plays", over
