"""Answers requests for static files from memory, before they reach Django and its threads."""

import asyncio
import gzip
import hashlib
import mimetypes
import re
from functools import cache
from http import HTTPStatus
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.exceptions import SuspiciousFileOperation

from config.middleware import CONTENT_POLICY
from config.operations.body_limit import Application, Message, Receive, Send
from frontend.assets.build import HASH_LENGTH, current_build

ADDRESS = re.compile(rf"(?:(?P<hash>[0-9a-f]{{{HASH_LENGTH}}})/)?(?P<name>.*)", re.DOTALL)
BYTE_RANGE = re.compile(r"bytes=(\d{1,15})-(\d{0,15})")
ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))")
# Python's own list of types, because the system's differs between machines.
TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".ogg": "audio/ogg",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
FOR_GOOD = "public, max-age=31536000, immutable"
COMMON_HEADERS = {
    "access-control-allow-origin": "*",
    "content-security-policy": CONTENT_POLICY,
    "x-content-type-options": "nosniff",
}

Response = tuple[HTTPStatus, dict[str, str], bytes]


class StaticFile:
    def __init__(self, name: str, content: bytes) -> None:
        self.content = content
        self.etag = f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'
        kind = TYPES.get(Path(name).suffix.lower(), "application/octet-stream")
        self.content_type = f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
        self._compressed: bytes | None = None

    async def compressed(self) -> bytes:
        if self._compressed is None:
            self._compressed = await asyncio.to_thread(gzip.compress, self.content, mtime=0)
        return self._compressed


def serve_static_files(application: Application) -> Application:
    if not settings.DEBUG:
        current_build()  # A source that cannot be bundled stops the start, not the first visitor.

    async def serving(scope: Message, receive: Receive, send: Send) -> None:
        if not scope["path"].startswith(settings.STATIC_URL):
            return await application(scope, receive, send)
        status, headers, body = await _respond(scope)
        if status != HTTPStatus.NOT_MODIFIED:
            headers["content-length"] = str(len(body))
        encoded = [(name.encode(), value.encode()) for name, value in (COMMON_HEADERS | headers).items()]
        await send({"type": "http.response.start", "status": status.value, "headers": encoded})
        await send({"type": "http.response.body", "body": b"" if scope["method"] == "HEAD" else body})
        return None

    return serving


async def _respond(scope: Message) -> Response:
    if scope["method"] not in ("GET", "HEAD"):
        return HTTPStatus.METHOD_NOT_ALLOWED, {"allow": "GET, HEAD"}, b""
    address = ADDRESS.fullmatch(scope["path"].removeprefix(settings.STATIC_URL))
    file = address and _find(address["name"], is_hashed=bool(address["hash"]))
    if not (address and file):
        headers = {"content-type": "text/plain", "cache-control": "no-store"}
        return HTTPStatus.NOT_FOUND, headers, b"There is no such static file."

    # Another hash comes from a page that is older or newer than this process. It gets the present file,
    # which must not be kept under that name.
    is_current = not settings.DEBUG and address["hash"] == current_build().hash
    headers = {
        "cache-control": FOR_GOOD if is_current else "no-cache",
        "etag": file.etag,
        "vary": "Accept-Encoding",
    }
    asked = {name: value.decode("latin-1") for name, value in scope["headers"]}
    if file.etag in asked.get(b"if-none-match", ""):
        return HTTPStatus.NOT_MODIFIED, headers, b""
    headers["content-type"] = file.content_type
    # Safari plays a sound file only if it can ask for a part of it.
    if (wanted := BYTE_RANGE.fullmatch(asked.get(b"range", ""))) and b"if-range" not in asked:
        first, size = int(wanted[1]), len(file.content)
        if part := file.content[first : int(wanted[2] or size) + 1]:
            headers["content-range"] = f"bytes {first}-{first + len(part) - 1}/{size}"
            return HTTPStatus.PARTIAL_CONTENT, headers, part
    if ACCEPTS_GZIP.search(asked.get(b"accept-encoding", "")):
        compressed = await file.compressed()
        if len(compressed) < len(file.content):
            return HTTPStatus.OK, headers | {"content-encoding": "gzip"}, compressed
    return HTTPStatus.OK, headers, file.content


def _find(name: str, *, is_hashed: bool) -> StaticFile | None:
    if settings.DEBUG:
        return _read_source(name)
    if name in settings.SCRIPT_BUNDLES and not is_hashed:
        # A browser tells modules apart by their address, and must not get a second copy of the page's.
        return StaticFile(name, f'export * from "./{current_build().hash}/{name}";'.encode())
    return _built_file(name) if name in current_build().files else None


@cache
def _built_file(name: str) -> StaticFile:
    return StaticFile(name, current_build().files[name])


def _read_source(name: str) -> StaticFile | None:
    try:
        path = finders.find(name)
        return StaticFile(name, Path(path).read_bytes()) if path else None
    except (SuspiciousFileOperation, OSError, ValueError):
        return None
