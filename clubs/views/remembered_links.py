"""The session remembers an invitation link, so that its visitor can look at the club before joining."""

from django.http import HttpRequest

from clubs import joining
from clubs.models import Club


def remember(request: HttpRequest, club: Club) -> None:
    request.session[_session_key(club)] = club.key


def forget(request: HttpRequest, club: Club) -> None:
    request.session.pop(_session_key(club), None)


def is_invited(request: HttpRequest, club: Club) -> bool:
    """False once the link has been replaced."""
    return joining.is_current_key(club, request.session.get(_session_key(club), ""))


def _session_key(club: Club) -> str:
    return f"club_link:{club.id}"
