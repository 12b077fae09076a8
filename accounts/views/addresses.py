"""The pages that add, confirm and remove an e-mail address."""

from typing import cast

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import get_next_redirect_url, perform_login
from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.auth.decorators import account_required, has_account
from accounts.forms import AddressForm, NewAddressForm, PasswordCheckForm, posted
from accounts.mail import addresses
from accounts.mail.confirmation import send_confirmation_link, waiting_login
from accounts.mail.limits import MailLimit
from accounts.models import User


@sensitive_post_parameters()
@account_required
def address_page(request: HttpRequest) -> HttpResponse:
    """List and change a user's addresses. Every change asks for the password; resending a link does not."""
    user = cast(User, request.user)
    rows = addresses.addresses_of(user)
    form = NewAddressForm(user, request.POST if "action_add" in request.POST else None)
    if form.is_valid():
        return _propose(request, user, form.cleaned_data["email"]) or redirect("account_email")
    if request.method == "POST" and not form.is_bound:
        named = request.POST.get("email", "").strip().lower()
        row = next((row for row in rows if row.email.lower() == named), None)
        if row and "action_remove" in request.POST:
            return _remove(request, user, row)
        if row and "action_send" in request.POST and not row.verified:
            return _propose(request, user, row.email) or redirect("account_email")
        return redirect("account_email")
    context = {"form": form, "emailaddresses": rows, "address_required": addresses.address_required()}
    return render(request, "account/email_change.html", context)


@never_cache
def waiting_page(request: HttpRequest) -> HttpResponse:
    """Let a user whose log-in is waiting for a confirmed address enter or correct that address."""
    if has_account(request):
        return redirect("account_email")
    if not (login := waiting_login(request)):
        return render(request, "account/verification_sent.html")
    address = next((row.email for row in addresses.addresses_of(login.user)), "")
    form = AddressForm(posted(request), initial={"email": address})
    if form.is_valid():
        return _propose(request, login.user, form.cleaned_data["email"]) or redirect(request.path)
    return render(request, "account/verification_sent.html", {"form": form, "address": address})


@never_cache
@sensitive_post_parameters()
def confirm_page(request: HttpRequest, key: str) -> HttpResponse:
    """Confirm an address, given both the mailed link and the account's session or password.

    The link alone is not enough, because a mistyped address sends it to a stranger.
    """
    confirmation, login = EmailConfirmationHMAC.from_key(key), waiting_login(request)
    own_page = reverse("account_email_verification_sent" if login else "account_email")
    context = {"confirmation": confirmation, "own_page": own_page}
    if confirmation and confirmation.email_address.can_set_verified():
        row = confirmation.email_address
        if login and login.user != row.user:
            login = None
        form: forms.Form
        if login or request.user == row.user:
            form = forms.Form(posted(request))
        else:
            form = PasswordCheckForm(row.user, posted(request), has_session=False)
        if form.is_valid():
            try:
                addresses.confirm_address(row)
            except ValidationError as error:
                form.add_error(None, error)
            else:
                _show_message(request, "email_confirmed", row)
                # A guest or another user stays logged in, unless they had begun to log in to this account.
                if login or not request.user.is_authenticated:
                    response = perform_login(request, row.user, redirect_url=login and login.redirect_url)
                    return cast(HttpResponse, response)
                return redirect(get_next_redirect_url(request) or "/")
        context |= {"form": form, "can_confirm": True}
    return render(request, "account/email_confirm.html", context)


def _propose(request: HttpRequest, user: User, address: str) -> HttpResponse | None:
    """Store the address and mail its link. If the rate limit is reached, return the page that says so."""
    limit = MailLimit(request, "manage_email", user=user)
    if not limit.spend():
        return limit.refusal()
    send_confirmation_link(request, addresses.propose_address(user=user, address=address))
    return None


def _remove(request: HttpRequest, user: User, row: EmailAddress) -> HttpResponse:
    # The button in the list sends no password, and so leads to the form that asks for it.
    asked = "password" in request.POST or not user.has_usable_password()
    form = PasswordCheckForm(user, request.POST if asked else None)
    if form.is_valid():
        try:
            addresses.remove_address(user=user, address=row.email)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            _show_message(request, "email_deleted", row)
            return redirect("account_email")
    return render(request, "account/email_remove.html", {"form": form, "address": row})


def _show_message(request: HttpRequest, message: str, row: EmailAddress) -> None:
    """Show one of allauth's messages, which allauth has translated."""
    get_adapter().add_message(
        request, messages.SUCCESS, f"account/messages/{message}.txt", {"email": row.email}
    )
