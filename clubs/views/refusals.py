"""How the clubs' pages show a refusal."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from accounts.auth.decorators import View, has_account
from accounts.limits import RateLimited
from accounts.models import User
from clubs import store
from clubs.models import Club
from games.refusals import NotFound, too_fast
from games.rules import Refusal

REFUSALS = (Refusal, RateLimited)
Action = Callable[[HttpRequest, Club, User], HttpResponseBase | None]


def sentence_of(error: Refusal | RateLimited) -> str:
    return (too_fast(error.wait) if isinstance(error, RateLimited) else error).sentence(gettext)


def with_club(view: View) -> View:
    """Gives the view a club in place of its id."""

    @wraps(view)
    def wrapper(request: HttpRequest, club_id: str, **kwargs: Any) -> HttpResponseBase:
        try:
            club = store.load(club_id)
        except NotFound:
            return render(request, "clubs/no_such_club.html", status=404)
        return view(request, club, **kwargs)

    return wrapper


def club_action(page: str) -> Callable[[Action], View]:
    """For a view that answers a button on this page of a club. A refusal becomes a message there."""

    def decorate(view: Action) -> View:
        @wraps(view)
        def wrapper(request: HttpRequest, club: Club) -> HttpResponseBase:
            # A GET arrives here from the address bar. It changes nothing.
            if request.method != "POST":
                return redirect(page, club.id)
            if not has_account(request):
                messages.error(request, gettext("Log in first."))
                return redirect(page, club.id)
            try:
                return view(request, club, cast(User, request.user)) or redirect(page, club.id)
            except REFUSALS as error:
                messages.error(request, sentence_of(error))
                return redirect(page, club.id)

        return with_club(wrapper)

    return decorate
