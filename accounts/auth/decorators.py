"""View decorators that tell visitors, guests and users with an account apart."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.utils import get_next_redirect_url
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect

from accounts.models import User

View = Callable[..., HttpResponseBase]


def has_account(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and not request.user.is_guest


def redirect_if_has_account(view: View) -> View:
    """Show the view to visitors and guests only, and redirect anybody who has an account."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if has_account(request):
            return redirect(get_next_redirect_url(request) or "/")
        return view(request, *args, **kwargs)

    return wrapper


def account_required(view: View) -> View:
    """Redirect a visitor to the log-in page, and a guest to the sign-up page."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if has_account(request):
            return view(request, *args, **kwargs)
        form = "account_signup" if request.user.is_authenticated else "account_login"
        return redirect_to_login(request.get_full_path(), form)

    return wrapper
