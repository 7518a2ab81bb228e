"""Sending a small text file."""

from flask import Response


def text_download(text: str, file_name: str, media_type: str) -> Response:
    # Without a byte-order mark, Excel reads accents as Windows-1252.
    response = Response(text.encode("utf-8-sig"), mimetype=media_type)
    response.headers["Content-Disposition"] = f"attachment; filename={file_name}"
    return response
