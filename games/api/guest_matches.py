"""The route `/api/v1/guest/matches/`, which saves a newcomer a round trip on the way to their first table."""

from drf_spectacular.utils import extend_schema
from rest_framework.authentication import SessionAuthentication
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.auth.guests import enter_as_guest
from games.api.matches import MatchViewSet
from games.api.serializers import NewTableSerializer


class GuestMatchViewSet(MatchViewSet):
    permission_classes = [AllowAny]

    @extend_schema(request=NewTableSerializer)
    def create(self, request: Request) -> Response:
        """Log in as a new guest, unless logged in already, and open a table."""
        if not request.user.is_authenticated:
            # DRF checks the CSRF token only for users who are logged in.
            SessionAuthentication().enforce_csrf(request)
            request.user = enter_as_guest(request)
        return super().create(request)
