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
    """The main address comes first."""
    rows = EmailAddress.objects.filter(user=user).order_by("-verified", "-primary", "-pk")
    if user.email and not rows.exists():
        # `createsuperuser` fills in `User.email` only.
        with _changing(user) as stored:
            if stored.email and not rows.exists():
                EmailAddress.objects.create(user=user, email=stored.email.lower())
    return list(rows)


def propose_address(*, user: User, address: str) -> EmailAddress:
    """Stores an address that waits to be confirmed, in place of any other that does."""
    with _changing(user):
        EmailAddress.objects.filter(user=user, verified=False).exclude(email=address).delete()
        row, is_new = EmailAddress.objects.get_or_create(user=user, email=address)
    if is_new and (old := confirmed_address(user)):
        # Told now, the owner can still reset the password through the old address.
        context: dict[str, object] = {"new": address, "reset": site_link(reverse("account_reset_password"))}
        send_account_mail(user, old, "address_proposed", context)
    return row


def confirm_address(row: EmailAddress) -> None:
    """The caller has seen both the mailed link, and the account's session or password."""
    with _changing(row.user):
        if not EmailAddress.objects.filter(pk=row.pk).exists():
            raise ValidationError(_("This link has expired or has been used already."))
        lost = _keep_only(row.user, row.email)
    _tell_of_change(row.user, lost, row.email)


def remove_address(*, user: User, address: str) -> None:
    with _changing(user):
        rows = EmailAddress.objects.filter(user=user, email=address)
        lost = list(rows.filter(verified=True).values_list("email", flat=True))
        rows.delete()
        if lost and address_required() and not confirmed_address(user):
            raise ValidationError(_("This site needs a confirmed address. Give a new one instead."))
    _tell_of_change(user, lost, "")


def remove_unconfirmed_addresses(*, user: User) -> None:
    with _changing(user):
        EmailAddress.objects.filter(user=user, verified=False).delete()


def check_replacement(*, user: User, address: str) -> str:
    """The address as `replace_address` would store it. Raises `ValidationError` if that would refuse it."""
    address = address.strip().lower()
    User._meta.get_field("email").clean(address, user)
    if address and (user.is_guest or user.deleted_at):
        raise ValidationError(_("A guest or a deleted account cannot have an address."))
    if EmailAddress.objects.filter(email=address, verified=True).exclude(user=user).exists():
        raise _taken()
    return address


def replace_address(*, user: User, address: str) -> None:
    """An operator sets a user's only address, or with "" removes all of them.

    The operator vouches for it, so it counts as confirmed and a locked-out player can ask for a reset.
    Links sent to earlier addresses become void. A confirmed one is told once the transaction has committed.
    """
    address = check_replacement(user=user, address=address)
    with _changing(user):
        lost = _keep_only(user, address)
    transaction.on_commit(partial(_tell_of_change, user, lost, address, by_operator=True))


@contextmanager
def _changing(user: User) -> Iterator[User]:
    """Locks the user for one change, and then marks the main address and copies it to `User.email`."""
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
        # The database allows an address to be confirmed once.
        raise _taken() from None


def _keep_only(user: User, address: str) -> list[str]:
    """Makes this the confirmed and only address. Returns the confirmed ones that it replaces."""
    others = EmailAddress.objects.filter(user=user).exclude(email=address)
    lost = list(others.filter(verified=True).values_list("email", flat=True))
    others.delete()
    if address:
        EmailAddress.objects.update_or_create(user=user, email=address, defaults={"verified": True})
    return lost


def _tell_of_change(user: User, lost: list[str], new: str, *, by_operator: bool = False) -> None:
    for old in lost:
        send_account_mail(user, old, "address_changed", {"new": new, "by_operator": by_operator})


def _taken() -> ValidationError:
    return ValidationError(_("Another account has already confirmed this address."))
