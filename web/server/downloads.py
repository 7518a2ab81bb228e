"""Sending a small text file."""

import io

from flask import Response, send_file


def text_download(text: str, file_name: str, media_type: str) -> Response:
    # Without a byte-order mark, Excel reads accents as Windows-1252.
    file = io.BytesIO(text.encode("utf-8-sig"))
    return send_file(file, media_type, as_attachment=True, download_name=file_name)
