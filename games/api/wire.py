"""The API's JSON parser, JSON renderer and rate limit."""

from collections.abc import Mapping
from typing import IO, TYPE_CHECKING, Any

import orjson
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts import presence
from accounts.limits import Limit, address_of
from accounts.models import User
from games.core.notation import MAX_DOCUMENT_BYTES, read_document
from games.rules import Json

if TYPE_CHECKING:
    from rest_framework.views import APIView

REQUESTS = Limit("api", 3000, 10)


class DocumentParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Json:
        return read_document(stream.read(MAX_DOCUMENT_BYTES + 1))


class FastRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        # `str` turns Django's lazy translations into text.
        return b"" if data is None else orjson.dumps(data, default=str, option=orjson.OPT_NON_STR_KEYS)


class RequestThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        REQUESTS.spend(caller_of(request))
        if isinstance(request.user, User):
            presence.touch(request.user)
        return True


def caller_of(request: Request) -> object:
    """Whom a rate limit applies to: the user, or else the client's address (in IPv6, its /64)."""
    return request.user.pk or address_of(request)
