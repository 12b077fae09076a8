"""The page of a user's personal tokens."""

from typing import cast

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts.auth import tokens
from accounts.auth.decorators import account_required
from accounts.forms import TokenForm, posted
from accounts.models import User

SECRET_COOKIE = "new_token"
"""Carries a new secret across the redirect. In the session, it would be written to the database."""


@never_cache
@sensitive_post_parameters()
@account_required
def tokens_page(request: HttpRequest) -> HttpResponse:
    user, form = cast(User, request.user), TokenForm(posted(request))
    secret = request.COOKIES.get(SECRET_COOKIE, "")
    if form.is_valid():
        form_key = request.POST.get("form_key", "")
        try:
            secret = tokens.make_token(user=user, label=form.cleaned_data["label"], form_key=form_key)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            # A program that posts only a label reads the secret from the answer itself.
            if form_key:
                return _redirect_with(secret, request.path)
            form = TokenForm()
    context = {
        "form": form,
        "form_key": tokens.new_form_key(),
        "secret": secret if secret and tokens.has_token(user, secret) else None,
        "tokens": user.tokens.order_by("-id"),
    }
    response = render(request, "accounts/tokens.html", context)
    if SECRET_COOKIE in request.COOKIES:
        response.delete_cookie(SECRET_COOKIE, path=request.path)
    return response


@require_POST
@account_required
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    tokens.revoke_token(user=cast(User, request.user), token_id=token_id)
    messages.success(request, _("The token is revoked."))
    return redirect("tokens")


def _redirect_with(secret: str, path: str) -> HttpResponse:
    response = redirect(path)
    response.set_cookie(
        SECRET_COOKIE,
        secret,
        max_age=tokens.SHOWN_FOR,
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
    return response
