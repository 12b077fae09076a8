"""Personal tokens. Only their hashes are stored."""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac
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
SHOWN_FOR = timedelta(minutes=1)
USE_NOTED_EVERY = timedelta(hours=1)


@transaction.atomic
def make_token(*, user: User, label: str = "", form_key: str = "") -> str:
    """The new token's secret, which is not stored.

    A form that is sent twice has the same random `form_key` both times, and makes one token. The browser
    shows only the second answer, so for `SHOWN_FOR` that is the same secret.
    """
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    form_key, now, earlier = form_key or new_form_key(), timezone.now(), list(user.tokens.all())
    for token in earlier:
        if token.digest == _digest(secret := _secret(form_key, label, token.created_at)):
            if token.created_at < now - SHOWN_FOR:
                raise ValidationError(_("This token has been made already, and cannot be shown again."))
            return secret
    if len(earlier) >= MAX_TOKENS:
        raise ValidationError(
            _("You can have at most %(limit)d tokens. Revoke one first."), params={"limit": MAX_TOKENS}
        )
    secret = _secret(form_key, label, now)
    Token.objects.create(user=user, label=label, digest=_digest(secret), created_at=now)
    return secret


def new_form_key() -> str:
    return secrets.token_hex(24)


def has_token(user: User, secret: str) -> bool:
    return user.tokens.filter(digest=_digest(secret)).exists()


def revoke_token(*, user: User, token_id: int) -> None:
    user.tokens.filter(pk=token_id).delete()
    access_revoked.send(User, user_id=user.pk)


def revoke_all_tokens(*, user: User) -> None:
    user.tokens.all().delete()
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


def belongs_to_banned_user(header: str) -> bool:
    scheme, secret = _split(header)
    return scheme in SCHEMES and Token.objects.filter(digest=_digest(secret), user__is_active=False).exists()


def _split(header: str) -> tuple[str, str]:
    scheme, _space, secret = " ".join(header.split()).partition(" ")
    return scheme.lower(), secret


def _secret(form_key: str, label: str, made: datetime) -> str:
    # With the time in it, an old form cannot bring a revoked secret back.
    source = repr((form_key, label, made.timestamp()))
    return PREFIX + salted_hmac("accounts.tokens", source, algorithm="sha256").hexdigest()[:48]


def _digest(secret: str) -> str:
    # A secret is 192 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.strip().encode()).hexdigest()


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        header = request.headers.get("Authorization", "")
        if not offers_token(header):
            return None
        token = token_for_header(header)
        if token is None and belongs_to_banned_user(header):
            raise AuthenticationFailed(_("This account is banned. Log in to read why, and until when."))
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
