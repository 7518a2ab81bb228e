"""The `tallymate` command in a process forked from one that has made its imports already.

Importing is most of what a short command costs, and the tests give hundreds of them.
"""

import multiprocessing
import os
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

from cli.main import COMMANDS, main

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [__name__, *(place.partition(":")[0] for name, place in COMMANDS.items() if name != "run")]
)


def run_forked(words, stdin, *, cwd, env, timeout):
    """As `subprocess.run` would, with `stdin` in a pipe and the output captured as bytes."""
    with TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        reading, writing = _FORKS.Pipe(duplex=False)
        process = _FORKS.Process(target=_be_the_command, args=(words, reading, outputs, cwd, env))
        process.start()
        try:
            reading.close()
            with (
                writing,
                suppress(BrokenPipeError),
                open(writing.fileno(), "wb", closefd=False) as pipe,
            ):
                pipe.write(stdin)
            process.join(timeout)
            assert process.exitcode is not None, f"{words} did not end"
        finally:
            process.kill()
        return CompletedProcess(words, process.exitcode, *(each.read_bytes() for each in outputs))


def _be_the_command(words, reading, outputs, cwd, env):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    os.dup2(reading.fileno(), 0)
    for number, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), number)
    sys.stdin, sys.stdout, sys.stderr = (
        os.fdopen(number, mode, encoding="utf-8") for number, mode in enumerate("rww")
    )
    sys.argv = ["tallymate", *words]
    main()
