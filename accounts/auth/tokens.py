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
from django.utils.translation import gettext_noop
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
    """Create a token and return its secret, which is not stored.

    A form that is submitted twice carries the same random `form_key`, and creates only one token. The browser
    shows only the second response, so a repeat within `SHOWN_FOR` returns the same secret.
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


class TokenRefused(Exception):
    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        """In English, for the caller to translate."""


def token_for_header(header: str) -> Token | None:
    """Return the token in an `Authorization` header, or raise `TokenRefused`.

    Return `None` if the header is not meant for this site. Other schemes, such as Basic, belong to a proxy.
    """
    scheme, _space, secret = " ".join(header.split()).partition(" ")
    if scheme.lower() in SCHEMES:
        token = Token.objects.select_related("user").filter(digest=_digest(secret)).first()
    elif scheme.lower().startswith(PREFIX):
        token = None  # The scheme is missing. Refusing the token shows its sender the mistake.
    else:
        return None
    if token is None:
        raise TokenRefused(gettext_noop("This token is wrong or has been revoked."))
    if not token.user.is_active:
        raise TokenRefused(gettext_noop("This account is banned. Log in to read why, and until when."))
    if token.used_at is None or token.used_at < timezone.now() - USE_NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(used_at=timezone.now())
    return token


def _secret(form_key: str, label: str, made: datetime) -> str:
    # Including the time stops an old form from recreating a revoked secret.
    source = repr((form_key, label, made.timestamp()))
    return PREFIX + salted_hmac("accounts.tokens", source, algorithm="sha256").hexdigest()[:48]


def _digest(secret: str) -> str:
    # A secret is 192 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.strip().encode()).hexdigest()


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        try:
            token = token_for_header(request.headers.get("Authorization", ""))
        except TokenRefused as refusal:
            raise AuthenticationFailed(_(refusal.reason)) from None
        if token is None:
            return None
        if token.user.language:
            translation.activate(token.user.language)
        return token.user, token


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = TokenAuthentication
    name = "personalToken"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "A personal token, made in the settings."}
