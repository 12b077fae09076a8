"""Personal tokens. Only their hashes are stored."""

import hashlib
import secrets
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from accounts.models import Token, User
from accounts.signals import access_revoked

MAX_TOKENS = 20
PREFIX = "lh_"
SCHEMES = ("bearer", "token")
USE_NOTED_EVERY = timedelta(hours=1)


def make_token(*, user: User, label: str = "") -> str:
    """The new token's secret, which cannot be shown again."""
    if user.tokens.count() >= MAX_TOKENS:
        raise ValidationError(
            _("You can have at most %(limit)d tokens. Revoke one first."), params={"limit": MAX_TOKENS}
        )
    secret = PREFIX + secrets.token_hex(24)
    Token.objects.create(user=user, label=label, digest=_digest(secret))
    return secret


def revoke_token(*, user: User, token_id: int) -> None:
    user.tokens.filter(pk=token_id).delete()
    access_revoked.send(User, user_id=user.pk)


def offers_token(header: str) -> bool:
    """Whether an `Authorization` header is meant for this site. Other schemes, like Basic, are a proxy's."""
    scheme = _split(header)[0]
    # A token that lacks its scheme is refused, so that its sender learns of the mistake.
    return scheme in SCHEMES or scheme.startswith(PREFIX)


def token_for_header(header: str) -> Token | None:
    """The live token in an `Authorization` header."""
    scheme, secret = _split(header)
    if scheme not in SCHEMES:
        return None
    token = Token.objects.select_related("user").filter(digest=_digest(secret), user__is_active=True).first()
    if token and (token.used_at is None or token.used_at < timezone.now() - USE_NOTED_EVERY):
        Token.objects.filter(pk=token.pk).update(used_at=timezone.now())
    return token


def _split(header: str) -> tuple[str, str]:
    scheme, _space, secret = " ".join(header.split()).partition(" ")
    return scheme.lower(), secret


def _digest(secret: str) -> str:
    # A secret is 192 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.strip().encode()).hexdigest()


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        header = request.headers.get("Authorization", "")
        if not offers_token(header):
            return None
        token = token_for_header(header)
        if token is None:
            raise AuthenticationFailed(_("This token is wrong or has been revoked."))
        if token.user.language:
            translation.activate(token.user.language)
        return token.user, token


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = TokenAuthentication
    name = "personalToken"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "A personal token, made in the settings."}
