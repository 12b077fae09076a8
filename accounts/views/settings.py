"""The settings page, and the pages that it leads to."""

from typing import cast

import orjson
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.auth.administrators import is_last_administrator
from accounts.auth.decorators import account_required
from accounts.bot_accounts import become_bot, may_become_bot
from accounts.forms import PasswordCheckForm, PreferencesForm, posted
from accounts.language import browser_language, set_language_cookie
from accounts.limits import Limit, RateLimited
from accounts.mail.addresses import address_required
from accounts.mail.sending import confirmed_address
from accounts.models import User
from accounts.privacy.deletion import delete_account
from accounts.privacy.export import export_user_data

EXPORTS = Limit("exports", 20, 3600)


@login_required
def settings_page(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    initial = {"language": user.language, "turn_mail": user.turn_mail}
    form = PreferencesForm(posted(request), initial=initial)
    if form.is_valid():
        language, browser = form.cleaned_data["language"], browser_language(request)
        User.objects.filter(pk=user.pk).update(**form.cleaned_data, browser_language=browser)
        with translation.override(language or browser):
            messages.success(request, _("Your settings are saved."))
        response = redirect("settings")
        set_language_cookie(response, language)
        return response
    context = {"form": form, "address": confirmed_address(user), "address_required": address_required()}
    return render(request, "accounts/settings.html", context)


@sensitive_post_parameters()
@account_required
def bot_page(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = PasswordCheckForm(user, posted(request))
    if form.is_valid():
        try:
            become_bot(user=user)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(request, _("This is a bot account now."))
            return redirect("tokens")
    return render(request, "accounts/bot.html", {"form": form, "too_late": not may_become_bot(user)})


@never_cache
@login_required
def export(request: HttpRequest) -> HttpResponse:
    try:
        EXPORTS.spend(request.user.pk)
    except RateLimited:
        return render(request, "429.html", status=429)
    data = export_user_data(cast(User, request.user))
    return HttpResponse(
        orjson.dumps(data, option=orjson.OPT_INDENT_2),
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="longhouse-data.json"'},
    )


@sensitive_post_parameters()
@login_required
def delete_page(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = PasswordCheckForm(user, posted(request))
    if form.is_valid():
        try:
            delete_account(user_id=user.pk)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            logout(request)
            messages.success(request, _("Your account is deleted. Farewell."))
            return redirect("/")
    context = {"form": form, "last_administrator": is_last_administrator(user)}
    return render(request, "accounts/delete.html", context)
