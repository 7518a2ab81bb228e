"""Static files, compressed once and cached by phones for good."""

import gzip
from functools import cache
from hashlib import blake2s
from pathlib import Path

from flask import Blueprint, Response, abort, request

_WEB = Path(__file__).parents[1]
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_WORTH_COMPRESSING = 600

blueprint = Blueprint("assets", __name__)


@cache
def _files() -> dict[str, bytes]:
    """A game's files go under its name, but its theme joins the styles of every page."""
    files = _files_in(_WEB / "static")
    for folder in sorted(_WEB.glob("games/*/static")):
        own = _files_in(folder)
        files["tallymate.css"] += own.pop("theme.css", b"")
        files |= {f"{folder.parent.name}/{name}": content for name, content in own.items()}
    return files


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@cache
def edition() -> str:
    """Changes with any file. It is a folder in the address, so modules' imports carry it too."""
    return blake2s(b"".join(_files().values()), digest_size=4).hexdigest()


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name], mtime=0)


@blueprint.app_template_global()
def asset(name: str) -> str:
    return f"/static/{edition()}/{name}"


@blueprint.get("/static/<asked>/<path:name>")
def static_file(asked: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    response = Response(_files()[name], mimetype=_TYPES[Path(name).suffix])
    if _takes_gzip(response):
        _set_compressed(response, _compressed(name))
    if asked == edition():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@blueprint.after_app_request
def compress_page(response: Response) -> Response:
    is_page = response.mimetype == "text/html" and not response.is_streamed
    if is_page and (response.content_length or 0) > _WORTH_COMPRESSING and _takes_gzip(response):
        _set_compressed(response, gzip.compress(response.get_data(), compresslevel=5))
    return response


def _takes_gzip(response: Response) -> bool:
    response.vary.add("Accept-Encoding")
    return request.accept_encodings["gzip"] > 0


def _set_compressed(response: Response, data: bytes) -> None:
    response.set_data(data)
    response.content_encoding = "gzip"
