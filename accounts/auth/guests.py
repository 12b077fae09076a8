"""Guests are users without a password. Only one browser's session gives access to them."""

from django.contrib.auth import login
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.exceptions import PermissionDenied

from accounts import site_settings
from accounts.limits import Limit, address_of
from accounts.models import User
from accounts.names import numbered_name

NEW_GUESTS = Limit("guests", 600, 600)


def enter_as_guest(request: HttpRequest) -> User:
    if not site_settings.read().guests_allowed:
        raise PermissionDenied(_("Playing on this site needs an account. Please log in."), "no_guests")
    NEW_GUESTS.spend(address_of(request))
    while True:
        guest = User(username=numbered_name("Guest"), is_guest=True, seen_at=timezone.now())
        guest.set_unusable_password()
        try:
            with transaction.atomic():
                guest.save()
        except IntegrityError:
            continue  # Another request drew the same number.
        login(request, guest)
        return guest
