"""The API's rate limit."""

from typing import TYPE_CHECKING

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts import presence
from accounts.limits import Limit, address_of
from accounts.models import User

if TYPE_CHECKING:
    from rest_framework.views import APIView

REQUESTS = Limit("api", 3000, 10)


class RequestThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        REQUESTS.spend(caller_of(request))
        if isinstance(request.user, User):
            presence.touch(request.user)
        return True


def caller_of(request: Request) -> object:
    """Whom a rate limit applies to: the user, or else the client's address (in IPv6, its /64)."""
    return request.user.pk or address_of(request)
