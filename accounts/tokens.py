"""Personal tokens. Only their hashes are stored."""

import hashlib

from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from accounts.models import Token, User


def token_for_header(header: str) -> Token | None:
    """The live token in an `Authorization` header."""
    scheme, _space, secret = header.strip().partition(" ")
    if scheme.lower() not in ("bearer", "token"):
        return None
    digest = hashlib.sha256(secret.strip().encode()).hexdigest()
    return Token.objects.select_related("user").filter(digest=digest, user__is_active=True).first()


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        header = request.headers.get("Authorization")
        if not header:
            return None
        token = token_for_header(header)
        if token is None:
            raise AuthenticationFailed(_("This token is wrong or has been revoked."))
        return token.user, token
