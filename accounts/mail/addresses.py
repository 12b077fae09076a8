"""Every change to a user's e-mail addresses.

allauth's `EmailAddress` rows decide where mail goes. `User.email` is a copy of the main one, for display and
search. A user has a confirmed address, an unconfirmed one, or one of each while changing it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.mail.sending import confirmed_address, send_account_mail, site_link
from accounts.models import User


def address_required() -> bool:
    """Whether logging in needs a confirmed address."""
    return settings.ACCOUNT_EMAIL_VERIFICATION == "mandatory"


def addresses_of(user: User) -> list[EmailAddress]:
    """Return the user's addresses, the main one first."""
    rows = EmailAddress.objects.filter(user=user).order_by("-verified", "-primary", "-pk")
    if user.email and not rows.exists():
        # `createsuperuser` fills in `User.email` only.
        with _changing(user) as stored:
            if stored.email and not rows.exists():
                EmailAddress.objects.create(user=user, email=stored.email.lower())
    return list(rows)


def propose_address(*, user: User, address: str) -> EmailAddress:
    """Store an unconfirmed address, replacing any other unconfirmed one."""
    with _changing(user):
        EmailAddress.objects.filter(user=user, verified=False).exclude(email=address).delete()
        row, is_new = EmailAddress.objects.get_or_create(user=user, email=address)
    if is_new and (old := confirmed_address(user)):
        # Warn the owner now, while they can still reset the password through the old address.
        context: dict[str, object] = {"new": address, "reset": site_link(reverse("account_reset_password"))}
        send_account_mail(user, old, "address_proposed", context)
    return row


def confirm_address(row: EmailAddress) -> None:
    """Confirm an address. The caller has checked the mailed link, and the session or the password."""
    with _changing(row.user):
        if not EmailAddress.objects.filter(pk=row.pk).exists():
            raise ValidationError(_("This link has expired or has been used already."))
        lost = _keep_only(row.user, row.email)
    _mail_old_addresses(row.user, lost, row.email)


def remove_address(*, user: User, address: str) -> None:
    with _changing(user):
        rows = EmailAddress.objects.filter(user=user, email=address)
        lost = list(rows.filter(verified=True).values_list("email", flat=True))
        rows.delete()
        if lost and address_required() and not confirmed_address(user):
            raise ValidationError(_("This site needs a confirmed address. Give a new one instead."))
    _mail_old_addresses(user, lost, "")


def remove_unconfirmed_addresses(*, user: User) -> None:
    with _changing(user):
        EmailAddress.objects.filter(user=user, verified=False).delete()


def check_replacement(*, user: User, address: str) -> str:
    """Return the address as `replace_address` would store it, or raise `ValidationError`."""
    address = address.strip().lower()
    User._meta.get_field("email").clean(address, user)
    if address and (user.is_guest or user.deleted_at):
        raise ValidationError(_("A guest or a deleted account cannot have an address."))
    if EmailAddress.objects.filter(email=address, verified=True).exclude(user=user).exists():
        raise _taken()
    return address


def replace_address(*, user: User, address: str) -> None:
    """Set a user's only address on an operator's behalf, or remove all addresses if it is empty.

    The address counts as confirmed, so that a locked-out player can ask for a password reset. Links sent to
    earlier addresses stop working. The old confirmed address is notified after the commit.
    """
    address = check_replacement(user=user, address=address)
    with _changing(user):
        lost = _keep_only(user, address)
    transaction.on_commit(partial(_mail_old_addresses, user, lost, address, by_operator=True))


@contextmanager
def _changing(user: User) -> Iterator[User]:
    """Lock the user for one change. Afterwards, mark the main address and copy it to `User.email`."""
    try:
        with transaction.atomic():
            yield User.objects.select_for_update(no_key=True).get(pk=user.pk)
            rows = EmailAddress.objects.filter(user=user)
            main = rows.order_by("-verified", "-primary", "-pk").first()
            if main and not main.primary:
                rows.update(primary=False)
                rows.filter(pk=main.pk).update(primary=True)
            user.email = main.email if main else ""
            user.save(update_fields=["email"])
    except IntegrityError:
        # A constraint lets only one account confirm an address.
        raise _taken() from None


def _keep_only(user: User, address: str) -> list[str]:
    """Make this the user's only address, confirmed. Return the confirmed addresses that it replaces."""
    others = EmailAddress.objects.filter(user=user).exclude(email=address)
    lost = list(others.filter(verified=True).values_list("email", flat=True))
    others.delete()
    if address:
        EmailAddress.objects.update_or_create(user=user, email=address, defaults={"verified": True})
    return lost


def _mail_old_addresses(user: User, lost: list[str], new: str, *, by_operator: bool = False) -> None:
    for old in lost:
        send_account_mail(user, old, "address_changed", {"new": new, "by_operator": by_operator})


def _taken() -> ValidationError:
    return ValidationError(_("Another account has already confirmed this address."))
