"""Which of the account pages are for whom."""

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


def for_newcomers(view: View) -> View:
    """For visitors and guests; whoever has an account is sent on."""

    @wraps(view)
    def door(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if has_account(request):
            return redirect(get_next_redirect_url(request) or "/")
        return view(request, *args, **kwargs)

    return door


def account_required(view: View) -> View:
    """A visitor is sent to log in, and a guest to sign up."""

    @wraps(view)
    def door(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if has_account(request):
            return view(request, *args, **kwargs)
        form = "account_signup" if request.user.is_authenticated else "account_login"
        return redirect_to_login(request.get_full_path(), form)

    return door
