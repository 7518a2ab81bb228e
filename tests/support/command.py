"""The real `tallymate` command, in a process of its own."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from cli.access.running import find_running
from tests.support.forked import run_forked
from tests.support.waiting import until

COMMAND = [sys.executable, "-m", "cli"]
PATIENCE_S = 90

_ROOT = Path(__file__).parents[2]


def _options(env):
    return {"cwd": _ROOT, "env": {**os.environ, "PYTHONUTF8": "1", **(env or {})}}


def tallymate(*words, stdin=b"", env=None):
    """Run to the end. `stdout` and `stderr` are text, and hold no traceback."""
    words, stdin = [*map(str, words)], stdin.encode() if isinstance(stdin, str) else stdin
    options = {"timeout": PATIENCE_S, **_options(env)}
    if env is None and COMMAND[-1] == "cli":
        done = run_forked(words, stdin, **options)
    else:  # a test has changed how it starts
        done = subprocess.run([*COMMAND, *words], input=stdin, capture_output=True, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    assert "Tallymate failed" not in done.stderr, done.stderr
    return done


def replies(data, *lines):
    """`tallymate play --json`, for lines that must all be accepted."""
    done = tallymate("play", "--json", "--data", data, stdin="\n".join(lines))
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


@contextmanager
def started(*words, env=None, **streams):
    """A process with text pipes, killed on the way out if it still runs."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    arguments = [*COMMAND, *map(str, words)]
    with subprocess.Popen(arguments, encoding="utf-8", **pipes, **_options(env)) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for_table(process, data):
    def found():
        assert process.poll() is None, process.stderr.read()
        running = find_running(data)
        return running if running and running.pid == process.pid else None

    return until(found, PATIENCE_S)


@contextmanager
def running_table(data, *flags, env=None):
    """`tallymate run` on loopback. Gives the process and its `Running`."""
    words = ("run", "--host", "127.0.0.1", "--port", 0, "--data", data, *flags)
    with started(*words, env=env) as process:
        yield process, wait_for_table(process, data)
