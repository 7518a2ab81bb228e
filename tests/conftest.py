import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.support.browser import browser, phones, server
from tests.support.fingers import open_phone
from tests.support.tables import seeded_table
from web.server.templating import Templates

__all__ = ["browser", "open_phone", "phones", "server"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The collector would spend a fifth of Python's time on modules and tests that never go."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def table(data):
    with seeded_table(data) as opened:
        yield opened
        # Damage that no test made would be a false alarm.
        assert "damaged" not in opened.snapshot.faults.get("recovery", "")


@pytest.fixture(autouse=True, scope="session")
def _templates_compiled_once():
    """Each test has an app of its own, and compiling would be most of what its pages cost."""
    compile_, compiled = Templates.compile, {}

    def remembering(templates, source, *details):
        if (source, *details) not in compiled:
            compiled[source, *details] = compile_(templates, source, *details)
        return compiled[source, *details]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Templates, "compile", remembering)
        yield


@pytest.fixture(autouse=True, scope="session")
def _away_from_real_data(tmp_path_factory):
    """No test, and no process that one starts, reads this machine's settings or store."""
    home = tmp_path_factory.mktemp("home")
    (home / "config.toml").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("TALLYMATE_DATA", raising=False)
        patch.setenv("TALLYMATE_CONFIG", str(home / "config.toml"))
        patch.setenv("XDG_DATA_HOME", str(home / "data"))
        patch.setenv("XDG_CONFIG_HOME", str(home / "config"))
        yield
