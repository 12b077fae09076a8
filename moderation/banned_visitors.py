"""Recognising a banned player, whom Django treats as logged out. Nobody else may learn a ban's reason."""

import time

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from accounts.auth.adapter import CLOSED_ACCOUNT
from accounts.models import User

PROOF_SECONDS = 600
"""How long a correct password reveals the ban's reason. It is short, as computers are shared."""
_PROOF = "closed_account_proof"


def banned_in_session(request: HttpRequest) -> User | None:
    """Return the player who was logged in here when banned, unless their password has changed."""
    user = _banned(request.session.get(SESSION_KEY))
    session_hash = request.session.get(HASH_SESSION_KEY, "")
    return user if user and constant_time_compare(session_hash, user.get_session_auth_hash()) else None


def banned_at_login(request: HttpRequest) -> User | None:
    """Return the banned player whose password was just entered in this browser."""
    if user_id := request.session.pop(CLOSED_ACCOUNT, None):
        request.session[_PROOF] = [user_id, time.time()]
    user_id, given_at = request.session.get(_PROOF, (None, 0))
    return _banned(user_id) if time.time() - given_at < PROOF_SECONDS else None


def reader_of_notices(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else banned_in_session(request)


def _banned(user_id: int | str | None) -> User | None:
    return User.objects.filter(pk=user_id, is_active=False, deleted_at=None).first() if user_id else None
