"""Sends a replay, which may be a hundred times the size of its record, without ever holding it whole."""

import gzip
import io
from functools import partial

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers

from games.core.records import GzippedReplay

STREAMED_ABOVE_BYTES = 4_000_000
PIECE_BYTES = 2**19


def send_replay(request: HttpRequest, replay: GzippedReplay) -> HttpResponseBase:
    response: HttpResponseBase
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        response = HttpResponse(replay.data, headers={"Content-Encoding": "gzip"})
    elif replay.size <= STREAMED_ABOVE_BYTES:
        response = HttpResponse(gzip.decompress(replay.data))
    else:
        read_piece = partial(gzip.GzipFile(fileobj=io.BytesIO(replay.data)).read, PIECE_BYTES)
        response = StreamingHttpResponse(iter(read_piece, b""), headers={"Content-Length": replay.size})
    response["Content-Type"] = "application/json"
    patch_vary_headers(response, ["Accept-Encoding"])
    return response
