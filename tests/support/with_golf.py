"""The `tallymate` command, with Golf in the catalog."""

from device.games.catalog import GAMES
from tests.support.golf import Golf

GAMES["golf"] = Golf()

from cli.main import main  # noqa: E402

main()
