"""Restarting and shutting down, with nothing behind them."""


def stand_in_for_busctl(folder, monkeypatch):
    """It is alone on the path, and writes down what it was asked beside itself, in `.asked`."""
    program = folder / "bin" / "busctl"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\necho "$@" > "$0.asked"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent))
    monkeypatch.setenv("TALLYMATE_POWER_OFF", "1")
    return program
