"""The product as it is installed, in a venv away from the checkout."""

import io
import json
import re
import shutil
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image

from tests.support.command import wait_for_table
from tests.support.scripts import BASE_ROUND

ROOT = Path(__file__).parents[2]
_SOURCES = ("cli", "device", "hw", "scripts", "web", "pyproject.toml", "README.md", "LICENSE")
_GAMES = ("notion A B mode=screen", "perexod A B cards=screen", "commotion A B C D target=20")


def _run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build_wheel(folder):
    """From a copy, so that the build leaves nothing in the checkout."""
    copy = folder / "source"
    copy.mkdir()
    for name in _SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
    flags = ("--no-deps", "--no-build-isolation", "--no-index", "--wheel-dir", folder)
    _run(sys.executable, "-m", "pip", "wheel", *flags, copy)
    shutil.rmtree(copy)
    return next(folder.glob("tallymate-*.whl"))


def install(venv, *arguments):
    """A new venv with these installed. Returns its `tallymate`."""
    _run(sys.executable, "-m", "venv", "--without-pip", venv)
    _run(sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", *arguments)
    return venv / "bin/tallymate"


def _get(running, path):
    with closing(HTTPConnection(urlsplit(running.url).netloc, timeout=60)) as connection:
        connection.request("GET", path, headers={"Authorization": f"Bearer {running.token}"})
        response = connection.getresponse()
        assert response.status == 200, path
        return response.read()


def play_simulated(tallymate, folder):
    """Opens each game's pages and OLED, plays Commotion to its end and returns the last view."""
    data = folder / "data"
    command = [tallymate, "run", "--sim", "--port", "0", "--data", data]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=folder, text=True, **quiet) as process:
        try:
            running, frames = wait_for_table(process, data), set()
            for game in _GAMES:
                running.request("/api/commands", {"line": f"new {game}"})
                running.request("/api/sim/button", {"button": "back"})
                frames.add(Image.open(io.BytesIO(_get(running, "/api/sim/oled.png"))).tobytes())
                for page in ("/", "/screen", "/sim", "/history", "/library", "/tags"):
                    html = _get(running, page).decode()
                    assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', html)
                    assert assets and all(_get(running, each) for each in assets)
            assert len(frames) == len(_GAMES), "The OLED did not follow the games."
            script = "\n".join(BASE_ROUND)
            replies = _run(tallymate, "play", "--json", "--data", data, input=script, cwd=folder)
        finally:
            process.terminate()
        assert process.wait() == 0 and "Traceback" not in process.stderr.read()
    return json.loads(replies.splitlines()[-1])["view"]
