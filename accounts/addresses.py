"""Every change to a user's e-mail addresses.

allauth's `EmailAddress` rows decide where mail goes. `User.email` is a copy of the main one, for display and
search. A user has a confirmed address, an unconfirmed one, or one of each while changing it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.mail import send_account_mail
from accounts.models import User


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
def _changing(user: User) -> Iterator[None]:
    """Locks the user for one change, and then marks the main address and copies it to `User.email`."""
    try:
        with transaction.atomic():
            User.objects.select_for_update(no_key=True).get(pk=user.pk)
            yield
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
