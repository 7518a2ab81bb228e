import pytest

from hw.errors import HardwareError
from hw.power import can_shut_down, shut_down


@pytest.fixture
def busctl(tmp_path, monkeypatch):
    """A stand-in, and the only program on the path."""
    program = tmp_path / "busctl"
    program.write_text('#!/bin/sh\necho "$*" >"$0.asked"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TALLYMATE_POWER_OFF", "1")
    return program


def test_the_service_asks_logind(busctl):
    shut_down()
    asked = busctl.with_suffix(".asked").read_text()
    assert asked.endswith("org.freedesktop.login1.Manager PowerOff b false\n")


def test_outside_the_service_nothing_is_asked(busctl, monkeypatch):
    monkeypatch.delenv("TALLYMATE_POWER_OFF")
    assert not can_shut_down()
    with pytest.raises(HardwareError, match="Only the installed service"):
        shut_down()
    assert not busctl.with_suffix(".asked").exists()


def test_a_refusal_is_a_sentence(busctl):
    busctl.write_text("#!/bin/sh\nexit 1\n")
    with pytest.raises(HardwareError, match="Run the installer again"):
        shut_down()
