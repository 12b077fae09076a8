import codecs
import io
import json
import sys
from collections.abc import Iterator
from typing import IO, Any

from django.core.management.base import BaseCommand

from games.core.notation import MAX_DOCUMENT_BYTES
from games.referee import answer


class Command(BaseCommand):
    help = "Judge moves: one JSON request a line on standard input, one JSON reply a line on standard output."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        for request in requests_in(_as_text(sys.stdin.buffer)):
            self.stdout.write(json.dumps(answer(request.encode(errors="surrogateescape"))))
            self.stdout.flush()


def requests_in(stream: IO[str]) -> Iterator[str]:
    while line := stream.readline(MAX_DOCUMENT_BYTES + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(MAX_DOCUMENT_BYTES)  # Skip the rest of an overlong line.
        if line.strip("\ufeff \t\n"):
            yield line


def _as_text(stream: Any) -> IO[str]:
    if stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return io.TextIOWrapper(stream, "utf-16", errors="replace")
    return io.TextIOWrapper(stream, "utf-8", errors="surrogateescape")
