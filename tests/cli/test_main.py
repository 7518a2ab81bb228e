import pytest
from click.testing import CliRunner

from cli.commands.options import find_data
from cli.main import COMMANDS
from cli.main import tallymate as group
from tests.support.command import tallymate


def test_every_command_loads_and_takes_data():
    for name in COMMANDS:
        command = group.get_command(None, name)
        for words in [[name, each] for each in getattr(command, "commands", ())] or [[name]]:
            assert "--data DIR" in CliRunner().invoke(group, [*words, "--help"]).output


def test_the_data_folder_is_the_option_else_the_variable_else_the_settings(tmp_path, monkeypatch):
    assert find_data(None).name == "tallymate"
    (settings := tmp_path / "config.toml").write_text('data = "from-file"')
    monkeypatch.setenv("TALLYMATE_CONFIG", str(settings))
    assert find_data(None) == tmp_path / "from-file"
    monkeypatch.setenv("TALLYMATE_DATA", str(tmp_path / "from-variable"))
    assert find_data(None) == tmp_path / "from-variable"
    assert find_data(str(tmp_path / "named")) == tmp_path / "named"


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["plya"], 2, "Did you mean"),
        (["play", "--data", ""], 2, "Name a folder"),
        (["play", "absent.txt"], 1, "absent.txt cannot be read"),
        (["play", "--data", __file__], 1, "cannot be opened"),
    ],
)
def test_failures_are_sentences_with_their_exit_status(words, status, cause):
    done = tallymate(*words)
    assert (done.returncode, done.stdout) == (status, "")
    assert cause in done.stderr


def test_play_starts_without_the_heavy_imports(data):
    done = tallymate("play", "--data", data, stdin="show", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "sqlite3" in imported
    assert not imported & {"flask", "PIL", "gpiozero", "rich.console"}
