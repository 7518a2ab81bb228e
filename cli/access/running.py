"""The table that runs on a data folder: its run.json, and requests to it."""

import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from device.games.refusal import Refusal, TallymateError
from device.store.folder import Folder

_PATIENCE_SECONDS = 60
_PATIENCE_WITH_A_FILE_SECONDS = 900  # a long history takes minutes on a small Pi


class Unreachable(TallymateError):
    """The running table does not answer."""


@dataclass(frozen=True)
class Running:
    url: str  # works from this machine
    token: str  # has the terminal's rights
    code: str
    keeper_code: str
    pid: int
    addresses: tuple[str, ...] = ()  # where phones reach it, the likeliest first
    web: bool = True  # False under --no-web

    def request(
        self, route: str, body: Mapping[str, Any] | bytes | None = None, *, token: str | None = None
    ) -> dict[str, Any]:
        """The JSON answer, whatever its status. With a body it is a POST. No proxy is ever used."""
        # Under --no-web, a seat's token counts only beside the terminal's own.
        headers = {"Authorization": f"Bearer {token or self.token}", "Terminal-Token": self.token}
        headers["Accept-Language"] = "en"  # as its command words and hints are
        if body is not None:
            is_file = isinstance(body, bytes)
            headers["Content-Type"] = "application/octet-stream" if is_file else "application/json"
        sent = json.dumps(body).encode() if isinstance(body, Mapping) else body
        patience = _PATIENCE_WITH_A_FILE_SECONDS if isinstance(body, bytes) else _PATIENCE_SECONDS
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=patience)
        try:
            connection.request("GET" if body is None else "POST", route, sent, headers)
            answer: dict[str, Any] = json.loads(connection.getresponse().read())
        except (OSError, HTTPException, ValueError) as error:
            raise Unreachable(
                f"The table at {self.url} did not answer ({error}). Check that it still runs, "
                "and look at the game before you repeat the last command."
            ) from None
        finally:
            connection.close()
        return answer

    def publish(self, folder: Folder) -> None:
        """Readers see the whole of the old file or the whole of the new one."""
        draft = folder.path / "run.json.new"
        draft.unlink(missing_ok=True)
        folder.create_file(draft)
        draft.write_text(json.dumps(asdict(self), indent=2) + "\n")
        draft.replace(run_file(folder.path))


def accepted(answer: dict[str, Any]) -> dict[str, Any]:
    """The answer, or its error raised as a Refusal."""
    if error := answer.get("error"):
        raise Refusal(error["code"], sentence_of(error))
    return answer


def sentence_of(error: Mapping[str, str]) -> str:
    """With what to type, if the table said."""
    return f"{error['message']} {error.get('hint', '')}".strip()


def run_file(data: Path) -> Path:
    return data / "run.json"


def find_running(data: Path) -> Running | None:
    """The table that runs on `data`. A file that a killed one left behind is not trusted."""
    try:
        fields = json.loads(run_file(data).read_bytes())
        running = Running(**{**fields, "addresses": tuple(fields["addresses"])})
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        return None
    except OSError as error:
        raise Folder(data).cannot_open(error.strerror) from None
    return running if _is_alive(running.pid) and Folder(data).is_locked() else None


def _is_alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError as error:
        return isinstance(error, PermissionError)  # the service's own user runs it
    return True
