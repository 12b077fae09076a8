"""A site that has an administrator keeps one."""

from django.db import connection

from accounts.models import User


def is_last_administrator(user: User) -> bool:
    """Whether this user is, as stored, the only active superuser with staff status.

    Ask in the transaction that removes the user or their rights, before locking any user. The administrators
    then stay locked until it ends, so that two of them cannot each leave the site to the other.
    """
    administrators = User.objects.filter(is_active=True, is_staff=True, is_superuser=True).order_by("pk")
    if connection.in_atomic_block:
        administrators = administrators.select_for_update(no_key=True)
    return list(administrators.values_list("pk", flat=True)) == [user.pk]
