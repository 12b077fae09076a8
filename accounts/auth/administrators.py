"""Makes sure that a site never loses its last administrator."""

from django.db import connection

from accounts.models import User


def is_last_administrator(user: User) -> bool:
    """Whether the database has this user as the only active superuser with staff status.

    Call this in the transaction that removes the user or their rights, before locking any user. It locks all
    administrators until that transaction ends, so two of them cannot step down at the same time.
    """
    administrators = User.objects.filter(is_active=True, is_staff=True, is_superuser=True).order_by("pk")
    if connection.in_atomic_block:
        administrators = administrators.select_for_update(no_key=True)
    return list(administrators.values_list("pk", flat=True)) == [user.pk]
