"""Signal receivers for logging in and out."""

from django.conf import settings
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.language import browser_language
from accounts.models import User
from accounts.signals import access_revoked, guest_left


@receiver(user_logged_in)
def store_language(request: HttpRequest, user: User, **_: object) -> None:
    """A language chosen before logging in becomes the user's, unless they have one."""
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    if not user.language and chosen in dict(settings.LANGUAGES):
        user.language = chosen
    user.browser_language = browser_language(request)
    user.save(update_fields=["language", "browser_language"])


@receiver(user_logged_out)
def close_sockets(request: HttpRequest, user: User | None, **_: object) -> None:
    if user:
        # Django ends the session only after this signal, which is too late for the sockets' check.
        request.session.flush()
        access_revoked.send(User, user_id=user.pk)
        if user.is_guest:
            guest_left.send(User, guest_id=user.pk, account=None)
